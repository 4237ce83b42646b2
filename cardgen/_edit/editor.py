"""Saving, adding, duplicating and removing cards, with undo."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._data.section import items
from cardgen._data.sheet_links import is_link, parse_link
from cardgen._edit.csv_edits import CsvCard
from cardgen._edit.source_text import (
    ChangedOnDisk,
    Refusal,
    SourceText,
    replace_file,
    version_of,
)
from cardgen._edit.yaml_edits import YamlCard
from cardgen._files.folders import is_installed
from cardgen._files.textfile import read_bytes
from cardgen._model.game import Card, Game

Written = YamlCard | CsvCard
FORMATS: dict[str, type[Written]] = {
    **dict.fromkeys((".yaml", ".yml"), YamlCard),
    **dict.fromkeys((".csv", ".tsv", ".txt"), CsvCard),
}


class _Step(NamedTuple):
    what: str
    path: Path
    before: bytes
    after: bytes


def why_locked(game: Game, card: Card, is_generated: bool) -> str | None:
    """Where to edit a card that cannot be edited on the page."""
    place, sources = card.location, items(game.decks[card.deck].settings.get("cards"))
    links = [
        str(node.value) for node in sources if isinstance(node.value, str) and is_link(node.value)
    ]
    if is_installed(place.file):
        return f"This game is part of cardgen. Copy it first: cardgen new DIR --from {game.name}"
    if is_generated:
        return f"This card is one of several made by `combine`. Edit them at {place}."
    if card.repeats:
        return f"This card is written again at {card.repeats[0]}. Make the two into one first."
    if any(place.file.name == Path(parse_link(link).local_name).name for link in links):
        return "This card comes from a Google Sheet. Edit it there, then run `cardgen pull`."
    if place.file.suffix.lower() not in FORMATS:
        return f"Edit this card at {place}. The page follows when you save."
    if game.source:
        return "This is a translation. Edit it in its file, or preview without --lang."
    return None


class Editor:
    """Each method takes the version of the card's file that the page was showing."""

    def __init__(self) -> None:
        self._steps: list[_Step] = []

    @property
    def undoable(self) -> str | None:
        return self._steps[-1].what if self._steps else None

    def save(self, card: Card, version: str, values: Mapping[tuple[str, ...], str]) -> Location:
        def change(written: Written) -> Written:
            for path, text in values.items():
                written = written.with_value(path, text)
            return written

        return self._edit(f"the change to {card.id}", card, version, change)

    def add(self, game: Game, card: Card, version: str, copy: bool) -> Location:
        deck = game.decks[card.deck]
        named = [key for key in ("id", *card.name_keys) if key in card.nodes]
        named = named or list(card.nodes)[:1]
        fresh = {}
        for key in named:
            taken = {show(other[key]) for other in (*deck.cards, *deck.left_out)}
            fresh[deck.labels[key]] = _unused(
                show(card[key]) if copy or key == "id" else "New card", taken
            )

        def change(written: Written) -> Written:
            written = written.followed_by(None if copy else fresh)
            for name, text in fresh.items() if copy else ():
                written = written.with_value([name], text)
            return written

        return self._edit(f"copying {card.id}" if copy else "adding a card", card, version, change)

    def remove(self, card: Card, version: str) -> None:
        before, written = _opened(card, version)
        self._write(f"removing {card.id}", card.location.file, before, written.removed())

    def undo(self) -> Path:
        if not self._steps:
            raise Refusal("There is nothing to undo.")
        step = self._steps[-1]
        replace_file(step.path, step.after, step.before)
        return self._steps.pop().path

    def _edit(
        self, what: str, card: Card, version: str, change: Callable[[Written], Written]
    ) -> Location:
        before, written = _opened(card, version)
        try:
            written = change(written)
        except Problem as problem:
            raise Refusal(f"That would break the file: {problem.message}.") from None
        self._write(what, card.location.file, before, written.source)
        return Location(card.location.file, written.line, card.location.column)

    def _write(self, what: str, path: Path, before: bytes, source: SourceText) -> None:
        if (after := source.to_bytes()) != before:
            replace_file(path, before, after)
            self._steps.append(_Step(what, path, before, after))


def _opened(card: Card, version: str) -> tuple[bytes, Written]:
    path = card.location.file
    data = read_bytes(path)
    if version_of(data) != version:
        raise ChangedOnDisk(path)
    source = SourceText(path, data)
    if FORMATS[path.suffix.lower()] is CsvCard:
        return data, CsvCard(source, card.location, card.nodes.keys())
    return data, YamlCard(source, card.location)


def _unused(wanted: str, taken: set[str]) -> str:
    if wanted.isdecimal():
        return str(max(int(text) for text in (*taken, wanted) if text.isdecimal()) + 1)
    numbered = (f"{wanted} {number}" for number in range(2, len(taken) + 3))
    return next(name for name in (wanted, *numbered) if name not in taken)
