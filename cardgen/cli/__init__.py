"""The command line. Only this package prints or exits."""

import io
import signal
import sys

import click

from cardgen.cli import (
    building,
    calibrating,
    checking,
    exporting,
    listing,
    odds,
    playtesting,
    previewing,
    printing,
    pulling,
    reprinting,
    starting,
    stats,
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardgen")
def cli() -> None:
    """Turn cards written in YAML or a spreadsheet into sheets that you can cut and play.

    GAME is a game's folder, the name of one under ./card_data, a bundled game (sharewood,
    shopgifting-mean, shopgifting-kinder) or a bare data file: cards.csv, cards.xlsx#Items, or a
    folder of card images.

    \b
    Example:
      cardgen new my-game
      cardgen build my-game
    """


for module in (
    building,
    printing,
    calibrating,
    exporting,
    previewing,
    reprinting,
    checking,
    listing,
    stats,
    odds,
    playtesting,
    starting,
    pulling,
):
    for command in module.COMMANDS:
        cli.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A legacy console cannot show every card's name.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as after Ctrl-C.
    cli(prog_name="cardgen")
