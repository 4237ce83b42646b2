"""Walks a tree of elements and gives each its box and its items."""

from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._layout.artwork import place_image, place_lone_icon, repeated, tile_of
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.decoration import Decoration, dressing_of
from cardgen._layout.flex import Flex
from cardgen._layout.flex_faults import flex_faults
from cardgen._layout.frame import Frame
from cardgen._layout.measure import Measure, is_sized_by_content
from cardgen._layout.outlines import bleed_reach
from cardgen._layout.overflow_advice import advised
from cardgen._layout.sizing import Sides, is_positioned, padding
from cardgen._layout.text_items import place_text
from cardgen._template.elements import Element, StartTag
from cardgen._text.lines import largest_fitting

_SHRINK_STEP = 1 / 80
_MOST_REMEMBERED = 20_000


class _PlacedTag(NamedTuple):
    """All that an element's start tag settles. Cards differ in content far more than in this."""

    inherited: Inherited
    inner: Rect
    reach: Sides
    decoration: Decoration | None
    results: dict[Element, Placed]


class Engine:
    def __init__(self, context: LayoutContext) -> None:
        self._context = context
        self._measure = Measure(context)
        self._placed_tags: dict[tuple[StartTag, Inherited, Rect, Rect | None], _PlacedTag] = {}
        self._remembered = 0

    def frame(self, root: Element) -> tuple[Frame, list[Problem]]:
        context = self._context
        if self._remembered > _MOST_REMEMBERED:
            self._placed_tags, self._measure.known, self._remembered = {}, {}, 0
        context.proses.clear()
        placed = self._place_card(root)
        size = Size(context.trim.width, context.trim.height)
        frame = Frame(size, context.bleed, tuple(placed.items), placed.overflows, placed.strays)
        return frame, [*root.problems, *advised(root, placed, context, self._place_card)]

    def _place_card(self, root: Element) -> Placed:
        return self._place(root, Inherited(), self._context.trim, self._context.trim)

    def _place(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> Placed:
        """`box` is None where the element's own attributes decide it."""
        try:
            placed_tag = self._placed_tags.get((element.start, outer, parent, box))
            placed_tag = placed_tag or self._place_tag(element, outer, parent, box)
        except Problem as problem:
            return Placed([], [problem.at(element.origin)])
        if (placed := placed_tag.results.get(element)) is None:
            try:
                placed = self._content(element, placed_tag)
            except Problem as problem:
                placed = Placed([], [problem.at(element.origin)])
            if placed_tag.decoration:
                placed = Placed(placed_tag.decoration.around(placed.items), placed.problems)
            placed_tag.results[element] = placed
            self._remembered += 1
        return placed

    def _place_tag(
        self, element: Element, outer: Inherited, parent: Rect, given: Rect | None
    ) -> _PlacedTag:
        box = given or self._measure.box_in(element, outer, parent)
        key = (element.start, outer, parent, box if is_sized_by_content(element) else given)
        if key not in self._placed_tags:
            inherited = outer.inside(element)
            reach = bleed_reach(element, box, self._context.trim, self._context.bleed)
            decoration = dressing_of(element, inherited.style.color, box, reach)
            self._placed_tags[key] = _PlacedTag(
                inherited, box.inset(*padding(element, parent)), reach, decoration, {}
            )
        return self._placed_tags[key]

    def _content(self, element: Element, placed_tag: _PlacedTag) -> Placed:
        tag, context, (inherited, box) = element.tag, self._context, placed_tag[:2]
        if tag == "text":
            return place_text(element, inherited, box, context)
        if tag == "icon":
            return place_lone_icon(element, inherited, box, context)
        if tag in ("row", "column"):
            return self._shrunk_to_fit(element, inherited, box)
        if tag not in ("image", "pattern"):
            return self._children(element, inherited, box)
        area = box.inset(*(-side for side in placed_tag.reach))
        if tag == "image":
            return place_image(
                element, box if element.attrs.get("bleed") == "extend" else area, context
            )
        tile = self._children(element, inherited, tile_of(element, box))
        return Placed([repeated(element, tile.items, box, area)], tile.problems)

    def _children(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        placed = Placed([], [])
        for child in element.elements:
            placed.add(self._place(child, inherited, box, None))
        return placed

    def _shrunk_to_fit(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        if "min-size" not in element.attrs:
            return self._flow(element, inherited, box)
        tried: dict[float, Placed] = {}

        def at(shrink: float) -> Placed:
            if shrink not in tried:
                smaller = inherited._replace(shrink=shrink, floor=element.attrs["min-size"])
                tried[shrink] = self._flow(element, smaller, box)
            return tried[shrink]

        return at(largest_fitting(inherited.shrink, 0, _SHRINK_STEP, lambda s: not at(s).overflows))

    def _flow(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        arrangement = Flex(element, inherited, box, self._measure).arrange()
        placed = Placed([], [])
        for index, child in enumerate(element.elements):
            if index in arrangement.boxes or is_positioned(child):
                placed.add(self._place(child, inherited, box, arrangement.boxes.get(index)))
        placed.problems += flex_faults(element, arrangement, box, placed.items)
        return placed
