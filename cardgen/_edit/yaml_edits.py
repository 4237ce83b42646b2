"""Edits to the cards in a YAML file.

YAML has too many forms to trust a splice. So the result is read back, and kept only if the file
then holds exactly what it held before, but for the changes that were asked for.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node, typed_value
from cardgen._data.yaml_file import parse_yaml
from cardgen._edit.source_text import CardValues, Refusal, SourceText, Splice
from cardgen._edit.tree_edits import (
    ALIAS,
    ANCHOR,
    BEFORE_CONTENT,
    PROPERTIES,
    Steps,
    child_of,
    mappings_in,
    shared_text_refusal,
    starts_of,
)
from cardgen._edit.tree_spelling import plain_or_quoted, reads_as, spelling

_DASH = re.compile(r" *- +")


class YamlCards:
    def __init__(self, source: SourceText) -> None:
        self.source = source
        root = parse_yaml(source.text, source.path, Findings())
        self._content = typed_value(root)
        self._mappings: dict[tuple[int | None, int | None], tuple[Steps, Node]] = {}
        for steps, node in mappings_in(root, []):
            for start in starts_of(steps, node):
                self._mappings.setdefault((start.line, start.column), (steps, node))

    def with_values(self, changes: Mapping[Location, CardValues]) -> SourceText:
        if result := self._with_values(changes, list(changes)):
            return result
        suspects = list(changes)
        while half := len(suspects) // 2:
            is_sound = self._with_values(changes, suspects[:half])
            suspects = suspects[half:] if is_sound else suspects[:half]
        raise shared_text_refusal(suspects[0])

    def with_copy_below(self, place: Location) -> tuple[SourceText, Location]:
        text, (start, end) = self.source.text, self._lines(place)
        (*outer, index), card = self._card(place)
        block = ANCHOR.sub("", text[start:end].rstrip("\n"))
        gap = "\n" * (text[start - 2 : start] == "\n\n" or text[end : end + 2] in ("\n-", "\n "))
        lead = "\n" * (not text[:end].endswith("\n")) + gap
        expected = _changed(
            self._content,
            outer,
            lambda cards: [*cards[: int(index) + 1], typed_value(card), *cards[int(index) + 1 :]],
        )
        if not _holds(result := self.source.spliced(end, end, f"{lead}{block}\n"), expected):
            raise shared_text_refusal(place)
        return result, Location(place.file, (text[:end] + lead).count("\n") + 1, place.column)

    def _card(self, place: Location) -> tuple[Steps, Node]:
        if (found := self._mappings.get((place.line, place.column))) is None:
            raise shared_text_refusal(place)
        return found

    def _with_values(
        self, changes: Mapping[Location, CardValues], places: list[Location]
    ) -> SourceText | None:
        expected, replaced, added = self._content, [], []
        for place in places:
            for path, text in changes[place].items():
                steps, card = self._card(place)
                owner = card
                for part in path[:-1]:
                    step, child = child_of(owner, part)
                    if child is None:
                        raise shared_text_refusal(place)
                    owner, steps = child, [*steps, step]
                step, node = child_of(owner, path[-1])
                expected = _changed(expected, [*steps, step], lambda _, text=text: text)
                if node and (splice := self._replacing(card, owner, node, text)):
                    replaced.append(splice)
                else:
                    added.append((len(steps), self._adding(owner, str(step), text)))
        # Where a mapping and the one round it end together, the inner one's entries come first.
        added.sort(key=lambda each: -each[0])
        result = self.source.with_splices([*replaced, *(splice for _, splice in added)])
        return result if _holds(result, expected) else None

    def _lines(self, place: Location) -> tuple[int, int]:
        """From the card's dash to the end of its last line, without the comments that follow."""
        _, card = self._card(place)
        start = self.source.offset(card.location.line)
        if not _DASH.fullmatch(self.source.text[start : self._start(card)]):
            raise Refusal(
                "Cards can be copied here only in a list that starts each with a dash. "
                f"Edit this one at {place}."
            )
        return start, self._end_of_block(card)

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

    def _replacing(self, card: Node, owner: Node, node: Node, text: str) -> Splice | None:
        whole, start, end = self.source.text, self._start(node), self._end(node)
        if key := node.key_location:
            after_key = self.source.offset(key.end_line, key.end_column)
            if not self._start(card) <= after_key <= self._end(card):
                return None  # Merged in from another card.
            if alias := ALIAS.match(whole, after_key):
                start, end = alias.span(1)
        if properties := PROPERTIES.match(whole, start, end):
            start = properties.end()
        old = whole[start:end].rstrip("\n ")
        new = spelling(text, old, whole[self._inside(owner)] in "{[")
        return Splice(start, start + len(old), " " * (whole[start - 1] == ":") + new)

    def _adding(self, owner: Node, key: str, text: str) -> Splice:
        whole, start = self.source.text, self._inside(owner)
        entry = f"{plain_or_quoted(key)}: {spelling(text, '', whole[start] == '{')}"
        if whole[start] == "{":
            at = start + len(whole[start : self._end(owner) - 1].rstrip(" \n,"))
            at += whole[at - 1 : at + 1] == ": "  # An empty last value keeps its space.
            return Splice(at, at, f", {entry}")
        at = self._end_of_block(owner)
        at -= whole[at - 1 : at] == "\n" or at > len(whole)
        return Splice(at, at, "\n" + " " * (start - whole.rfind("\n", 0, start) - 1) + entry)

    def _inside(self, node: Node) -> int:
        """Where a list or mapping starts, after any anchor and comments."""
        before = BEFORE_CONTENT.match(self.source.text, self._start(node))
        return before.end() if before else self._start(node)

    def _start(self, node: Node) -> int:
        return self.source.offset(node.location.line, node.location.column)

    def _end(self, node: Node) -> int:
        return self.source.offset(node.location.end_line, node.location.end_column)


def _holds(source: SourceText, expected: Any) -> bool:
    return reads_as(source.text, source.path, expected)


def _changed(content: Any, steps: Sequence[str | int], change: Any) -> Any:
    if not steps:
        return change(content)
    step, copy = steps[0], content.copy()
    copy[step] = _changed(
        content.get(step) if isinstance(content, dict) else content[step], steps[1:], change
    )
    return copy
