"""Broken lines as positioned glyph runs."""

from itertools import chain, groupby
from operator import attrgetter

from cardgen._assets.fonts import FAUX_SLANT
from cardgen._core.geometry import Outline, Rect, Transform, moved, polygon
from cardgen._core.source import Location
from cardgen._layout.bent_glyphs import bent_bars, bent_letters
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.frame import GlyphRun, Item, Shape, Stroke, TextBlock
from cardgen._layout.inserts import DrawnInsert
from cardgen._layout.lettering import BAR_THICKNESS, bar_outlines, spread_fills
from cardgen._layout.pill_shapes import pill_boxes, pill_shape
from cardgen._template.attribute_values import Paint
from cardgen._text.bidi import visual_order
from cardgen._text.fragments import Fragment, InlineIcon
from cardgen._text.lines import LinePlace, Setting
from cardgen._text.paragraph_parts import Insert
from cardgen._text.paragraphs import Paragraph
from cardgen._text.pills import is_pill_end
from cardgen._text.style import Pill, Style

_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_PIECES, _PEN, _WORD, _WIDTH, _IS_SPACE = map(
    attrgetter, ("fragments", "pen", "word", "width", "is_space")
)


class PlacedLines:
    def __init__(self, setting: Setting, places: list[LinePlace], align: str) -> None:
        self.runs: list[GlyphRun] = []
        self.icons: list[tuple[InlineIcon, Rect, Style]] = []
        self._pills: list[tuple[Pill, Rect]] = []
        self._icon_bars: list[tuple[Rect, Stroke]] = []
        self._inserts: list[tuple[Insert, Rect]] = []
        self._align, self._scale = align, setting.scale
        scale = setting.scale
        for line, (left, top, room) in zip(setting.lines, places, strict=True):
            paragraph, start, stop, width, height, baseline = line
            if stop:
                first = len(self.runs)
                self._line(
                    paragraph, start, stop, width * scale, left, room, top + baseline * scale
                )
                if setting.flowed and first < len(self.runs):
                    self.runs[first].starts_line = True
            elif paragraph.insert:
                indent = min(room, paragraph.indent * scale)
                box = Rect(left + indent, top, room - indent, height * scale)
                self._inserts.append((paragraph.insert, box))

    def grounds(self, role: str, origin: Location, context: LayoutContext) -> Placed:
        """What is drawn before the letters: pills, and what stands between the paragraphs."""
        scale = self._scale
        placed = Placed([pill_shape(*pill, scale, role, origin) for pill in self._pills], [])
        for insert, box in self._inserts:
            assert isinstance(insert, DrawnInsert)
            placed.add(insert.place(box, scale, role, context))
        return placed

    def icon_bars(self, role: str, origin: Location) -> list[Item]:
        """What is drawn last: an underline or strike where it passes an icon."""
        return [
            Shape(polygon(box.corners[:2], closed=False), box, None, stroke, role, origin)
            for box, stroke in self._icon_bars
        ]

    def _line(
        self,
        paragraph: Paragraph,
        start: int,
        stop: int,
        width: float,
        left: float,
        room: float,
        y: float,
    ) -> None:
        units, scale, align = paragraph.units, self._scale, paragraph.align or self._align
        fragments = list(chain.from_iterable(map(_PIECES, units[start:stop])))
        if fragments and fragments[-1].is_space:
            fragments.pop()
        if hyphen := units[stop - 1].hyphen:
            fragments.append(hyphen)
        free, extra_space = room - width, 0.0
        is_justified = align == "justify" and (stop < len(units) or paragraph.goes_on)
        if is_justified and (spaces := sum(map(_IS_SPACE, fragments))):
            extra_space, width, free = max(0, free) / spaces, width + max(0, free), min(0, free)
        elif fragments:
            free += fragments[-1].pen.setter.spacing * scale  # No spacing follows the last letter.
        right_to_left = paragraph.level == 1
        x = left + free * _ALIGN.get(align, (align == "end") != right_to_left)
        if (bullet := paragraph.bullet) and start == 0:
            before, marker = (paragraph.indent - bullet.advance) * scale, bullet.fragments[:-1]
            at = x + width - before - bullet.width * scale if right_to_left else x + before
            self._fragments(visual_order(marker, [each.level for each in marker]), at, y, 0)
        if not right_to_left and (paragraph.indent or paragraph.first_indent):
            x += paragraph.indent_at(start) * scale
        if paragraph.is_bidi:
            fragments = visual_order(fragments, [fragment.level for fragment in fragments])
        self._fragments(fragments, x, y, extra_space)

    def _fragments(self, fragments: list[Fragment], x: float, y: float, extra_space: float) -> None:
        scale, left, has_pills = self._scale, x, False
        fills: dict[GlyphRun, Paint | None] = {}
        first = len(self.runs)
        for pen, group in groupby(fragments, _PEN):
            own, style = list(group), pen.setter.style
            width = sum(map(_WIDTH, own)) * scale
            rise = style.rise * scale
            if icon := pen.icon:
                height = icon.height * scale
                middle = y - rise - pen.font.cap_height * style.size * scale / 2
                box = Rect(x, middle - height / 2, height * icon.icon.aspect, height)
                self.icons.append((icon, box, style))
                for depth in style.bars:
                    level = y - rise + depth * style.size * scale
                    stroke = Stroke(style.color, style.size * scale * BAR_THICKNESS)
                    self._icon_bars.append((Rect(x, level, width, 0), stroke))
            elif not (style.pill and is_pill_end(own[0])):
                width += extra_space and extra_space * sum(map(_IS_SPACE, own))
                words, size = list(map(_WORD, own)), style.size * scale
                self.runs.append(
                    GlyphRun(
                        pen.font, size, style.color, x, y - rise, words, width, extra_space, rise
                    )
                )
                if style.bars or style.fill:
                    self.runs[-1].bars, fills[self.runs[-1]] = style.bars, style.fill
            x, has_pills = x + width, has_pills or style.pill is not None
        if fills and any(fills.values()):
            spread_fills(self.runs[first:], list(map(fills.get, self.runs[first:])))
        if has_pills:
            self._pills += pill_boxes(fragments, left, y, scale, extra_space)


def glyph_outlines(block: TextBlock) -> Outline:
    """The letters as shapes: a rim or shadow drawn as text would be found twice by a search."""
    outline: Outline = ()
    for run in block.runs:
        if bend := block.bend:
            outline += bent_letters(run, bend.curve) + bent_bars(run, bend.curve)
            continue
        scale, x = run.size / run.font.units, run.x
        slant = scale * FAUX_SLANT if run.font.faux_italic else 0
        for word in run.words:
            for glyph, _, advance, shift, rise in word.glyphs:
                place = Transform(scale, 0, slant, -scale, x + shift * scale, run.y - rise * scale)
                outline += moved(run.font.outline(glyph), place.apply)
                x += advance * scale
            x += run.extra_space if word.text == " " else 0
        outline += bar_outlines(run)
    return outline
