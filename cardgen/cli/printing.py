"""build, pdf and png."""

from pathlib import Path
from typing import Any

import click

import cardgen
from cardgen.cli.common import (
    CardgenCommand,
    Loader,
    force_option,
    loads_games,
    selects_cards,
    show_refusal,
)
from cardgen.cli.findings_view import show_findings
from cardgen.cli.print_advice import holdings, printing_steps
from cardgen.cli.print_options import (
    PAPER_HELP,
    cache_option,
    ink_options,
    pdf_output_option,
    pixel_options,
    printer_option,
    sheet_options,
    side_options,
)
from cardgen.cli.progress_bar import progress_bar
from cardgen.cli.summaries import contents, say
from cardgen.core.findings import GameError, OptionError
from cardgen.core.wording import counted, listed

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(cls=CardgenCommand)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "-o", "--output", type=_FOLDER, default="output", help="Where each game's folder goes."
)
@click.option(
    "--paper",
    "papers",
    metavar="SIZE",
    multiple=True,
    default=("a4", "letter"),
    help=PAPER_HELP + " By default both A4 and Letter.",
)
@printer_option
@ink_options
@force_option
@cache_option
@loads_games
def build(games: tuple[str, ...], loader: Loader, output: Path, **options: Any) -> None:
    """Validate, then write everything needed to play.

    That is the sheets, an image of each card, a contact sheet and the credits. With no GAME it
    builds ./game.yaml, or else every game in ./card_data.

    \b
    Example:
      cardgen build sharewood --paper letter
    """
    loaded, results = loader.each(games), []
    if len({game.name for game in loaded}) < len(loaded):
        raise OptionError(
            "Two of these games have one name. Build them apart, each with its own -o."
        )
    for game in loaded:
        try:
            with progress_bar() as progress:
                result = cardgen.build(game, output, progress=progress, **options)
        except GameError as error:
            show_refusal(error, not options["force"], game.name)
            continue
        show_findings(result.findings)
        say(contents(game))
        for printout in result.printouts:
            say(f"  {printout.path}: {holdings(printout)}")
            for path in printout.cut_files:
                say(f"  {path}: outlines for a cutting machine")
        say(f"  {result.images[0].parent}: {counted(len(result.images), 'image')}")
        results.append(result)
    if results:
        advice = {printing_steps(result.printouts[0]) for result in results}
        closing = (
            advice.pop() if len(advice) == 1 else "Print at 100% (actual size), as each sheet says."
        )
        folders = listed(result.folder for result in results)
        say(f"Wrote PDF sheets, card images and a contact sheet to {folders}. {closing}")
    if len(results) < len(loaded):
        raise click.exceptions.Exit(1)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@pdf_output_option
@printer_option
@sheet_options
@side_options
@ink_options
@pixel_options
@selects_cards
@force_option
@cache_option
@loads_games
def pdf(game: str | None, loader: Loader, output: Path | None, **options: Any) -> None:
    """Write sheets of cards to print and cut.

    \b
    Example:
      cardgen pdf shopgifting-mean --paper letter --deck items
    """
    loaded = loader.one(game)
    with progress_bar() as progress:
        result = cardgen.write_pdf(loaded, output, progress=progress, **options)
    show_findings(result.findings)
    (printout,) = result.printouts
    say(contents(loaded))
    if printout.cut_files:
        say(f"For a cutting machine: {listed(printout.cut_files)}.")
    say(f"Wrote {printout.path}: {holdings(printout)}. {printing_steps(printout)}")


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option("-o", "--output", type=_FOLDER, help="The folder to write to.")
@click.option(
    "--dpi", type=float, metavar="N", default=300, show_default=True, help="Pixels an inch."
)
@click.option("--bleed", metavar="LEN", default="0", help="In mm. Print shops usually want 3.175.")
@click.option(
    "--sides",
    type=click.Choice(["fronts", "both"]),
    default="fronts",
    show_default=True,
    help="Whether to write the backs too.",
)
@ink_options
@selects_cards
@force_option
@cache_option
@loads_games
def png(game: str | None, loader: Loader, output: Path | None, **options: Any) -> None:
    """Write an image of each distinct face.

    \b
    Example:
      cardgen png sharewood --bleed 3.175 --sides both
    """
    loaded = loader.one(game)
    with progress_bar() as progress:
        result = cardgen.write_images(loaded, output, progress=progress, **options)
    show_findings(result.findings)
    say(contents(loaded))
    say(
        f"Wrote {counted(len(result.images), 'image')} to {result.folder}. "
        f"They print true to size at {options['dpi']:g} dpi."
    )


COMMANDS = (build, pdf, png)
