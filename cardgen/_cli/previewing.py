"""studio and preview."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from cardgen._app.requests import Loader, path_of
from cardgen._app.studio_requests import PreviewRequest, StudioRequest
from cardgen._cli.common import CardgenCommand
from cardgen._cli.options import game_argument, loader_players, loads_games, takes


@click.command(cls=CardgenCommand)
@game_argument
@takes(StudioRequest)
@loader_players
@loads_games
def studio_command(game: str | None, loader: Loader, request: StudioRequest) -> None:
    """Design, check and print your games in your browser.

    Without GAME it opens the home screen, where you start a game or pick a recent one. If the
    studio is running already, it opens that one.

    \b
    Example:
      cardgen studio
    """
    from cardgen._server.usual_studio import UsualStudio, page_of

    path, page = path_of(game) if game else None, request.page
    with UsualStudio() as usual:
        if request.quit:
            click.echo("The studio has stopped." if usual.quit() else "No studio is running.")
        elif page.port is None and loader == Loader() and (address := usual.running_address()):
            _show("The studio is running already, at", page_of(address, path), page)
        else:
            _serve("studio", path, loader, page, usual.announce)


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


def _serve(
    name: str,
    game: Path | None,
    loader: Loader,
    request: PreviewRequest,
    announce: Callable[[str], None] = lambda _: None,
) -> None:
    from cardgen._server.running import running_studio

    with running_studio(game, loader, request.port) as server, suppress(KeyboardInterrupt):
        announce(server.url)
        _show(f"The {name} is at", server.url, request, "\nPress Ctrl-C to stop.")
        if server.studio.warning:
            click.echo(server.studio.warning, err=True)
        while not server.studio.quitting.wait(0.5):  # Windows hears Ctrl-C only between waits.
            pass


def _show(before: str, address: str, request: PreviewRequest, after: str = "") -> None:
    import webbrowser

    click.echo(f"{before} {address}{after}")
    if not request.no_open:
        webbrowser.open(address)
