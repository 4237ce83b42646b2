"""`mixed:`: the decks that are held together in a hand."""

from cardgen._core.source import Node
from cardgen._data.section import items
from cardgen._model.game import Game


def mixed_groups(game: Game) -> list[list[Node]]:
    """Each group's decks, as they are named in game.yaml."""
    entries = items(game.settings.get("mixed"))
    if all(isinstance(entry.value, str) for entry in entries):
        return [entries] if entries else []
    return [items(entry) for entry in entries]
