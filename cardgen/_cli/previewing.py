"""studio and preview."""

from contextlib import suppress
from pathlib import Path

import click

from cardgen._app.previewing import PreviewRequest
from cardgen._app.requests import Loader, path_of
from cardgen._cli.common import CardgenCommand
from cardgen._cli.options import game_argument, loader_players, loads_games, takes


@click.command(cls=CardgenCommand)
@game_argument
@takes(PreviewRequest)
@loader_players
@loads_games
def studio_command(game: str | None, loader: Loader, request: PreviewRequest) -> None:
    """Design, check and print your games in your browser.

    Without GAME it opens the home screen, where you start a game or pick a recent one.

    \b
    Example:
      cardgen studio
    """
    _serve("studio", path_of(game) if game else None, loader, request)


@click.command(cls=CardgenCommand)
@game_argument
@takes(PreviewRequest)
@loader_players
@loads_games
def preview_command(game: str | None, loader: Loader, request: PreviewRequest) -> None:
    """Open a game in the studio. The page follows every save.

    \b
    Example:
      cardgen preview my-game
    """
    _serve("preview", path_of(game), loader, request)


def _serve(name: str, game: Path | None, loader: Loader, request: PreviewRequest) -> None:
    import webbrowser

    from cardgen._server.running import running_studio

    with running_studio(game, loader, request.port) as server, suppress(KeyboardInterrupt):
        click.echo(f"The {name} is at {server.url}\nPress Ctrl-C to stop.")
        if not request.no_open:
            webbrowser.open(server.url)
        while not server.studio.quitting.wait(0.5):  # Windows hears Ctrl-C only between waits.
            pass
