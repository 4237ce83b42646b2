"""Walks a tree of elements and gives each its box and its items."""

from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._layout.block import Slot, block_of
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.decoration import Decoration, decoration_of
from cardgen._layout.measure import Measure, is_sized_by_content
from cardgen._layout.outlines import bleed_reach
from cardgen._layout.room import shapes_text
from cardgen._layout.sizing import NO_PADDING, Sides, padding
from cardgen._template.elements import Element, StartTag

_MOST_REMEMBERED = 20_000


class PlacedTag(NamedTuple):
    """All that an element's start tag settles. Cards differ in content far more than in this."""

    inherited: Inherited
    box: Rect
    inner: Rect
    reach: Sides
    decoration: Decoration | None
    results: dict[Element, Placed]


class Engine:
    def __init__(self, context: LayoutContext) -> None:
        self.context = context
        self.measure = Measure(context)
        self._placed_tags: dict[tuple[StartTag, Inherited, Rect, Rect | None], PlacedTag] = {}
        self._remembered = 0
        self._has_shaped_text = False
        """Until an element asks for that, no card is searched for it."""

    def _forget_if_full(self) -> None:
        if self._remembered > _MOST_REMEMBERED:
            self._placed_tags, self._remembered = {}, 0
            self.measure.forget()

    def place(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> Placed:
        """`box` is None where the element's own attributes decide it."""
        try:
            placed_tag = self._placed_tags.get((element.start, outer, parent, box))
            placed_tag = placed_tag or self._place_tag(element, outer, parent, box)
        except Problem as problem:
            return Placed([], [problem.at(element.origin)])
        if (placed := placed_tag.results.get(element)) is None:
            placed = self._content(element, placed_tag)
            if placed_tag.decoration:
                placed = Placed(placed_tag.decoration.around(placed.items), placed.problems)
            placed_tag.results[element] = placed
            self._remembered += 1
        return placed

    def overflows(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> bool:
        """Whether `place` would report that, found where possible without making any items."""
        try:
            own = box or self.measure.box_in(element, outer, parent)
            inner = own.inset(*padding(element, parent))
            slot = Slot(element, self.measure.inside(element, outer), inner)
            known = block_of(element).overflows(slot, self)
        except Problem:
            return False
        return bool(self.place(element, outer, parent, box).overflows) if known is None else known

    def place_children(self, element: Element, inherited: Inherited, box: Rect) -> Placed:
        placed = Placed([], [])
        for child in element.elements:
            placed.add(self.place(child, inherited, box, None))
        return placed

    def _place_tag(
        self, element: Element, outer: Inherited, parent: Rect, given: Rect | None
    ) -> PlacedTag:
        box = given or self.measure.box_in(element, outer, parent)
        key = (element.start, outer, parent, box if is_sized_by_content(element) else given)
        if (placed := self._placed_tags.get(key)) is None:
            inherited = self.measure.inside(element, outer)
            self._has_shaped_text |= shapes_text(element)
            bleeds = element.attrs.get("bleed", block_of(element).bleeds)
            reach = (
                bleed_reach(box, self.context.trim, self.context.bleed) if bleeds else NO_PADDING
            )
            decoration = decoration_of(element, inherited.style.color, box, reach)
            inner = box.inset(*padding(element, parent))
            placed = PlacedTag(inherited, box, inner, reach, decoration, {})
            self._placed_tags[key] = placed
        return placed

    def _content(self, element: Element, tag: PlacedTag) -> Placed:
        try:
            return block_of(element).place(Slot(element, tag.inherited, tag.inner, tag.reach), self)
        except Problem as problem:
            return Placed([], [problem.at(element.origin)])
