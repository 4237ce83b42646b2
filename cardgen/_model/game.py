"""A game, its decks and their cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cardgen._core.accents import composed
from cardgen._core.colors import Color
from cardgen._core.findings import Finding, Problem
from cardgen._core.opening_words import opening_words
from cardgen._core.silences import Silences
from cardgen._core.source import Location, Node
from cardgen._core.units import INCH, PIXELS_AN_INCH, STANDARD_BLEED, Size
from cardgen._core.values import EMPTY, Record, Text, field_key, is_filled, is_number, show
from cardgen._core.wording import excerpt, suggest
from cardgen._files.folders import Folders
from cardgen._model.icons import IconTable
from cardgen._model.text_settings import PLAIN_TEXT, TextSettings
from cardgen._model.theme import Theme

NAME_KEYS = ("name", "title")
DEFAULT_LAYOUT = "default.xml.j2"
TEXT_BACK = "text-back.xml.j2"


class CardFormat(NamedTuple):
    size: Size = Size(2.5 * INCH, 3.5 * INCH)
    safe: float = STANDARD_BLEED
    kind: str = "card"
    """card, token or board."""
    shape: str = "rectangle"
    """rectangle, round or hex. A hex has its points on the longer axis of its size."""
    dpi: float = PIXELS_AN_INCH
    """How many `px` make an inch."""
    is_flat: bool = False
    """Whether it was asked for as a flat-hex, which lies down whatever size it is given."""


@dataclass(frozen=True, slots=True)
class FieldSpec:
    """What game.yaml declares about a field."""

    name: str
    location: Location
    type: str | None = None
    required: bool = True
    unique: bool = False
    min: float | None = None
    max: float | None = None
    pattern: str | None = None
    choices: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    default: Node | None = None
    deck: str | None = None
    of: FieldSpec | None = None
    fields: Mapping[str, FieldSpec] = field(default_factory=dict)


class FaceChoice(NamedTuple):
    """How a deck picks the layout or image for one side of a card."""

    location: Location
    file: str | None = None
    """With `by_field`, the file of the cards that leave that field empty."""
    by_field: str | None = None
    files: Mapping[str, Node] | None = None
    card_field: str | None = None


class Keyword(NamedTuple):
    spellings: tuple[str, ...]
    text: str
    weight: str
    style: str
    color: Color | None


@dataclass(slots=True, eq=False)
class Card:
    """One distinct card. `card["price"]` reads a field; one that only this card lacks is empty."""

    deck: str
    id: str
    copies: int
    fields: dict[str, Any]
    location: Location = field(repr=False)
    nodes: Mapping[str, Node] = field(repr=False)
    deck_fields: Mapping[str, str] = field(repr=False)
    number: int = 0
    repeats: list[Location] = field(default_factory=list, repr=False)
    """The identical rows that were added to this one."""
    type_index: int = 0
    """The place of its type among the deck's types, from 0, by which layouts pick a colour."""
    name_keys: tuple[str, ...] = field(default=NAME_KEYS, repr=False)
    """The fields that may hold its name, the surest first."""
    found_art: str = field(default="", repr=False)
    """The picture that its title, or its art without an ending, was found to mean."""
    own_back: FaceChoice | None = field(default=None, repr=False)
    """What its cell in a column of backs was found to mean, unless that is simply a file."""
    merged: tuple[tuple[Location, Mapping[str, Node]], ...] = field(default=(), repr=False)
    """The place and the values of each row that was added to this one, even with no copies."""

    def __getitem__(self, name: str) -> Any:
        key = name if name in self.fields else field_key(name)
        if key in self.fields:
            return self.fields[key]
        if key == "id":
            return self.id
        if key == "copies":
            return self.copies
        if key == "type_index":
            return self.type_index
        if key in self.deck_fields:
            return EMPTY
        if key == "found_art":
            return Text(self.found_art)
        raise KeyError(name)

    def __contains__(self, name: str) -> bool:
        return is_filled(self.fields.get(field_key(name)))

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    @property
    def shown_name(self) -> str:
        """Empty if it has none. Unlike the id, it need not be unique, and is translated."""
        names = (show(self.fields.get(key)) for key in self.name_keys)
        return " ".join(next(filter(None, names), "").split())

    def location_of(self, name: str) -> Location:
        node = self.nodes.get(field_key(name))
        return node.location if node else self.location

    def source_of(self, culprit: str | None, keys: list[str]) -> Location:
        """The place of the field among `keys` that holds `culprit`, else of the card."""
        holders = (key for key in keys if show(self.fields.get(key)) == (culprit or ""))
        return self.location_of(next(holders, ""))


