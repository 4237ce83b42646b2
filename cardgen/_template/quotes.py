"""Straight quotes as the typographic ones of a language."""

import re

from cardgen._sandbox.markup import ICON
from cardgen._template.keywords import WITHOUT_SPACES

_LANGUAGES = {
    ("„", "“", "‚", "‘"): "de cs sk sl is lt et bg hr sr",
    ("«\u00a0", "\u00a0»", "“", "”"): "fr",
    ("«", "»", "“", "”"): "es it ca el pt-pt gl eu",
    ("«", "»", "„", "“"): "ru uk be",
    ("«", "»", "‹", "›"): "de-ch fr-ch it-ch fa",
    ("«", "»", "‘", "’"): "no nb nn",
    ("„", "”", "«", "»"): "pl ro",
    ("„", "”", "»", "«"): "hu",
    ("”", "”", "’", "’"): "sv fi he",
    ("”", "“", "’", "‘"): "ar",
    ("»", "«", "›", "‹"): "da",
    ("「", "」", "『", "』"): "ja zh-tw zh-hk zh-hant",
}
_MARKS = {code: marks for marks, codes in _LANGUAGES.items() for code in codes.split()}
_ENGLISH = ("“", "”", "‘", "’")
_QUOTE = re.compile("[\"']")
_BEFORE_AN_OPENING = "([{—–-/\"'“‘«„¿¡"
_LEFT_OUT = re.compile(r"\d\ds?\b|(?:tis|twas|til|em|n|cause|bout)\b", re.IGNORECASE)


def quote_marks(language: str | None) -> tuple[str, str, str, str]:
    """What opens and closes a quotation, then one inside it."""
    code = language or ""
    return _MARKS.get(code) or _MARKS.get(code.partition("-")[0], _ENGLISH)


def curled(text: str, language: str | None) -> dict[int, str]:
    """What takes the place of characters of `text`. The 6" of a measure stays as it is."""
    marks, changes = quote_marks(language), {}
    is_open = {'"': False, "'": False}
    for match in _QUOTE.finditer(text):
        at, quote = match.start(), match[0]
        before, after = text[at - 1] if at else " ", text[at + 1 : at + 2] or " "
        opening, closing = marks[:2] if quote == '"' else marks[2:]
        starts = before.isspace() or before in _BEFORE_AN_OPENING
        starts = starts or (before >= WITHOUT_SPACES and before != ICON and not is_open[quote])
        if quote == "'":
            in_a_word = before.isalnum() and after.isalpha() and before < WITHOUT_SPACES
            is_cut = starts and _LEFT_OUT.match(text, at + 1)
            if in_a_word or is_cut or not (is_open[quote] or starts or before.isdigit()):
                changes[at] = "’"
                continue
        if is_open[quote] and not (before.isspace() and after.isalnum()):
            changes[at], is_open[quote] = closing, False
            changes |= {at - 1: ""} if before == " " else {}
        elif starts or (quote == '"' and after.isalpha() and not before.isdigit()):
            changes[at], is_open[quote] = opening, True
            changes |= {at + 1: ""} if after == " " and at + 1 < len(text) else {}
        elif not before.isdigit():
            changes[at] = closing
    return changes
