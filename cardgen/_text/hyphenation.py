"""Where the words of a language may break, and units divided there."""

import re
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._text.fragments import Fragment, Unit
from cardgen._text.shaping import Word

if TYPE_CHECKING:
    from pyphen import Pyphen

_WORD = r"(?<!\w)[\p{L}\p{M}]{6,100}(?!\w)"
_ADDRESS = re.compile(r"\w[.@]\w")
_UNNAMED = "und"
_USUAL = {"en": "en-us", "de": "de-de", _UNNAMED: "en-us"}
GPL_ONLY = ("cs", "gl", "nb", "nn", "pt_PT", "ro", "uk")
"""Pyphen's patterns for these have no other licence, so they are never read."""


class Hyphenator:
    def __init__(self, language: str) -> None:
        self._language = language
        self.syllables = Memo(self._syllables)
        """A unit as one or more, of which all but the last end in a hyphen if a line ends there."""

    @property
    def problems(self) -> list[Problem]:
        if self._language == _UNNAMED:
            message = "words are hyphenated as English, as the game names no language"
            hint = "Add language: en to game.yaml, or the code of the game's language."
            return [Problem("assumed-language", message, hint)]
        if _patterns(self._language):
            return []
        message = f"cardgen cannot hyphenate the language '{self._language}', so words stay whole"
        hint = 'Write &shy; in rich text where a long word may break, or remove hyphenate="true".'
        return [Problem("no-hyphenation", message, hint)]

    def _syllables(self, unit: Unit) -> list[Unit]:
        units: list[Unit] = []
        begun: list[Fragment] = []
        for fragment in unit.fragments:
            *parts, last = self._parts(fragment)
            for part in parts:
                units.append(Unit([*begun, part], part.pen.setter.units["-"].fragments[0], []))
                begun = []
            begun.append(last)
        return [*units, Unit(begun, unit.hyphen, unit.problems)] if units else [unit]

    def _parts(self, fragment: Fragment) -> list[Fragment]:
        """Cut from the word as it was shaped whole, which keeps its kerning and ligatures."""
        word, style = fragment.word, fragment.pen.setter.style
        if not (word and style.hyphenate) or fragment.level % 2:
            return [fragment]
        starts = {glyph[1] for glyph in word.glyphs}
        cuts = [at for at in self._breaks(word.text) if at in starts]
        if not cuts:
            return [fragment]
        parts = [_part(word, *span) for span in pairwise([0, *cuts, len(word.text)])]
        return [Fragment(p, fragment.pen, p.width * style.size, fragment.level) for p in parts]

    def _breaks(self, text: str) -> list[int]:
        import regex

        patterns = _patterns(self._language)
        if not patterns or _ADDRESS.search(text):
            return []
        return [
            found.start() + at
            for found in regex.finditer(_WORD, text)
            if len(found[0].lower()) == len(found[0])
            for at in patterns.positions(found[0])
            # A break with data changes the spelling, as Hungarian ssz becomes sz-sz.
            if not at.data
        ]


def _part(word: Word, start: int, stop: int) -> Word:
    glyphs = [
        (glyph, at - start, advance, shift, rise)
        for glyph, at, advance, shift, rise in word.glyphs
        if start <= at < stop
    ]
    return Word(word.text[start:stop], word.font, glyphs)


@cache
def _patterns(language: str) -> "Pyphen | None":
    import pyphen

    name = pyphen.language_fallback(_USUAL.get(language, language))
    if not name or name.split("_")[0] in GPL_ONLY:
        return None
    return pyphen.Pyphen(lang="pt_BR" if name == "pt_PT" else name, left=2, right=3)
