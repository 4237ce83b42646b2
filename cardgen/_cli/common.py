"""What the commands share: how games are named and loaded, and how errors end a run."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from cardgen._cli.findings_view import show_findings, tally
from cardgen._core.findings import GameError, OptionError, OutputError, has_errors
from cardgen._core.wording import listed
from cardgen._data.edition import Edition
from cardgen._data.locate import games_here, locate
from cardgen._data.look import Look

if TYPE_CHECKING:
    from cardgen._core.model import Game

Command = Callable[..., Any]


class CardgenCommand(click.Command):
    """Exits with 1 if the game has errors or output fails, and with 2 on wrong usage."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            raise click.UsageError(str(error), ctx) from None
        except OutputError as error:
            raise click.ClickException(str(error)) from None
        except GameError as error:
            show_refusal(error, can_force="force" in ctx.params and not ctx.params["force"])
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. Earlier output is whole.", err=True)
            ctx.exit(130)


def show_refusal(error: GameError, can_force: bool, game: str = "") -> None:
    show_findings(error.findings)
    advice = " Nothing was written. Mend the errors, or go on anyway with --force." * can_force
    click.secho(
        f"{game + ': ' if game else ''}{tally(error.findings)}.{advice}", err=True, bold=True
    )


class Loader(NamedTuple):
    preset: str | None
    params: dict[str, str]
    allow: tuple[Path, ...]
    look: Look = Look()
    edition: Edition = Edition()

    def each(self, names: Iterable[str]) -> list[Game]:
        """The games named, or else those here, as far as they can be read."""
        return [self.read(path) for path in dict.fromkeys(map(locate, names)) or games_here()]

    def one(self, name: str | None) -> Game:
        return self.read(self.path_of(name))

    def path_of(self, name: str | None) -> Path:
        paths = [locate(name)] if name else games_here()
        if len(paths) > 1:
            raise OptionError(f"Name one game: {listed(path.parent.name for path in paths)}.")
        return paths[0]

    def base_game(self, name: str | None) -> Game:
        """The game without the variant that was asked for."""
        players, expansions, language = self.edition
        if not (self.preset or self.params or players or expansions):
            raise OptionError("--alone needs a variant: --with, --preset, --set or --players.")
        plain = self._replace(preset=None, params={}, edition=Edition(language=language))
        base = plain.one(name)
        if players and base.players:
            return plain._replace(edition=Edition(base.players[0], (), language)).one(name)
        return base

    def sound(self, name: str | None, force: bool) -> Game:
        """One game whose data can be relied on, for commands that lay nothing out."""
        game = self.one(name)
        if has_errors(game.findings) and not force:
            raise GameError(game.findings)
        show_findings(game.findings)
        return game

    def read(self, path: Path) -> Game:
        from cardgen._data.game_file import read_game

        return read_game(path, self.preset, self.params, self.allow, self.look, self.edition)


hide_option = click.option(
    "--hide",
    metavar="FIELD,…",
    multiple=True,
    callback=lambda _context, _option, given: tuple(
        name.strip() for names in given for name in names.split(",") if name.strip()
    ),
    help="Leave these fields off the default and gallery layouts.",
)
layout_option = click.option(
    "--layout", metavar="NAME", help="Use this layout file, or one of the gallery's: trading-card."
)
card_size_option = click.option(
    "--card-size", metavar="SIZE", help="Make the cards this size: tarot, 63x88, 2.5x3.5in."
)


def loads_games(command: Command) -> Command:
    """Adds the options of every command that reads a game, and passes them on as `loader`."""

    @click.option("--preset", metavar="NAME", help="Use one of the presets in game.yaml.")
    @click.option("--set", "settings", metavar="PARAM=VALUE", multiple=True, help="Change a param.")
    @click.option(
        "--allow",
        metavar="FOLDER",
        multiple=True,
        type=click.Path(exists=True, file_okay=False, path_type=Path),
        help="Let the game read files from this folder too.",
    )
    @click.option(
        "--with",
        "expansions",
        metavar="EXPANSION",
        multiple=True,
        help="Include this expansion, or all.",
    )
    @click.option("--lang", metavar="CODE", help="Use this translation: fr, de, pt-br.")
    @hide_option
    @layout_option
    @card_size_option
    @functools.wraps(command)
    def run(
        preset: str | None, settings: tuple[str, ...], allow: tuple[Path, ...], **rest: Any
    ) -> Any:
        if wrong := [setting for setting in settings if "=" not in setting]:
            raise OptionError(f"--set takes a param and its value, as in --set {wrong[0]}=3.")
        pairs = (setting.split("=", 1) for setting in settings)
        params = {name.strip(): value.strip() for name, value in pairs}
        look = Look(rest.pop("hide"), rest.pop("layout"), rest.pop("card_size"))
        edition = Edition(rest.pop("table_size", None), rest.pop("expansions"), rest.pop("lang"))
        return command(loader=Loader(preset, params, allow, look, edition), **rest)

    return run


players_option = click.option(
    "--players",
    "table_size",
    metavar="N",
    type=click.IntRange(1),
    help="The cards for this many players. By default, for the most.",
)


def selects_cards(command: Command) -> Command:
    deck = click.option("--deck", "decks", metavar="NAME", multiple=True, help="Only this deck.")
    only = click.option("--only", metavar="EXPR", help='Only matching cards: "card.price > 3".')
    return deck(only(players_option(command)))


force_option = click.option("--force", is_flag=True, help="Go on even if the game has errors.")
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON to standard output.")


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
