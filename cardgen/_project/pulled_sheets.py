"""Keeping local copies of Google Sheets. A copy is replaced only by a sheet that can be read."""

from pathlib import Path

from cardgen._core.findings import Findings, OptionError, Problem
from cardgen._core.source import Location
from cardgen._data.csv_file import parse_csv
from cardgen._data.download import download
from cardgen._data.section import entries, items
from cardgen._data.sheet_links import SheetLink, is_link, parse_link
from cardgen._data.workbooks.reader import is_workbook
from cardgen._data.yaml_file import read_yaml
from cardgen._files.folders import Folders
from cardgen._files.staging import staged
from cardgen._files.textfile import decode

_FORMATS = ("csv", "tsv", "xlsx", "ods")


def linked_sheets(game_file: Path, findings: Findings) -> dict[Path, tuple[SheetLink, Location]]:
    """Each link among the decks' `cards`, by the file that holds its copy."""
    sheets, folder = {}, game_file.parent
    with findings.catching(Location(game_file)):
        root = read_yaml(Folders(folder).file(game_file.name), findings)
        decks = entries(entries(root, game_file.name, findings).get("decks"), "'decks'", findings)
        sources = (entries(deck, "a deck", findings).get("cards") for deck in decks.values())
        for node in (node for source in sources for node in items(source)):
            if isinstance(node.value, str) and is_link(node.value):
                with findings.catching(node.location):
                    link = parse_link(node.value)
                    sheets[_inside(folder, link.local_name)] = link, node.location
    return sheets


def pull_sheet(link: SheetLink, target: Path) -> bool:
    """Whether the file changed. Raises a Problem, and leaves it alone, if the fetch fails."""
    file_format = target.suffix.lower().lstrip(".")
    if file_format not in _FORMATS:
        raise OptionError(f"'{target}' must end in .csv, .tsv, .xlsx or .ods.")
    content = download(link, file_format)
    if not _is_readable_sheet(content, target):
        hint = "Check that the link is to the tab that has the cards."
        raise Problem("pull-failed", "what Google sent holds no cards", hint)
    with staged(target.parent) as staging:
        if target.is_file() and target.read_bytes() == content:
            return False
        staging.path_for(target).write_bytes(content)
    return True


def _is_readable_sheet(content: bytes, target: Path) -> bool:
    if target.suffix.lower() in (".xlsx", ".ods"):
        return is_workbook(content)
    try:
        return bool(parse_csv(decode(content, target).text, target, Findings()).value)
    except Problem:
        return False


def _inside(folder: Path, name: str) -> Path:
    try:
        if (folder / name).resolve().is_relative_to(folder):
            return folder / name
    except (OSError, RuntimeError):
        pass
    hint = "Remove the link, so that cardgen can make a folder there."
    raise Problem("outside-game", f"'{name}' leads outside the game's folder", hint)
