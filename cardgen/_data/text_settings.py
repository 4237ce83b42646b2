"""`text:`: styles by pattern, typographic quotes and Markdown."""

import re
from collections.abc import Callable
from functools import partial

from cardgen._core import limits
from cardgen._core.colors import parse_color
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.wording import excerpt, listed
from cardgen._data.patterns import checked_pattern, compiled
from cardgen._data.section import Section, items, read_choice, read_number
from cardgen._model.text_settings import StyleRule, TextSettings

TEXT_KEYS = ("styles", "quotes", "markdown", "cell-colors")
FINDERS = ("between", "before", "after", "starts", "words", "numbers", "pattern")
_BARS = ("underline", "strike")


def _size(text: str) -> str:
    share = read_number(text.removesuffix("%")) / (100 if text.endswith("%") else 9)
    if not 0.1 <= share <= 20:
        hint = "Write points, such as 7, or a share of the text's size, such as 85%."
        raise Problem("bad-setting", f"{excerpt(text)} is not a type size", hint)
    return text


_LOOKS: dict[str, Callable[[str], object]] = {
    "weight": partial(
        read_choice, choices=("light", "normal", "medium", "semibold", "bold", "black")
    ),
    "style": partial(read_choice, choices=("normal", "italic")),
    "case": partial(read_choice, choices=("upper", "lower", "none")),
    "font": str,
    "size": _size,
    **dict.fromkeys(("color", "fill", "stroke"), parse_color),
}
STYLE_KEYS = (*FINDERS, *_LOOKS, *_BARS)


def read_text_settings(game: Section) -> TextSettings:
    section = Section(game.get("text"), "'text'", TEXT_KEYS, game.findings)
    nodes, rules = items(section.get("styles")), []
    for index, node in enumerate(nodes[: limits.TEXT_STYLES + 1]):
        with game.findings.catching(node.location):
            if index == limits.TEXT_STYLES:
                hint = "Give several words to one style, or list them in the glossary."
                raise limits.over_limit("styles of text", limits.TEXT_STYLES, hint)
            if rule := _rule(node, game.findings):
                rules.append(rule)
    flags = (section.flag(key, False) for key in TEXT_KEYS[1:])
    return TextSettings(tuple(rules), *flags)


def _rule(node: Node, findings: Findings) -> StyleRule | None:
    """None if it is wrong."""
    if not isinstance(node.value, dict):
        hint = 'Write it like this: - {between: "()", style: italic}'
        raise Problem("bad-setting", "a style must say what it finds and how that looks", hint)
    section = Section(node, "a style", STYLE_KEYS, findings)
    is_misspelt = not node.value.keys() <= set(STYLE_KEYS)
    finders = [key for key in FINDERS if key in section]
    has_look = any(key in section for key in (*_LOOKS, *_BARS))
    if is_misspelt and not (finders and has_look):
        return None
    if len(finders) != 1:
        message = f"a style has {'more than one thing' if finders else 'nothing'} to find"
        hint = f'Give it one of {listed(FINDERS, 7)}. Put signs in quotes, as in before: ":".'
        raise Problem("bad-setting", message, hint)
    if not has_look:
        hint = 'Add weight: bold, style: italic or color: "#a00". A colour with # needs its quotes.'
        raise Problem("bad-setting", "a style does not say how its text looks", hint)
    look = [
        (key, section.text(key) or "")
        for key, check in _LOOKS.items()
        if section.parse(key, check) is not None
    ]
    look += [(key, "true") for key in _BARS if section.flag(key, False)]
    signs = _signs(section, finders[0])
    place = node.location if finders == ["pattern"] else None
    return StyleRule(finders[0], signs, tuple(look), place) if signs else None


def _signs(section: Section, finder: str) -> tuple[str, ...]:
    if finder == "numbers":
        return ("",) * section.flag(finder, False)
    if finder == "words":
        return tuple(filter(str.strip, section.texts(finder)))
    if finder == "between":
        signs = section.texts(finder)
        if len(signs) == 1:
            signs = signs[0].split() if re.search(r"\S\s+\S", signs[0]) else list(signs[0].strip())
        if len(signs) not in (1, 2) or not all(signs):
            hint = 'Write "()" or "[]", or longer signs with a space between them: "<< >>".'
            raise Problem("bad-setting", "'between' needs a sign to open and one to close", hint)
        return signs[0], signs[-1]
    sign = section.parse(finder, checked_pattern if finder == "pattern" else str)
    if sign and finder == "pattern":
        compiled(sign, by_line=True)
    return (sign,) if sign else ()