@dataclass(eq=False)
class Deck:
    """Distinct cards in order. All sums but `distinct` count copies."""

    name: str
    location: Location = field(repr=False)
    cards: list[Card] = field(default_factory=list, repr=False)
    format: CardFormat = field(default_factory=CardFormat, repr=False)
    labels: dict[str, str] = field(default_factory=dict, repr=False)
    """Every field's key, with its name as the user wrote it."""
    specs: Mapping[str, FieldSpec] = field(default_factory=dict, repr=False)
    layout: FaceChoice | None = field(default=None, repr=False)
    back: FaceChoice | None = field(default=None, repr=False)
    replacements: Mapping[str, str] = field(default_factory=dict, repr=False)
    copies_field: str | None = None
    roles: Mapping[str, str] = field(default_factory=dict, repr=False)
    """The key of the field that is the title, cost, type, text, flavor, art, color or back."""
    text_fields: Sequence[str] = field(default=(), repr=False)
    """The text's field, and those that it goes on in."""
    art_by_title: bool = field(default=False, repr=False)
    """Whether a card whose art is empty gets the picture that has its title."""
    shown: Sequence[str] = field(default=(), repr=False)
    """The other fields that a ready-made layout shows: all but copies, id and the hidden ones."""
    guesses: list[str] = field(default_factory=list, repr=False)
    """What was guessed about it, in whole sentences that also tell how to say otherwise."""
    lenient: bool = False
    """Whether missing art and unknown icons are only warnings."""
    complete: bool = True
    """False if some cards could not be read, so that counting the rest would mislead."""
    left_out: list[Card] = field(default_factory=list, repr=False)
    """Cards with no copies. They are not printed, but can still be another card's back."""
    settings: Mapping[str, Node] = field(default_factory=dict, repr=False)
    _indexes: dict[str, dict[object, list[Card]]] = field(
        default_factory=dict, init=False, repr=False
    )
    _by_name: dict[str, list[Card]] = field(default_factory=dict, init=False, repr=False)
    _longest: Record = field(default_factory=Record, init=False, repr=False)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def distinct(self) -> int:
        return len(self.cards)

    @property
    def is_ready_made(self) -> bool:
        """Whether its layout goes by roles: one of cardgen's, or the copy that `new` makes."""
        file = (self.layout.file or "") if self.layout else DEFAULT_LAYOUT
        is_copy = self.lenient and "roles" in self.settings
        return is_copy or file == DEFAULT_LAYOUT or file.startswith("gallery/")

    def set_cards(self, cards: list[Card]) -> None:
        self.cards = cards
        self._indexes.clear()
        self._by_name.clear()
        self._longest.clear()

    @property
    def longest(self) -> Record:
        """For each field, how many characters its longest value has."""
        for key in () if self._longest else self.labels:
            self._longest[key] = max([len(show(card[key])) for card in self.cards], default=0)
        return self._longest

    def with_cards(self, cards: list[Card]) -> Deck:
        return replace(self, cards=cards)

    def key(self, name: str) -> str:
        """The key of the field `name`, which must exist."""
        if not isinstance(name, str | int | float):
            raise TypeError("a field's name must be text")
        key = field_key(show(name))
        if key not in self.labels and key not in ("id", "copies"):
            raise unknown_field(show(name), self.name, self.labels)
        return key

    def where(self, /, **wanted: object) -> Deck:
        """The cards whose fields have these values. A list means any of its values."""
        deck = self
        for name, value in wanted.items():
            index = deck._index(deck.key(name))
            if isinstance(value, list | tuple | range):
                found = {card for option in value for card in index.get(match_key(option), ())}
                deck = deck.with_cards([card for card in deck.cards if card in found])
            else:
                deck = deck.with_cards(index.get(match_key(value), []))
        return deck

    def title_of(self, card: Card) -> str:
        """What players call the card."""
        title = " ".join(show(card.fields.get(self.roles.get("title", ""))).split())
        return title or card.shown_name or self.opening_of(card.fields) or card.id

    def opening_of(self, fields: Mapping[str, object]) -> str:
        """The first words of a card that has no name or id, and so is known only by a digest."""
        if "id" in self.settings or any(show(fields.get(key)) for key in ("id", *NAME_KEYS)):
            return ""
        return opening_words(" ".join(show(fields.get(key)) for key in self.text_fields))

    def find(self, name: str) -> Card | None:
        return next(iter(self.all_called(name)), None)

    def all_called(self, name: str) -> list[Card]:
        """The cards with this id, then this name in either language, even those with no copies."""
        if not self._by_name:
            cards = with_left_out(self)
            for key in ("id", *(cards[0].name_keys if cards else ())):
                for card in cards:
                    value = card.id if key == "id" else card.fields.get(key)
                    for known_as in {show(value), getattr(value, "source", show(value))}:
                        self._by_name.setdefault(composed(known_as), []).append(card)
        return self._by_name.get(composed(name), []) if name else []

    def values(self, name: str) -> list[Any]:
        key = self.key(name)
        return [card[key] for card in self.cards for _ in range(card.copies)]

    def sum(self, name: str) -> float:
        return sum(value * copies for value, copies in self._numbers(name))

    def mean(self, name: str) -> float:
        copies = sum(copies for _, copies in self._numbers(name))
        if not copies:
            message = f"no card of '{self.name}' here has a number in '{name}' to average"
            raise Problem("not-a-number", message, "Check that there are such cards first.")
        return self.sum(name) / copies

    def _numbers(self, name: str) -> Iterator[tuple[float, int]]:
        key = self.key(name)
        spec = self.specs.get(key)
        for card in self.cards:
            value = card[key]
            if is_number(value):
                yield value, card.copies
            elif not (spec and (show(value) in spec.also or not (value or spec.required))):
                raise CardProblem(card, key, value)

    def _index(self, key: str) -> dict[object, list[Card]]:
        if key not in self._indexes:
            index = self._indexes[key] = {}
            for card in self.cards:
                value = card[key]
                items = value if isinstance(value, list) else [value]
                for item in {*map(match_key, items), *map(show, items)}:
                    index.setdefault(item, []).append(card)
        return self._indexes[key]


