"""The arguments and options that several commands share, each defined once."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen._cli.common import Loader
from cardgen._cli.completion import complete_game
from cardgen._cli.option_types import Whole, at_commas, split_names
from cardgen._core.findings import OptionError
from cardgen._data.deck_options import DeckOptions
from cardgen._data.edition import Edition

if TYPE_CHECKING:
    from cardgen._model.game import Game

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

SEVERAL = "For several, use commas or repeat it."
GALLERY = "default, event, full-image, party, playing-card, resource, trading-card"


def together(*options: Decorator) -> Decorator:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


game_argument = click.argument("game", required=False, shell_complete=complete_game)
games_argument = click.argument(
    "games", metavar="[GAME]...", nargs=-1, shell_complete=complete_game
)
force_option = click.option("--force", is_flag=True, help="Go on even if the game has errors.")
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON to standard output.")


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
    otherwise: str = "the most that may play", advice: str = "", name: str = "table_size"
) -> Decorator:
    """Under its usual `name`, the loader takes it and reads the game for that many."""
    text = f"The number of players. By default {otherwise}."
    return click.option("--players", name, metavar="N", type=Whole(advice=advice), help=text)


def deck_option(otherwise: str = "all") -> Decorator:
    """Its values go through `deck_names`, once the game is read."""
    text = f"Use only this deck. {SEVERAL} By default {otherwise}."
    return click.option("--deck", "decks", metavar="NAME[,…]", multiple=True, help=text)


def deck_names(game: Game, given: Iterable[str]) -> tuple[str, ...]:
    return split_names(given, game.decks.__contains__)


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
_variant_options = together(
    click.option("--preset", metavar="NAME", help="Use one of the presets in game.yaml."),
    click.option(
        "--set",
        "settings",
        metavar="PARAM=VALUE",
        multiple=True,
        help="Change one of the params in game.yaml, for this run. Repeat it for several.",
    ),
    allow_option,
    click.option(
        "--with",
        "expansions",
        metavar="EXPANSION[,…]",
        multiple=True,
        callback=at_commas,
        help=f"Include this expansion, or all. {SEVERAL}",
    ),
    click.option("--lang", metavar="CODE", help="Use this translation: fr, de, pt-br."),
)


def _with_loader(command: Command) -> Command:
    @functools.wraps(command)
    def run(
        preset: str | None, settings: tuple[str, ...], allow: tuple[Path, ...], **rest: Any
    ) -> Any:
        if wrong := [setting for setting in settings if "=" not in setting]:
            raise OptionError(f"--set takes a param and its value, as in --set {wrong[0]}=3.")
        pairs = (setting.split("=", 1) for setting in settings)
        params = {name.strip(): value.strip() for name, value in pairs}
        deck_options = DeckOptions(
            rest.pop("hide"), rest.pop("layout"), rest.pop("card_size"), rest.pop("back")
        )
        edition = Edition(rest.pop("table_size", None), rest.pop("expansions"), rest.pop("lang"))
        return command(loader=Loader(preset, params, allow, deck_options, edition), **rest)

    return run


loads_games = together(_variant_options, deck_flags(), _with_loader)
"""Adds the options of every command that reads a game, and passes them on as `loader`."""
loads_data = together(_variant_options, deck_flags(hidden=True), _with_loader)
"""The same for a command that draws no cards, whose help leaves out how they look."""
