"""pdf and png."""

import click

from cardgen._app.print_requests import PdfRequest, PngRequest
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, one_game
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import game_argument, loader_players, loads_games, takes
from cardgen._cli.print_advice import holdings, printing_steps, size_advice
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.reprinting import on_the_same_cards, show_outdated
from cardgen._cli.summaries import game_summary, say
from cardgen._core.wording import counted, listed


@click.command(cls=CardgenCommand)
@game_argument
@takes(PdfRequest, before={"force": loader_players})
@loads_games
def pdf(game: str | None, loader: Loader, request: PdfRequest) -> None:
    """Write sheets of cards to print and cut.

    \b
    Example:
      cardgen pdf shopgifting-mean --paper letter --deck items
    """
    from cardgen._app.printing import print_sheets

    base, loaded = request.base_game(loader, game), one_game(loader, game)
    with progress_bar() as progress:
        result = print_sheets(loaded, request, base, progress)
    show_findings(result.findings)
    say(game_summary(loaded))
    if result.outdated:
        show_outdated(result.outdated, loaded)
    if not result.printouts:
        idle = "Nothing needs printing" if result.outdated or base else "Nothing has changed"
        say(f"{idle}, so nothing was written.")
        return
    if request.changed:
        say(f"When the new ones are printed, run `{on_the_same_cards('mark-printed')}`.")
    (printout,) = result.printouts
    if printout.cut_files:
        say(f"For a cutting machine: {listed(printout.cut_files)}.")
    if advice := size_advice(printout):
        say(advice)
    say(f"Wrote {printout.path}: {holdings(printout)}. {printing_steps(printout)}")


@click.command(cls=CardgenCommand)
@game_argument
@takes(PngRequest, before={"force": loader_players})
@loads_games
def png(game: str | None, loader: Loader, request: PngRequest) -> None:
    """Write an image of each distinct face.

    \b
    Example:
      cardgen png sharewood --bleed 3.175 --sides both
    """
    from cardgen._app.printing import draw_images

    loaded = one_game(loader, game)
    with progress_bar() as progress:
        result = draw_images(loaded, request, progress)
    show_findings(result.findings)
    say(game_summary(loaded))
    if request.transparent and all(d.format.shape == "rectangle" for d in loaded.decks.values()):
        say("No deck has a round or hex shape, so --transparent changed nothing.")
    say(
        f"Wrote {counted(len(result.images), 'image')} to {result.folder}. "
        f"They print true to size at {request.dpi:g} dpi."
    )


COMMANDS = (pdf, png)
