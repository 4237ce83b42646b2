"""What a sheet shows besides cards: cut marks, a caption and a ruler."""

from cardgen.assets.library import Assets
from cardgen.core.colors import BLACK, WHITE, Color
from cardgen.core.geometry import Contour, Rect, Transform, polygon
from cardgen.core.source import Location
from cardgen.core.units import INCH, MM
from cardgen.layout.context import Inherited, Stage
from cardgen.layout.frame import Frame, Group, Item, Shape, Stroke
from cardgen.layout.text_fit import TextFit
from cardgen.layout.text_items import place_text
from cardgen.sheets.grid import CAPTION_HEIGHT, Grid
from cardgen.sheets.marks import Mark
from cardgen.template.elements import Element
from cardgen.text.style import Style
from cardgen.text.typesetter import Typesetter

_INK = Color(0.2, 0.2, 0.2)
_TYPE = Inherited(Style(size=7, color=_INK))
_BAR_HEIGHT = 1.4 * MM
_RULERS = ((10 * MM, 5, "50 mm"), (INCH / 2, 4, "2 in"))
_ADVICE = "If these measure otherwise, print again at 100% (actual size)."


class Furniture:
    def __init__(self, grid: Grid, assets: Assets, origin: Location) -> None:
        self._grid = grid
        self._origin = origin
        self._stage = Stage(assets, Typesetter(assets), Rect(0, 0, *grid.page), 0)
        # Captions are laid out as if at the top and bottom, and turned if they go at the sides.
        block, page, sideways = grid.block, grid.page, grid.captions_at_sides
        self._turn = Transform(0, -1, 1, 0, 0, page.height) if sideways else None
        length, depth = page[::-1] if sideways else page
        along, across = (block.y, block.x) if sideways else (block.x, block.y)
        inset = max(0, min(grid.margin, across - CAPTION_HEIGHT))
        start = max(grid.margin, min(along + grid.bleed + 2 * MM, length / 2 - 85 * MM))
        self._has_room = across >= CAPTION_HEIGHT
        self._head = Rect(start, inset, length - 2 * start, CAPTION_HEIGHT)
        self._foot = self._head._replace(y=depth - inset - CAPTION_HEIGHT)
        self._ruler = self._frame(self._rulers())

    def captions(self, title: str, detail: str) -> list[Frame]:
        if not self._has_room:
            return []
        title = " ".join(title.split())[:200]
        while title and self._width(f"{title} · {detail}") > self._head.width:
            title = title[:-2] + "…" if len(title) > 2 else ""
        text = f"{title} · {detail}" if title else detail
        return [self._frame(self._text(text, self._head)), self._ruler]

    def marks(self, marks: list[Mark]) -> Frame:
        def strokes(chosen: list[Mark], stroke: Stroke) -> Shape:
            outline = tuple(Contour(mark.start, ((mark.end,),), False) for mark in chosen)
            return Shape(outline, self._stage.trim, None, stroke, "decoration", self._origin)

        # The white rim keeps a mark visible on a dark bleed.
        rims = strokes([mark for mark in marks if mark.on_bleed], Stroke(WHITE, 0.9))
        return Frame(self._grid.page, 0, (rims, strokes(marks, Stroke(BLACK, 0.3))))

    def _rulers(self) -> list[Item]:
        items: list[Item] = []
        foot, x = self._foot, self._foot.x
        for step, steps, label in _RULERS:
            if x + step * steps + MM + self._width(label) > foot.right:
                break
            bar = Rect(x, foot.center[1] - _BAR_HEIGHT / 2, step * steps, _BAR_HEIGHT)
            items.append(self._block(bar, None, Stroke(_INK, 0.25)))
            for index in range(0, steps, 2):
                items.append(self._block(bar._replace(x=x + index * step, width=step), _INK, None))
            items += self._text(label, foot._replace(x=bar.right + MM))
            x = bar.right + self._width(label) + 4 * MM
        if (
            items
            and x + self._width(_ADVICE)
            <= self._stage.trim[3 if self._turn else 2] - self._grid.margin
        ):
            items += self._text(_ADVICE, foot._replace(x=x))
        return items

    def _block(self, box: Rect, fill: Color | None, stroke: Stroke | None) -> Shape:
        return Shape(polygon(box.corners), box, fill, stroke, "decoration", self._origin)

    def _element(self, text: str) -> Element:
        return Element.text(text, self._origin, valign="middle", align="left")

    def _width(self, text: str) -> float:
        return TextFit(self._element(text), _TYPE, self._stage).widths().natural

    def _text(self, text: str, box: Rect) -> list[Item]:
        return place_text(self._element(text), _TYPE, box, self._stage).items

    def _frame(self, items: list[Item]) -> Frame:
        return Frame(self._grid.page, 0, (Group(tuple(items), self._turn),))
