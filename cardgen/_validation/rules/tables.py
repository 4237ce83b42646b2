"""The game at each player count, where that changes its cards."""

import re
from dataclasses import replace

from cardgen._core.source import Node
from cardgen._model.game import Game

_PLAYERS = re.compile(r"(?<![.\w])players\b")
_EXPRESSIONS = ("where", "computed")


def smaller_tables(game: Game) -> dict[int, Game]:
    """Empty if no deck depends on `players`."""
    counts = game.players[:-1] if _varying_decks(game) else ()
    return {players: at_table_of(game, players) for players in counts}


def at_table_of(game: Game, players: int) -> Game:
    """With the cards that would be printed for that many. Unaffected decks are the game's own."""
    varying = _varying_decks(game)
    if not (varying and game.read_for) or players in game.players[-1:]:
        return game
    decks = game.read_for(players).decks
    own = {name: decks[name] for name in varying if name in decks}
    return replace(game, decks=game.decks | own)


def _varying_decks(game: Game) -> list[str]:
    return [
        name
        for name, deck in game.decks.items()
        if any(
            _mentions_players(deck.settings[key]) for key in _EXPRESSIONS if key in deck.settings
        )
    ]


def _mentions_players(node: Node) -> bool:
    if isinstance(node.value, str):
        return bool(_PLAYERS.search(node.value))
    children = node.value.values() if isinstance(node.value, dict) else node.value
    return any(map(_mentions_players, children))
