"""What simulate, tune and play share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from cardgen._app.requests import Loader
from cardgen._cli.option_types import Whole, at_commas
from cardgen._cli.options import Decorator
from cardgen._core.findings import OptionError
from cardgen._core.options import SEVERAL

if TYPE_CHECKING:
    from cardgen.playtest._settings import Reader

bots_option = click.option(
    "--bots",
    metavar="NAME[,…]",
    multiple=True,
    callback=at_commas,
    help="The bots in seat order; the last fills the rest. Each is random, search, or one of the "
    f"game's own. {SEVERAL} By default heuristic, else random.",
)
jobs_option = click.option(
    "--jobs",
    metavar="J",
    type=Whole(1, 256),
    help="How many games to play at once. By default one for each core.",
)


def games_option(each: str, default: int) -> Decorator:
    text = f"How many games to play. That is for each {each}. By default {default:,}."
    return click.option("--games", metavar="N", type=Whole(), default=default, help=text)


def seed_option(default: int | None) -> Decorator:
    otherwise = "a new one each time" if default is None else default
    text = f"The same seed gives the same deals. By default {otherwise}."
    return click.option("--seed", metavar="S", type=Whole(0), default=default, help=text)


def rotate_option(more: str, is_used: bool = True) -> Decorator:
    text = f"Move the bots on one seat after each game. {more}"
    return click.option("--rotate", is_flag=True, expose_value=is_used, help=text)


def choices_in(texts: tuple[str, ...], option: str) -> dict[str, list[str]]:
    from cardgen.playtest._settings import parse_choices

    choices = dict(parse_choices(text, option) for text in texts)
    if len(choices) < len(texts):
        raise OptionError(f"{option} names one thing twice. List all its values together.")
    return choices


def reader_of(loader: Loader, game: str | None) -> Reader:
    """Reads the untranslated game, which is the one that is played."""
    plain = replace(loader, lang=None)
    return lambda params: replace(plain, params=(*loader.params, *params.items())).one(game)
