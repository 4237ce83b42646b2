"""Symbols for the numbers and letters that cards have in braces, as in a cost of {2}{W}{W}."""

import re
from itertools import count, cycle
from typing import Any

from cardgen._assets.icons import bundled_icon
from cardgen._core.colors import parse_color
from cardgen._core.values import show
from cardgen._model.game import Deck, Game, with_left_out
from cardgen._model.icons import NUMBERS

_SHORT = r"(?:\d{1,3}|[^\W\d_]{1,2})"
_SYMBOL = re.compile(rf"(?<![\\{{])\{{({_SHORT}(?:/{_SHORT})?)\}}")
_GREY = "#cfc9c2"
_GROUNDS = ("#f4a98a", "#a9d7f0", "#a8d8a0", "#f7e39c", "#cdb4e8", "#f5b5d0", "#9adbd0", "#d9bf9a")


def symbols_in(deck: Deck) -> list[str]:
    texts = (show(value) for card in with_left_out(deck) for value in card.fields.values())
    return list(dict.fromkeys(name for text in texts for name in _SYMBOL.findall(text)))


def inferred_symbols(game: Game) -> dict[str, Any]:
    """What `icons:` lacks for them. Each letter has a disc of its own colour."""
    written = (name for deck in game.decks.values() for name in symbols_in(deck))
    names = [half for name in written if name not in game.icons for half in name.split("/")]
    taken = set(map(str.casefold, game.icons))
    used = {spec.ground for spec in game.icons.values()}
    grounds = cycle(sorted(_GROUNDS, key=lambda ground: parse_color(ground) in used))
    numbers = next(name for n in count() if (name := f"number{n or ''}") not in taken)
    symbols: dict[str, Any] = {}
    for name in names:
        if name.casefold() in taken or name in game.icons or bundled_icon(name.lower()):
            continue
        if name.isdecimal():
            symbols[numbers] = {"ground": _GREY, "family": NUMBERS}
        else:
            taken.add(name.casefold())
            symbols[name] = {"ground": _GREY if name == "X" else next(grounds), "label": name}
    return symbols
