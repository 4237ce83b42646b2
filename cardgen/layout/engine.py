"""Walks a tree of elements and gives each its box and its items."""

from cardgen.core.colors import Color
from cardgen.core.findings import Problem
from cardgen.core.geometry import Outline, Rect, Transform, moved
from cardgen.core.units import Size, in_mm
from cardgen.layout.artwork import place_image, place_lone_icon, repeated, tile_of
from cardgen.layout.context import Inherited, Placed, Stage
from cardgen.layout.flex import Flex
from cardgen.layout.frame import Frame, Group, Item, Shadow, Shape, Stroke
from cardgen.layout.measure import Measure
from cardgen.layout.outlines import DEFAULT_STROKE_WIDTH, bleed_reach, outline_of
from cardgen.layout.sizing import Sides, is_positioned, padding
from cardgen.layout.text_items import place_text
from cardgen.template.elements import Element
from cardgen.text.lines import TOLERANCE, largest_fitting

_SHRINK_STEP = 1 / 80
_MOST_REMEMBERED = 20_000
_DRAWN = ("fill", "stroke", "shadow", "clip", "radius")


class Engine:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._measure = Measure(stage)
        self._placed: dict[tuple[Element, Inherited, Rect, Rect | None], Placed] = {}
        self._shapes: dict[tuple[int, Rect], tuple[Element, list[Item], list[Item], Outline]] = {}

    def frame(self, root: Element) -> tuple[Frame, list[Problem]]:
        stage = self._stage
        if len(self._placed) > _MOST_REMEMBERED:
            for memory in (self._placed, self._shapes, self._measure.known):
                memory.clear()
        stage.proses.clear()
        placed = self._place(root, Inherited(), stage.trim, stage.trim)
        size = Size(stage.trim.width, stage.trim.height)
        frame = Frame(size, stage.bleed, tuple(placed.items), placed.overflows)
        return frame, [*root.problems, *placed.problems]

    def _place(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> Placed:
        """`box` is None where the element's own attributes decide it."""
        key = (element, outer, parent, box)
        if (placed := self._placed.get(key)) is None:
            try:
                box = box or self._measure.box_in(element, outer, parent)
                placed = self._assemble(element, outer.inside(element), parent, box)
            except Problem as problem:
                placed = Placed(problems=[problem.at(element.origin)])
            self._placed[key] = placed
        return placed

    def _assemble(self, element: Element, inherited: Inherited, parent: Rect, box: Rect) -> Placed:
        attrs = element.attrs
        reach = bleed_reach(element, box, self._stage.trim, self._stage.bleed)
        inner = box.inset(*padding(element, parent)) if "padding" in attrs else box
        try:
            content = self._content(element, inherited, inner, reach)
        except Problem as problem:
            content = Placed(problems=[problem.at(element.origin)])
        items = content.items
        if element.tag in ("pattern", "line", "polygon") or not attrs.keys().isdisjoint(_DRAWN):
            under, over, outline = self._own_shapes(element, inherited, box, reach)
            clips = element.tag == "pattern" or (element.tag == "image" and "radius" in attrs)
            if items and attrs.get("clip", clips):
                items = [Group(tuple(items), clip=outline)]
            items = [*under, *items, *over]
        return Placed(_with_effects(element, items, box), content.problems)

    def _content(self, element: Element, inherited: Inherited, box: Rect, reach: Sides) -> Placed:
        tag, stage = element.tag, self._stage
        if tag == "text":
            return place_text(element, inherited, box, stage)
        if tag == "icon":
            return place_lone_icon(element, inherited, box, stage)
        if tag in ("row", "column"):
            return self._shrunk_to_fit(element, inherited, box)
        if tag not in ("image", "pattern"):
            return self._children(element, inherited, box)
        area = box.inset(*(-side for side in reach))
        if tag == "image":
            return place_image(element, area, stage)
        tile = self._children(element, inherited, tile_of(element, box))
        return Placed([repeated(element, tile.items, box, area)], tile.problems)

    def _children(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        placed = Placed()
        for child in element.elements:
            placed.add(self._place(child, inherited, box, None))
        return placed

    def _shrunk_to_fit(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        if "min-size" not in element.attrs:
            return self._flow(element, inherited, box)

        def at(shrink: float) -> Placed:
            smaller = inherited._replace(shrink=shrink, floor=element.attrs["min-size"])
            return self._flow(element, smaller, box)

        return at(largest_fitting(inherited.shrink, 0, _SHRINK_STEP, lambda s: not at(s).overflows))

    def _flow(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        arrangement = Flex(element, inherited, box, self._measure).arrange()
        placed = Placed()
        for index, child in enumerate(element.elements):
            if index in arrangement.boxes or is_positioned(child):
                placed.add(self._place(child, inherited, box, arrangement.boxes.get(index)))
        extra, word = max((arrangement.extra_width, "wide"), (arrangement.extra_height, "tall"))
        if extra > 3 * TOLERANCE:
            message = f"the content is {in_mm(extra)} mm too {word} for its <{element.tag}>"
            hint = (
                f"Shorten the text, or give the <{element.tag}> at {element.origin} more room or "
                f"a {'smaller ' * ('min-size' in element.attrs)}min-size."
            )
            text = " ".join(element.texts())
            placed.problems.append(Problem("overflow", message, hint, element.origin, text))
        return placed

    def _own_shapes(
        self, element: Element, inherited: Inherited, box: Rect, reach: Sides
    ) -> tuple[list[Item], list[Item], Outline]:
        # A panel is the same on every card, whatever text it holds. Keeping the element in the
        # entry keeps its attrs alive, and so their id unique.
        key = (id(element.attrs), box)
        if key not in self._shapes or element.tag == "line":
            self._shapes[key] = (element, *_shapes(element, inherited.style.color, box, reach))
        return self._shapes[key][1:]


def _shapes(
    element: Element, ink: Color, box: Rect, reach: Sides
) -> tuple[list[Item], list[Item], Outline]:
    """What goes under the element's content, what goes over it, and its outline."""
    attrs, origin = element.attrs, element.origin
    outline, role = outline_of(element, box, reach), attrs.get("role", "background")
    under: list[Item] = []
    over: list[Item] = []
    shadow = attrs.get("shadow")
    if shadow and ("fill" in attrs or element.tag not in ("text", "icon")):
        cast = moved(outline, Transform(e=shadow.dx, f=shadow.dy).apply)
        under.append(Shadow(cast, 0, shadow.blur, shadow.color, origin))
    if "fill" in attrs:
        under.append(Shape(outline, box, attrs["fill"], None, role, origin))
    color = attrs.get("stroke", ink if element.tag == "line" else None)
    width = attrs.get("stroke-width", DEFAULT_STROKE_WIDTH)
    if color and width:
        stroke = Stroke(color, width, attrs.get("dash", ()), element.tag in ("path", "polygon"))
        edge = outline_of(element, box) if element.tag == "card" else outline
        over.append(Shape(edge, box, None, stroke, role, origin))
    return under, over, outline


def _with_effects(element: Element, items: list[Item], box: Rect) -> list[Item]:
    attrs = element.attrs
    angle, flip, opacity = attrs.get("rotate", 0), attrs.get("flip"), attrs.get("opacity", 1)
    if not items or not (angle or flip or opacity < 1):
        return items
    turn = Transform.about(box.center, angle, flip in ("x", "both"), flip in ("y", "both"))
    return [Group(tuple(items), turn if angle or flip else None, opacity=opacity)]
