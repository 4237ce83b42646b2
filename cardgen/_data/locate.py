"""From what the user calls a game to the file that describes it."""

import os
import re
from pathlib import Path

from cardgen._core.findings import OptionError
from cardgen._core.wording import listed, nearest
from cardgen._data.image_folder import images_in, unread_in
from cardgen._data.sheet_links import is_link
from cardgen._files.folders import BUNDLED
from cardgen._files.settings import studio_games_folder

GAME_FILE = "game.yaml"
_SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv")
_WITH_PART = re.compile(r"(.{1,1000}?\.(?:xls[xm]?|ods|ya?ml|json)) ?#(.+)", re.IGNORECASE)


def split_part(name: str) -> tuple[str, str | None]:
    """The file and the sheet of 'cards.xlsx#Items'."""
    match = _WITH_PART.fullmatch(name)
    return (match[1], match[2]) if match else (name, None)


def games_in(card_data: Path) -> dict[str, Path]:
    return {path.parent.name: path.resolve() for path in sorted(card_data.glob(f"*/{GAME_FILE}"))}


def bundled_games() -> dict[str, Path]:
    """The examples are found by name, but are no game to play, so are not in card_data."""
    examples = BUNDLED / "templates" / "examples" / GAME_FILE
    return games_in(BUNDLED / "card_data") | {"examples": examples}


def locate(name: str | os.PathLike[str]) -> Path:
    """The game.yaml, the bare data file or the folder of card images that `name` stands for."""
    if is_link(str(name)):
        raise OptionError(
            "cardgen builds from files. Fetch a Google Sheet first, with: "
            f'cardgen pull "{name}" -o cards.csv'
        )
    path = Path(name)
    for candidate in (path / GAME_FILE, path):
        if os.path.isfile(candidate):  # noqa: PTH113 (Path.is_file raises on an over-long name)
            return candidate.parent.resolve() / candidate.name
    file_name, sheet = split_part(path.name)
    if sheet and os.path.isfile(path.with_name(file_name)):  # noqa: PTH113
        return path.parent.resolve() / path.name
    known = bundled_games() | games_in(Path("card_data"))
    if str(path) in known:
        return known[str(path)]
    if os.path.isdir(path):  # noqa: PTH112
        return _in_folder(path)
    match = nearest(str(path), [*known, *(p.name for p in Path().glob("*.*"))])
    hint = f"Did you mean '{match}'?" if match else f"Give a folder, or one of: {listed(known)}."
    raise OptionError(f"There is no game called '{path}'. {_made_in_studio(str(path)) or hint}")


def _made_in_studio(name: str | None = None) -> str:
    """Where that game is, or with no name any game. A new terminal does not start there."""
    games = games_in(studio_games_folder())
    match = next(iter(games), None) if name is None else nearest(name, games)
    return (
        f'A game from the studio is named by its folder: "{games[match].parent}"' if match else ""
    )


def _in_folder(folder: Path) -> Path:
    sheets = spreadsheets_in(folder)
    if images_in(folder) or (unread_in(folder) and not sheets):
        return folder.resolve()
    if len(sheets) == 1:
        return locate(sheets[0])
    hint = f"Name one of its spreadsheets: {listed(sheets)}." if sheets else ""
    hint = hint or "`cardgen new` starts a game."
    raise OptionError(f"The folder '{folder}' has no {GAME_FILE}. {hint}")


def spreadsheets_in(folder: Path) -> list[Path]:
    """Not the lock files of spreadsheet programs, which start with ~$ or a dot."""
    found = (path for path in folder.glob("[!.~]*") if path.suffix.lower() in _SPREADSHEETS)
    return sorted(found)


def games_here() -> list[Path]:
    """The games meant when none is named."""
    if Path(GAME_FILE).is_file():
        return [locate(GAME_FILE)]
    if games := games_in(Path("card_data")):
        return list(games.values())
    if sheets := spreadsheets_in(Path()):
        raise OptionError(f"There is no {GAME_FILE} here. Name a spreadsheet: {listed(sheets)}.")
    raise OptionError(
        f"There is no {GAME_FILE} or card_data/ here. Name a game's folder, start one with "
        f"`cardgen new my-game`, or try one of: {listed(bundled_games())}. "
        f"{_made_in_studio()}".strip()
    )
