"""<card> and <box>: children lie on top of each other."""

from collections.abc import Callable

from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.measure import EDGES, Measure, fixed_extent
from cardgen._layout.sizing import is_unsized
from cardgen._template.attribute_values import Length
from cardgen._template.elements import Element
from cardgen._template.pixels import DPI


class Container(Block):
    """As large as its children need."""

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        element, inherited, box, _ = slot
        return _enclosing(element, "width", lambda child: measure.widths(child, inherited, box))

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        element, inherited, box, _ = slot

        def span_of(child: Element) -> Extent:
            width = fixed_extent(child, "width", box.width)
            return measure.heights(child, inherited, box, box.width if width is None else width)

        return _enclosing(element, "height", span_of)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        return engine.place_children(slot.element, slot.inherited, slot.box)


class Root(Container):
    attributes = Block.attributes | {"dpi": DPI}
    stands_in = ()
    bleeds = True


class PlainBox(Container):
    also_called: tuple[str, ...] = ("rect", "rectangle", "div", "group", "g", "stack")

    def is_empty(self, element: Element) -> bool:
        return is_unsized(element) and all(each.kind.is_empty(each) for each in element.elements)


def _enclosing(element: Element, axis: str, span_of: Callable[[Element], Extent]) -> Extent:
    least = natural = 0.0
    for child in element.elements:
        # One that is sized in % takes its size from the box, and cannot give it one.
        if not child.attrs.get(axis, Length(0)).share:
            edges, span = map(child.attrs.get, EDGES[axis]), span_of(child)
            margins = sum(edge.points for edge in edges if isinstance(edge, Length))
            least, natural = max(least, span.least + margins), max(natural, span.natural + margins)
    return Extent(least, natural)
