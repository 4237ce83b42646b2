"""export."""

from typing import Any

import click
from click.core import ParameterSource

from cardgen._app.exporting import ExportRequest, export_game, export_targets, target_request
from cardgen._app.requests import Loader
from cardgen._cli.common import CardgenCommand, one_game
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import (
    Command,
    click_option,
    game_argument,
    loader_players,
    loads_games,
    takes,
)
from cardgen._cli.output import plain, progress_bar, say
from cardgen._cli.summaries import game_summary

_TARGETS = export_targets()
_LISTED = "\n".join(f"  {name:12} {title}" for name, (title, _) in _TARGETS.items())
_HELP = f"""Write a game for a virtual tabletop or a print shop.

\b
TARGET is one of:
{_LISTED}

\b
Example:
  cardgen export tts sharewood --base-url https://example.com/sharewood
"""


def _complete_target(_context: object, _parameter: object, start: str) -> list[str]:
    return [name for name in _TARGETS if name.startswith(start)]


def _target_options(command: Command) -> Command:
    owners = {name: request for _, request in _TARGETS.values() for name in request.options}
    for name, request in reversed(owners.items()):
        click_option(request, name, required=False)(command)
    return command


@click.command(cls=CardgenCommand, help=_HELP)
@click.argument("target", shell_complete=_complete_target)
@game_argument
@takes(ExportRequest, before={"decks": _target_options, "force": loader_players})
@loads_games
def export_command(
    target: str, game: str | None, loader: Loader, request: ExportRequest, **options: Any
) -> None:
    source, target = click.get_current_context().get_parameter_source, target.lower()
    given = {k: v for k, v in options.items() if source(k) is ParameterSource.COMMANDLINE}
    # Before the game is found, so that 'cardgen export my-game' hears about the target.
    own, loaded = target_request(target, **given), one_game(loader, game)
    with progress_bar() as progress:
        done = export_game(loaded, target, own, request, progress)
    show_findings(done.findings)
    for note in done.notes:
        click.echo(f"{click.style('note:', fg='cyan', bold=True)} {plain(note)}", err=True)
    say(game_summary(loaded, done.printed_counts))
    say(done.summary)
