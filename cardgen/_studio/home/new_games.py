"""New games. Each gets a folder that was not there before."""

import itertools
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from cardgen._app.requests import path_of
from cardgen._app.starting import NewRequest, start_game
from cardgen._core.findings import OptionError, OutputError
from cardgen._data.locate import GAME_FILE
from cardgen._edit.source_text import SourceText
from cardgen._edit.tree_edits import TreeText
from cardgen._files.folders import is_installed
from cardgen._files.names import portable_name
from cardgen._files.staging import staged
from cardgen._project.scaffold import SCHEMA, with_schema_line
from cardgen._studio.home.gallery import sample_game
from cardgen._studio.live.state import GameSummary
from cardgen._studio.memory import remember_place
from cardgen._studio.studio import Studio, game_id


def open_new(studio: Studio, folder: Path) -> GameSummary:
    """A game that was deleted from this very place may still be open."""
    studio.close_game(game_id(path_of(folder)))
    return studio.open(folder).state.summary


def free_folder(place: Path, title: str) -> Path:
    name = portable_name(title, "My game")
    names = (f"{name} {number}" if number > 1 else name for number in itertools.count(1))
    return next(place / each for each in names if not os.path.lexists(place / each))


def game_from_design(place: Path, title: str, design: str, theme: str | None) -> Path:
    files = sample_game(design, title, theme)
    return write_game(place, title, {name.as_posix(): data for name, data in files.items()})


def copy_of_game(place: Path, title: str, source: Path) -> Path:
    with _new_folder(place, title) as folder:
        start_game(folder, NewRequest.of(source=str(source)))
        file = folder / GAME_FILE
        settings = TreeText(SourceText(file, file.read_bytes()))
        file.write_bytes(settings.with_value(settings.resolved(["title"]), title).source.to_bytes())
    return folder


def write_game(place: Path, title: str, contents: Mapping[str, bytes | Path]) -> Path:
    with _new_folder(place, title) as folder, staged(folder) as staging:
        for name, content in {**contents, SCHEMA.name: SCHEMA}.items():
            target = staging.path_for(folder / name)
            if isinstance(content, Path):
                shutil.copyfile(content, target)
            else:
                target.write_bytes(with_schema_line(content) if name == GAME_FILE else content)
    return folder


@contextmanager
def _new_folder(place: Path, title: str) -> Iterator[Path]:
    """If the game cannot be made whole, nothing is left of it."""
    if is_installed(place):
        raise OptionError("That folder is part of cardgen itself. Choose another place.")
    advice = "Check that the disk has room, or choose another place."
    try:
        place.mkdir(parents=True, exist_ok=True)
        (folder := free_folder(place, title)).mkdir()
    except OSError as error:
        raise OutputError(f"No folder can be made in {place}: {error.strerror}. {advice}") from None
    try:
        yield folder
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, OutputError | OSError):
            raise OutputError(f"The game cannot be written in {place}. {advice}") from None
        raise
    remember_place(place)
