"""A game's settings as they are written, and the text of a file that is to be mended."""

import re
from collections.abc import Iterator
from contextlib import suppress

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node, typed_value
from cardgen._core.units import MM
from cardgen._data.deck_settings import read_card_format
from cardgen._edit.history import content_of
from cardgen._edit.source_text import Refusal, SourceText
from cardgen._edit.tree_edits import TreeText
from cardgen._model.game import CardFormat
from cardgen._studio.messages import Message, Value
from cardgen._studio.reading.reading import Reading
from cardgen._studio.reading.scalable_layouts import scalable_version
from cardgen._studio.sizes import StandardSize, standard_sizes

_SHOWN = ("title", "players", "params", "card", "glossary", "icons", "silence")
_SHOWN_OF_A_DECK = ("card", "silence")
_TEXT_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".csv", ".tsv", ".md", ".txt", ".j2", ".xml")
_MOST_BYTES = 2_000_000
_REMARK = re.compile(r"\s+#\s*(.*)")


class GameFormat(Message, frozen=True):
    """The size that decks have unless they say otherwise, in mm."""

    kind: str
    shape: str
    width: float
    height: float
    safe: float


class SettingPlace(Message, frozen=True):
    path: list[str]
    line: int
    last_line: int


class GameSettings(Message, frozen=True):
    values: Value
    """As game.yaml has them, but only those that the screen has controls for."""
    places: list[SettingPlace]
    remarks: dict[str, str]
    """The comment beside each param."""
    format: GameFormat
    sizes: list[StandardSize]
    scalable: dict[str, str | None]
    """For each deck, the version of its layouts, if they can be scaled to another size."""


class FileText(Message, frozen=True):
    text: str


def read_tree(reading: Reading) -> TreeText | None:
    """None if the game has no game.yaml, or that cannot be read."""
    if reading.game_file and (data := reading.contents.get(reading.game_file)) is not None:
        with suppress(Problem):
            return TreeText(SourceText(reading.game_file, data))
    return None


def game_settings(reading: Reading) -> GameSettings:
    tree, game = read_tree(reading), reading.source
    values: dict[str, Value] = {"decks": {name: {} for name in game.decks}}
    places = []
    for path, node in _shown(tree.root) if tree else ():
        owner = values["decks"].setdefault(path[1], {}) if path[1:] else values
        owner[path[-1]] = typed_value(node)
        if tree and (line := node.location.line):
            last = line + tree.text_at(list(path)).count("\n")
            places.append(SettingPlace(path, node.heading.line or line, last))
    own = read_card_format(game.settings.get("card"), CardFormat(), Findings())
    return GameSettings(
        values,
        places,
        _remarks(tree) if tree else {},
        GameFormat(own.kind, own.shape, own.size.width / MM, own.size.height / MM, own.safe / MM),
        standard_sizes(),
        {name: scalable_version(game, deck) for name, deck in game.decks.items()},
    )


def _parts(node: Node | None) -> dict[str, Node]:
    return node.value if node and isinstance(node.value, dict) else {}


def _shown(root: Node) -> Iterator[tuple[list[str], Node]]:
    yield from (([key], node) for key, node in _parts(root).items() if key in _SHOWN)
    for name, deck in _parts(_parts(root).get("decks")).items():
        parts = _parts(deck).items()
        yield from ((["decks", name, key], node) for key, node in parts if key in _SHOWN_OF_A_DECK)


def _remarks(tree: TreeText) -> dict[str, str]:
    source, params = tree.source, _parts(tree.node_at(["params"]))
    ends = {k: source.offset(n.location.end_line, n.location.end_column) for k, n in params.items()}
    lines = {name: source.text[end:].partition("\n")[0] for name, end in ends.items()}
    return {name: found[1] for name, rest in lines.items() if (found := _REMARK.match(rest))}


def file_text(reading: Reading, name: str) -> FileText:
    path = reading.game.folders.file(name)
    if path.suffix.lower() not in _TEXT_SUFFIXES:
        raise Refusal(f"{path.name} is not text. Open it in its own program.")
    if len(data := content_of(path) or b"") > _MOST_BYTES:
        raise Refusal(f"{path.name} is too long to show here. Open it in a text editor.")
    return FileText(SourceText(path, data).text)
