"""Glyph runs as real, searchable PDF text."""

from cardgen._assets.fonts import FAUX_BOLD_STROKE, FAUX_SLANT, Font
from cardgen._core.colors import Color
from cardgen._core.memo import Memo
from cardgen._layout.frame import GlyphRun
from cardgen._paint.font_subsets import FontSubset
from cardgen._paint.resources import Resource, Resources
from cardgen._paint.syntax import number, rgb, utf16
from cardgen._text.shaping import Glyph, Word

_RISE = "\0"
"""Brackets a mark's rise in ems, until the size that it is set at is known."""


class GlyphPainter:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._subsets: Memo[Font, FontSubset] = Memo(lambda f: FontSubset(f, resources.document))
        self._words = Memo(self._word)
        self._clusters = Memo(self._cluster)
        self._beginnings = Memo(self._begin)

    def paint(self, runs: tuple[GlyphRun, ...]) -> str:
        parts, current, word_for = [], None, self._words.__getitem__
        for run in runs:
            if (settings := (run.font, run.size, run.color)) != current:
                beginning, used = self._beginnings[settings]
                self._resources.in_use |= used
                parts.append("ET Q " + beginning if current else beginning)
                current = settings
            shown = self._justified(run) if run.extra_space else "".join(map(word_for, run.words))
            if _RISE in shown:
                shown = _with_rises(shown, run.size)
            slant = FAUX_SLANT if run.font.faux_italic else 0
            parts.append(f"1 0 {slant} 1 {run.x:.2f} {-run.y:.2f} Tm[{shown}]TJ")
        return "\n".join(parts).replace("><", "") + " ET Q" if parts else ""

    def _begin(self, settings: tuple[Font, float, Color]) -> tuple[str, set[Resource]]:
        font, size, color = settings
        with self._resources.recording() as used:
            name = self._resources.use("Font", font, lambda: self._subsets[font].reference)
            opacity = self._resources.opacity(color.alpha or 1)
        bold = f"{rgb(color)} RG {number(size * FAUX_BOLD_STROKE)} w 1 j 2 Tr " * font.faux_bold
        mode = bold if color.alpha else "3 Tr "
        return f"q {opacity}{rgb(color)} rg {mode}BT {name} {number(size)} Tf", used

    def _justified(self, run: GlyphRun) -> str:
        extra = number(-1000 * run.extra_space / run.size, 1) + " "
        return "".join([self._words[word] + extra * (word.text == " ") for word in run.words])

    def _word(self, word: Word) -> str:
        """The inside of a TJ array; it steps out of the array where it must."""
        font, shown = word.font, self._clusters
        return "".join([shown[font, text, *glyphs] for text, glyphs in word.clusters()])

    def _cluster(self, key: tuple[Font, str, *tuple[Glyph, ...]]) -> str:
        font, text, *glyphs = key
        subset, per_unit = self._subsets[font], 1000 / font.units
        shown = "".join([_glyph(glyph, subset.widths[glyph[0]], per_unit) for glyph in glyphs])
        if subset.claim(text, glyphs):
            return shown
        return f"]TJ/Span<</ActualText<feff{utf16(text)}> >>BDC[{shown}]TJ EMC["


def _glyph(glyph: Glyph, stated_width: float, per_unit: float) -> str:
    identity, _, advance, shift, rise = glyph
    shown, after = f"<{identity:04x}>", stated_width + (shift - advance) * per_unit
    if shift:
        shown = f"{number(-shift * per_unit, 1)} {shown}"
    if abs(after) > 0.1:
        shown += number(after, 1) + " "
    return f"]TJ {_RISE}{rise * per_unit / 1000}{_RISE} Ts[{shown}]TJ 0 Ts[" if rise else shown


def _with_rises(shown: str, size: float) -> str:
    parts = shown.split(_RISE)
    parts[1::2] = [number(float(rise) * size) for rise in parts[1::2]]
    return "".join(parts)
