"""mark-translated."""

import click

from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, sound_game
from cardgen._cli.options import game_argument, loader_players, loads_games
from cardgen._cli.output import say
from cardgen._core.source import display_path
from cardgen._core.wording import counted


@click.command(cls=CardgenCommand)
@game_argument
@loader_players
@loads_games
def mark_translated_command(game: str | None, loader: Loader) -> None:
    """Record that the translations are right for the texts as they are now.

    After that, `cardgen validate` reports each one whose source has changed. With --lang, the
    other languages stay as they are.

    \b
    Example:
      cardgen mark-translated my-game --lang fr
    """
    from cardgen._app.translating import mark_translated

    for path, total, stale in mark_translated(sound_game(loader, game)):
        if total:
            behind = f" {stale} had been stale." * bool(stale)
            say(f"Recorded {counted(total, 'translation')} in {display_path(path)}.{behind}")
        else:
            say(f"{path.stem} has no translated cards or columns, and strings need no record.")
