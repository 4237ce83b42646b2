"""preview."""

import time
from contextlib import suppress

import click

from cardgen._app.requests import Loader, path_of
from cardgen._cli.common import CardgenCommand
from cardgen._cli.old_options import players_option
from cardgen._cli.option_types import Whole
from cardgen._cli.options import game_argument, loads_games


@click.command(cls=CardgenCommand)
@game_argument
@click.option(
    "--port",
    type=Whole(0, 65535),
    metavar="N",
    help="The port to serve the page on. By default any that is free.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@players_option()
@loads_games
def preview(game: str | None, loader: Loader, port: int | None, no_open: bool) -> None:
    """See and edit the cards in your browser. The page follows every save.

    \b
    Example:
      cardgen preview my-game
    """
    import webbrowser

    from cardgen._server.running import running_preview

    path = path_of(game)
    serving = running_preview(lambda: loader.read(path), port or 0)
    with serving as server, suppress(KeyboardInterrupt):
        click.echo(f"The preview is at {server.url}\nPress Ctrl-C to stop.")
        if not no_open:
            webbrowser.open(server.url)
        while True:
            time.sleep(3600)


COMMANDS = (preview,)
