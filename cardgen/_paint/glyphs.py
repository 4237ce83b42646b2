"""Glyph runs as real, searchable PDF text."""

import unicodedata
from collections.abc import Mapping
from functools import reduce
from operator import or_

from cardgen._assets.fonts import FAUX_BOLD_STROKE, FAUX_SLANT, Font
from cardgen._core.colors import Color
from cardgen._core.memo import Memo
from cardgen._layout.frame import GlyphRun
from cardgen._paint.paintings import GlyphClaim, resource_name
from cardgen._paint.resources import Resources, Used
from cardgen._paint.syntax import number, rgb, utf16
from cardgen._text.shaping import Glyph, Word

_UPRIGHT, _SLANTED = "1 0 0 1", f"1 0 {FAUX_SLANT} 1"
_RISE = "\0"
"""Brackets a mark's rise in ems, until the size that it is set at is known."""


Texts = Mapping[str, Mapping[int, str]]
"""What the glyphs of each font stand for in one document."""


def stated_width(font: Font, glyph: int) -> float:
    """In thousandths of an em, exactly as the PDF states it."""
    return round(font.advance(glyph) * 1000, 1)


class GlyphPainter:
    def __init__(self, resources: Resources, settled: Texts | None) -> None:
        self._resources, self._settled = resources, settled
        self._fonts = Memo(_identity)
        self._claims: dict[Word, int] = {}
        self._words = Memo(self._word)
        self._clusters = Memo(self._cluster)
        self._beginnings = Memo(self._begin)

    def paint(self, runs: tuple[GlyphRun, ...]) -> str:
        parts, current, word_for = [], None, self._words.__getitem__
        words: list[Word] = []
        for run in runs:
            if (settings := (run.font, run.size, run.color)) != current:
                beginning, used = self._beginnings[settings]
                self._resources.in_use |= used
                parts.append("ET Q " + beginning if current else beginning)
                current, axes = settings, _SLANTED if run.font.faux_italic else _UPRIGHT
            shown = self._justified(run) if run.extra_space else "".join(map(word_for, run.words))
            words += run.words
            if _RISE in shown:
                shown = _with_rises(shown, run.size)
            parts.append(f"{axes} {run.x:.2f} {-run.y:.2f} Tm[{shown}]TJ")
        self._resources.in_use.add(reduce(or_, map(self._claims.__getitem__, set(words)), 0))
        return "\n".join(parts).replace("><", "") + " ET Q" if parts else ""

    def _begin(self, settings: tuple[Font, float, Color]) -> tuple[str, Used]:
        font, size, color = settings
        with self._resources.recording() as used:
            name = self._resources.use("Font", self._fonts[font], font)
            opacity = self._resources.opacity(color.alpha or 1)
        bold = f"{rgb(color)} RG {number(size * FAUX_BOLD_STROKE)} w 1 j 2 Tr " * font.faux_bold
        mode = bold if color.alpha else "3 Tr "
        return f"q {opacity}{rgb(color)} rg {mode}BT {name} {number(size)} Tf", used

    def _justified(self, run: GlyphRun) -> str:
        extra = number(-1000 * run.extra_space / run.size, 1) + " "
        return "".join([self._words[word] + extra * (word.text == " ") for word in run.words])

    def _word(self, word: Word) -> str:
        """The inside of a TJ array; it steps out of the array where it must."""
        font, known = word.font, self._clusters
        clusters = [known[font, text, *glyphs] for text, glyphs in word.clusters()]
        self._claims[word] = reduce(or_, [claims for _, claims in clusters], 0)
        return "".join([shown for shown, _ in clusters])

    def _cluster(self, key: tuple[Font, str, *tuple[Glyph, ...]]) -> tuple[str, int]:
        font, text, *glyphs = key
        name, per_unit = resource_name("Font", self._fonts[font]), 1000 / font.units
        shown = "".join([_glyph(glyph, stated_width(font, glyph[0]), per_unit) for glyph in glyphs])
        ids, bits = [glyph[0] for glyph in glyphs], self._resources.bits
        is_taken = self._settled is not None and self._settled[name].get(ids[0]) != text
        if len(ids) == 1 and ids[0] and not is_taken:
            return shown, bits[GlyphClaim(name, ids[0], False, text)]
        # A reader has to be told the text.
        characters = text + unicodedata.normalize("NFD", text) if ids[1:] else ""
        plain = {font.harfbuzz.get_nominal_glyph(ord(each)): each for each in characters[::-1]}
        claims = reduce(or_, [bits[GlyphClaim(name, id, True, plain.get(id, ""))] for id in ids])
        return f"]TJ/Span<</ActualText<feff{utf16(text)}> >>BDC[{shown}]TJ EMC[", claims


def _identity(font: Font) -> str:
    return repr((font.file.digest, font.variations, font.faux_bold, font.faux_italic))


def _glyph(glyph: Glyph, width: float, per_unit: float) -> str:
    identity, _, advance, shift, rise = glyph
    shown, after = f"<{identity:04x}>", width + (shift - advance) * per_unit
    if shift:
        shown = f"{number(-shift * per_unit, 1)} {shown}"
    if abs(after) > 0.1:
        shown += number(after, 1) + " "
    return f"]TJ {_RISE}{rise * per_unit / 1000}{_RISE} Ts[{shown}]TJ 0 Ts[" if rise else shown


def _with_rises(shown: str, size: float) -> str:
    parts = shown.split(_RISE)
    parts[1::2] = [number(float(rise) * size) for rise in parts[1::2]]
    return "".join(parts)
