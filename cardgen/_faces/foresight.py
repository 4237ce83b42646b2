"""Whether any card may take further cards, told from the layouts' text, without running them."""

import re
from contextlib import suppress

from cardgen._core.findings import Problem
from cardgen._core.values import show
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck, Game

_OVERFLOW = re.compile(r"\boverflow\s*=")
_OTHER_FILE = re.compile(
    r"""\{%[-+]?\s*(?:extends|include|import|from)\s+(?:(["'])([^"']*)\1\s*(?=-?%|as\b|import\b))?"""
)


def may_continue(game: Game) -> bool:
    """True also where only running a layout could tell."""
    folders, seen = game.folders, set[str]()
    names = {name for deck in game.decks.values() for name in _layout_names(deck)}
    while names := names - seen:
        seen.add(name := names.pop())
        with suppress(Problem):
            path = folders.find(name, folders.search_path("templates"))
            text = read_text(path) if path else ""
            others = {match[2] for match in _OTHER_FILE.finditer(text)}
            if None in others or _OVERFLOW.search(text):
                return True
            names |= others
    return False


def _layout_names(deck: Deck) -> set[str]:
    if not (choice := deck.layout):
        return set()
    names = {choice.file or "", *(str(node.value) for node in (choice.files or {}).values())}
    if choice.by_field and choice.files is None:
        with suppress(Problem):
            names |= {show(card[deck.key(choice.by_field)]) for card in deck}
    return {name for name in names if name and not name.lower().endswith(IMAGE_SUFFIXES)}
