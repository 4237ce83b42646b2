"""<face>: a side of another card, as it is once cut out."""

from typing import NamedTuple

from cardgen._core.colors import WHITE
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Rect, Transform, moved
from cardgen._layout.block import Block, Figure, Slot
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Frame, Miniature, Shape
from cardgen._layout.placeholder import placeholder
from cardgen._layout.sizing import Sides, is_unsized
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import Element

SHOWN = " shown"
"""The attribute that a <face> is given before layout: a ShownFace, or the Problem with it."""


class ShownFace(NamedTuple):
    frame: Frame
    cut: Outline

    def fitted(self, box: Rect) -> Transform:
        trim = self.frame.trim
        return Transform.between(trim, box.fitted(trim.width / trim.height))


class FaceFigure(Figure):
    attributes = Block.attributes | {
        "card": Attribute("card", str),
        "side": value.choice("front", "back"),
    }

    def is_empty(self, element: Element) -> bool:
        return is_unsized(element) and "card" not in element.attrs

    def aspect(self, element: Element, context: LayoutContext) -> float:
        shown = element.attrs.get(SHOWN)
        trim = shown.frame.trim if isinstance(shown, ShownFace) else context.trim
        return trim.width / trim.height

    def outline(self, element: Element, box: Rect, reach: Sides) -> Outline:
        """A stroke or a shadow follows the cut."""
        shown = element.attrs.get(SHOWN)
        if "padding" in element.attrs or self.clips(element) or not isinstance(shown, ShownFace):
            return super().outline(element, box, reach)
        return moved(shown.cut, shown.fitted(box).apply)

    def clips(self, element: Element) -> bool:
        return "radius" in element.attrs

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, box = slot.element, slot.box
        if "card" not in element.attrs or not (box.width and box.height):
            return Placed([], [])
        shown = element.attrs[SHOWN]
        if isinstance(shown, Problem):
            return placeholder(element.attrs["card"], shown, box, element.origin, engine.context)
        # A layout without a fill counts on white card stock.
        stock = Shape(shown.cut, shown.frame.trim, WHITE, None, "art", element.origin)
        return Placed([Miniature((stock, *shown.frame.items), shown.fitted(box), shown.cut)], [])
