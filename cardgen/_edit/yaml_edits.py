"""Edits to a card in a YAML file.

YAML has too many forms to trust a splice. So each is read back, and kept only if the file then
holds exactly what it held before, but for the change that was asked for.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardgen._core.findings import Findings, Problem, has_errors
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key
from cardgen._data.yaml_file import parse_yaml
from cardgen._edit.source_text import Refusal, SourceText
from cardgen._reprint.record import as_text

Steps = list[str | int]
_PROPERTIES = re.compile(r"(?:[&!]\S+\s+)*")
_ANCHOR = re.compile(r"(?<=[:-] )&[\w-]+(?: |$)", re.MULTILINE)
"""A copy must lose these, or it would take over every alias below it."""
_DASH = re.compile(r" *- +")


class YamlCard:
    def __init__(self, source: SourceText, place: Location) -> None:
        self.source = source
        self._place = place
        root = parse_yaml(source.text, source.path, Findings())
        steps, node = next(_mappings_at(root, place, []), (None, root))
        if steps is None or not isinstance(node.value, dict):
            raise self._refusal()
        self._steps, self._node, self._content = steps, node, as_text(root)

    def with_value(self, path: Sequence[str], text: str) -> "YamlCard":
        owner, steps = self._node, list(self._steps)
        for part in path[:-1]:
            step, child = _child(owner, part)
            if child is None:
                raise self._refusal()
            owner, steps = child, [*steps, step]
        step, node = _child(owner, path[-1])
        expected = _changed(self._content, [*steps, step], lambda _: text)
        attempts = [] if node is None else list(self._replacing(node, text))
        return self._first_sound(
            (*attempts, *self._adding(owner, str(step), text)), expected, self._place
        )

    def removed(self) -> SourceText:
        start, end = self._lines()
        *outer, index = self._steps
        expected = _changed(self._content, outer, lambda cards: _without(cards, index))
        return self._checked([self.source.spliced(start, end, "")], expected)

    def followed_by(self, fields: dict[str, str] | None) -> "YamlCard":
        """A new card below this one, with these fields, or else a copy."""
        start, end = self._lines()
        text, (*outer, index) = self.source.text, self._steps
        dash = text[start : self._start(self._node)]
        if fields is None:
            copy = text[start:end].rstrip("\n")
            blocks = [_ANCHOR.sub("", copy)]
        else:
            lines = (f"{key}: {_plain_or_quoted(value)}" for key, value in fields.items())
            blocks = [dash + f"\n{' ' * len(dash)}".join(lines)]
        gap = "\n" * (text[start - 2 : start] == "\n\n" or text[end : end + 2] in ("\n-", "\n "))
        lead = "\n" * (not text[:end].endswith("\n")) + gap
        added = fields or as_text(self._node)
        expected = _changed(
            self._content,
            outer,
            lambda cards: [*cards[: int(index) + 1], added, *cards[int(index) + 1 :]],
        )
        attempts = [self.source.spliced(end, end, f"{lead}{block}\n") for block in blocks]
        line = (text[:end] + lead).count("\n") + 1
        return self._first_sound(
            attempts, expected, Location(self._place.file, line, self._place.column)
        )

    def _lines(self) -> tuple[int, int]:
        """From the card's dash to the end of its last line, without the comments that follow."""
        text, place = self.source.text, self._node.location
        start = self.source.offset(place.line)
        if not _DASH.fullmatch(text[start : self._start(self._node)]):
            raise Refusal(
                "Cards can be added and removed here only in a list that starts each with a dash. "
                f"Edit this one at {self._place}."
            )
        return start, self._end_of_block(self._node)

    def _end_of_block(self, node: Node) -> int:
        text, start, end = self.source.text, self._start(node), self._end(node)
        if text[end - 1 : end] in ("}", "]") or end == len(text):
            end = (text + "\n").index("\n", end - 1) + 1
        else:
            end = text.rfind("\n", 0, end) + 1
        lines = text[start:end].splitlines(keepends=True)
        while len(lines) > 1 and lines[-1].strip()[:1] in ("", "#"):
            lines.pop()
        return start + sum(map(len, lines))

    def _replacing(self, node: Node, text: str) -> Iterator[SourceText]:
        whole, start, end = self.source.text, self._start(node), self._end(node)
        if key := node.key_location:
            after_key = self.source.offset(key.end_line, key.end_column)
            if not self._start(self._node) <= after_key <= self._end(self._node):
                return  # Merged in from another card.
            if alias := re.compile(r"\s*:\s*(\*[^\s,}]+)").match(whole, after_key):
                start, end = alias.span(1)
        if properties := _PROPERTIES.match(whole, start, end):
            start = properties.end()
        old = whole[start:end]
        end = start + len(old.rstrip("\n "))
        for spelling in _spellings(text, whole[start:end]):
            yield self.source.spliced(start, end, " " * (whole[start - 1] == ":") + spelling)

    def _adding(self, owner: Node, key: str, text: str) -> Iterator[SourceText]:
        whole, end = self.source.text, self._end(owner)
        entries = [f"{_plain_or_quoted(key)}: {spelling}" for spelling in _spellings(text, "")]
        if whole[end - 1 : end] == "}":
            at = len(whole[: end - 1].rstrip(" \n,"))
            at += whole[at - 1 : at + 1] == ": "  # An empty last value keeps its space.
            yield from (self.source.spliced(at, at, f", {entry}") for entry in entries)
        first = next(iter(owner.value.values()), None) if isinstance(owner.value, dict) else None
        at = self._end_of_block(owner)
        for column in {owner.location.column, first and first.heading.column} - {None}:
            lead = "\n" * (whole[at - 1] != "\n") + " " * ((column or 1) - 1)
            yield from (self.source.spliced(at, at, f"{lead}{entry}\n") for entry in entries)

    def _first_sound(
        self, attempts: Iterable[SourceText], expected: Any, place: Location
    ) -> "YamlCard":
        return YamlCard(self._checked(attempts, expected), place)

    def _checked(self, attempts: Iterable[SourceText], expected: Any) -> SourceText:
        for attempt in attempts:
            findings = Findings()
            try:
                root = parse_yaml(attempt.text, attempt.path, findings)
            except Problem:
                continue
            if as_text(root) == expected and not has_errors(findings):
                return attempt
        raise self._refusal()

    def _refusal(self) -> Refusal:
        return Refusal(
            "That cannot be changed here without touching something else, such as a card that "
            f"shares its text. Edit it at {self._place}."
        )

    def _start(self, node: Node) -> int:
        return self.source.offset(node.location.line, node.location.column)

    def _end(self, node: Node) -> int:
        return self.source.offset(node.location.end_line, node.location.end_column)

    @property
    def line(self) -> int | None:
        return self._place.line


