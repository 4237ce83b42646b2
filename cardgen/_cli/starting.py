"""new, icons and pull."""

from pathlib import Path

import click

from cardgen._app.starting import (
    IconsRequest,
    NewRequest,
    PullRequest,
    designs_and_themes,
    draw_icons,
    find_icons,
    pull_each,
    start_game,
)
from cardgen._cli.common import CardgenCommand
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import click_option, complete_game, json_option, takes
from cardgen._cli.output import echo_json, say
from cardgen._core.source import display_path
from cardgen._core.wording import counted, excerpt

_MOST_LISTED = 12


@click.command(cls=CardgenCommand)
@click.argument(
    "folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False, path_type=Path)
)
@click_option(NewRequest, "source", shell_complete=complete_game)
@takes(NewRequest, without=["source"])
def new_command(folder: Path | None, request: NewRequest) -> None:
    """Start a game that already builds. No existing file is ever replaced.

    Without DIR, this lists the ready-made designs and themes.

    \b
    Example:
      cardgen new my-game --from sharewood
      cardgen new my-game --design deck-builder
      cardgen new my-game --from cards.xlsx --design trading-card --theme gothic
    """
    if folder is None:
        if request != NewRequest():
            raise click.UsageError("Name a folder for the game, as in: cardgen new my-game")
        _list_designs()
        return
    files, findings = start_game(folder, request)
    show_findings(findings, notes=True)
    for path in files[:_MOST_LISTED]:
        say(f"  {path}")
    if len(files) > _MOST_LISTED:
        say("  …")
    name = f'"{folder}"' if " " in str(folder) else folder
    say(f"Wrote {counted(len(files), 'file')}. Edit them, then run: cardgen build {name}")


def _list_designs() -> None:
    page = click.HelpFormatter()
    for heading, descriptions in designs_and_themes().items():
        with page.section(heading):
            page.write_dl(descriptions)
    page.write_paragraph()
    page.write_text("Start a game with: cardgen new my-game --design NAME [--theme NAME]")
    click.echo(page.getvalue(), nl=False)


@click.command(cls=CardgenCommand)
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@takes(IconsRequest)
@json_option
def icons_command(words: tuple[str, ...], request: IconsRequest, as_json: bool) -> None:
    """Find bundled icons by name.

    Names with all the words are listed, or else those with any. Use one as {name} in card text,
    or as <icon name="name"/> in a layout.

    \b
    Example:
      cardgen icons sword -o swords.png
    """
    query = " ".join(words)
    found = find_icons(query)
    if as_json:
        echo_json({"icons": found})
    elif found:
        click.echo("\n".join(found))
    if not found:
        advice = "Try a shorter or plainer word."
        click.echo(f"No icon's name holds {excerpt(query)}. {advice}", err=True)
    elif path := request.output:
        click.echo(f"Drew {counted(draw_icons(found, path), 'icon')} in {path}.", err=True)


@click.command(cls=CardgenCommand)
@click.argument("source", metavar="[GAME | LINK]", required=False, shell_complete=complete_game)
@takes(PullRequest)
def pull_command(source: str | None, request: PullRequest) -> None:
    """Fetch Google Sheets into local files. No other command goes online.

    For a GAME, every link under its decks' `cards` is fetched into its sheets/ folder. A sheet
    must be shared with anyone who has the link. If a fetch fails, the earlier copy is kept.

    \b
    Example:
      cardgen pull my-game
      cardgen pull "https://docs.google.com/spreadsheets/d/KEY/edit#gid=0" -o cards.csv
    """
    for path, changed in pull_each(source, request):
        say(f"Wrote {display_path(path)}." if changed else f"{display_path(path)} is up to date.")
