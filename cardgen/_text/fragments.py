"""Text in one style as measured pieces, each in a font that has its characters."""

import itertools
import re
import unicodedata
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen._assets.emoji import Emoji, EmojiBook
from cardgen._assets.font_flaws import COPY_AGAIN
from cardgen._assets.fonts import DEFAULT_FAMILY, Font, FontBook, covers, is_emoji
from cardgen._assets.library import Icon
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._template.attribute_values import Paint
from cardgen._text.shaping import Glyph, Word, shape
from cardgen._text.style import Style

SOFT_HYPHEN = "\u00ad"
_WORDS_AND_SPACES = re.compile(" |[^ ]+")
_BLANK_BY_DESIGN = "\u2800\u115f\u1160\u3164\uffa0\ufffc"


class InlineIcon(NamedTuple):
    icon: Icon
    paint: Paint
    height: float
    is_colored: bool = False
    """Whether `paint` was written for this icon, and is not just the text's colour."""


class Pen:
    """What neighbouring pieces must share to be drawn as one run. Each icon has its own."""

    __slots__ = ("font", "icon", "setter")

    def __init__(self, setter: "Setter", font: Font, icon: InlineIcon | None = None) -> None:
        self.setter = setter
        self.font = font
        self.icon = icon


class Fragment:
    """A word, part of a word, a space or an icon. Measures are points before any shrinking."""

    __slots__ = ("is_space", "level", "pen", "width", "word")

    def __init__(self, word: Word | None, pen: Pen, width: float, level: int = 0) -> None:
        self.word = word
        self.pen = pen
        self.width = width
        self.level = level
        self.is_space = word is not None and word.text == " "


class Unit:
    """Pieces that no line break may part, with the space that follows them."""

    __slots__ = ("advance", "fragments", "hyphen", "problems", "width")

    def __init__(
        self, fragments: list[Fragment], hyphen: Fragment | None, problems: list[Problem]
    ) -> None:
        self.fragments = fragments
        self.hyphen = hyphen
        self.problems = problems
        self.advance = sum([fragment.width for fragment in fragments])
        space = fragments[-1].width if fragments and fragments[-1].is_space else 0
        self.width = self.advance - space + (hyphen.width if hyphen else 0)
        """At the end of a line, where the space goes and a soft hyphen shows."""


class Setter:
    """Sets text in one style, and remembers every word that it has set."""

    def __init__(self, style: Style, fonts: FontBook, emoji: EmojiBook) -> None:
        self.style = style
        self.font, self.problem = fonts.named(style.font, style.weight, style.italic)
        self.spacing = style.letter_spacing.of(style.size)
        self.line_size = max(style.size, style.line_size)
        self.line_height = style.line_height.of(self.line_size)
        self.units: Memo[str, Unit] = Memo(self.unit)
        """Those that run from left to right."""
        self.has_met_problems = False
        self._fonts, self._emoji = fonts, emoji
        self._font_for = Memo(self._choose_font)
        self._pens: Memo[Font, Pen] = Memo(lambda font: Pen(self, font))
        self._fragments = Memo(self._fragment)
        self._undrawn = Memo(_undrawn)

    def unit(self, text: str, level: int = 0) -> Unit:
        if text.isascii() or not self._emoji.is_on_offer(self.style.font):
            return self._in_letters(text, level)
        parts, letters, problems = [], "", []
        for cluster in graphemes(text, True):
            emoji, problem = self._emoji.find(cluster, self.style.font)
            problems += [problem] if problem else []
            if emoji:
                parts += [self._in_letters(letters, level), self._in_color(emoji, cluster, level)]
            letters = "" if emoji else letters + cluster
        parts.append(self._in_letters(letters, level))
        self.has_met_problems |= bool(problems)
        problems += [problem for part in parts for problem in part.problems]
        return Unit([each for part in parts for each in part.fragments], parts[-1].hyphen, problems)

    def _in_color(self, emoji: Emoji, cluster: str, level: int) -> Unit:
        """An icon, and then a word that draws nothing, which keeps the character in the text."""
        font, height = self.font, emoji.height * self.style.size
        pen = Pen(self, font, InlineIcon(Icon(emoji.picture), self.style.color, height))
        if not covers(font.file, " "):
            font = self._fonts.named(DEFAULT_FAMILY, 400, False).font
        # With one glyph, the PDF would take every space for this character.
        blank = Word(cluster, font, [(font.harfbuzz.get_nominal_glyph(32), 0, 0, 0, 0)] * 2)
        picture = Fragment(None, pen, height * emoji.picture.aspect + self.spacing, level)
        return Unit([picture, Fragment(blank, self._pens[font], 0, level)], None, [])

    def _in_letters(self, text: str, level: int) -> Unit:
        problems: list[Problem] = []
        fragments = [
            self._fragments[part, font, level]
            for word in _WORDS_AND_SPACES.findall(text.replace(SOFT_HYPHEN, ""))
            for font, part in self._by_font(word, problems)
        ]
        for fragment in fragments if not (text.isascii() and self.font.file.is_bundled) else ():
            undrawn = self._undrawn[fragment.word] if fragment.word else []
            if undrawn and all(problem.code == "system-font" for problem in problems):
                problems += undrawn
        hyphen = self.unit("-", level).fragments[0] if text.endswith(SOFT_HYPHEN) else None
        self.has_met_problems |= bool(problems)
        return Unit(fragments, hyphen, problems)

    def _fragment(self, key: tuple[str, Font, int]) -> Fragment:
        text, font, level = key
        size = self.style.size
        word = shape(
            text,
            font,
            self.style.features,
            self.spacing / size,
            level % 2 == 1,
            self._fonts.language,
        )
        return Fragment(word, self._pens[font], word.width * size, level)

    def _by_font(self, word: str, problems: list[Problem]) -> list[tuple[Font, str]]:
        if word.isascii() and (self.font.file.has_ascii or covers(self.font.file, word)):
            return [(self.font, word)]
        chosen: list[tuple[Font, str]] = []
        for cluster in graphemes(word, True):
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
        own = covers(self.font.file, cluster)
        if cluster.isspace() and not own:
            # HarfBuzz makes any width of space from the plain one. Without that it draws a box.
            if covers(self.font.file, " ") or not self.font.inks[0]:
                return self.font, None
            cluster = " "
        if own and not (len(cluster) > 1 and is_emoji(cluster)):
            return self.font, None
        if found := self._fonts.covering(cluster, self.style.weight, self.style.italic):
            return found
        # HarfBuzz can build a letter from its accents.
        can_draw = own or covers(self.font.file, unicodedata.normalize("NFD", cluster))
        return self.font, None if can_draw else _missing_glyph(cluster)


