"""Walks a tree of elements and gives each its box and its items."""

from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._layout.artwork import place_image, place_lone_icon, repeated, tile_of
from cardgen._layout.context import Inherited, Placed, Stage
from cardgen._layout.dressing import Dressing, dressing_of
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


class _Site(NamedTuple):
    """All that an element's start tag settles. Cards differ in content far more than in this."""

    inherited: Inherited
    inner: Rect
    reach: Sides
    dressing: Dressing | None
    results: dict[Element, Placed]


class Engine:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._measure = Measure(stage)
        self._sites: dict[tuple[StartTag, Inherited, Rect, Rect | None], _Site] = {}
        self._remembered = 0

    def frame(self, root: Element) -> tuple[Frame, list[Problem]]:
        stage = self._stage
        if self._remembered > _MOST_REMEMBERED:
            self._sites, self._measure.known, self._remembered = {}, {}, 0
        stage.proses.clear()
        placed = self._place_card(root)
        size = Size(stage.trim.width, stage.trim.height)
        frame = Frame(size, stage.bleed, tuple(placed.items), placed.overflows, placed.strays)
        return frame, [*root.problems, *advised(root, placed, stage, self._place_card)]

    def _place_card(self, root: Element) -> Placed:
        return self._place(root, Inherited(), self._stage.trim, self._stage.trim)

    def _place(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> Placed:
        """`box` is None where the element's own attributes decide it."""
        try:
            site = self._sites.get((element.start, outer, parent, box))
            site = site or self._site(element, outer, parent, box)
        except Problem as problem:
            return Placed([], [problem.at(element.origin)])
        if (placed := site.results.get(element)) is None:
            try:
                placed = self._content(element, site)
            except Problem as problem:
                placed = Placed([], [problem.at(element.origin)])
            if site.dressing:
                placed = Placed(site.dressing.around(placed.items), placed.problems)
            site.results[element] = placed
            self._remembered += 1
        return placed

    def _site(self, element: Element, outer: Inherited, parent: Rect, given: Rect | None) -> _Site:
        box = given or self._measure.box_in(element, outer, parent)
        key = (element.start, outer, parent, box if is_sized_by_content(element) else given)
        if key not in self._sites:
            inherited = outer.inside(element)
            reach = bleed_reach(element, box, self._stage.trim, self._stage.bleed)
            dressing = dressing_of(element, inherited.style.color, box, reach)
            self._sites[key] = _Site(
                inherited, box.inset(*padding(element, parent)), reach, dressing, {}
            )
        return self._sites[key]

    def _content(self, element: Element, site: _Site) -> Placed:
        tag, stage, (inherited, box) = element.tag, self._stage, site[:2]
        if tag == "text":
            return place_text(element, inherited, box, stage)
        if tag == "icon":
            return place_lone_icon(element, inherited, box, stage)
        if tag in ("row", "column"):
            return self._shrunk_to_fit(element, inherited, box)
        if tag not in ("image", "pattern"):
            return self._children(element, inherited, box)
        area = box.inset(*(-side for side in site.reach))
        if tag == "image":
            return place_image(
                element, box if element.attrs.get("bleed") == "extend" else area, stage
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
