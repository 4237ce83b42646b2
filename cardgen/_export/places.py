"""Where a game's output goes."""

import os
from pathlib import Path

from cardgen._core.model import Game


def output_folder(game: Game, output: str | os.PathLike[str] = "output") -> Path:
    # A folder's name is kept as it is; a data file's stem could be "..".
    folder = Path(output, game.name if game.name.strip(". ") else "game")
    return folder / game.language if game.source and game.language else folder
