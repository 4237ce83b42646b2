"""Changing a game's cards and layouts, in steps that can be undone and redone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen._edit.editor import change_cards, why_locked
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
    "AddElement",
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


class ChangeLayout(NamedTuple):
    file: Path
    version: str
    """That of the file, when the offsets in `edits` were read from it."""
    edits: Sequence[LayoutEdit]
    copy_if_bundled: bool = False
    """A bundled layout is then copied into the game, where it takes the original's place."""


class EditResult(NamedTuple):
    versions: dict[Path, str]
    """Of each file that was written."""
    offsets: dict[Path, dict[int, int]]
    """For each layout, where its tags now start. New ones are -1, -2 and so on."""


def file_version(path: Path) -> str:
    return version_of(read_bytes(path))


def edit(
    game: Game, history: EditHistory, what: str, changes: Sequence[ChangeCard | ChangeLayout]
) -> EditResult:
    """Makes all the changes as one step called `what`, or raises a Refusal and makes none."""
    step = EditStep(what)
    change_cards(step, _cards(game, [each for each in changes if isinstance(each, ChangeCard)]))
    layouts = [each for each in changes if isinstance(each, ChangeLayout)]
    offsets = dict(_change_layout(game, step, change) for change in layouts)
    history.take(step)
    return EditResult({path: version_of(data or b"") for path, data in step.after.items()}, offsets)


def _cards(game: Game, changes: list[ChangeCard]) -> Iterator[tuple[Card, str, CardValues]]:
    cards = {(card.deck, card.id): card for card in game.cards}
    decks = game.decks.values()
    places = Counter((c.deck, c.location) for deck in decks for c in (*deck.cards, *deck.left_out))
    for deck, name, version, values in changes:
        if (card := cards.get((deck, name))) is None:
            raise Refusal(f"The card {name} is no longer in the game.")
        if reason := why_locked(game, card, places[deck, card.location] > 1):
            raise Refusal(reason)
        labels = game.decks[deck].labels
        yield card, version, {(labels.get(p[0], p[0]), *p[1:]): text for p, text in values.items()}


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
