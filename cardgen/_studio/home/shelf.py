"""The games that the home screen lists."""

import os
from pathlib import Path
from typing import Literal

import click

from cardgen._data.locate import GAME_FILE, bundled_games, split_part
from cardgen._files.folders import is_installed
from cardgen._model.game import Game
from cardgen._studio.memory import remembered
from cardgen._studio.messages import Message, NotFound

Standing = Literal["own", "bare", "bundled"]


class ShelfGame(Message, frozen=True):
    path: str
    title: str
    place: str
    """Its folder, or the spreadsheet that it is."""
    opened: float | None = None
    """In seconds since 1970."""
    is_missing: bool = False


def recent_shelf() -> list[ShelfGame]:
    return [
        ShelfGame(visit.path, visit.title, str(place), visit.opened, not os.path.exists(file))  # noqa: PTH110
        for visit in remembered().recent
        for file in [_file_of(visit.path)]
        for place in [file.parent if file.name == GAME_FILE else file]
    ]


def bundled_shelf() -> list[ShelfGame]:
    games = bundled_games().items()
    return [
        ShelfGame(str(path), name.replace("-", " ").capitalize(), str(path.parent))
        for name, path in games
    ]


def standing_of(game: Game) -> Standing:
    """Only a game of one's own can be changed in every way."""
    if is_installed(game.folders.game):
        return "bundled"
    return "bare" if game.is_bare and game.location.file.name != GAME_FILE else "own"


def show_in_folder(path: str) -> None:
    """It points the file out in the computer's file manager, and never opens or runs it."""
    file = _file_of(path)
    if not (file.is_absolute() and os.path.exists(file)):  # noqa: PTH110
        raise NotFound("That folder has been moved or deleted.")
    click.launch(str(file), locate=True)


def _file_of(path: str) -> Path:
    return Path(split_part(path)[0])
