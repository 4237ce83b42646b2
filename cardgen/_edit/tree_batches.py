"""Many changes to a YAML or JSON file, with one reading to make them and one to check."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property, reduce
from typing import Any

from cardgen._core.source import Location, Node, typed_value
from cardgen._edit.source_text import Refusal, SourceText, Splice
from cardgen._edit.tree_edits import (
    ANCHOR,
    Steps,
    TreeText,
    mappings_in,
    part_at,
    shared_text_refusal,
    starts_of,
)
from cardgen._edit.tree_spelling import spelling

_DASH = re.compile(r" *- +")
Rewording = Callable[[Steps, str], str]
"""From the steps to a key or a text, and what it says, to what it should say."""


class TreeBatch(TreeText):
    """Where a batch does not read back as it should, it is made in smaller ones."""

    def steps_to(self, place: Location) -> Steps:
        """The way to the mapping that is written at `place`."""
        if (steps := self._mappings.get((place.line, place.column))) is None:
            raise shared_text_refusal(place)
        return steps

    @cached_property
    def _mappings(self) -> dict[tuple[int | None, int | None], Steps]:
        found: dict[tuple[int | None, int | None], Steps] = {}
        for steps, node in mappings_in(self.root, []):
            entries = node.value if isinstance(node.value, dict) else {}
            for key, child in entries.items() if all(isinstance(s, str) for s in steps) else ():
                if child.is_empty:  # It may be a card that is only a name.
                    found.setdefault((child.heading.line, child.heading.column), [*steps, key])
            for start in starts_of(steps, node):
                found.setdefault((start.line, start.column), steps)
        return found

    def with_all(self, values: Sequence[tuple[Steps, Any]]) -> SourceText:
        """None removes a value."""
        if not values:
            return self.source
        if all(value is None for _, value in values):
            return self.without_all([steps for steps, _ in values])
        if all(isinstance(value, str) for _, value in values):
            with suppress(Refusal, TypeError, IndexError):
                return self._with_texts(values)
            if half := len(values) // 2:
                return TreeBatch(self.with_all(values[:half])).with_all(values[half:])
        tree: TreeText = self
        for steps, value in values:
            tree = tree.with_value(steps, value)
        return tree.source

    def without_all(self, places: Iterable[Steps]) -> SourceText:
        owners: dict[tuple[str | int, ...], set[Any]] = defaultdict(set)
        for *outer, last in (steps for steps in places if self.node_at(steps)):
            owners[tuple(outer)].add(last)
        expected = typed_value(self.root)
        splices: list[Splice] = []
        for way, gone in sorted(owners.items(), key=lambda each: -len(each[0])):
            rest = part_at(expected, way)
            for step in sorted(gone, reverse=True):
                del rest[step]
            nodes = self._way(way)
            splices += self._removing(nodes[-1], gone) if rest else [self._replacing(nodes, rest)]
        with suppress(Refusal):
            return self._holding(set(splices), expected)
        tree: TreeText = self
        for way, gone in reversed(owners.items()):
            for step in sorted(gone, reverse=True):
                tree = tree.with_value([*way, step], None)
        return tree.source

    def with_entries(self, below: Steps, entries: dict[str, Any]) -> SourceText:
        """Puts them into a mapping, after the entry at `below`."""
        *_, owner, node = self._way(below)
        expected, siblings = typed_value(self.root), self._children(owner)
        part_at(expected, below[:-1]).update(entries)
        index = siblings.index(node) + 1 if node in siblings else len(siblings)
        return self._holding([self._adding(owner, index, entries)], expected)

    def with_entry_copied(self, steps: Steps, key: str) -> SourceText:
        """As it is written, with its comments and what it merges in."""
        *_, owner, node = self._way(steps)
        if not self._in_brackets(owner):
            text, expected = self._text + "\n", typed_value(self.root)
            part_at(expected, steps[:-1])[key] = typed_value(node)
            start, end = self._start(node.heading), text.index("\n", self._end(node))
            line = text.rfind("\n", 0, start) + 1
            body = ANCHOR.sub("", text[self._stop(node.heading) : end])
            gap = "\n" * (1 + (text[:line].endswith("\n\n") or text[end : end + 2] == "\n\n"))
            copy = gap + text[line:start] + self._keying(node, key).new + body
            with suppress(Refusal):
                return self._holding([Splice(end, end, copy)], expected)
        return self.with_entries(steps, {key: typed_value(node)})

    def with_item_copied(self, steps: Steps) -> tuple[SourceText, Location]:
        """As it is written, with its comments and what it merges in. Also gives its place."""
        text, node = self._text + "\n", self._way(steps)[-1]
        start, end = self._start(node.location), text.index("\n", self._end(node))
        line = text.rfind("\n", 0, start) + 1
        if not _DASH.fullmatch(text[line:start]):
            raise Refusal(
                "Cards can be copied here only in a list that starts each with a dash. "
                f"Edit this one at {node.location}."
            )
        expected = typed_value(self.root)
        part_at(expected, steps[:-1]).insert(steps[-1], typed_value(node))
        is_airy = text[:line].endswith("\n\n") or text[end : end + 3] in ("\n\n-", "\n\n ")
        gap = "\n" * (1 + is_airy)
        copy = Splice(end, end, gap + ANCHOR.sub("", text[line:end]))
        below = text.count("\n", 0, end) + 1 + len(gap)
        return self._holding([copy], expected), Location(self.source.path, below, start - line + 1)

    def reworded(self, keys: Rewording, texts: Rewording = lambda _, text: text) -> SourceText:
        """A text over several lines is changed where it stands, if it then reads as it should."""
        careful: set[Splice] = set()
        plain: set[Splice] = set()

        def visit(nodes: list[Node], steps: Steps) -> Any:
            node = nodes[-1]
            if isinstance(node.value, list):
                return [visit([*nodes, v], [*steps, at]) for at, v in enumerate(node.value)]
            if isinstance(node.value, dict):
                entries = {}
                for key, child in node.value.items():
                    if (new := keys([*steps, key], key)) != key:
                        careful.add(splice := self._keying(child, new))
                        plain.add(splice)
                    entries[new] = visit([*nodes, child], [*steps, key])
                return entries
            if (new := texts(steps, node.value)) != node.value:
                plain.add(splice := self._replacing(nodes, new))
                old = self._text[splice.start : splice.end]
                careful.add(splice._replace(new=texts(steps, old)) if "\n" in old else splice)
            return new

        expected = visit([self.root], [])
        with suppress(Refusal):
            return self._holding(careful, expected) if careful else self.source
        return self._holding(plain, expected)

    def _with_texts(self, values: Sequence[tuple[Steps, str]]) -> SourceText:
        expected, splices = typed_value(self.root), []
        added: dict[tuple[str | int, ...], dict[Any, Any]] = defaultdict(dict)
        for steps, text in values:
            nodes = self._way(steps)
            if len(nodes) > len(steps) and self._is_merged_in(*nodes[-2:]):
                nodes.pop()  # The mapping gets an entry of its own.
            if len(nodes) > len(steps):
                splices.append(self._replacing(nodes, text))
                part_at(expected, steps[:-1])[steps[-1]] = text
            else:
                *way, last = steps[len(nodes) - 1 :]
                holder = added[tuple(steps[: len(nodes) - 1])]
                reduce(lambda outer, step: outer.setdefault(step, {}), way, holder)[last] = text
        # Where a mapping and the one round it end together, the inner one's entries come first.
        for known, entries in sorted(added.items(), key=lambda each: -len(each[0])):
            nodes = self._way(known)
            if nodes[-1].value:
                splices.append(self._adding(nodes[-1], len(nodes[-1].value), entries))
                entries = part_at(expected, known) | entries
            else:
                splices.append(self._replacing(nodes, entries))
            if known:
                part_at(expected, known[:-1])[known[-1]] = entries
            else:
                expected = entries
        return self._holding(splices, expected)

    def _keying(self, node: Node, key: str) -> Splice:
        start, end = self._start(node.heading), self._stop(node.heading)
        if self._is_json:
            return Splice(start, end, json.dumps(key, ensure_ascii=False))
        return Splice(start, end, spelling(key, self._text[start:end], in_brackets=True))

    def _holding(self, splices: Iterable[Splice], expected: Any) -> SourceText:
        splices = list(splices)
        if result := self._read_back(splices, expected):
            return result.source
        line = self._text.count("\n", 0, min(splices).start if splices else 0) + 1
        raise shared_text_refusal(Location(self.source.path, line))
