"""Tables: a strip for each row."""

from markdown_it.tree import SyntaxTreeNode as Node

from cardgen._branding.drawing_kit import DrawingKit, block
from cardgen._core.colors import readable_on
from cardgen._core.geometry import Rect
from cardgen._core.units import MM
from cardgen._layout.context import Extent
from cardgen._layout.table_columns import widths_by_need
from cardgen._rulebook.flow import merged
from cardgen._rulebook.markdown import Markdown
from cardgen._rulebook.strips import Strip, TextArea, height_of, kept, text_fit, text_strips

_PADDING_ACROSS, _PADDING_DOWN = 1.5 * MM, 0.8 * MM
_TYPE_SHARE = 0.92


class TableStrips:
    def __init__(
        self, node: Node, measure: TextArea, markdown: Markdown, kit: DrawingKit, scale: float
    ) -> None:
        self._across, self._down = _PADDING_ACROSS * scale**2, _PADDING_DOWN * scale
        self._markdown, self._kit = markdown, kit
        self._rows = [row for part in node.children for row in part.children]
        body = measure.styled(_TYPE_SHARE)
        head = body.styled(weight=700, color=readable_on(kit.branding.color))
        self._measures = [head, *[body] * (len(self._rows) - 1)]
        columns = zip(*map(self._spans, self._rows, self._measures), strict=True)
        wanted = [Extent(*map(max, zip(*column, strict=True))) for column in columns]
        self._widths = widths_by_need(wanted, measure.width)

    def strips(self) -> list[Strip]:
        head, *body = strips = [self._row(index) for index in range(len(self._rows))]
        for strip in body:
            strip.heading = head
        kept(strips[:3])
        kept(strips[-2:])
        return strips

    def _spans(self, row: Node, measure: TextArea) -> list[Extent]:
        place, spans = self._markdown.place(row), []
        for cell in row.children:
            fit = text_fit(self._kit, self._markdown.text(cell.children, place), measure, place)
            # The longest word at full size: a cell shrinks its type only as a last resort.
            least, natural = fit.widths()
            least *= fit.most / fit.least
            spans.append(Extent(least + 2 * self._across, natural + 2 * self._across))
        return spans

    def _row(self, index: int) -> Strip:
        row, measure, branding = self._rows[index], self._measures[index], self._kit.branding
        place, x, cells = self._markdown.place(row), measure.x, []
        for cell, width in zip(row.children, self._widths, strict=True):
            room = measure._replace(x=x, width=width).inset(self._across, self._across)
            align = str(cell.attrs.get("style", "start")).removeprefix("text-align:")
            text = self._markdown.text(cell.children, place)
            cells.append(text_strips(self._kit, text, room, place, align))
            x += width
        height = max(map(height_of, cells)) + 2 * self._down
        box = Rect(measure.x, 0, measure.width, height)
        ground = [block(box, branding.tint if index else branding.color, place)] * (index % 2 == 0)
        if index == len(self._rows) - 1:
            ground.append(block(box._replace(y=height - 0.5, height=0.5), branding.accent, place))
        return Strip(height, [*ground, *(merged(c, branding, self._down) for c in cells)], place)
