"""<sideways>: a box whose content is read with the card on its side."""

from cardgen._core.geometry import Rect, Transform
from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.elements.boxes import PlainBox
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Group
from cardgen._layout.measure import Measure
from cardgen._template import attribute_values as value

_ANGLES = {"up": -90, "down": 90}


class Sideways(PlainBox):
    attributes = Block.attributes | {"reads": value.choice(*_ANGLES)}
    also_called = ("landscape", "vertical")

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return super().heights(_on_its_side(slot), measure)

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return super().widths(_on_its_side(slot), measure)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        placed = super().place(_on_its_side(slot), engine)
        angle = _ANGLES[slot.element.attrs.get("reads", "up")]
        turned = Group(tuple(placed.items), Transform.about(slot.box.center, angle))
        return Placed([turned] if placed.items else [], placed.problems)


def _on_its_side(slot: Slot) -> Slot:
    (x, y), width, height = slot.box.center, slot.box.height, slot.box.width
    return slot._replace(box=Rect(x - width / 2, y - height / 2, width, height))
