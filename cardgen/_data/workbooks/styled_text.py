"""A cell's words with their formatting, as plain text and as cardgen's rich text."""

import itertools
import re
from collections.abc import Sequence
from typing import NamedTuple

Style = frozenset[str]
"""Any of b, i, sup, sub and struck, and where they are asked for, u and a colour's #rrggbb."""
Run = tuple[str, Style]
PLAIN: Style = frozenset()

_TAGS = ("b", "i", "u", "sup", "sub")
_LEAST_HUE = 24
"""Of 255, between a colour's strongest part and its weakest. Less is a grey."""
# A tag inside one of these would break it, so each takes one style.
_WHOLE = re.compile(
    r"\{\{?[^{}\n]*\}\}?|\\[*{]|\*+|</?\w+\s*/?>|&#?\w+;|%n"
    r"|<(?:span|font|mark|p|ol|hr) [^<>]*=[^<>]*>"
)
_FIGURES = "0123456789+-−=()"
_SHIFTED = {
    "sup": str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"),
    "sub": str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}


class Wording(NamedTuple):
    text: str
    markup: str | None = None
    struck: str = ""
    """The words that were left out."""


def style_of(bold: object, italic: object, struck: object, shift: str | None) -> Style:
    """`shift` starts with sup or sub for raised or lowered text."""
    chosen = {"b": bold, "i": italic, "struck": struck, (shift or "")[:3]: True}
    return frozenset(name for name in (*_TAGS, "struck") if chosen.get(name))


def marking_of(underlined: object, color: Sequence[int] | None) -> Style:
    """Black, white and grey are the sheet's ordinary text, which the layout gives its colour."""
    has_hue = color and max(color) - min(color) >= _LEAST_HUE
    colors = [f"#{bytes(color).hex()}"] if color and has_hue else []
    return frozenset(["u"] * bool(underlined) + colors)


def wording_of(runs: Sequence[Run]) -> Wording:
    struck = " ".join(
        "".join(text for text, _ in group).strip()
        for is_struck, group in itertools.groupby(runs, lambda run: "struck" in run[1])
        if is_struck
    ).strip()
    letters = _unstruck(runs)
    text = "".join(letter for letter, _ in letters)
    used = {style for letter, style in letters if not letter.isspace()}
    if len(used) < 2:
        return Wording(text, None, struck)
    # What all the words share is the sheet's styling, and not the card's.
    shared = frozenset.intersection(*used)
    styles = [PLAIN if letter == "\n" else style - shared for letter, style in letters]
    for whole in _WHOLE.finditer(text):
        start, end = whole.span()
        styles[start:end] = [styles[(start + end) // 2]] * (end - start)
    plain = markup = ""
    for style, group in itertools.groupby(zip(text, styles, strict=True), lambda pair: pair[1]):
        words = "".join(letter for letter, _ in group)
        plain += _without_tags(words, style, plain[-1:])
        markup += _tagged(words, style)
    return Wording(plain, None if markup == text else markup, struck)


def _unstruck(runs: Sequence[Run]) -> list[Run]:
    """Each letter that stays. The gap closes where words have gone."""
    letters: list[Run] = []
    at_gap = False
    for text, style in runs:
        if "struck" in style:
            at_gap = at_gap or bool(text.strip())
            text = "" if at_gap else text
        for letter in text:
            before = letters[-1][0] if letters else "\n"
            if before.isspace() and letter.isspace() and at_gap and letter in (" ", before):
                continue
            if at_gap and before == " " and letter in ".,\n":
                letters.pop()
            letters.append((letter, style - {"struck"}))
            at_gap = False
    filled = [index for index, (letter, _) in enumerate(letters) if not letter.isspace()]
    return letters[filled[0] : filled[-1] + 1] if filled else []


def _tagged(words: str, style: Style) -> str:
    tags, core = [tag for tag in _TAGS if tag in style], words.strip()
    opening, closing = (f"<{tag}>" for tag in tags), (f"</{tag}>" for tag in reversed(tags))
    tagged = "".join((*opening, core, *closing))
    if color := next((name for name in style if name.startswith("#")), None):
        tagged = f'<span color="{color}">{tagged}</span>'
    return words.replace(core, tagged, 1) if core else words


def _without_tags(words: str, style: Style, before: str) -> str:
    """Ten squared must not read as 102, nor two to the X as 2X."""
    shift = next((name for name in _SHIFTED if name in style), None)
    if shift and not words.strip(_FIGURES + " "):
        return words.translate(_SHIFTED[shift])
    is_power = before.isdigit() and re.match(r"[0-9]|[kKnNxXyY]\b", words)
    return f"^{words}" if shift == "sup" and is_power else words
