"""Changes to cards."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import msgspec

from cardgen._core.source import Location
from cardgen._core.values import field_key
from cardgen._edit.card_edits import TABLES, CardFile
from cardgen._model.game import Card
from cardgen._studio.changes.first_cards import add_first_cards
from cardgen._studio.changes.new_names import NewNames
from cardgen._studio.editing import Change, Conflict, ConflictingValue, Editing, Refusal
from cardgen._studio.messages import Value, checked_value
from cardgen._studio.reading.reading import Reading, value_at


class SetValue(Change, frozen=True, tag="set_value"):
    card: str
    path: list[str]
    """A field's key, and then any keys inside it, or the numbers of its items from 1."""
    old: Value
    """The value that this one was made from."""
    value: Value

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        reading, conflicts = editing.reading, []
        latest: dict[tuple[Card, tuple[str, ...]], Value] = {}
        files: dict[Path, dict[Location, dict[tuple[str, ...], Value]]] = defaultdict(dict)
        for change in changes:
            if not change.path:
                raise Refusal("Name the field to change.")
            card, (key, *parts) = _unlocked(reading, change.card), change.path
            if reason := reading.locks.of_fields(card).get(key := field_key(key)):
                raise Refusal(reason)
            value, where = checked_value(change.value), (card, (key, *parts))
            now = latest.get(where, value_at(card, change.path))
            if not any(_reads_as(card, each, now) for each in (change.old, value)):
                conflicts.append(ConflictingValue(change.card, change.path, value, now))
            elif value != now:
                label = reading.source.decks[card.deck].labels.get(key, change.path[0])
                values = files[card.location.file].setdefault(card.location, {})
                latest[where] = values[label, *parts] = value
        if conflicts:
            raise Conflict(conflicts)
        for file, in_file in files.items():
            editing.write(file, _card_file(editing, reading, file).with_values(in_file))


class AddCards(Change, frozen=True, tag="add_cards"):
    deck: str
    below: str | None = None
    """By default the deck's last card."""
    rows: list[dict[str, Value]] = msgspec.field(default_factory=lambda: [{}])
    """The new cards' values. One that has no name is given one."""

    def make(self, editing: Editing) -> None:
        reading, rows = editing.reading, checked_value(self.rows)
        if self.deck not in reading.source.decks:
            raise Refusal(f"There is no deck called {self.deck} any more.")
        deck = reading.source.decks[self.deck]
        own = (key for key, card in reversed(reading.cards.items()) if card.deck == self.deck)
        if key := self.below or next(own, None):
            card = _unlocked(reading, key)
            names, file = NewNames(deck, card), card.location.file
            cards = [names.filled_in(row) for row in rows]
            editing.write(file, _card_file(editing, reading, file).with_cards(card.location, cards))
        else:
            add_first_cards(editing, deck, rows)
        _note_added(editing, reading, self.deck, len(rows))


class FinishCard(Change, frozen=True, tag="finish_card"):
    """More values for a card that an earlier edit added, whose key the page never learnt."""

    deck: str
    begun: dict[str, Value]
    """The values that it was added with, by which it is found."""
    values: dict[str, Value]

    def make(self, editing: Editing) -> None:
        for key, card in reversed(editing.reading.cards.items()):
            same = (_reads_as(card, v, value_at(card, [name])) for name, v in self.begun.items())
            if card.deck == self.deck and all(same):
                changes = [
                    SetValue(key, [n], value_at(card, [n]), v) for n, v in self.values.items()
                ]
                return SetValue.make_all(editing, changes)
        return AddCards(self.deck, rows=[self.begun | self.values]).make(editing)


class DuplicateCard(Change, frozen=True, tag="duplicate_card"):
    card: str

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        reading, names = editing.reading, dict[str, NewNames]()
        copies = []
        for card in (_unlocked(reading, change.card) for change in changes):
            if card.deck not in names:
                names[card.deck] = NewNames(reading.source.decks[card.deck], card)
            own = {**names[card.deck].of_copy(card), **_picture_by_title(reading, card)}
            copies.append((card.location, own))
        # From the bottom up, so that the places of the others hold.
        for place, own in sorted(copies, key=lambda copy: copy[0], reverse=True):
            editing.write(
                place.file, _card_file(editing, reading, place.file).with_copy(place, own)
            )
        for deck, count in Counter(reading.cards[change.card].deck for change in changes).items():
            _note_added(editing, reading, deck, count)


class RemoveCard(Change, frozen=True, tag="remove_card"):
    card: str

    @classmethod
    def make_all(cls, editing: Editing, changes: Sequence[Self]) -> None:
        reading = editing.reading
        places = {_unlocked(reading, change.card).location for change in changes}
        for file in {place.file for place in places}:
            own = [place for place in places if place.file == file]
            editing.write(file, _card_file(editing, reading, file).without(own))


def _picture_by_title(reading: Reading, card: Card) -> dict[str, str]:
    """The cell that a card with another title needs to have this one's picture."""
    deck = reading.source.decks[card.deck]
    art = deck.roles.get("art", "")
    is_by_title = deck.art_by_title and art != deck.roles["title"] and art not in card
    return {deck.labels[art]: card.found_art} if is_by_title and card.found_art else {}


def _unlocked(reading: Reading, key: str) -> Card:
    if reason := reading.locks.of_card(card := reading.card(key)):
        raise Refusal(reason)
    return card


def _card_file(editing: Editing, reading: Reading, file: Path) -> CardFile:
    cards = [card for card in reading.cards.values() if card.location.file == file]
    keyed = {card.location for card in cards if _is_keyed(card)}
    return CardFile(editing.text(file), {key for card in cards for key in card.nodes}, keyed)


def _is_keyed(card: Card) -> bool:
    first = next(iter(card.nodes.values()), None)
    return first is not None and first.location[1:3] == card.location[1:3]


def _reads_as(card: Card, typed: Value, now: Value) -> bool:
    """A cell loses the spaces round its text, as after each word that is typed."""
    if card.location.file.suffix.lower() in TABLES and isinstance(typed, str):
        return bool(typed.strip() == now)
    return bool(typed == now)


def _note_added(editing: Editing, before: Reading, deck: str, count: int) -> None:
    cards = editing.reading.cards
    added = [key for key, card in cards.items() if key not in before.cards and card.deck == deck]
    if len(added) < count:
        raise Refusal("A new card would be left out of this deck. Duplicate one of its cards.")
    editing.added += added
