"""The print record: what is on the designer's table, in a file that reads well in a diff."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from cardgen._core.findings import Findings, GameError, OptionError, Problem, has_errors
from cardgen._core.source import Node
from cardgen._core.values import is_filled, show
from cardgen._core.wording import Worded, readable
from cardgen._data.locate import GAME_FILE
from cardgen._data.section import Section, entries
from cardgen._data.versions import FORMAT, check_format
from cardgen._data.yaml_file import read_yaml
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.folders import is_installed
from cardgen._files.staging import staged
from cardgen._model.game import Game

Key = tuple[str, str]
"""A deck's name and a card's id."""

_HEADING = "# What has been printed. Written by `cardgen mark-printed`; keep it with the game.\n"
_RESTORE = "Restore the file, or delete it and " + Worded(
    "run `cardgen mark-printed` again.", "mark the cards as printed again."
)


class UnreadableRecord(GameError):
    """Unlike a fault in the game, this is not one that `force` gets past."""


@dataclass(frozen=True)
class Entry:
    copies: int
    revision: str
    fields: dict[str, Any]
    """As they print: text, or lists and mappings of text."""
    stamped: bool = field(default=False, compare=False)
    """Whether the card shows the start of its revision."""
    parts: int = 1
    """How many cards each copy is printed as."""


Table = dict[Key, Entry]


def table_of(laid_out: LaidOutGame, faces: list[CardFaces] | None = None) -> Table:
    table = {}
    for each in laid_out.faces if faces is None else faces:
        card = each.card
        skipped = laid_out.game.decks[card.deck].copies_field
        fields = {
            k: as_text(v) for k, v in sorted(card.fields.items()) if is_filled(v) and k != skipped
        }
        assert each.revision
        table[card.deck, card.id] = Entry(card.copies, each.revision, fields, parts=each.parts)
    return table


def as_text(value: object) -> Any:
    if isinstance(value, Node):
        return as_text(value.value)
    if isinstance(value, dict):
        return {show(key): as_text(item) for key, item in value.items()}
    return [as_text(item) for item in value] if isinstance(value, list) else readable(show(value))


def record_path(game: Game) -> Path:
    """Each language has its own, as each is its own set of cards."""
    owner = "" if game.location.file.name == GAME_FILE else f"{game.name}."
    return game.folders.game / f"{owner}printed{f'.{game.language}' if game.source else ''}.yaml"


def read_record(game: Game) -> Table | None:
    findings, table = Findings(), {}
    with findings.catching(game.location):
        path = game.folders.find(record_path(game).name, [game.folders.game])
        if path is None:
            return None
        root = read_yaml(path, findings)
        check_format(root, "print record")
        section = Section(root, "a print record", ("format", "decks"), findings)
        section.require("format", str(FORMAT))
        for deck, cards in section.entries("decks").items():
            for card, node in entries(cards, f"'{deck}'", findings).items():
                table[deck, card] = _entry(node, findings)
    if has_errors(findings):
        raise UnreadableRecord(findings)
    return table


def _entry(node: Node, findings: Findings) -> Entry:
    section = Section(
        node, "a printed card", ("copies", "revision", "stamped", "parts", "fields"), findings
    )
    copies, revision = section.text("copies") or "", section.text("revision")
    if not (copies.isdecimal() and len(copies) < 10 and revision):
        raise Problem(
            "bad-setting", "this card needs its copies and revision", _RESTORE, node.heading
        )
    stamped, parts = section.text("stamped") == "true", section.text("parts") or "1"
    if not (parts.isdecimal() and len(parts) < 10 and int(parts)):
        raise Problem("bad-setting", "this card's parts must be 1 or more", _RESTORE, node.heading)
    return Entry(int(copies), revision, as_text(section.entries("fields")), stamped, int(parts))


def write_record(game: Game, table: Table) -> Path:
    path = record_path(game)
    if is_installed(path):
        raise OptionError(
            f"This game is part of cardgen. Copy it first: cardgen new DIR --from {game.name}"
        )
    with staged(path.parent) as staging:
        staging.path_for(path).write_bytes(record_text(table).encode())
    return path


def record_text(table: Table) -> str:
    decks: dict[str, dict[str, object]] = {}
    for (deck, card), entry in sorted(table.items()):
        stored: dict[str, object] = {"copies": entry.copies, "revision": entry.revision}
        stored |= {"stamped": True} if entry.stamped else {}
        stored |= {"parts": entry.parts} if entry.parts > 1 else {}
        decks.setdefault(deck, {})[card] = stored | {"fields": entry.fields}
    document = {"format": FORMAT, "decks": decks}
    return _HEADING + yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=2**20)
