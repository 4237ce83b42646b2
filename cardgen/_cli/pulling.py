"""pull."""

from pathlib import Path

import click

from cardgen._cli.common import CardgenCommand
from cardgen._cli.completion import complete_game
from cardgen._cli.old_options import output_option
from cardgen._cli.summaries import say
from cardgen._core.findings import Findings, GameError, OptionError, Problem, has_errors
from cardgen._core.source import Location, display_path
from cardgen._data.locate import games_here, locate
from cardgen._data.sheet_links import SheetLink, is_link, parse_link

Sheets = dict[Path, tuple[SheetLink, Location | None]]


@click.command(cls=CardgenCommand)
@click.argument("source", metavar="[GAME | LINK]", required=False, shell_complete=complete_game)
@output_option("For a LINK, the file to write: .csv or .tsv for its tab, .xlsx or .ods for all.")
def pull(source: str | None, output: Path | None) -> None:
    """Fetch Google Sheets into local files. No other command goes online.

    For a GAME, every link under its decks' `cards` is fetched into its sheets/ folder. A sheet
    must be shared with anyone who has the link. If a fetch fails, the earlier copy is kept.

    \b
    Example:
      cardgen pull my-game
      cardgen pull "https://docs.google.com/spreadsheets/d/KEY/edit#gid=0" -o cards.csv
    """
    from cardgen._project.pulled_sheets import pull_sheet

    findings = Findings()
    if source and is_link(source):
        sheets = _one_sheet(source, output)
    elif output:
        raise OptionError("-o goes with a link. A game's sheets are kept in its sheets/ folder.")
    else:
        sheets = _sheets_of(source, findings)
    for target, (link, location) in sheets.items():
        with findings.catching(location):
            changed = pull_sheet(link, target)
            say(
                f"Wrote {display_path(target)}."
                if changed
                else f"{display_path(target)} is up to date."
            )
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


COMMANDS = (pull,)
