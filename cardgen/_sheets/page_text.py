"""Text and plain shapes that cardgen itself puts on a page."""

from collections.abc import Iterable

from cardgen._assets.library import Assets
from cardgen._core.colors import Color
from cardgen._core.geometry import Contour, Outline, Point, Rect, outline_bounds
from cardgen._core.source import Location
from cardgen._layout.context import Inherited, LayoutContext
from cardgen._layout.frame import Item, Shape, Stroke
from cardgen._layout.text_fit import TextFit
from cardgen._layout.text_items import place_text
from cardgen._template.elements import Element
from cardgen._text.style import Style
from cardgen._text.typesetter import Typesetter

INK = Color(0.2, 0.2, 0.2)
SMALL_PRINT = Style(size=7, color=INK)


class PageText:
    def __init__(self, assets: Assets, origin: Location) -> None:
        self._origin = origin
        self._context = LayoutContext(assets, Typesetter(assets), Rect(0, 0, 0, 0), 0)

    def width(self, text: str) -> float:
        element = Element.text(text, self._origin)
        return TextFit(element, Inherited(SMALL_PRINT), self._context).widths().natural

    def text(
        self,
        text: str,
        box: Rect,
        align: str = "left",
        valign: str = "middle",
        style: Style = SMALL_PRINT,
    ) -> list[Item]:
        element = Element.text(text, self._origin, valign=valign, align=align)
        return place_text(element, Inherited(style), box, self._context).items

    def shape(self, outline: Outline, fill: Color | None, stroke: Stroke | None = None) -> Shape:
        return Shape(outline, outline_bounds(outline), fill, stroke, "decoration", self._origin)

    def lines(self, ends: Iterable[tuple[Point, Point]], stroke: Stroke) -> Shape:
        outline = tuple(Contour(start, ((end,),), False) for start, end in ends)
        return self.shape(outline, None, stroke)
