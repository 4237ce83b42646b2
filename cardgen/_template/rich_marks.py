"""Markup that counts only when it is whole: closed tags, pairs of tildes, Markdown's lines.

It is found before the text is cut into tokens, so that what is not whole leaves no trace.
"""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core.lazy_pattern import lazy_pattern

Attributes = tuple[tuple[str, str], ...]


class Token(NamedTuple):
    kind: str
    """text, icon, value, filled (a value that has been looked up), open, close, break or rule.

    In a table: row and cell where each starts, and end after the last.
    """
    text: str
    label: str = ""
    attrs: Attributes = ()
    """Of the tag that it opens, or the style that a pattern gives it."""


Marks = dict[int, tuple[int, list[Token]]]
"""Where each mark starts, with its end and what it stands for."""

_QUOTED = r""""[^"<>]*"|'[^'<>]*'|[“”„][^“”<>]*[“”]|‘[^’<>]*’"""
_ATTRIBUTE = lazy_pattern(rf"""\s+([a-zA-Z-]+)\s*=\s*({_QUOTED}|[^\s"'“”„‘<>]+?(?=\s|/?>|/?$))""")
_MARK = lazy_pattern(
    r"\\[*{]|\{\{[^{}]*\}\}|\{[^{}\n]{1,80}\}"
    r"|(?P<tildes>~+)"
    r"|<(?P<slash>/?)(?P<tag>(?i:u|s|del|strike|span|font|mark|p|ol|ul|hr))"
    rf"(?P<attrs>(?:{_ATTRIBUTE.pattern}){{0,16}}+)\s*/?>"
)
_LOOK = ("color", "fill", "stroke", "font", "size", "weight", "style", "case", "radius", "padding")
_ALLOWED = {
    "span": (*_LOOK, "letter-spacing", "stroke-width"),
    "p": ("indent", "first-indent", "hanging-indent", "align"),
    "ol": ("start", "type", "indent"),
    "ul": ("indent",),
    "hr": ("color", "width", "stroke-width", "dash", "gap"),
}
"""All that a cell can set. A tag that has anything else stays text."""
_SAME_TAG = {"del": "s", "strike": "s", "font": "span", "mark": "span"}
_SAME_ATTRIBUTE = {
    **dict.fromkeys(("background", "background-color"), "fill"),
    **dict.fromkeys(("face", "font-family"), "font"),
    **{f"font-{name}": name for name in ("size", "weight", "style")},
    "colour": "color",
    "text-align": "align",
    "text-indent": "first-indent",
}
_MARKED = {"fill": "#ffe45c", "radius": "0.2em", "padding": "0.2em"}
_BREAK = lazy_pattern(r"\n|%n|<br\s*/?>", re.IGNORECASE)
_RULE = lazy_pattern(r"[ \t]*(?:-{3,}|\*{3,}|_{3,})\s*")
_ITEM = lazy_pattern(r"[ \t]*(?:(?P<number>[0-9]{1,3}[.)])|[-*•])[ \t]+(?=\S)")


def marks_in(source: str, markdown: bool) -> Marks:
    marks = dict(_pairs(source)) if "<" in source or "~~" in source else {}
    return marks | markdown_lines(source) if markdown and _BREAK.search(source) else marks


def _pairs(source: str) -> Iterator[tuple[int, tuple[int, list[Token]]]]:
    waiting: dict[str, list[tuple[re.Match[str], Token | None]]] = {}
    for match in _MARK.finditer(source):
        if match["tildes"] == "~~":
            name, mark = "~~", "s"
            before, after = (
                source[max(0, match.start() - 1) : match.start()],
                source[match.end() : match.end() + 1],
            )
            start = waiting[name][-1][0].end() if waiting.get(name) else None
            closes = bool(start and before.strip() and "\n" not in source[start : match.start()])
            if not closes:
                waiting[name] = [(match, Token("open", mark))] if after.strip() else []
                continue
        elif match["tag"]:
            name = match["tag"].lower()
            mark = _SAME_TAG.get(name, name)
            if not match["slash"]:
                token = _opening(mark, match["attrs"], _MARKED if name == "mark" else {})
                if token and token.kind == "rule":
                    yield match.start(), (match.end(), [token])
                else:
                    waiting.setdefault(name, []).append((match, token))
                continue
        else:
            continue
        if waiting.get(name) and not match["attrs"]:
            opening, token = waiting[name].pop()
            if token:
                yield opening.start(), (opening.end(), [token])
                yield match.start(), (match.end(), [Token("close", mark)])


def _opening(mark: str, written: str, usual: dict[str, str]) -> Token | None:
    attrs = dict(usual)
    for name, quoted in _ATTRIBUTE.findall(written):
        value = html.unescape(quoted[1:-1] if quoted[0] in "\"'“”„‘" else quoted)
        is_css = name.lower() == "style" and ":" in value
        declared = (each.partition(":")[::2] for each in value.split(";") if each.strip())
        for key, text in declared if is_css else [(name, value)]:
            key = key.strip().lower()
            attrs[_SAME_ATTRIBUTE.get(key, key)] = text.strip()
    if not attrs.keys() <= set(_ALLOWED.get(mark, ())):
        return None
    return Token("rule" if mark == "hr" else "open", mark, attrs=tuple(attrs.items()))


def line_spans(source: str, line_break: re.Pattern[str]) -> list[tuple[int, int]]:
    edges = [0, *(at for each in line_break.finditer(source) for at in each.span()), len(source)]
    return list(zip(edges[::2], edges[1::2], strict=True))


def markdown_lines(source: str) -> Marks:
    """A list has two items or more, and a rule has text above it and below.

    So '1. Mai', '- The Oracle' and a cell that holds only '---' stay as they were typed.
    """
    lines = [(start, end) for start, end in line_spans(source, _BREAK) if source[start:end].strip()]
    marks: Marks = {}
    items: list[re.Match[str]] = []
    for index, (start, end) in enumerate([*lines, (0, 0)]):
        item = _ITEM.match(source, start, end)
        if items and not (item and bool(item["number"]) == bool(items[0]["number"])):
            marks |= _list(items, lines[index - 1][1]) if len(items) > 1 else {}
            items = []
        items += [item] if item else []
        if 0 < index < len(lines) - 1 and _RULE.fullmatch(source, start, end):
            marks[start] = end, [Token("rule", "hr")]
    return marks


def _list(items: list[re.Match[str]], end: int) -> Marks:
    """The numbers are those that were typed, which other text may refer to."""
    marks: Marks = {}
    for item in items:
        attrs = (("marker", item["number"]),) if item["number"] else ()
        marks[item.start()] = item.end(), [Token("open", "li", attrs=attrs)]
    if items[0]["number"]:
        marks[items[0].start()][1].insert(0, Token("open", "ol"))
    marks[end] = end, [Token("close", "ol" if items[0]["number"] else "ul")]
    return marks
