"""Changing, adding, duplicating and removing the cards in a file's text."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.source_text import Refusal, SourceText
from cardgen._edit.tree_edits import TreeText, typed_value
from cardgen._edit.yaml_edits import YamlCards

YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".txt")
FORMATS = (*YAML, ".json", *TABLES)

NewValues = Mapping[Location, Mapping[tuple[str, ...], Any]]
"""For the card at each place, new values by their paths. None removes a part of a value."""


class CardFile:
    def __init__(self, source: SourceText, fields: Collection[str]) -> None:
        """`fields` are the keys of the cards as read, and tell which row is a table's heading."""
        self._source, self._fields = source, fields
        self._is_table = source.path.suffix.lower() in TABLES
        self._is_yaml = source.path.suffix.lower() in YAML

    def with_values(self, changes: NewValues) -> SourceText:
        """Any number of texts take one reading of the file, and one to check."""
        are_texts = all(isinstance(v, str) for each in changes.values() for v in each.values())
        with _unless_broken():
            if self._is_table and not are_texts:
                raise Refusal(f"A cell of {self._source.path.name} holds only text.")
            if self._is_table:
                return CsvCards(self._source, self._fields).with_values(changes)
            if self._is_yaml and are_texts:
                with suppress(Refusal):  # It makes no new lists and mappings, as a tree does.
                    return YamlCards(self._source).with_values(changes)
            tree = TreeText(self._source)
            for card, values in [(tree.steps_to(at), each) for at, each in changes.items()]:
                for path, value in values.items():
                    tree = tree.with_value(tree.resolved(path, card), value)
            return tree.source

    def with_cards(self, below: Location, cards: Sequence[Mapping[str, Any]]) -> SourceText:
        with _unless_broken():
            if self._is_table:
                return CsvCards(self._source, self._fields).with_rows(below, cards)
            tree = TreeText(self._source)
            *outer, index = tree.steps_to(below) or [""]
            after = index + 1 if isinstance(index, int) else 0
            return tree.with_items(outer, after, [*map(dict, cards)]).source

    def with_copy(self, place: Location, names: Mapping[str, str]) -> SourceText:
        """The copy stands below the card, and has these values in place of the card's."""
        with _unless_broken():
            if self._is_table:
                new, at = CsvCards(self._source, self._fields).with_copy_below(place)
            elif self._is_yaml:
                new, at = YamlCards(self._source).with_copy_below(place)
            else:
                tree = TreeText(self._source)
                card = tree.node_at(tree.steps_to(place)) or tree.root
                return self.with_cards(place, [typed_value(card) | dict(names)])
        values: dict[tuple[str, ...], str] = {(name,): text for name, text in names.items()}
        return CardFile(new, self._fields).with_values({at: values})

    def without(self, places: Iterable[Location]) -> SourceText:
        with _unless_broken():
            if self._is_table:
                return CsvCards(self._source, self._fields).without(places)
            tree = TreeText(self._source)
            for steps in [tree.steps_to(place) for place in sorted(places, reverse=True)]:
                tree = tree.with_value(steps, None)
            return tree.source


@contextmanager
def _unless_broken() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Refusal(f"That would break the file: {problem.message}.") from None
