"""pdf, png and build."""

from typing import TYPE_CHECKING

import click

from cardgen._app.head_start import expect_faces, expect_images, expect_sheets, read_early
from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, one_game, show_refusal
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import game_argument, games_argument, loader_players, loads_games, takes
from cardgen._cli.output import progress_bar, say
from cardgen._cli.summaries import game_summary, holdings, printing_steps, size_advice
from cardgen._core.findings import GameError, OptionError, OutputError
from cardgen._core.wording import counted, listed
from cardgen._model.game import Game

if TYPE_CHECKING:
    from cardgen._app.results import Result

_PRINTING = "cardgen._app.printing"
_watch = click.option("--watch", is_flag=True, help="Build again at every save, until Ctrl-C.")


@click.command(cls=CardgenCommand)
@game_argument
@takes(PdfRequest, before={"force": loader_players})
@loads_games
def pdf_command(game: str | None, loader: Loader, request: PdfRequest) -> None:
    """Write sheets of cards to print and cut.

    \b
    Example:
      cardgen pdf shopgifting-mean --paper letter --deck items
    """
    expect_sheets()
    base, loaded = request.base_game(loader, game), one_game(loader, game, _PRINTING)
    expect_faces(loaded, request.cache)
    from cardgen._app.printing import paper_advice, print_sheets

    with progress_bar() as progress:
        result = print_sheets(loaded, request, base, progress)
    show_findings(result.findings)
    say(game_summary(loaded, result.printed_counts))
    if result.outdated:
        from cardgen._cli.reprinting import show_outdated

        show_outdated(result.outdated, loaded)
    if not result.printouts:
        idle = "Nothing needs printing" if result.outdated or base else "Nothing has changed"
        say(f"{idle}, so nothing was written.")
        return
    if request.changed:
        from cardgen._cli.reprinting import on_the_same_cards

        say(f"When the new ones are printed, run `{on_the_same_cards('mark-printed')}`.")
    (printout,) = result.printouts
    if printout.cut_files:
        say(f"For a cutting machine: {listed(printout.cut_files)}.")
    if advice := size_advice(printout):
        say(advice)
    if advice := paper_advice(request):
        say(advice)
    say(f"Wrote {printout.path}: {holdings(printout)}. {printing_steps(printout)}")


@click.command(cls=CardgenCommand)
@game_argument
@takes(PngRequest, before={"force": loader_players})
@loads_games
def png_command(game: str | None, loader: Loader, request: PngRequest) -> None:
    """Write an image of each distinct face.

    \b
    Example:
      cardgen png sharewood --bleed 3.175 --sides both
    """
    expect_images()
    loaded = one_game(loader, game, _PRINTING)
    from cardgen._app.printing import draw_images

    with progress_bar() as progress:
        result = draw_images(loaded, request, progress)
    show_findings(result.findings)
    say(game_summary(loaded, result.printed_counts))
    if request.transparent and all(d.format.shape == "rectangle" for d in loaded.decks.values()):
        say("No deck has a round or hex shape, so --transparent changed nothing.")
    say(
        f"Wrote {counted(len(result.images), 'image')} to {result.folder}. "
        f"They print true to size at {request.dpi:g} dpi."
    )


@click.command(cls=CardgenCommand)
@games_argument
@takes(BuildRequest, before={"force": lambda command: _watch(loader_players(command))})
@loads_games
def build_command(
    games: tuple[str, ...], loader: Loader, request: BuildRequest, watch: bool
) -> None:
    """Validate, then write everything needed to play.

    That is the sheets, the rulebook, a tuck box, an image of each card, a contact sheet and the
    credits. With no GAME it builds ./game.yaml, or else every game in ./card_data.

    \b
    Example:
      cardgen build sharewood --paper letter --zip
    """
    loaded = [] if watch else read_early(lambda: loader.each(games), "cardgen._app.building")
    from cardgen._app.building import distinct_games, each_save

    if not watch:
        if not _build_all(distinct_games(loaded), request):
            raise click.exceptions.Exit(1)
        return
    for path in each_save(loader, games, request):
        try:
            _build_all([loader.read(path)], request)
        except (OptionError, OutputError) as error:  # The next save may well mend it.
            click.echo(f"Error: {error}", err=True)
        click.echo("Watching for saves. Press Ctrl-C to stop.", err=True)


def _build_all(games: list[Game], request: BuildRequest) -> bool:
    results = []
    for game in games:
        expect_faces(game, request.cache, is_build=True)
        from cardgen._app.building import build_game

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


def _show_result(game: Game, result: "Result") -> None:
    show_findings(result.findings)
    say(game_summary(game, result.printed_counts))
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
