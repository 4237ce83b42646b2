"""<text>."""

from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.measure import Measure
from cardgen._layout.shaped_fit import fit_of
from cardgen._layout.text_items import place_text
from cardgen._template import attribute_values as value
from cardgen._text.paragraph_parts import INDENTS, TEXT_ALIGN


class TextBox(Block):
    attributes = Block.attributes | {
        "min-size": value.MIN_SIZE,
        "same-size": value.TEXT,
        "overflow": value.choice("back", "cards"),
        "max-lines": value.whole(1, 1000),
        "align": TEXT_ALIGN,
        "valign": value.choice("top", "middle", "bottom", center="middle"),
        "shape": value.choice(
            "box", "card", "parent", "round", "hex", circle="round", ellipse="round"
        ),
        "columns": value.whole(1, 12),
        "column-gap": value.DISTANCE,
        "balance": value.FLAG,
        "paragraph-gap": value.DISTANCE,
        **INDENTS,
        "color": value.PAINT,
        "outline": value.OUTLINE,
    }
    holds = "text"
    also_called = ("label", "h1", "h2", "h3", "title")
    content_casts_shadow = True

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return fit_of(slot.element, slot.inherited, measure.context).widths()

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return fit_of(slot.element, slot.inherited, measure.context).heights(slot.box.width)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        return place_text(slot.element, slot.inherited, slot.box, engine.context)
