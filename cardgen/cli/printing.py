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
from cardgen.cli.progress_bar import progress_bar
from cardgen.cli.summaries import contents, extent, how_to_print, say
from cardgen.core.findings import GameError, OptionError
from cardgen.core.wording import counted, listed

_PAPER_HELP = "a4, letter, a3, a5, a6, sra3, legal, tabloid, or a size such as 210x330."
_cache_option = click.option(
    "--no-cache",
    "cache",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Draw everything afresh, and keep nothing.",
)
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
    help=_PAPER_HELP + " By default both A4 and Letter.",
)
@force_option
@_cache_option
@loads_games
def build(
    games: tuple[str, ...],
    loader: Loader,
    output: Path,
    papers: tuple[str, ...],
    force: bool,
    cache: bool,
) -> None:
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
                result = cardgen.build(
                    game, output, papers=papers, force=force, cache=cache, progress=progress
                )
        except GameError as error:
            show_refusal(error, not force, game.name)
            continue
        show_findings(result.findings)
        say(contents(game))
        for printout in result.printouts:
            say(f"  {printout.path}: {extent(printout)}")
        say(f"  {result.images[0].parent}: {counted(len(result.images), 'image')}")
        results.append(result)
    if results:
        advice = {how_to_print(result.printouts[0]) for result in results}
        closing = (
            advice.pop() if len(advice) == 1 else "Print at 100% (actual size), as each sheet says."
        )
        folders = listed(result.folder for result in results)
        say(f"Wrote PDF sheets, card images and a contact sheet to {folders}. {closing}")
    if len(results) < len(loaded):
        raise click.exceptions.Exit(1)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write."
)
@click.option("--paper", metavar="SIZE", default="a4", show_default=True, help=_PAPER_HELP)
@click.option(
    "--sides",
    type=click.Choice(["duplex", "fronts", "backs"]),
    help="By default duplex, if any card has a back.",
)
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    show_default=True,
    help="The edge that your printer turns the paper on.",
)
@click.option(
    "--back-offset", metavar="X,Y", default="0,0", help="Move the backs right and down, in mm."
)
@click.option("--bleed", metavar="LEN", help="In mm. By default as much as costs no card.")
@click.option(
    "--margin",
    metavar="LEN",
    default="5",
    show_default=True,
    help="What the printer cannot reach, in mm.",
)
@click.option("--raster", is_flag=True, help="Place images of the cards instead of vectors.")
@click.option(
    "--dpi", type=float, metavar="N", default=300, show_default=True, help="For --raster."
)
@click.option(
    "--art-dpi",
    type=float,
    metavar="N",
    default=600,
    show_default=True,
    help="Reduce finer art to this.",
)
@selects_cards
@force_option
@_cache_option
@loads_games
def pdf(game: str | None, loader: Loader, output: Path | None, **options: Any) -> None:
    """Write sheets of cards to print and cut.

    \b
    Example:
      cardgen pdf shopgifting-mean --paper letter --deck items
    """
    if output and output.suffix.lower() != ".pdf" and output.exists():
        raise OptionError(f"'{output}' exists and is not a PDF. Choose a name that ends in .pdf.")
    loaded = loader.one(game)
    with progress_bar() as progress:
        result = cardgen.write_pdf(loaded, output, progress=progress, **options)
    show_findings(result.findings)
    (printout,) = result.printouts
    say(contents(loaded))
    say(f"Wrote {printout.path}: {extent(printout)}. {how_to_print(printout)}")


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
@selects_cards
@force_option
@_cache_option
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
