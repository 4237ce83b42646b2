"""The files that a deck is made from."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.values import field_key, show
from cardgen._data.csv_file import read_table
from cardgen._data.locate import split_part
from cardgen._data.section import items
from cardgen._data.sheet_links import is_link, parse_link
from cardgen._data.sources import WORKBOOKS
from cardgen._data.table_head import head_of
from cardgen._edit.card_edits import FORMATS, TABLES
from cardgen._files.folders import BUNDLED
from cardgen._files.textfile import read_text
from cardgen._model.game import DEFAULT_LAYOUT, Deck, Game
from cardgen._studio.reading.layout_files import is_layout

SourceKind = Literal["table", "tree", "inline", "workbook", "sheet", "other"]
_LAYOUT_NAME = re.compile(r"""["']([^"'\n]+\.(?:j2|xml))["']""")
_READY_MADE = [BUNDLED / "templates" / name for name in ("", "gallery", "box")]
"""Their layouts go by roles, and name nothing of any one game."""
_DIAGRAM = re.compile(r"\]\(<?([^()<>\n]+?\.(?:xml\.j2|j2|xml))")


class CardSource(NamedTuple):
    """One entry of a deck's `cards`."""

    kind: SourceKind
    entry: Node
    path: Path
    part: str | None = None


def sources_of(game: Game, deck: Deck) -> list[CardSource]:
    return [_source(game, entry) for entry in items(deck.settings.get("cards"))]


def _source(game: Game, entry: Node) -> CardSource:
    if not isinstance(entry.value, str):
        return CardSource("inline", entry, game.location.file)
    name, part = split_part(entry.value)
    with suppress(Problem):
        if is_link(entry.value):
            return CardSource("sheet", entry, game.folders.game / parse_link(name).local_name)
        path = game.folders.file(name)
        if path.suffix.lower() in WORKBOOKS:
            return CardSource("workbook", entry, path, part)
        if path.suffix.lower() in FORMATS:
            return CardSource(
                "table" if path.suffix.lower() in TABLES else "tree", entry, path, part
            )
    return CardSource("other", entry, game.folders.game / name)


def labels_of(game: Game, deck: Deck) -> dict[str, str]:
    """A table has its headings even while it has no cards."""
    labels: dict[str, str] = {}
    for source in () if deck.cards or deck.left_out else sources_of(game, deck):
        if source.kind == "table":
            with suppress(Problem):
                table, _ = read_table(read_text(source.path), source.path, deck.labels, Findings())
                names = head_of(table, deck.labels, Findings()).names if table.rows else {}
                labels |= {field_key(name): name for name in names.values()}
    return labels | deck.labels


def layouts_of(game: Game, deck: Deck) -> set[Path]:
    """With those that they extend, include or import, but without the ready-made ones."""
    names = [] if deck.layout else [DEFAULT_LAYOUT]
    for choice in filter(None, (deck.layout, deck.back, *(card.own_back for card in deck))):
        names += [choice.file or "", *(str(node.value) for node in (choice.files or {}).values())]
        names += {show(card.fields.get(field_key(choice.by_field or ""))) for card in deck}
    return _not_ready_made(_layouts_called(game, names))


def every_layout(game: Game) -> list[Path]:
    return sorted(
        _not_ready_made(drawings_of(game)).union(
            *(layouts_of(game, d) for d in game.decks.values())
        )
    )


def drawings_of(game: Game) -> set[Path]:
    """The layouts that belong to no deck: the rulebooks' diagrams, and those of the box."""
    names = [name for path in rulebooks_of(game) for name in _DIAGRAM.findall(read_text(path))]
    names += [f"box/{path.name}" for path in (BUNDLED / "templates" / "box").iterdir()]
    box = game.settings.get("box")
    if box and isinstance(box.value, dict):
        names += [node.value for node in box.value.values() if isinstance(node.value, str)]
    return _layouts_called(game, names)


def _layouts_called(game: Game, names: list[str]) -> set[Path]:
    found, bases = set[Path](), game.folders.search_path("templates")
    while names:
        with suppress(Problem):
            path = game.folders.find(name, bases) if is_layout(Path(name := names.pop())) else None
            if path and path not in found:
                found.add(path)
                names += _LAYOUT_NAME.findall(read_text(path))
    return found


def _not_ready_made(layouts: set[Path]) -> set[Path]:
    return {path for path in layouts if path.parent not in _READY_MADE}


def rulebooks_of(game: Game) -> list[Path]:
    """The rulebook, and its translations."""
    named = game.settings.get("rulebook")
    with suppress(Problem):
        name = str(named.value) if named else "rulebook.md"
        if path := game.folders.find(name, [game.folders.game]):
            others = (path.with_suffix(f".{code}{path.suffix}") for code in game.languages)
            return [path, *filter(Path.is_file, others)]
    return []
