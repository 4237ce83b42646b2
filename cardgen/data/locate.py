"""From what the user calls a game to the file that describes it."""

import os
from pathlib import Path

from cardgen.core.findings import OptionError
from cardgen.core.folders import BUNDLED
from cardgen.core.wording import listed, nearest

GAME_FILE = "game.yaml"


def games_in(card_data: Path) -> dict[str, Path]:
    return {path.parent.name: path.resolve() for path in sorted(card_data.glob(f"*/{GAME_FILE}"))}


def bundled_games() -> dict[str, Path]:
    return games_in(BUNDLED / "card_data")


def locate(name: str | os.PathLike[str]) -> Path:
    """The game.yaml, or the bare data file, that `name` stands for."""
    path = Path(name)
    for candidate in (path / GAME_FILE, path):
        if os.path.isfile(candidate):  # noqa: PTH113 (Path.is_file raises on an over-long name)
            return candidate.parent.resolve() / candidate.name
    known = bundled_games() | games_in(Path("card_data"))
    if str(path) in known:
        return known[str(path)]
    if os.path.isdir(path):  # noqa: PTH112
        raise OptionError(f"The folder '{path}' has no {GAME_FILE}. `cardgen new` starts a game.")
    match = nearest(str(path), [*known, *(p.name for p in Path().glob("*.*"))])
    hint = f"Did you mean '{match}'?" if match else f"Give a folder, or one of: {listed(known)}."
    raise OptionError(f"There is no game called '{path}'. {hint}")


def games_here() -> list[Path]:
    """The games meant when none is named."""
    if Path(GAME_FILE).is_file():
        return [locate(GAME_FILE)]
    if games := games_in(Path("card_data")):
        return list(games.values())
    raise OptionError(
        f"There is no {GAME_FILE} or card_data/ here. Name a game's folder, start one with "
        f"`cardgen new my-game`, or try one of: {listed(bundled_games())}."
    )
