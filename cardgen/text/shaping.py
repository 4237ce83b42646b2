"""Characters to positioned glyphs, a word at a time, so that each word is shaped once."""

from dataclasses import dataclass
from typing import NamedTuple

import uharfbuzz as hb

from cardgen.assets.fonts import Font


class Glyph(NamedTuple):
    """Measures are in ems, and `rise` runs up."""

    id: int
    advance: float
    shift: float
    rise: float


class Cluster(NamedTuple):
    """Characters and the glyphs that stand for them: a ligature, or a letter and its marks."""

    text: str
    glyphs: tuple[Glyph, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    text: str
    font: Font
    clusters: tuple[Cluster, ...]
    """From left to right."""
    width: float


def shape(
    text: str,
    font: Font,
    features: tuple[tuple[str, bool], ...] = (),
    spacing: float = 0.0,
    right_to_left: bool = False,
) -> Word:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # Else the computer's locale would choose letter forms.
    buffer.guess_segment_properties()
    # Spacing would tear joined letters apart, and ligatures would ignore it.
    spacing = 0.0 if buffer.script in ("Arab", "Syrc", "Deva") else spacing
    defaults = {"liga": False, "clig": False} if spacing else {}
    hb.shape(font.harfbuzz, buffer, defaults | dict(features))

    by_start: dict[int, list[Glyph]] = {}
    em = font.units
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyph = Glyph(
            info.codepoint, place.x_advance / em, place.x_offset / em, place.y_offset / em
        )
        by_start.setdefault(info.cluster, []).append(glyph)
    starts = sorted(by_start)
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    clusters, width = [], 0.0
    for start, glyphs in by_start.items():
        if spacing:
            glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + spacing)
        width += sum([glyph.advance for glyph in glyphs])
        clusters.append(Cluster(text[start : ends[start]], tuple(glyphs)))
    return Word(text, font, tuple(clusters), width)
