"""A deck's own layouts, scaled after its cards have changed size."""

import re
from contextlib import suppress
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.units import MM, Size
from cardgen._edit.source_text import version_of
from cardgen._files.names import slug
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck, Game
from cardgen._project.designs.scaling import scaled
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.reading.layout_files import is_bundled, is_layout

# Its measures stand in other files too, or follow the card's size already.
_NOT_PLAIN = re.compile(r"\{%[-+]?\s*(?:extends|import|from|include)\b|\bdeck\.(?:width|height)\b")


class ScaleLayouts(Change, frozen=True, tag="scale_layouts"):
    """A layout that another deck uses too is copied first."""

    deck: str
    width: float
    height: float
    """The size that they were drawn for, in mm."""

    def make(self, editing: Editing) -> None:
        game = editing.reading.source
        deck, drawn_for = game.deck(self.deck), Size(self.width * MM, self.height * MM)
        layouts = scalable_layouts(game, deck)
        if not layouts or min(drawn_for) <= 0:
            raise Refusal(f"The design of {deck.name} cannot be scaled.")
        others = {
            path for each in game.decks.values() if each is not deck for path in _all(game, each)
        }
        sources = {path: editing.text(path) for path in layouts.values()}
        for key, path in layouts.items():
            old = sources[path]
            new = old.spliced(0, len(old.text), scaled(old.text, drawn_for, deck.format.size))
            if path not in others:
                editing.write(path, new)
            elif new.text != old.text:
                side = "back" if key == "back" else "front"
                name = editing.unused_name(f"{slug(deck.name, 'deck')}-{side}", ".xml.j2")
                editing.write(editing.path(name), new)
                SetSetting(["decks", deck.name, key], name).make(editing)


def scalable_layouts(game: Game, deck: Deck) -> dict[str, Path]:
    """By the setting that names each."""
    found = {}
    for key, choice in (("layout", deck.layout), ("back", deck.back)):
        if choice and not choice.by_field and (path := _own_layout(game, choice.file)):
            with suppress(Problem):
                found |= {} if _NOT_PLAIN.search(read_text(path)) else {key: path}
    return found


def scalable_version(game: Game, deck: Deck) -> str | None:
    """It changes with the layouts that can be scaled. None if there are none."""
    texts = [read_text(path) for path in scalable_layouts(game, deck).values()]
    return version_of("".join(texts).encode()) if texts else None


def _all(game: Game, deck: Deck) -> set[Path | None]:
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
