"""What `text:` in game.yaml does to all rich text: its styles by pattern, and its quotes."""

import re
import time
from collections.abc import Callable, Iterator
from itertools import groupby

from cardgen._core import limits
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._data.patterns import compiled, too_slow
from cardgen._model.text_settings import StyleRule, TextSettings
from cardgen._sandbox.markup import ICON
from cardgen._template.keywords import keyword_pattern
from cardgen._template.quotes import curled
from cardgen._template.rich_marks import Attributes, Token

_Found = Iterator[tuple[int, int]]
_BREAKS = ("break", "rule", "cell", "end")
_STARTS_A_LINE = ("li", "ul", "ol", "p")
_NUMBER = lazy_pattern(r"(?<![\w{])(?:[-+−–×](?=[\dX]))?(?:\d+(?:[.,]\d+)*%?|X)(?![\w}])")
_CLAUSE_START = lazy_pattern(r"""[.!?]["”’»)]*\s+|[\n(。！？]|(?<!\S)["“„«]""")
_SECONDS_A_TEXT = 0.01
"""What each text adds to the time that a game's patterns may take."""


class Typography:
    def __init__(self, settings: TextSettings, language: str | None) -> None:
        self.markdown = settings.markdown
        self.alters_words = bool(settings.styles or settings.quotes)
        self._settings, self._language = settings, language
        self._seconds = float(limits.PATTERN_SECONDS)

    def applied(self, found: list[Token], value_of: Callable[[str], str]) -> list[Token]:
        if not self.alters_words:
            return found
        found = [Token("filled", value_of(t.text)) if t.kind == "value" else t for t in found]
        found = list(self._styled(found)) if self._settings.styles else found
        return list(self._quoted(found)) if self._settings.quotes else found

    def _styled(self, found: list[Token]) -> Iterator[Token]:
        """Patterns see the words across any tags, and each icon as {name}."""
        shown = [_shown(token, f"{{{token.text}}}") for token in found]
        text = "".join(shown)
        looks: list[Attributes] = [()] * len(text)
        for rule in self._settings.styles:
            for start, end in self._matches(rule, text):
                merged = {
                    old: (*(dict(old) | dict(rule.look)).items(),) for old in {*looks[start:end]}
                }
                looks[start:end] = map(merged.__getitem__, looks[start:end])
        at = 0
        for token, words in zip(found, shown, strict=True):
            own, at = looks[at : at + len(words)], at + len(words)
            if token.kind in ("text", "filled"):
                for look, letters in groupby(zip(own, words, strict=True), lambda pair: pair[0]):
                    yield Token(token.kind, "".join(letter for _, letter in letters), attrs=look)
            else:
                yield token._replace(attrs=own[0]) if token.kind == "icon" else token

    def _matches(self, rule: StyleRule, text: str) -> _Found:
        match rule.finder:
            case "between":
                return _between(text, *rule.signs)
            case "before":
                return _before(text, rule.signs[0])
            case "after":
                pattern = re.compile(rf"{re.escape(rule.signs[0])} *(.+)")
                return (match.span(1) for match in pattern.finditer(text))
            case "starts":
                pattern = re.compile(rf"^ *+{re.escape(rule.signs[0])}.*", re.MULTILINE)
            case "words":
                pattern = keyword_pattern(rule.signs)
            case "numbers":
                pattern = _NUMBER
            case _:
                return self._searched(rule, text)
        return (match.span() for match in pattern.finditer(text))

    def _searched(self, rule: StyleRule, text: str) -> _Found:
        """All texts share one clock, or a pattern could take nearly its limit on each."""
        pattern, started = compiled(rule.signs[0], by_line=True), time.process_time()
        allowed = min(limits.PATTERN_SECONDS, self._seconds + _SECONDS_A_TEXT)
        try:
            matches = list(pattern.finditer(text, timeout=max(0, allowed)))
        except (TimeoutError, MemoryError):
            raise too_slow().at(rule.location) from None
        self._seconds = allowed - (time.process_time() - started)
        group = "this" if "this" in pattern.groupindex else 0
        return (match.span(group) for match in matches if match[group])

    def _quoted(self, found: list[Token]) -> Iterator[Token]:
        shown = [_shown(token, ICON) for token in found]
        changes, at = curled("".join(shown), self._language), 0
        for token, words in zip(found, shown, strict=True):
            if changes and token.kind in ("text", "filled"):
                letters = (changes.get(index, letter) for index, letter in enumerate(words, at))
                token = token._replace(text="".join(letters))
            at += len(words)
            yield token


def _shown(token: Token, icon: str) -> str:
    if token.kind in ("text", "filled", "icon"):
        return icon if token.kind == "icon" else token.text
    return "\n" if token.kind in _BREAKS or token.text in _STARTS_A_LINE else ""


def _between(text: str, opening: str, closing: str) -> _Found:
    """The outermost pairs, with their signs. One that is never closed is no pair."""
    starts: list[int] = []
    pairs: list[tuple[int, int]] = []
    for sign in re.finditer(f"{re.escape(opening)}|{re.escape(closing)}", text):
        if sign[0] == closing and starts:
            start = starts.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, sign.end()))
        elif sign[0] == opening:
            starts.append(sign.start())
    return iter(pairs)


def _before(text: str, sign: str) -> _Found:
    """From the start of the sentence to its first such sign, but not the colon of 2:1."""
    starts = [0, *(match.end() for match in _CLAUSE_START.finditer(text))]
    pattern = re.compile(rf"(?<!\d){re.escape(sign)}|{re.escape(sign)}(?!\d)")
    for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
        if match := pattern.search(text, start, end):
            yield start, match.end()
