"""Starts the helpers that a game will need, so that they load while this process does."""

from cardgen._model.game import Game
from cardgen._workers.cache import Cache
from cardgen._workers.keepsakes import Keepsakes
from cardgen._workers.pool import expect_map

_CARDS_WORTH_HELP = 500
_READY_MADE_WEIGHT = 4
_BUILD_WEIGHT = 30  # Its images will need the workers anyway.


def expect_faces(game: Game, use_cache: bool, is_build: bool = False) -> None:
    """Only a guess. A game that has been here before is likely to be in the cache."""
    decks = game.decks.values()
    work = sum(len(deck) * (_READY_MADE_WEIGHT if deck.is_ready_made else 1) for deck in decks)
    if work * (_BUILD_WEIGHT if is_build else 1) >= _CARDS_WORTH_HELP:
        keepsakes = Keepsakes(Cache.of_user(use_cache), game.folders)
        if not keepsakes.get(key := f"seen {game.location.file}"):
            expect_map("cardgen._faces.maker")
            keepsakes.put(key, True)
