"""Where a game's output goes, and where it must not."""

import os
from functools import cached_property
from pathlib import Path

from cardgen._core.findings import OptionError, OutputError
from cardgen._core.wording import Worded
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._model.game import Game, with_left_out


def output_folder(game: Game, output: str | os.PathLike[str] = "output") -> Path:
    # A folder's name is kept as it is; a data file's stem could be "..".
    folder = Path(output, game.name if game.name.strip(". ") else "game")
    return folder / game.language if game.source and game.language else folder


def unnamed(path: Path, option: str = "-o") -> Path:
    """A path that cardgen chose, once it is known not to lead out of the working folder."""
    _refuse_way_out(path, Path(), option)
    return path


class Fence:
    """Refuses the files that a run must not write.

    A downloaded game may bring links in output/. Only the folder that the user `named` is trusted,
    wherever it leads.
    """

    def __init__(self, game: Game, named: str | os.PathLike[str] | None) -> None:
        self._game = game
        self._root = Path(named or "")
        self._passed: set[tuple[Path, str]] = set()

    def check(self, path: Path) -> None:
        if (path.parent, path.suffix) in self._passed and not path.is_symlink():
            return
        _refuse_way_out(path, self._root, "-o")
        if path.suffix in IMAGE_SUFFIXES:
            self._refuse_deck(path.parent)
        self._passed.add((path.parent, path.suffix))

    def check_folder(self, folder: Path, for_images: bool) -> None:
        _refuse_way_out(folder, self._root, "-o")
        if for_images:
            self._refuse_deck(folder)

    def _refuse_deck(self, folder: Path) -> None:
        is_there = os.path.isdir(folder)  # noqa: PTH112 (Path.is_dir raises for an overlong name)
        if is_there and any(map(folder.samefile, self._deck_folders)):
            raise OptionError(
                f"The game's cards are the pictures in '{folder}', so images written there would "
                "become cards too. Nothing was written." + Worded(" Choose another folder with -o.")
            )

    @cached_property
    def _deck_folders(self) -> set[Path]:
        cards = (card for deck in self._game.decks.values() for card in with_left_out(deck))
        files = {card.location.file for card in (*cards, *self._game.shelved)}
        folders = {file.parent for file in files if file.suffix.lower() in IMAGE_SUFFIXES}
        return set(filter(Path.is_dir, folders))


def _refuse_way_out(path: Path, root: Path, option: str) -> None:
    inside, step = _real(root), root
    for part in path.relative_to(root).parts:
        step /= part
        if not _real(step).is_relative_to(inside):
            raise OutputError(
                f"{step} is a link to {_real(step)}, which is outside {inside}. Nothing was "
                "written. Delete the link"
                + Worded(f", or name the place to write to with {option}.", ".")
            )


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises if links go round in a circle.
