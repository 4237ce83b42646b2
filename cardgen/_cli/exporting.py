"""export."""

from pathlib import Path
from typing import Any

import click

import cardgen
from cardgen._app.requests import Loader, deck_names
from cardgen._cli.common import CardgenCommand, one_game
from cardgen._cli.findings_view import plain, show_findings
from cardgen._cli.old_options import force_option, output_option, selects_cards
from cardgen._cli.options import game_argument, loads_games
from cardgen._cli.print_options import dpi_option
from cardgen._cli.progress_bar import progress_bar
from cardgen._cli.summaries import contents, say

TARGET_NAMES = ("tts", "vtt", "atlas", "gamecrafter", "mpc", "drivethru")
"""Repeated here so that the Tab key need not load the exporters."""


def _complete_target(_context: object, _parameter: object, start: str) -> list[str]:
    return [name for name in TARGET_NAMES if name.startswith(start)]


@click.command(cls=CardgenCommand)
@click.argument("target", shell_complete=_complete_target)
@game_argument
@output_option("The folder to write to. By default output/GAME/TARGET.", True)
@click.option(
    "--base-url", metavar="URL", help="For tts: the web folder that will hold the images."
)
@dpi_option("For tts, vtt and atlas. By default 200.")
@selects_cards
@force_option
@loads_games
def export(
    target: str, game: str | None, loader: Loader, output: Path | None, **options: Any
) -> None:
    """Write a game for a virtual tabletop or a print shop.

    \b
    TARGET is one of:
      tts          Tabletop Simulator
      vtt          VirtualTabletop.io
      atlas        Plain grids and a manifest, for Screentop and the like
      gamecrafter  The Game Crafter
      mpc          MakePlayingCards
      drivethru    DriveThruCards

    \b
    Example:
      cardgen export tts sharewood --base-url https://example.com/sharewood
    """
    from cardgen._export.option_values import choice_option
    from cardgen._export.targets.registry import TARGETS

    # Before the game is looked for, so that 'cardgen export my-game' hears about the target.
    target = choice_option("target", target.lower(), TARGETS)
    loaded = one_game(loader, game)
    options["decks"] = deck_names(loaded, options["decks"])
    with progress_bar() as progress:
        done = cardgen.write_export(loaded, target, output, progress=progress, **options)
    show_findings(done.findings)
    for note in done.notes:
        click.echo(f"{click.style('note:', fg='cyan', bold=True)} {plain(note)}", err=True)
    say(contents(loaded))
    say(done.summary)


COMMANDS = (export,)
