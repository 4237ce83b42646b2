"""Glyph runs as real, searchable PDF text."""

from cardgen.assets.fonts import FAUX_BOLD_STROKE, FAUX_SLANT, Font
from cardgen.layout.frame import GlyphRun
from cardgen.paint.font_subsets import FontSubset
from cardgen.paint.resources import Resources
from cardgen.paint.syntax import number, rgb, utf16
from cardgen.text.shaping import Glyph, Word


class GlyphPainter:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._subsets: dict[Font, FontSubset] = {}
        self._words: dict[Word, str] = {}

    def paint(self, runs: tuple[GlyphRun, ...]) -> str:
        parts, current = [], None
        for run in runs:
            if (settings := (run.font, run.size, run.color)) != current:
                parts.append(("ET Q " if current else "") + self._begin(run))
                current = settings
            slant = FAUX_SLANT if run.font.faux_italic else 0
            parts.append(f"1 0 {slant} 1 {number(run.x)} {number(-run.y)} Tm[{self._shown(run)}]TJ")
        return "\n".join(parts) + " ET Q" if parts else ""

    def _begin(self, run: GlyphRun) -> str:
        font, color = run.font, rgb(run.color)
        if font not in self._subsets:
            self._subsets[font] = FontSubset(font, self._resources.document)
        name = self._resources.use("Font", font, lambda: self._subsets[font].reference)
        bold = (
            f"{color} RG {number(run.size * FAUX_BOLD_STROKE)} w 1 j 2 Tr "
            if font.faux_bold
            else ""
        )
        opacity = self._resources.opacity(run.color.alpha)
        return f"q {opacity}{color} rg {bold}BT {name} {number(run.size)} Tf"

    def _shown(self, run: GlyphRun) -> str:
        known = self._words
        words = [known.get(word) or self._word(word, run.size) for word in run.words]
        if run.extra_space:
            extra = number(-1000 * run.extra_space / run.size, 1) + " "
            words = [
                w + extra * (word.text == " ") for w, word in zip(words, run.words, strict=True)
            ]
        return "".join(words).replace("><", "")

    def _word(self, word: Word, size: float) -> str:
        """The inside of a TJ array; it steps out of the array where it must."""
        subset, parts = self._subsets[word.font], []
        for cluster in word.clusters:
            shown = "".join([_glyph(glyph, subset, size) for glyph in cluster.glyphs])
            if not subset.claim(cluster):
                shown = f"]TJ/Span<</ActualText<feff{utf16(cluster.text)}> >>BDC[{shown}]TJ EMC["
            parts.append(shown)
        result = "".join(parts)
        if "Ts" not in result:  # A raised mark depends on the size.
            self._words[word] = result
        return result


def _glyph(glyph: Glyph, subset: FontSubset, size: float) -> str:
    shift = glyph.shift * 1000
    after = subset.width(glyph.id) + shift - glyph.advance * 1000
    shown = f"{_moved(-shift)}<{glyph.id:04x}>{_moved(after)}"
    return f"]TJ {number(glyph.rise * size)} Ts[{shown}]TJ 0 Ts[" if glyph.rise else shown


def _moved(thousandths: float) -> str:
    return number(thousandths, 1) + " " if abs(thousandths) > 0.1 else ""
