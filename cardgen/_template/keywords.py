"""Sets each glossary keyword in its one style, wherever rich text has it."""

import re
from collections.abc import Iterable, Sequence

from cardgen._model.game import Keyword
from cardgen._sandbox.text_filters import escape_text

_LETTER = r"[\w\u0300-\u036f]"
WITHOUT_SPACES = "\u2e80"  # From here up are the scripts whose words are not set apart.


def keyword_pattern(spellings: Iterable[str], flags: int = 0) -> re.Pattern[str]:
    """Matches whole keywords, the longest first."""
    options = (
        re.escape(word)
        if word[0] >= WITHOUT_SPACES
        else f"(?<!{_LETTER}){re.escape(word)}(?!{_LETTER})"
        for word in sorted(spellings, key=len, reverse=True)
    )
    return re.compile(f"({'|'.join(options) or '(?!)'})", flags)


class KeywordStyler:
    def __init__(self, glossary: Sequence[Keyword]) -> None:
        self._spans = {
            word: f'<span weight="{each.weight}" style="{each.style}" color="{each.color or ""}">'
            f"{escape_text(word)}</span>"
            for each in glossary
            for word in each.spellings
        }
        self._pattern = keyword_pattern(self._spans)

    def __call__(self, text: str) -> str:
        parts = self._pattern.split(text)
        return "".join(
            [self._spans[p] if index % 2 else escape_text(p) for index, p in enumerate(parts)]
        )