def _mappings_at(node: Node, place: Location, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    """The innermost first: a file's root starts where its first card does."""
    if not isinstance(node.value, str):
        children: Iterable[tuple[str | int, Node]]
        children = node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
        for step, child in children:
            yield from _mappings_at(child, place, [*steps, step])
    starts = ((each.line, each.column) for each in (node.location, node.heading))
    if isinstance(node.value, dict) and (place.line, place.column) in starts:
        yield steps, node


def _child(node: Node, name: str) -> tuple[str | int, Node | None]:
    if isinstance(node.value, list) and name.isdecimal() and 0 < int(name) <= len(node.value):
        return int(name) - 1, node.value[int(name) - 1]
    if not isinstance(node.value, dict):
        raise Refusal(f"There is no part '{name}' at {node.location}.")
    key = next((key for key in node.value if field_key(key) == field_key(name)), name)
    return key, node.value.get(key)


def _changed(content: Any, steps: Sequence[str | int], change: Any) -> Any:
    if not steps:
        return change(content)
    step, copy = steps[0], content.copy()
    copy[step] = _changed(
        content.get(step) if isinstance(content, dict) else content[step], steps[1:], change
    )
    return copy


def _without(cards: list[Any], index: str | int) -> list[Any] | str:
    return [card for at, card in enumerate(cards) if at != index] or ""


def _spellings(text: str, old: str) -> Iterator[str]:
    """Ways to write `text`, the way that the old value was written first."""
    single, double = "'" + text.replace("'", "''") + "'", json.dumps(text, ensure_ascii=False)
    if old[:1] in ("|", ">") and (body := re.search(r"\n( +)\S", old)):
        lines = (text.replace("\n", "\n\n") if old[0] == ">" else text).split("\n")
        yield "\n".join([old.partition("\n")[0], *(line and body[1] + line for line in lines)])
    yield from {"'": (single, double), '"': (double,)}.get(old[:1], (text, single, double))
    yield json.dumps(text)


def _plain_or_quoted(text: str) -> str:
    return text if re.fullmatch(r"\w[\w -]*\w|\w", text) else json.dumps(text, ensure_ascii=False)
