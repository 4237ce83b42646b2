"""The fonts that a game can name, each with its name drawn in its own letters."""

from functools import lru_cache
from pathlib import Path

from cardgen._assets.font_files import FONT_SUFFIXES, FontFile, faces_of
from cardgen._assets.fonts import Font, FontBook
from cardgen._core.findings import OptionError
from cardgen._model.game import Game
from cardgen._studio.messages import Message

_EM = 100
_MOST_LETTERS = 28


class FontChoice(Message, frozen=True):
    family: str
    is_own: bool
    sample: str
    """SVG path data on the line y=0, at a size of 100. Empty if it lacks those letters."""


class FontChoices(Message, frozen=True):
    fonts: list[FontChoice]


def font_choices(game: Game) -> FontChoices:
    plainest: dict[str, FontFile] = {}
    for file in sorted(FontBook(game.folders).files, key=lambda file: file.distance(400, False)):
        if not file.damage:
            plainest.setdefault(file.family, file)
    files = sorted(plainest.values(), key=_place)
    return FontChoices([FontChoice(f.family, not f.is_bundled, _sample(f)) for f in files])


def _place(file: FontFile) -> tuple[bool, bool, str]:
    """The game's own come first, and the bundled fonts of symbols last."""
    return file.is_bundled, file.family.startswith("Noto"), file.family.casefold()


def family_in(path: Path, name: str) -> str:
    """Of a file that the user calls `name`."""
    faces = faces_of(path) if name.lower().endswith(FONT_SUFFIXES) else ()
    if not faces:
        raise OptionError(f"{name} is not a font that cardgen reads. Choose a TTF or OTF file.")
    if faces[0].damage:
        raise OptionError(f"{name} is damaged. Download it again, or choose another font.")
    return faces[0].family


@lru_cache(256)
def _sample(file: FontFile) -> str:
    font, steps, left = Font(file, 400, False), [], 0.0
    glyphs = [font.harfbuzz.get_nominal_glyph(ord(c)) for c in file.family[:_MOST_LETTERS]]
    scale = _EM / font.units
    for glyph in glyphs if all(glyphs) else ():
        for start, segments, _ in font.outline(glyph):
            for index, points in enumerate([(start,), *segments]):
                steps.append("C" if points[1:] else "L" if index else "M")
                steps += (f"{left + x * scale:.1f} {-y * scale:.1f} " for x, y in points)
        left += font.advance(glyph) * _EM
    return "".join(steps)
