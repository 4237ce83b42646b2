"""preview."""

import time
from contextlib import suppress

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
def preview_command(game: str | None, loader: Loader, request: PreviewRequest) -> None:
    """See and edit the cards in your browser. The page follows every save.

    \b
    Example:
      cardgen preview my-game
    """
    import webbrowser

    from cardgen._server.running import running_preview

    path = path_of(game)
    serving = running_preview(lambda: loader.read(path), request.port or 0)
    with serving as server, suppress(KeyboardInterrupt):
        click.echo(f"The preview is at {server.url}\nPress Ctrl-C to stop.")
        if not request.no_open:
            webbrowser.open(server.url)
        while True:
            time.sleep(3600)
