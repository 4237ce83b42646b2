"""pdf and png."""

from pathlib import Path
from typing import Any

import click

import cardgen
from cardgen._app.requests import Loader, deck_names
from cardgen._cli.common import CardgenCommand, one_game
from cardgen._cli.findings_view import show_findings
from cardgen._cli.old_options import force_option, output_option, selects_cards
from cardgen._cli.options import game_argument, loads_games
from cardgen._cli.print_advice import holdings, printing_steps, size_advice
from cardgen._cli.print_options import (
    bleed_option,
    cache_option,
    dpi_option,
    ink_options,
    jpeg_option,
    pdf_output_option,
    pixel_options,
    printer_option,
    sheet_options,
    side_options,
    sides_option,
)
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.reprinting import on_the_same_cards, show_outdated
from cardgen._cli.summaries import contents, say
from cardgen._core.findings import OptionError
from cardgen._core.wording import counted, listed


@click.command(cls=CardgenCommand)
@game_argument
@pdf_output_option
@printer_option
@sheet_options
@side_options
@ink_options
@pixel_options
@jpeg_option
@click.option("--changed", is_flag=True, help="Only what has changed since `cardgen mark-printed`.")
@click.option("--alone", is_flag=True, help="Only what --with, --preset, --set or --players adds.")
@selects_cards
@force_option
@cache_option
@loads_games
def pdf(game: str | None, loader: Loader, output: Path | None, alone: bool, **options: Any) -> None:
    """Write sheets of cards to print and cut.

    \b
    Example:
      cardgen pdf shopgifting-mean --paper letter --deck items
    """
    if alone and options["changed"]:
        raise OptionError("Choose --alone or --changed.")
    loaded, base = one_game(loader, game), loader.base_game(game) if alone else None
    options["decks"] = deck_names(loaded, options["decks"])
    with progress_bar() as progress:
        result = cardgen.write_pdf(loaded, output, base=base, progress=progress, **options)
    show_findings(result.findings)
    say(contents(loaded))
    if result.outdated:
        show_outdated(result.outdated, loaded)
    if not result.printouts:
        idle = "Nothing needs printing" if result.outdated or alone else "Nothing has changed"
        say(f"{idle}, so nothing was written.")
        return
    if options["changed"]:
        say(f"When the new ones are printed, run `{on_the_same_cards('mark-printed')}`.")
    (printout,) = result.printouts
    if printout.cut_files:
        say(f"For a cutting machine: {listed(printout.cut_files)}.")
    if advice := size_advice(printout):
        say(advice)
    say(f"Wrote {printout.path}: {holdings(printout)}. {printing_steps(printout)}")


@click.command(cls=CardgenCommand)
@game_argument
@output_option("The folder to write to. By default output/GAME/cards.", True)
@dpi_option("By default 300.", 300)
@bleed_option("By default none. Print shops usually want 3.175.", "0")
@sides_option(["fronts", "both"], "By default fronts.", "fronts")
@click.option(
    "--transparent", is_flag=True, help="Leave round and hex pieces clear outside their cut."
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
    loaded = one_game(loader, game)
    options["decks"] = deck_names(loaded, options["decks"])
    with progress_bar() as progress:
        result = cardgen.write_images(loaded, output, progress=progress, **options)
    show_findings(result.findings)
    say(contents(loaded))
    if options["transparent"] and all(d.format.shape == "rectangle" for d in loaded.decks.values()):
        say("No deck has a round or hex shape, so --transparent changed nothing.")
    say(
        f"Wrote {counted(len(result.images), 'image')} to {result.folder}. "
        f"They print true to size at {options['dpi']:g} dpi."
    )


COMMANDS = (pdf, png)
