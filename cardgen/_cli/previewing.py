"""preview."""

import time
from contextlib import suppress

import click

from cardgen._cli.common import CardgenCommand, Loader, loads_games, players_option


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="By default, any that is free.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@players_option
@loads_games
def preview(game: str | None, loader: Loader, port: int, no_open: bool) -> None:
    """See and edit the cards in your browser. The page follows every save.

    \b
    Example:
      cardgen preview my-game
    """
    import webbrowser

    from cardgen._preview.running import running_preview

    path = loader.path_of(game)
    with running_preview(lambda: loader.read(path), port) as server, suppress(KeyboardInterrupt):
        click.echo(f"The preview is at {server.url}\nPress Ctrl-C to stop.")
        if not no_open:
            webbrowser.open(server.url)
        while True:
            time.sleep(3600)


COMMANDS = (preview,)
