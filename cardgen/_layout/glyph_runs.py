"""Broken lines as positioned glyph runs."""

from itertools import chain, groupby
from operator import attrgetter

from cardgen._assets.fonts import FAUX_SLANT
from cardgen._core.geometry import Outline, Rect, Transform, moved
from cardgen._layout.adornments import Adornments
from cardgen._layout.bent_glyphs import bent_bars, bent_letters
from cardgen._layout.frame import GlyphRun, TextBlock
from cardgen._layout.lettering import bar_outlines
from cardgen._text.bidi import visual_order
from cardgen._text.fragments import Fragment, InlineIcon
from cardgen._text.lines import LinePlace, Setting
from cardgen._text.paragraphs import Paragraph
from cardgen._text.style import Style

_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_PIECES, _PEN, _WORD, _WIDTH, _IS_SPACE = map(
    attrgetter, ("fragments", "pen", "word", "width", "is_space")
)


class PlacedLines:
    def __init__(self, setting: Setting, places: list[LinePlace], align: str) -> None:
        self.runs: list[GlyphRun] = []
        self.icons: list[tuple[InlineIcon, Rect, Style]] = []
        self.adornments: Adornments | None = None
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
                self._adornments().inserts.append((paragraph.insert, box))

    def _adornments(self) -> Adornments:
        self.adornments = self.adornments or Adornments(self._scale)
        return self.adornments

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
        draw = self._adorned if paragraph.is_adorned else self._fragments
        if (bullet := paragraph.bullet) and start == 0:
            before, marker = (paragraph.indent - bullet.advance) * scale, bullet.fragments[:-1]
            at = x + width - before - bullet.width * scale if right_to_left else x + before
            draw(visual_order(marker, [each.level for each in marker]), at, y, 0)
        if not right_to_left and (paragraph.indent or paragraph.first_indent):
            x += paragraph.indent_at(start) * scale
        if paragraph.is_bidi:
            fragments = visual_order(fragments, [fragment.level for fragment in fragments])
        draw(fragments, x, y, extra_space)

    def _fragments(self, fragments: list[Fragment], x: float, y: float, extra_space: float) -> None:
        scale = self._scale
        for pen, group in groupby(fragments, _PEN):
            own, style = list(group), pen.setter.style
            width = sum(map(_WIDTH, own)) * scale
            rise = style.rise * scale
            if icon := pen.icon:
                height = icon.height * scale
                middle = y - rise - pen.font.cap_height * style.size * scale / 2
                box = Rect(x, middle - height / 2, height * icon.icon.aspect, height)
                self.icons.append((icon, box, style))
            else:
                width += extra_space and extra_space * sum(map(_IS_SPACE, own))
                words, size = list(map(_WORD, own)), style.size * scale
                self.runs.append(
                    GlyphRun(
                        pen.font, size, style.color, x, y - rise, words, width, extra_space, rise
                    )
                )
            x += width

    def _adorned(self, fragments: list[Fragment], x: float, y: float, extra_space: float) -> None:
        first = len(self.runs)
        self._fragments(fragments, x, y, extra_space)
        made = self.runs[first:]
        self.runs[first:] = self._adornments().adorned(made, fragments, x, y, extra_space)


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
