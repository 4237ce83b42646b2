"""Characters to positioned glyphs, a word at a time, so that each word is shaped once."""

import uharfbuzz as hb

from cardgen._assets.fonts import Font

Glyph = tuple[int, int, float, int, int]
"""Its id, the index of its first character, and its advance, shift and rise in font units."""

_JOINED_SCRIPTS = ("Arab", "Syrc", "Deva")


class Word:
    __slots__ = ("font", "glyphs", "text", "width")

    def __init__(self, text: str, font: Font, glyphs: list[Glyph]) -> None:
        self.text = text
        self.font = font
        self.glyphs = glyphs
        """From left to right."""
        self.width = sum([glyph[2] for glyph in glyphs]) / font.units
        """In ems."""

    def __reduce__(self) -> tuple[object, ...]:
        """Quicker than pickle's own way with slots."""
        return Word, (self.text, self.font, self.glyphs)

    def clusters(self) -> list[tuple[str, list[Glyph]]]:
        """Characters with the glyphs that stand for them: a ligature, a letter and its marks."""
        by_start: dict[int, list[Glyph]] = {}
        for glyph in self.glyphs:
            by_start.setdefault(glyph[1], []).append(glyph)
        if len(by_start) == len(self.text):
            return [(self.text[start], glyphs) for start, glyphs in by_start.items()]
        starts = sorted(by_start)
        ends = dict(zip(starts, [*starts[1:], len(self.text)], strict=False))
        return [(self.text[start : ends[start]], glyphs) for start, glyphs in by_start.items()]


def shape(
    text: str,
    font: Font,
    features: tuple[tuple[str, bool], ...] = (),
    spacing: float = 0.0,
    right_to_left: bool = False,
    language: str = "und",
) -> Word:
    buffer, keys = hb.Buffer(), font.file.symbol_keys
    buffer.add_codepoints(list(map(ord, text.translate(keys) if keys else text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = language
    buffer.guess_segment_properties()
    # Spacing would tear joined letters apart, and ligatures would ignore it.
    spacing = spacing if spacing and buffer.script not in _JOINED_SCRIPTS else 0.0
    defaults = {"liga": False, "clig": False} if spacing else {}
    hb.shape(font.harfbuzz, buffer, defaults | dict(features))
    glyphs = [
        (info.codepoint, info.cluster, place.x_advance, place.x_offset, place.y_offset)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    ]
    return Word(text, font, _spaced(glyphs, spacing * font.units) if spacing else glyphs)


def _spaced(glyphs: list[Glyph], spacing: float) -> list[Glyph]:
    following = [glyph[1] for glyph in glyphs[1:]] + [-1]
    return [
        (glyph, start, advance + spacing * (start != next_start), shift, rise)
        for (glyph, start, advance, shift, rise), next_start in zip(glyphs, following, strict=False)
    ]
