"""Options of the commands that do not yet take a request."""

from __future__ import annotations

import functools
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen._app.requests import GALLERY
from cardgen._cli.option_types import Whole, at_commas
from cardgen._cli.options import Command, Decorator
from cardgen._core.options import SEVERAL

if TYPE_CHECKING:
    pass


def together(*options: Decorator) -> Decorator:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


force_option = click.option("--force", is_flag=True, help="Go on even if the game has errors.")


def output_option(text: str, is_folder: bool = False, **more: Any) -> Decorator:
    kind = click.Path(file_okay=not is_folder, dir_okay=is_folder, path_type=Path)
    return click.option("-o", "--output", metavar="PATH", type=kind, help=text, **more)


def html_option(content: str, file: str) -> Decorator:
    text = f"Also write a web page. It has {content}. By default output/GAME/{file}."
    return click.option(
        "--html", metavar="[FILE]", is_flag=False, flag_value="", callback=_page_name, help=text
    )


def _page_name(_context: object, _option: object, name: str | None) -> str | None:
    if name and not name.lower().endswith((".html", ".htm")):
        raise click.UsageError(
            f"--html takes a name that ends in .html, not '{name}'. Put GAME before it."
        )
    return name


def players_option(
    otherwise: str = "the most that may play", advice: str = "", name: str = "players"
) -> Decorator:
    """Under its usual `name`, the loader takes it and reads the game for that many."""
    text = f"The number of players. By default {otherwise}."
    return click.option("--players", name, metavar="N", type=Whole(advice=advice), help=text)


def deck_option(otherwise: str = "all") -> Decorator:
    """Its values go through `deck_names`, once the game is read."""
    text = f"Use only this deck. {SEVERAL} By default {otherwise}."
    return click.option("--deck", "decks", metavar="NAME[,…]", multiple=True, help=text)


selects_cards = together(
    deck_option(),
    click.option("--only", metavar="EXPR", help='Only matching cards: "card.price > 3".'),
    players_option(),
)


def deck_flags(hidden: bool = False, layouts: str = "A file, or one") -> Decorator:
    option = functools.partial(click.option, hidden=hidden)
    return together(
        option(
            "--hide",
            metavar="FIELD[,…]",
            multiple=True,
            callback=at_commas,
            help=f"Leave this field off the ready-made layouts. {SEVERAL}",
        ),
        option(
            "--layout",
            metavar="NAME",
            help=f"Give every deck this layout. {layouts} of the gallery's: {GALLERY}.",
        ),
        option(
            "--back",
            metavar="FILE",
            help="Give every card this back: a picture, a layout, or none.",
        ),
        option(
            "--card-size",
            metavar="SIZE",
            help="Give every deck this size: tarot, 63x88, 2.5x3.5in.",
        ),
    )


allow_option = click.option(
    "--allow",
    metavar="FOLDER",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Let the game read files from this folder too. Repeat it for several.",
)
