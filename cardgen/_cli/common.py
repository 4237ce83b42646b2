"""What the commands share: how games are named and loaded, and how errors end a run."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from cardgen._cli.findings_view import show_findings, tally
from cardgen._cli.misplaced import unknown_option
from cardgen._cli.option_types import split_names
from cardgen._core.findings import GameError, OptionError, OutputError, has_errors
from cardgen._core.wording import listed
from cardgen._data.deck_options import DeckOptions
from cardgen._data.edition import Edition
from cardgen._data.locate import games_here, locate

if TYPE_CHECKING:
    from cardgen._model.game import Game


class CardgenCommand(click.Command):
    """Exits with 1 if the game has errors or output fails, and with 2 on wrong usage."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            raise unknown_option(error.option_name, ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OptionError as error:
            raise click.UsageError(str(error), ctx) from None
        except OutputError as error:
            raise click.ClickException(str(error)) from None
        except GameError as error:
            show_refusal(error, ctx.obj)
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. Earlier output is whole.", err=True)
            ctx.exit(130)


def show_refusal(error: GameError, game: Game | None, heading: str = "") -> None:
    show_findings(error.findings)
    given = click.get_current_context().params
    advice = " Nothing was written." * ("force" in given and "output" in given)
    if given.get("force") is False and game and _force_would_help(error, game, given):
        advice += " Mend the errors, or go on anyway with --force."
    click.secho(f"{heading}{tally(error.findings)}.{advice}", err=True, bold=True)


def _force_would_help(error: GameError, game: Game, given: dict[str, Any]) -> bool:
    from cardgen._paint.images import UnreadablePicture
    from cardgen._reprint.record import UnreadableRecord

    names = split_names(given.get("decks", ()), game.decks.__contains__) or game.decks
    has_cards = any(game.decks.get(name) for name in names)
    return has_cards and not isinstance(error, UnreadableRecord | UnreadablePicture)


class Loader(NamedTuple):
    preset: str | None
    params: dict[str, str]
    allow: tuple[Path, ...]
    deck_options: DeckOptions = DeckOptions()
    edition: Edition = Edition()

    def each(self, names: Iterable[str]) -> list[Game]:
        """The games named, or else those here, as far as they can be read."""
        return [self.read(path) for path in dict.fromkeys(map(locate, names)) or games_here()]

    def one(self, name: str | None) -> Game:
        game = self.read(self.path_of(name))
        click.get_current_context().obj = game  # What a refusal advises depends on it.
        return game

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

        return read_game(
            path, self.preset, self.params, self.allow, self.deck_options, self.edition
        )


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
