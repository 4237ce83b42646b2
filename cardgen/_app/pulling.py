"""Fetching a game's Google Sheets, or one that a link names."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen._app.requests import output_option
from cardgen._core.findings import Findings, GameError, OptionError, Problem, has_errors
from cardgen._core.options import Request
from cardgen._core.source import Location
from cardgen._data.locate import games_here, locate
from cardgen._data.sheet_links import SheetLink, is_link, parse_link

Sheets = dict[Path, tuple[SheetLink, Location | None]]


class PullRequest(Request):
    output: Path | None = output_option(
        "For a LINK, the file to write: .csv or .tsv for its tab, .xlsx or .ods for all."
    )


class PulledSheet(NamedTuple):
    path: Path
    changed: bool


def pull_each(source: str | None, request: PullRequest) -> Iterator[PulledSheet]:
    """Each sheet as it arrives. Those that fail raise one GameError, after the others."""
    from cardgen._project.pulled_sheets import pull_sheet

    findings = Findings()
    if source and is_link(source):
        sheets = _one_sheet(source, request.output)
    elif request.output:
        raise OptionError("-o goes with a link. A game's sheets are kept in its sheets/ folder.")
    else:
        sheets = _sheets_of(source, findings)
    for target, (link, location) in sheets.items():
        with findings.catching(location):
            yield PulledSheet(target, pull_sheet(link, target))
    if has_errors(findings):
        raise GameError(findings)


def _one_sheet(link: str, output: Path | None) -> Sheets:
    if output is None and Path("cards.csv").exists():
        raise OptionError("There is already a cards.csv here. To replace it, add -o cards.csv.")
    try:
        return {output or Path("cards.csv"): (parse_link(link), None)}
    except Problem as problem:
        raise problem.as_option_error() from None


def _sheets_of(game: str | None, findings: Findings) -> Sheets:
    from cardgen._project.pulled_sheets import linked_sheets

    sheets: Sheets = {}
    for path in [locate(game)] if game else games_here():
        if path.suffix.lower() in (".yaml", ".yml"):
            sheets.update(linked_sheets(path, findings))
    if not sheets and not has_errors(findings):
        raise OptionError(
            "No deck has a Google Sheets link as its `cards`, so there is nothing to fetch."
        )
    return sheets
