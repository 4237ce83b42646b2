"""<text>."""

from typing import TYPE_CHECKING

from cardgen._core.geometry import Outline, Rect, outline_bounds
from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.fit_choice import fit_of
from cardgen._layout.measure import Measure
from cardgen._layout.sizing import Sides
from cardgen._layout.table_looks import LOOKS_FROM_TEXT
from cardgen._layout.text_fit import TextFit
from cardgen._layout.text_items import place_text
from cardgen._layout.tracks import CURVE_ATTRIBUTES, band_outline, is_curved
from cardgen._template import attribute_values as value
from cardgen._template.elements import Element
from cardgen._text.paragraph_parts import INDENTS, TEXT_ALIGN

if TYPE_CHECKING:
    from cardgen._layout.curved_text import CurvedText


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
        **CURVE_ATTRIBUTES,
        **LOOKS_FROM_TEXT,
        "color": value.PAINT,
        "outline": value.OUTLINE,
    }
    holds = "text"
    also_called = ("label", "h1", "h2", "h3", "title")
    content_casts_shadow = True

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return _fit(slot, measure).widths()

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        return _fit(slot, measure).heights(slot.box.width)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, inherited, box, _ = slot
        if CURVE_ATTRIBUTES.keys().isdisjoint(element.attrs):
            return place_text(element, inherited, box, engine.context)
        from cardgen._layout.curved_text import CurvedText, curve_slips

        if is_curved(element):
            placed = CurvedText(element, inherited, engine.context).place(box)
        else:
            placed = place_text(element, inherited, box, engine.context)
        return Placed(placed.items, [*placed.problems, *curve_slips(element)])

    def overflows(self, slot: Slot, engine: Engine) -> bool | None:
        fit = _fit(slot, engine.measure)
        # Balancing can change the height of lines that differ, and a table has its own overflows.
        if type(fit) is not TextFit or any(each.insert for each in fit.prose.paragraphs):
            return None
        if "balance" in slot.element.attrs and not fit.prose.uniform:
            return None
        setting = fit.best(slot.box)
        return bool(setting.lines) and not fit.fits(setting, slot.box)

    def baseline(self, slot: Slot, measure: Measure) -> float | None:
        fit = _fit(slot, measure)
        if not isinstance(fit, TextFit) or not (setting := fit.best(slot.box)).lines:
            return None
        (_, top, _), (*_, baseline) = fit.places(setting, slot.box)[0], setting.lines[0]
        return top + baseline * setting.scale

    def outline(self, element: Element, box: Rect, reach: Sides) -> Outline:
        if element.attrs.get("band") and is_curved(element):
            return band_outline(element, box)
        return super().outline(element, box, reach)

    def fill_box(self, element: Element, box: Rect) -> Rect:
        is_band = element.attrs.get("band") and is_curved(element)
        return outline_bounds(band) if is_band and (band := band_outline(element, box)) else box


def _fit(slot: Slot, measure: Measure) -> "CurvedText | TextFit":
    if not is_curved(slot.element):
        return fit_of(slot.element, slot.inherited, measure.context)
    from cardgen._layout.curved_text import CurvedText

    return CurvedText(slot.element, slot.inherited, measure.context)
