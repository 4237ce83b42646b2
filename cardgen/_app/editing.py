"""Changing a game's cards and layouts, in steps that can be undone and redone."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen._core.source import Location
from cardgen._edit.card_edits import add_card, change_cards, remove_card, why_locked
from cardgen._edit.history import EditHistory, EditStep
from cardgen._edit.layout_edits import (
    AddElement,
    EditedLayout,
    LayoutEdit,
    MoveElement,
    RemoveAttribute,
    RemoveElement,
    SetAttribute,
)
from cardgen._edit.layout_markup import LayoutCode, NewElement
from cardgen._edit.source_text import CardValues, ChangedOnDisk, Refusal, version_of
from cardgen._files.folders import BUNDLED, is_installed
from cardgen._files.textfile import read_bytes
from cardgen._model.game import Card, Game

__all__ = [
    "AddCard",
    "AddElement",
    "Change",
    "ChangeCard",
    "ChangeLayout",
    "ChangedOnDisk",
    "EditHistory",
    "EditResult",
    "LayoutCode",
    "MoveElement",
    "NewElement",
    "Refusal",
    "RemoveAttribute",
    "RemoveCard",
    "RemoveElement",
    "SetAttribute",
    "edit",
    "file_version",
]


class ChangeCard(NamedTuple):
    deck: str
    card: str
    version: str
    """That of its file, when the game was loaded."""
    values: CardValues


class AddCard(NamedTuple):
    deck: str
    below: str
    version: str
    copy: bool = False


class RemoveCard(NamedTuple):
    deck: str
    card: str
    version: str


class ChangeLayout(NamedTuple):
    file: Path
    version: str
    """That of the file, when the offsets in `edits` were read from it."""
    edits: Sequence[LayoutEdit]
    copy_if_bundled: bool = False
    """A bundled layout is then copied into the game, where it takes the original's place."""


Change = ChangeCard | AddCard | RemoveCard | ChangeLayout


class EditResult(NamedTuple):
    versions: dict[Path, str]
    """Of each file that was written."""
    offsets: dict[Path, dict[int, int]]
    """For each layout, where its tags now start. New ones are -1, -2 and so on."""
    added: list[Location]
    """Where each new card is written."""


def file_version(path: Path) -> str:
    return version_of(read_bytes(path))


def edit(game: Game, history: EditHistory, what: str, changes: Sequence[Change]) -> EditResult:
    """Makes all the changes as one step called `what`, or raises a Refusal and makes none.

    A file takes any number of ChangeCard, or else one change of another kind.
    """
    step, find = EditStep(what), _card_finder(game)
    changed, offsets, added = [], {}, []
    for change in changes:
        match change:
            case ChangeCard(deck, name, version, values):
                card, labels = find(deck, name), game.decks[deck].labels
                named = {(labels.get(p[0], p[0]), *p[1:]): text for p, text in values.items()}
                changed.append((card, version, named))
            case AddCard(deck, below, version, copy):
                added.append(add_card(step, game, find(deck, below), version, copy))
            case RemoveCard(deck, name, version):
                remove_card(step, find(deck, name), version)
            case ChangeLayout():
                path, offsets[path] = _change_layout(game, step, change)
    change_cards(step, changed)
    history.take(step)
    versions = {path: version_of(data or b"") for path, data in step.after.items()}
    return EditResult(versions, offsets, added)


def _card_finder(game: Game) -> Callable[[str, str], Card]:
    cards = {(card.deck, card.id): card for card in game.cards}
    decks = game.decks.values()
    places = Counter((c.deck, c.location) for deck in decks for c in (*deck.cards, *deck.left_out))

    def unlocked(deck: str, name: str) -> Card:
        if (card := cards.get((deck, name))) is None:
            raise Refusal(f"The card {name} is no longer in the game.")
        if reason := why_locked(game, card, places[deck, card.location] > 1):
            raise Refusal(reason)
        return card

    return unlocked


def _change_layout(game: Game, step: EditStep, change: ChangeLayout) -> tuple[Path, dict[int, int]]:
    path = target = change.file.resolve()
    if not game.folders.contains(path):
        raise Refusal(f"{path.name} is outside the game's folder.")
    if path.is_relative_to(BUNDLED / "templates"):
        if not change.copy_if_bundled:
            raise Refusal(f"{path.name} is part of cardgen. Copy it into the game first.")
        target = game.folders.game / path.relative_to(BUNDLED)
    if is_installed(target):
        raise Refusal(
            f"This game is part of cardgen. Copy it first: cardgen new DIR --from {game.name}"
        )
    layout = EditedLayout(source := step.open(path, change.version))
    for each in change.edits:
        layout.apply(each)
    if target == path:
        step.replace(source, layout.source)
    else:
        step.create(target, layout.source.to_bytes())
    return target, layout.offsets
