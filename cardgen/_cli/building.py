"""build."""

import click

import cardgen
from cardgen._app.print_requests import BuildRequest
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, show_refusal
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import games_argument, loader_players, loads_games, takes
from cardgen._cli.print_advice import holdings, printing_steps, size_advice
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.summaries import game_summary, say
from cardgen._core.findings import GameError, OptionError, OutputError
from cardgen._core.wording import counted, listed

_watch = click.option("--watch", is_flag=True, help="Build again at every save, until Ctrl-C.")


@click.command(cls=CardgenCommand)
@games_argument
@takes(BuildRequest, before={"force": lambda command: _watch(loader_players(command))})
@loads_games
def build(games: tuple[str, ...], loader: Loader, request: BuildRequest, watch: bool) -> None:
    """Validate, then write everything needed to play.

    That is the sheets, the rulebook, a tuck box, an image of each card, a contact sheet and the
    credits. With no GAME it builds ./game.yaml, or else every game in ./card_data.

    \b
    Example:
      cardgen build sharewood --paper letter --zip
    """
    from cardgen._app.building import distinct_games, each_save

    if not watch:
        if not _build_all(distinct_games(loader.each(games)), request):
            raise click.exceptions.Exit(1)
        return
    for path in each_save(loader, games, request):
        try:
            _build_all([loader.read(path)], request)
        except (OptionError, OutputError) as error:  # The next save may well mend it.
            click.echo(f"Error: {error}", err=True)
        click.echo("Watching for saves. Press Ctrl-C to stop.", err=True)


def _build_all(games: "list[cardgen.Game]", request: BuildRequest) -> bool:
    from cardgen._app.building import build_game

    results = []
    for game in games:
        try:
            with progress_bar() as progress:
                results.append(build_game(game, request, progress))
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
    say(game_summary(game))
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
