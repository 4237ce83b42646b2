"""<row> and <column>: children follow each other, and their texts can shrink together."""

from collections.abc import Callable

from cardgen._core.geometry import Rect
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
        # Most fit as they are, and only the others are tried at smaller sizes.
        largest = _Arranged(slot, _first_shrink(slot), engine)
        if not _may_shrink(slot.element):
            return largest.place()
        if not largest.arrangement.is_overfull and not (placed := largest.place()).overflows:
            return placed
        return _Arranged(slot, _shrink_that_fits(slot, engine), engine).place()

    def overflows(self, slot: Slot, engine: Engine) -> bool:
        may_shrink = _may_shrink(slot.element)
        shrink = _shrink_that_fits(slot, engine) if may_shrink else _first_shrink(slot)
        return _Arranged(slot, shrink, engine).overflows()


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


def _may_shrink(element: Element) -> bool:
    return "min-size" in element.attrs and SHRINK not in element.attrs


def _first_shrink(slot: Slot) -> float:
    return float(slot.element.attrs.get(SHRINK, slot.inherited.shrink))


def _shrink_that_fits(slot: Slot, engine: Engine) -> float:
    def fits(shrink: float) -> bool:
        return not _Arranged(slot, shrink, engine).overflows()

    return largest_fitting(slot.inherited.shrink, 0, _SHRINK_STEP, fits)


class _Arranged:
    """With its texts at one share of their size, if it has a `min-size`."""

    def __init__(self, slot: Slot, shrink: float, engine: Engine) -> None:
        element, inherited, box, _ = slot
        if "min-size" in element.attrs:
            inherited = Inherited(
                inherited.style, shrink, element.attrs["min-size"], inherited.cells
            )
        flex, children = flex_of(element, inherited, box, engine.measure)
        self.arrangement = flex.arrange(element, children)
        self._element, self._inherited, self._box, self._engine = element, inherited, box, engine

    def overflows(self) -> bool:
        return self.arrangement.is_overfull or any(
            self._engine.overflows(child, self._inherited, self._box, box)
            for child, box in self._children()
        )

    def place(self) -> Placed:
        placed = Placed([], [])
        for child, box in self._children():
            placed.add(self._engine.place(child, self._inherited, self._box, box))
        placed.problems += flex_faults(self._element, self.arrangement, self._box, placed.items)
        return placed

    def _children(self) -> list[tuple[Element, Rect | None]]:
        boxes = self.arrangement.boxes
        return [
            (child, boxes.get(index))
            for index, child in enumerate(self._element.elements)
            if index in boxes or is_positioned(child)
        ]