@dataclass(eq=False)
class Game:
    name: str
    title: str
    folders: Folders = field(repr=False)
    location: Location = field(repr=False)
    credits: str = field(default="", repr=False)
    players: range = range(0)
    params: Record = field(default_factory=Record, repr=False)
    decks: dict[str, Deck] = field(default_factory=dict, repr=False)
    icons: IconTable = field(default_factory=IconTable, repr=False)
    settings: Mapping[str, Node] = field(default_factory=dict, repr=False)
    """game.yaml as written, for the stages that read a section of their own."""
    language: str | None = field(default=None, repr=False)
    languages: Sequence[str] = field(default=(), repr=False)
    """Those that it is translated into."""
    source: Game | None = field(default=None, repr=False)
    """For a translation, the game as it was written."""
    strings: Mapping[str, str] = field(default_factory=dict, repr=False)
    """For a translation, each text in the source language with its translation."""
    unused_expansions: Mapping[str, Mapping[str, int]] = field(default_factory=dict, repr=False)
    """Those that were not asked for, with their copies in each deck."""
    shelved: Sequence[Card] = field(default=(), repr=False)
    """The cards of those expansions."""
    read_for: Callable[[int], Game] | None = field(default=None, repr=False)
    """Reads the same game again, for that many players."""
    read_again: Callable[[], Game] | None = field(default=None, repr=False, kw_only=True)
    glossary: Sequence[Keyword] = field(default=(), repr=False)
    silences: Silences = field(default_factory=Silences, repr=False)
    findings: list[Finding] = field(default_factory=list, repr=False)
    """What reading the files turned up."""
    guesses: list[str] = field(default_factory=list, repr=False)
    """As a deck's, about the whole game."""
    svg_fonts: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Substitutes for the fonts that SVGs name."""
    emoji_font: str | None = field(default=None, repr=False)
    text_settings: TextSettings = field(default=PLAIN_TEXT, repr=False)
    theme: Theme | None = field(default=None, repr=False)

    @property
    def is_bare(self) -> bool:
        """Whether it is only a data file or a folder of images, with no settings."""
        return not self.location.line

    @property
    def cards(self) -> list[Card]:
        return [card for deck in self.decks.values() for card in deck]

    @property
    def complete(self) -> bool:
        """False if game.yaml, or some deck's cards, could not all be read."""
        return bool(self.decks) and all(deck.complete for deck in self.decks.values())

    def deck(self, name: str) -> Deck:
        if name not in self.decks:
            message = f"there is no deck called {excerpt(name)}"
            raise Problem("unknown-deck", message, suggest(name, self.decks))
        return self.decks[name]


class CardProblem(Problem):
    """A sum met a card whose value is not a number."""

    def __init__(self, card: Card, key: str, value: object) -> None:
        found = excerpt(show(value)) if is_filled(value) else "empty"
        hint = "Give it a number, or let sums skip it by declaring the field with " + (
            f"also: [{show(value)}]." if is_filled(value) else "required: false."
        )
        message = f"'{key}' of {card.id} is {found}, which cannot be added up"
        super().__init__("not-a-number", message, hint, card.location_of(key))
        self.card = card


def with_left_out(deck: Deck) -> list[Card]:
    """Its cards, and then those with no copies."""
    return [*deck.cards, *deck.left_out]


def match_key(value: object) -> object:
    """What two values share when they count as the same: 7 and 007, or equal text."""
    return value + 0 if isinstance(value, int | float) else show(value)


def unknown_field(name: str, deck: str, fields: Mapping[str, str]) -> Problem:
    message = f"no card of '{deck}' has a field called {excerpt(name)}"
    # In an expression, card.hit-points is a subtraction.
    cut = next((key for key in fields if re.match(rf"{re.escape(name)}\W", key)), None)
    hint = f"For '{cut}', write card['{cut}']." if cut else suggest(name, fields)
    return Problem("unknown-field", message, hint)
