"""Which of a deck's layouts can be scaled to another size of card."""

import re
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._edit.source_text import version_of
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck, Game
from cardgen._studio.reading.layout_files import is_bundled, is_layout

# Its measures stand in other files too, or follow the card's size already.
_NOT_PLAIN = re.compile(r"\{%[-+]?\s*(?:extends|import|from|include)\b|\bdeck\.(?:width|height)\b")


def scalable_layouts(game: Game, deck: Deck) -> dict[str, Path]:
    """By the setting that names each."""
    found: dict[str, Path] = {}
    for key, choice in (("layout", deck.layout), ("back", deck.back)):
        if choice and not choice.by_field and (path := _own_layout(game, choice.file)):
            with suppress(Problem):
                found |= {} if _NOT_PLAIN.search(read_text(path)) else {key: path}
    return found


def scalable_version(game: Game, deck: Deck) -> str | None:
    """It changes with the layouts that can be scaled. None if there are none."""
    texts = [read_text(path) for path in scalable_layouts(game, deck).values()]
    return version_of("".join(texts).encode()) if texts else None


def layouts_in_use(game: Game, deck: Deck) -> set[Path | None]:
    """Every layout that one of its cards may use."""
    names: set[str | None] = set()
    for choice in filter(None, (deck.layout, deck.back)):
        names |= {choice.file, *(str(node.value) for node in (choice.files or {}).values())}
        if choice.by_field and choice.files is None:
            names |= {str(card[choice.by_field]) for card in deck}
    return {_own_layout(game, name) for name in names}


def _own_layout(game: Game, name: str | None) -> Path | None:
    with suppress(Problem):
        if name and is_layout(Path(name)) and not is_bundled(path := game.folders.file(name)):
            return path.resolve()
    return None