def _undrawn(word: Word) -> list[Problem]:
    """Characters that print as a box or as nothing, though their font seemed to have them."""
    font, ids = word.font, [glyph[0] for glyph in word.glyphs]
    if all(ids) and all(map(font.inks.__getitem__, ids)):
        return []
    problems = []
    for text, glyphs in word.clusters():
        if any(glyph[0] == 0 for glyph in glyphs) and font.inks[0]:
            problems.append(_missing_glyph(text))
        elif not (font.file.is_bundled or font.file.symbol_keys) and _is_blank(text, glyphs, font):
            name = font.file.path.name
            message = f"the font file '{name}' draws nothing for '{text}'"
            hint = f"Use another font, or if this one should have it, {COPY_AGAIN.lower()}"
            problems.append(Problem("bad-font", message, hint))
    return problems


def _is_blank(text: str, glyphs: list[Glyph], font: Font) -> bool:
    if unicodedata.category(text[0])[0] not in "LNPS" or text[0] in _BLANK_BY_DESIGN:
        return False
    # A font that joins characters into one sign may leave the others blank, with no width.
    return any(glyph[2] for glyph in glyphs) and not any(font.inks[glyph[0]] for glyph in glyphs)


def _missing_glyph(cluster: str) -> Problem:
    names = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in cluster)
    if unicodedata.category(cluster[0]) in ("Cc", "Zp"):
        message = f"an invisible character ({names}) prints as a box"
        return Problem("missing-glyph", message, "Type that part again.", culprit=cluster)
    hint = f"Install {font_to_install(cluster)}, or put it in the game's fonts/ folder."
    return Problem("missing-glyph", f"no font has '{cluster}' ({names})", hint, culprit=cluster)


def font_to_install(cluster: str) -> str:
    """The free Noto family for a character's script."""
    if unicodedata.category(cluster[0]) == "Co":
        return "the icon font that this private character comes from"
    name = unicodedata.name(cluster[0], "")
    if name.startswith(("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")):
        family = "Noto Sans CJK"
    elif script := re.match(r"(.+?) (LETTER|VOWEL|SYLLABLE|CHARACTER|DIGIT|SIGN )", name):
        family = f"Noto Sans {script[1].title()}".removesuffix(" Latin")
    else:
        return "a font that has it"
    return f"the free font {family} (fonts.google.com/noto)"
