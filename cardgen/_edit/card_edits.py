"""Changing, adding, duplicating and removing the cards in a file's text."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from cardgen._core.findings import Problem
from cardgen._core.source import Location, typed_value
from cardgen._core.values import field_key
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.keyed_cards import KeyedCard
from cardgen._edit.source_text import Refusal, SourceText
from cardgen._edit.tree_batches import TreeBatch
from cardgen._edit.tree_edits import Steps
from cardgen._edit.tree_spelling import Blank

YAML = (".yaml", ".yml")
TABLES = (".csv", ".tsv", ".txt")
FORMATS = (*YAML, ".json", *TABLES)

NewValues = Mapping[Location, Mapping[tuple[str, ...], Any]]
"""For the card at each place, new values by their paths. None removes a part of a value."""


class CardFile:
    def __init__(
        self, source: SourceText, fields: Collection[str], keyed: Collection[Location] = ()
    ) -> None:
        """`fields` are the keys of the cards as read, and tell which row is a table's heading.

        `keyed` are the places of the cards whose key stands for a field.
        """
        self._source, self._fields, self._keyed = source, fields, keyed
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
            if not any(place in self._keyed for place in changes):
                return self._with_tree_values(changes)
            return self._with_keyed_values(changes)

    def with_cards(self, below: Location, cards: Sequence[Mapping[str, Any]]) -> SourceText:
        with _unless_broken():
            if self._is_table:
                return CsvCards(self._source, self._fields).with_rows(below, cards)
            tree = TreeBatch(self._source)
            if keyed := KeyedCard.at(tree, below):
                return keyed.with_cards_below(cards)
            *outer, index = tree.steps_to(below) or [""]
            after = index + 1 if isinstance(index, int) else 0
            return tree.with_items(outer, after, [*map(dict, cards)]).source

    def with_copy(self, place: Location, names: Mapping[str, str]) -> SourceText:
        """The copy stands below the card, and has these values in place of the card's."""
        with _unless_broken():
            if self._is_table:
                new, at = CsvCards(self._source, self._fields).with_copy_below(place)
            elif keyed := KeyedCard.at(tree := TreeBatch(self._source), place):
                return keyed.with_copy(names)
            elif self._is_yaml:
                new, at = tree.with_item_copied(tree.steps_to(place))
            else:
                card = tree.node_at(tree.steps_to(place)) or tree.root
                return self.with_cards(place, [typed_value(card) | dict(names)])
        values: dict[tuple[str, ...], str] = {(name,): text for name, text in names.items()}
        return CardFile(new, self._fields).with_values({at: values})

    def without(self, places: Iterable[Location]) -> SourceText:
        with _unless_broken():
            if self._is_table:
                return CsvCards(self._source, self._fields).without(places)
            tree = TreeBatch(self._source)
            return tree.without_all([tree.steps_to(place) for place in sorted(places)])

    def _with_tree_values(self, changes: NewValues) -> SourceText:
        tree = TreeBatch(self._source)
        cards = ((tree.steps_to(place), values) for place, values in changes.items())
        placed = ((tree.resolved(p, card), new) for card, each in cards for p, new in each.items())
        return tree.with_all(
            [(at, Blank() if new == "" and isinstance(at[-1], str) else new) for at, new in placed]
        )

    def _with_keyed_values(self, changes: NewValues) -> SourceText:
        """A new name takes the key's place, where it can."""
        tree, rest = TreeBatch(self._source), {at: dict(each) for at, each in changes.items()}
        keys: dict[tuple[str | int, ...], str] = {}
        taken: set[str] = set()
        for place, values in rest.items():
            if (card := KeyedCard.at(tree, place)) is None:
                continue
            taken = taken or card.taken
            path = next((p for p in values if [*map(field_key, p)] == [card.field]), None)
            if path and card.can_stand_under(values[path], taken):
                taken.add(key := values.pop(path))
                keys[tuple(card.steps)] = key

        def renamed(steps: Steps, key: str) -> str:
            return keys.get(tuple(steps), key)

        source = self._with_tree_values(rest) if any(rest.values()) else self._source
        return TreeBatch(source).reworded(renamed) if keys else source


@contextmanager
def _unless_broken() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise Refusal(f"That would break the file: {problem.message}.") from None
