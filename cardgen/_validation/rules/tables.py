"""The game at each player count, where that changes its cards."""

import re
from dataclasses import replace

from cardgen._core.model import Game
from cardgen._core.source import Node

_PLAYERS = re.compile(r"(?<![.\w])players\b")
_EXPRESSIONS = ("where", "computed")


def smaller_tables(game: Game) -> dict[int, Game]:
    """Empty if no deck depends on `players`. The decks that do not are the game's own."""
    varying = [
        name
        for name, deck in game.decks.items()
        if any(
            _mentions_players(deck.settings[key]) for key in _EXPRESSIONS if key in deck.settings
        )
    ]
    tables = {}
    for players in game.players[:-1] if varying else ():
        decks = game.read_for(players).decks if game.read_for else {}
        own = {name: decks[name] for name in varying if name in decks}
        tables[players] = replace(game, decks=game.decks | own)
    return tables


def _mentions_players(node: Node) -> bool:
    if isinstance(node.value, str):
        return bool(_PLAYERS.search(node.value))
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return any(map(_mentions_players, children))
