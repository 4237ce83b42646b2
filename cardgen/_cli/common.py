"""What the commands share: how games are named and loaded, and how errors end a run."""

from typing import Any

import click

from cardgen._app.head_start import read_early
from cardgen._app.requests import Loader, force_would_help, sound
from cardgen._cli.findings_view import counts_in_words, show_findings
from cardgen._cli.misplaced import ExplainingCommand
from cardgen._core.findings import GameError, OptionError, OutputError
from cardgen._model.game import Game


class CardgenCommand(ExplainingCommand):
    """Exits with 1 if the game has errors or output fails, and with 2 on wrong usage."""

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
    decks = given.get("decks", ())
    if given.get("force") is False and game and force_would_help(error, game, decks):
        advice += " Mend the errors, or go on anyway with --force."
    click.secho(f"{heading}{counts_in_words(error.findings)}.{advice}", err=True, bold=True)


def one_game(loader: Loader, name: str | None, for_module: str = __name__) -> Game:
    """`for_module` is the code that will work on it, which can be loaded meanwhile."""
    (game,) = read_early(lambda: [loader.one(name)], for_module)
    click.get_current_context().obj = game  # What a refusal advises depends on it.
    return game


def sound_game(loader: Loader, name: str | None, force: bool = False) -> Game:
    """For commands that lay nothing out, so that these are all its findings."""
    game = sound(one_game(loader, name), force)
    show_findings(game.findings)
    return game
