"""Keeping local copies of Google Sheets. A copy is replaced only by a sheet that can be read."""

from pathlib import Path

from cardgen._core.findings import Findings, OptionError, Problem, has_errors
from cardgen._core.source import Location
from cardgen._data.csv_file import parse_csv
from cardgen._data.download import download
from cardgen._data.locate import games_here, locate
from cardgen._data.section import entries, items
from cardgen._data.sheet_links import SheetLink, is_link, parse_link
from cardgen._data.workbooks.reader import is_workbook
from cardgen._data.yaml_file import read_yaml
from cardgen._files.folders import Folders
from cardgen._files.staging import staged
from cardgen._files.textfile import decode

_FORMATS = ("csv", "tsv", "xlsx", "ods")
Sheets = dict[Path, tuple[SheetLink, Location | None]]
"""Each link and where it is written, by the file that holds its copy."""


def sheets_to_pull(source: str | None, output: Path | None, findings: Findings) -> Sheets:
    if source and is_link(source):
        if output is None and Path("cards.csv").exists():
            raise OptionError("There is already a cards.csv here. To replace it, add -o cards.csv.")
        try:
            return {output or Path("cards.csv"): (parse_link(source), None)}
        except Problem as problem:
            raise problem.as_option_error() from None
    if output:
        raise OptionError("-o goes with a link. A game's sheets are kept in its sheets/ folder.")
    sheets: Sheets = {}
    for path in [locate(source)] if source else games_here():
        if path.suffix.lower() in (".yaml", ".yml"):
            _add_links(sheets, path, findings)
    if not sheets and not has_errors(findings):
        raise OptionError(
            "No deck has a Google Sheets link as its `cards`, so there is nothing to fetch."
        )
    return sheets


def _add_links(sheets: Sheets, game_file: Path, findings: Findings) -> None:
    folder = game_file.parent
    with findings.catching(Location(game_file)):
        root = read_yaml(Folders(folder).file(game_file.name), findings)
        decks = entries(entries(root, game_file.name, findings).get("decks"), "'decks'", findings)
        sources = (entries(deck, "a deck", findings).get("cards") for deck in decks.values())
        for node in (node for source in sources for node in items(source)):
            if isinstance(node.value, str) and is_link(node.value):
                with findings.catching(node.location):
                    link = parse_link(node.value)
                    sheets[_inside(folder, link.local_name)] = link, node.location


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
