"""<row> and <column>: children follow each other, and their texts can shrink together."""

from collections.abc import Callable

from cardgen._core.geometry import (
    Rect,
)
from cardgen._layout.block import Block, Flow, Slot
from cardgen._layout.context import Extent, Inherited, Placed
from cardgen._layout.continuation import SHRINK
from cardgen._layout.direction import DIRECTION
from cardgen._layout.elements.boxes import PlainBox
from cardgen._layout.engine import Engine
from cardgen._layout.flex import Flex, flex_of
from cardgen._layout.flex_faults import flex_faults
from cardgen._layout.measure import Measure
from cardgen._layout.sizing import is_positioned
from cardgen._template import attribute_values as value
from cardgen._template.elements import Element
from cardgen._text.lines import largest_fitting

_SHRINK_STEP = 1 / 80
_EDGES = {"left": "start", "top": "start", "right": "end", "bottom": "end", "middle": "center"}
_SPREADS = ("space-between", "space-around", "space-evenly")


class RowBox(PlainBox):
    attributes = Block.attributes | {
        "gap": value.EXTENT,
        "align": value.choice("start", "center", "end", "stretch", "baseline", **_EDGES),
        "justify": value.choice("start", "center", "end", *_SPREADS, **_EDGES, between=_SPREADS[0]),
        "direction": DIRECTION,
        "wrap": value.FLAG,
        "min-size": value.MIN_SIZE,
    }
    also_called: tuple[str, ...] = ()
    flow: Flow = "across"

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return _span(slot, measure, Flex.content_widths)

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return _span(slot, measure, Flex.content_heights)

    def height_at_ease(self, slot: Slot, measure: Measure) -> float:
        flex, children = flex_of(slot.element, slot.inherited, slot.box, measure)
        return flex.content_heights(children).natural

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, inherited, box, _ = slot
        if "min-size" not in element.attrs:
            return _arranged(element, inherited, box, engine)
        tried: dict[float, Placed] = {}

        def at(shrink: float) -> Placed:
            if shrink not in tried:
                smaller = Inherited(
                    inherited.style, shrink, element.attrs["min-size"], inherited.cells
                )
                tried[shrink] = _arranged(element, smaller, box, engine)
            return tried[shrink]

        if SHRINK in element.attrs:
            return at(element.attrs[SHRINK])
        return at(largest_fitting(inherited.shrink, 0, _SHRINK_STEP, lambda s: not at(s).overflows))


class ColumnBox(RowBox):
    also_called = ("col",)
    flow = "down"


def _span(slot: Slot, measure: Measure, span_of: Callable[[Flex, list[Element]], Extent]) -> Extent:
    element, inherited, box, _ = slot
    span = span_of(*flex_of(element, inherited, box, measure))
    if "min-size" not in element.attrs:
        return span
    smallest = inherited._replace(
        shrink=element.attrs.get(SHRINK, 0.0), floor=element.attrs["min-size"]
    )
    return Extent(span_of(*flex_of(element, smallest, box, measure)).least, span.natural)


def _arranged(element: Element, inherited: Inherited, box: Rect, engine: Engine) -> Placed:
    flex, children = flex_of(element, inherited, box, engine.measure)
    arrangement = flex.arrange(element, children)
    placed = Placed([], [])
    for index, child in enumerate(element.elements):
        if index in arrangement.boxes or is_positioned(child):
            placed.add(engine.place(child, inherited, box, arrangement.boxes.get(index)))
    placed.problems += flex_faults(element, arrangement, box, placed.items)
    return placed
