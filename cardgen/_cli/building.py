"""build."""

import threading
from pathlib import Path
from typing import Any

import click

import cardgen
from cardgen._app.requests import Loader, path_of
from cardgen._cli.common import CardgenCommand, show_refusal
from cardgen._cli.findings_view import show_findings
from cardgen._cli.old_options import force_option, output_option, players_option
from cardgen._cli.option_types import at_commas
from cardgen._cli.options import games_argument, loads_games
from cardgen._cli.print_advice import holdings, printing_steps, size_advice
from cardgen._cli.print_options import (
    cache_option,
    ink_options,
    jpeg_option,
    paper_option,
    printer_option,
)
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.summaries import contents, say
from cardgen._core.findings import GameError, OptionError, OutputError
from cardgen._core.options import SEVERAL
from cardgen._core.wording import counted, listed


@click.command(cls=CardgenCommand)
@games_argument
@output_option("Where each game's folder goes. By default output.", True)
@paper_option(
    f"both a4 and letter. {SEVERAL[:-1]}",
    "papers",
    multiple=True,
    default=("a4", "letter"),
    callback=at_commas,
)
@printer_option
@ink_options
@jpeg_option
@click.option(
    "--zip", "archive", is_flag=True, help="Also pack it all into one file for playtesters."
)
@click.option("--watch", is_flag=True, help="Build again at every save, until Ctrl-C.")
@players_option()
@force_option
@cache_option
@loads_games
def build(
    games: tuple[str, ...], loader: Loader, output: Path | None, watch: bool, **options: Any
) -> None:
    """Validate, then write everything needed to play.

    That is the sheets, the rulebook, a tuck box, an image of each card, a contact sheet and the
    credits. With no GAME it builds ./game.yaml, or else every game in ./card_data.

    \b
    Example:
      cardgen build sharewood --paper letter --zip
    """
    if not watch:
        if not _build_all(loader.each(games), output, options):
            raise click.exceptions.Exit(1)
        return
    from cardgen._app.live.watching import saves

    if len(games) > 1:
        raise OptionError("--watch follows one game at a time.")
    path = path_of(games[0] if games else None)
    game = loader.read(path)
    for _ in saves(game, threading.Event(), ignore=[Path(output or "output", game.name)]):
        try:
            _build_all([loader.read(path)], output, options)
        except (OptionError, OutputError) as error:  # The next save may well mend it.
            click.echo(f"Error: {error}", err=True)
        click.echo("Watching for saves. Press Ctrl-C to stop.", err=True)


def _build_all(games: "list[cardgen.Game]", output: Path | None, options: dict[str, Any]) -> bool:
    if len({game.name for game in games}) < len(games):
        raise OptionError(
            "Two of these games have one name. Build them apart, each with its own -o."
        )
    results = []
    for game in games:
        try:
            with progress_bar() as progress:
                results.append(cardgen.build(game, output, progress=progress, **options))
        except GameError as error:
            show_refusal(error, game, f"{game.name}: ")
        else:
            _show_result(game, results[-1])
    if results:
        folders = listed(result.folder for result in results)
        advice = {printing_steps(result.printouts[0]) for result in results}
        closing = (
            advice.pop() if len(advice) == 1 else "Print at 100% (actual size), as each sheet says."
        )
        say(f"Wrote PDF sheets, card images and more to {folders}. {closing}")
    return len(results) == len(games)


def _show_result(game: "cardgen.Game", result: "cardgen.Result") -> None:
    show_findings(result.findings)
    say(contents(game))
    for printout in result.printouts:
        say(f"  {printout.path}: {holdings(printout)}")
        for path in printout.cut_files:
            say(f"  {path}: outlines for a cutting machine")
    say(f"  {result.images[0].parent}: {counted(len(result.images), 'image')}")
    say(f"  and {listed((path.name for path in result.extras), 20)}")
    if advice := size_advice(result.printouts[0]):
        say(f"  {advice}")
    written = {*result.extras, *(printout.path for printout in result.printouts)}
    earlier = sorted({*result.folder.glob("*.pdf"), *result.folder.glob("*.zip")} - written)
    if earlier:
        say(f"  Not built this time, so perhaps out of date: {listed(p.name for p in earlier)}")


COMMANDS = (build,)
