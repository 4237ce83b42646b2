"""Text in one style as measured pieces, each in a font that has its characters."""

import itertools
import re
import unicodedata
from dataclasses import dataclass

from unicode_segmentation_rs import graphemes

from cardgen.assets.fonts import Font, FontBook, covers, is_emoji
from cardgen.assets.library import Icon
from cardgen.core.findings import Problem
from cardgen.template.attribute_values import Paint
from cardgen.text.shaping import Word, shape
from cardgen.text.style import Style

SOFT_HYPHEN = "\u00ad"
_WORDS_AND_SPACES = re.compile(" |[^ ]+")


@dataclass(slots=True, eq=False)
class InlineIcon:
    icon: Icon
    paint: Paint
    height: float
    label: str = ""


@dataclass(slots=True, eq=False)
class Piece:
    """A word, part of a word, a space or an icon. Measures are points before any shrinking."""

    content: Word | InlineIcon
    setter: "Setter"
    width: float
    level: int = 0
    is_space: bool = False


@dataclass(slots=True, eq=False)
class Unit:
    """Pieces that no line break may part, with the space that follows them."""

    pieces: tuple[Piece, ...]
    width: float
    advance: float
    hyphen: Piece | None = None
    problems: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, pieces: list[Piece], hyphen: Piece | None, problems: list[Problem]) -> "Unit":
        advance = sum([piece.width for piece in pieces])
        space = pieces[-1].width if pieces and pieces[-1].is_space else 0
        return cls(tuple(pieces), advance - space, advance, hyphen, tuple(problems))


class Setter:
    """Sets text in one style, and remembers every word that it has set."""

    def __init__(self, style: Style, fonts: FontBook) -> None:
        self.style = style
        self.font, self.problem = fonts.named(style.font, style.weight, style.italic)
        self.spacing = style.letter_spacing.of(style.size)
        self.line_height = style.line_height.of(style.size)
        self.units: dict[str, Unit] = {}
        self._fonts = fonts
        self._font_for: dict[str, tuple[Font, Problem | None]] = {}
        self._pieces: dict[tuple[str, Font, int], Piece] = {}

    def unit(self, text: str, level: int = 0) -> Unit:
        pieces: list[Piece] = []
        problems: list[Problem] = []
        for word in _WORDS_AND_SPACES.findall(text.replace(SOFT_HYPHEN, "")):
            pieces += [
                self._piece(part, font, level) for font, part in self._by_font(word, problems)
            ]
        hyphen = self.unit("-", level).pieces[0] if text.endswith(SOFT_HYPHEN) else None
        unit = Unit.of(pieces, hyphen, problems)
        if level == 0:
            self.units[text] = unit
        return unit

    def _piece(self, text: str, font: Font, level: int) -> Piece:
        if (piece := self._pieces.get((text, font, level))) is None:
            size = self.style.size
            word = shape(text, font, self.style.features, self.spacing / size, level % 2 == 1)
            piece = Piece(word, self, word.width * size, level, text == " ")
            self._pieces[text, font, level] = piece
        return piece

    def _by_font(self, word: str, problems: list[Problem]) -> list[tuple[Font, str]]:
        if word.isascii() and covers(self.font.file, word):
            return [(self.font, word)]
        chosen: list[tuple[Font, str]] = []
        for cluster in graphemes(word, True):
            if cluster not in self._font_for:
                self._font_for[cluster] = self._choose_font(cluster)
            font, problem = self._font_for[cluster]
            # A word keeps to one stand-in where it can, so that its letters match and join.
            if chosen and font is not self.font and cluster.isalpha():
                last = chosen[-1][0]
                font = last if covers(last.file, cluster) else font
            problems += [problem] if problem else []
            chosen.append((font, cluster))
        groups = itertools.groupby(chosen, key=lambda pair: pair[0])
        return [(font, "".join(cluster for _, cluster in group)) for font, group in groups]

    def _choose_font(self, cluster: str) -> tuple[Font, Problem | None]:
        # HarfBuzz makes up any width of space that a font lacks.
        own = covers(self.font.file, cluster) or cluster.isspace()
        if own and not (len(cluster) > 1 and is_emoji(cluster)):
            return self.font, None
        if found := self._fonts.covering(cluster, self.style.weight, self.style.italic):
            return found
        return self.font, None if own else _missing_glyph(cluster)


def _missing_glyph(cluster: str) -> Problem:
    names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster)
    hint = "Put a font that has it in the game's fonts/ folder. The Noto fonts cover most scripts."
    return Problem("missing-glyph", f"no font has '{cluster}' ({names})", hint, culprit=cluster)
