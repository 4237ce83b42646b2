"""Text that is XML already, from `rich` or a macro, worked on by its letters and not its tags."""

import html
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from markupsafe import Markup

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._sandbox.budget import BUDGET

_TAG = r"""<(?:[^>"']|"[^"]*"|'[^']*')*>"""
_PART = lazy_pattern(rf"<!--.*?-->|{_TAG}|&#?\w+;|.", re.DOTALL)
ICON = "\ufffc"
"""Stands in text for an icon or a shape, which counts as one letter."""
_STARTS_A_LINE = lazy_pattern(r"<(?:li|p|text)\b")


class Letter(NamedTuple):
    shown: str
    """One character, or none for a comment or a tag that lacks its partner."""
    xml: str
    inside: tuple[tuple[int, str, str], ...] = ()
    """The elements round it, outermost first: where each starts, and its two tags."""


class Letters:
    def __init__(self, markup: str) -> None:
        BUDGET.spend(len(markup) // 10)
        every = _letters(markup)
        self.text = "".join(letter.shown for letter in every)
        self.every = every
        self._places = [at for at, letter in enumerate(every) if letter.shown]

    def between(self, start: int, end: int) -> list[Letter]:
        """Those of text[start:end], with whatever unseen stands among them."""
        edges = self._places
        first = edges[start] if start < len(edges) else len(self.every)
        return self.every[first if start else 0 : edges[end] if end < len(edges) else None]

    def cut(self, start: int, end: int) -> Markup:
        return written(self.between(start, end)) if start < end else Markup()

    def picked(self, places: slice) -> Markup:
        return written(self.every[at] for at in self._places[places])

    def singly(self) -> list[Markup]:
        return [written([self.every[at]]) for at in self._places]

    def recased(self, change: Callable[[str], str]) -> Markup:
        changed, at, letters = change(self.text), 0, []
        for letter in self.every:
            old = letter.shown
            # ß becomes SS, so the letters do not pair off one to one.
            forms = (form for form in (old.upper(), old.title(), old.lower()) if len(form) > 1)
            new = next((f for f in forms if changed.startswith(f, at)), changed[at : at + len(old)])
            at += len(new)
            letters.append(letter if new == old else letter._replace(xml=new))
        return written(letters)

    def replaced(self, old: str, new: Markup, count: int) -> Markup:
        """What is put in takes the style of the first letter that it replaces."""
        letters: list[Letter] = []
        done = 0
        for number, match in enumerate(re.finditer(re.escape(old), self.text)):
            if number == count:
                break
            start, end = match.span()
            letters += self.between(done, start) if done < start else []
            style = self.every[self._places[start]].inside if start < len(self.text) else ()
            letters.append(Letter("", new, style))
            done = end
        return written([*letters, *self.between(done, len(self.text))])


def has_markup(value: object) -> bool:
    return isinstance(value, Markup) and ("<" in value or "&" in value)


def words_of(text: str) -> str:
    """What a reader sees of it."""
    return Letters(text).text if has_markup(text) else text


def is_tag(text: object) -> bool:
    """Whether an argument such as '<br/>' means the XML itself."""
    return isinstance(text, str) and re.match(r"</?[a-z]", text) is not None


def written(letters: Iterable[Letter]) -> Markup:
    parts: list[str] = []
    inside: tuple[tuple[int, str, str], ...] = ()
    for letter in (*letters, Letter("", "")):
        if letter.inside is not inside:
            shared = sum(a == b for a, b in zip(inside, letter.inside, strict=False))
            parts += [end for _, _, end in reversed(inside[shared:])]
            parts += [start for _, start, _ in letter.inside[shared:]]
            inside = letter.inside
        parts.append(letter.xml)
    BUDGET.allow(sum(map(len, parts)))
    return Markup("".join(parts))


def _letters(markup: str) -> list[Letter]:
    parts: list[str] = _PART.findall(markup)
    ends = _pairs(parts)
    letters: list[Letter] = []
    inside: tuple[tuple[int, str, str], ...] = ()
    for at, part in enumerate(parts):
        if len(part) == 1 or part[0] == "&":
            letters.append(Letter(html.unescape(part)[:1], part, inside))
        elif at in ends:
            inside = (*inside, (at, part, parts[ends[at]]))
            if ends[at] == at + 1:
                letters.append(Letter("" if part.startswith("<text") else ICON, "", inside))
            elif letters and _STARTS_A_LINE.match(part):
                letters.append(Letter("\n", "", inside))
        elif inside and ends[inside[-1][0]] == at:
            inside = inside[:-1]
        else:
            shown = "\n" if re.match(r"<[bh]r\b", part) else ICON
            letters.append(Letter(shown if part.endswith("/>") else "", part, inside))
    return letters


def _pairs(parts: list[str]) -> dict[int, int]:
    """The place of each start tag that is closed, with that of its end tag."""
    ends: dict[int, int] = {}
    unclosed: list[int] = []
    for at, part in enumerate(parts):
        if part.startswith("</"):
            if unclosed:
                ends[unclosed.pop()] = at
        elif len(part) > 1 and part[0] == "<" and not part.endswith(("/>", "-->", "?>")):
            unclosed.append(at)
    return ends
