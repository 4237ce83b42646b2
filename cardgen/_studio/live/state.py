"""What the page is told of an open game: first all of it, and then what has changed."""

from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import UNSET, UnsetType

from cardgen._studio.messages import Message, Value, ValueOrNone
from cardgen._studio.reading.translations import TranslationState

T = TypeVar("T")


class GameSummary(Message, frozen=True):
    id: str
    title: str
    path: str
    """What opens it again."""
    folder: str
    settings_file: str | None
    """None for a lone spreadsheet or a folder of images."""
    language: str | None
    """The translation that is shown, if any."""
    source_language: str | None
    languages: list[str]
    paper: str
    broken: bool
    """Some file cannot be read for now. The cards are then the last that could be."""


class FieldState(Message, frozen=True):
    key: str
    label: str
    type: str | None
    """As game.yaml declares it."""
    role: str | None
    choices: list[str]
    """A choice's values, a trade's goods, or the cards that a ref may name."""
    default: ValueOrNone = None
    required: bool = False
    min: float | None = None
    max: float | None = None
    locked: str | None = None
    of: "FieldState | None" = None
    """What a list holds."""
    parts: "list[FieldState] | None" = None
    """What a mapping holds."""


class KeptElsewhere(Message, frozen=True):
    """A workbook or a Google Sheet that a deck's cards are in."""

    source: str
    """As the deck's `cards` has it."""
    file: str
    sheet: str | None
    link: str | None
    is_there: bool
    """False for a Google Sheet that has not been pulled yet."""


class TranslatedField(Message, frozen=True):
    field: str
    language: str
    column: str | None
    """The key of the field that holds the translations, if one does."""
    heading: str
    """Under which a new card can be given one."""


class DeckState(Message, frozen=True):
    """Lengths are in mm."""

    name: str
    fields: list[FieldState]
    copies_field: str
    kind: str
    shape: str
    width: float
    height: float
    safe: float
    bleed: float
    mixed_with: list[str]
    elsewhere: list[KeptElsewhere]
    translations: list[TranslatedField]


class CardState(Message, frozen=True):
    key: str
    """Stays the same when the card is renamed or moved."""
    deck: str
    id: str
    title: str
    copies: int
    file: str
    values: dict[str, Value]
    """By each field's key, as typed, in the source language."""
    terms: dict[str, list[str]]
    """What each field can be filtered by: its value, a list's items or a trade's goods."""
    search: str
    """Its words without markup, a line for each field, and again as translated."""
    locked: str | None
    """Why none of its values can be edited, and what to do instead."""
    locks: dict[str, str]
    """The same for single fields."""
    translations: list[TranslationState]
    """In every language."""


class FacePictures(Message, frozen=True):
    """The names of a card's pictures, which stand for their content."""

    front: str
    back: str | None


class FaceState(FacePictures, frozen=True):
    further: list[FacePictures]
    """The cards that its text goes on on."""
    failed: bool
    """Its layout cannot be run, so `front` is the last picture that could be drawn."""


class FilePlace(Message, frozen=True):
    file: str
    line: int | None
    column: int | None
    shown: str
    """As in cards.xlsx#Items:C7."""


class FindingState(Message, frozen=True):
    severity: Literal["error", "warning", "note"]
    code: str
    message: str
    hint: str | None
    rule: str | None
    deck: str | None
    cards: list[str]
    """The keys of all the cards that have it."""
    field: str | None
    """The key of the first card's field that it points at."""
    place: FilePlace | None
    element: FilePlace | None
    cause: str = ""
    """The same for findings that have one cause, and are shown as one."""
    layer: str | None = None
    """What the list of layers calls `element`, if it has a name."""
    detail: str = ""
    """The message and the hint as the command line words them."""


class HistoryState(Message, frozen=True):
    undo: str | None
    redo: str | None


class GameState(NamedTuple):
    """No part is ever changed, so a part that is the same object needs no comparing."""

    revision: int
    """Goes up with anything new."""
    files_revision: int
    """Goes up whenever one of the game's files has changed."""
    checking: bool
    """Whether findings and faces may still be those of older files."""
    summary: GameSummary
    history: HistoryState
    decks: list[DeckState]
    order: list[str]
    findings: list[FindingState]
    cards: dict[str, CardState]
    faces: dict[str, FaceState]


class News(Message, frozen=True):
    """The parts of the state that have changed. Cards that are not in `order` have gone."""

    whole: bool
    revision: int
    files_revision: int
    checking: bool
    summary: GameSummary | UnsetType = UNSET
    history: HistoryState | UnsetType = UNSET
    decks: list[DeckState] | UnsetType = UNSET
    order: list[str] | UnsetType = UNSET
    findings: list[FindingState] | UnsetType = UNSET
    cards: dict[str, CardState] | UnsetType = UNSET
    faces: dict[str, FaceState] | UnsetType = UNSET


def news_since(old: GameState | None, new: GameState) -> News:
    parts: dict[str, Any] = {}
    for name in ("summary", "history", "decks", "order", "findings", "cards", "faces"):
        part = getattr(new, name)
        if old is None:
            parts[name] = part
        elif part is not (before := getattr(old, name)) and part != before:
            parts[name] = _changed(before, part) if isinstance(part, dict) else part
    return News(old is None, new.revision, new.files_revision, new.checking, **parts)


def _changed(old: dict[str, T], new: dict[str, T]) -> dict[str, T]:
    return {key: each for key, each in new.items() if old.get(key) != each}
