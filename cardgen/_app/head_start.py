"""Puts the other cores to work while a command is still loading its code."""

import pickle
from collections.abc import Callable
from functools import partial

from cardgen._model.game import Game
from cardgen._workers.cache import Cache
from cardgen._workers.keepsakes import Keepsakes
from cardgen._workers.pool import (
    call_while_importing,
    expect_import,
    expect_map,
    usable_cores,
    warm_up,
)

_CARDS_WORTH_HELP = 500
_READY_MADE_WEIGHT = 4
_BUILD_WEIGHT = 30  # Its images will need the workers anyway.


def read_early(read: Callable[[], list[Game]], module: str) -> list[Game]:
    """`module` is what the command will do to the games."""
    return call_while_importing(module, lambda: list(map(_with_packed_reader, read())))


def _with_packed_reader(game: Game) -> Game:
    """Else receiving the game would load all the code that has read it."""
    for each in (game, game.source):
        if each and each.read_for:
            each.read_for = partial(_read_packed, pickle.dumps(each.read_for))
            each.read_again = partial(_read_packed, pickle.dumps(each.read_again))
    return game


def _read_packed(packed: bytes, *players: int) -> Game:
    game: Game = pickle.loads(packed)(*players)
    return game


def expect_sheets() -> None:
    for module in (
        "cardgen._sheets.impose",
        "PIL.ImageCms",
        "PIL.JpegImagePlugin",
        "PIL.PngImagePlugin",
    ):
        expect_import(module)


def expect_images() -> None:
    """One worker is worth having even for one image, as it spares this process loading PDFium."""
    warm_up(int(usable_cores() > 1), "cardgen._paint.pdfium")
    expect_import("cardgen._paint.raster")


def expect_faces(game: Game, use_cache: bool, is_build: bool = False) -> None:
    """Only a guess. A game that has been here before is likely to be in the cache."""
    decks = game.decks.values()
    work = sum(len(deck) * (_READY_MADE_WEIGHT if deck.is_ready_made else 1) for deck in decks)
    if work * (_BUILD_WEIGHT if is_build else 1) >= _CARDS_WORTH_HELP:
        keepsakes = Keepsakes(Cache.of_user(use_cache), game.folders)
        if not keepsakes.get(key := f"seen {game.location.file}"):
            expect_map("cardgen._faces.maker")
            keepsakes.put(key, True)
