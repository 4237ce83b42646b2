"""mark-printed and diff."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from cardgen._app.reprinting import Differences, DiffRequest, differences, mark_printed
from cardgen._app.requests import CardsRequest, Loader, path_of
from cardgen._cli.common import CardgenCommand, one_game, sound_game
from cardgen._cli.findings_view import show_findings
from cardgen._cli.options import game_argument, json_option, loader_players, loads_games, takes
from cardgen._cli.output import echo_json, plain, say
from cardgen._cli.summaries import pieces_in, pieces_of
from cardgen._core.source import display_path
from cardgen._core.wording import excerpt

if TYPE_CHECKING:
    from cardgen._app.results import Outdated
    from cardgen._model.game import Game

_LONGEST_SHOWN, _LEAD = 300, 30
_MARKS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command(cls=CardgenCommand)
@game_argument
@takes(CardsRequest, before={"force": loader_players})
@loads_games
def mark_printed_command(game: str | None, loader: Loader, request: CardsRequest) -> None:
    """Record that the cards, as they are now, are on your table.

    After that, `cardgen pdf --changed` prints only what differs. With --deck or --only, the rest
    of the record stays as it is.

    \b
    Example:
      cardgen mark-printed my-game
    """
    loaded = one_game(loader, game)
    marked = mark_printed(loaded, request)
    show_findings(marked.findings)
    say(
        f"Recorded {pieces_of(loaded, marked.cards)} in {display_path(marked.path)}. "
        f"After your next edits, `{on_the_same_cards('pdf', '--changed')}` prints just those."
    )


def show_outdated(outdated: Sequence[Outdated], game: Game) -> None:
    say(f"Take out {pieces_in(game, ((old.deck, old.copies * old.parts) for old in outdated))}:")
    for old in outdated:
        stamp = f", stamped {old.stamp}" * bool(old.stamp)
        parts = f", in {old.parts} parts" * (old.parts > 1)
        say(f"  {old.copies} × {old.card} ({old.deck}){parts}{stamp}")


def on_the_same_cards(*command: str) -> str:
    """A command line with the game and the choice of cards of the one that is running."""
    context, words = click.get_current_context(), ["cardgen", *command]
    for parameter in mark_printed_command.params:
        given = context.params.get(parameter.name or "")
        flag = [] if isinstance(parameter, click.Argument) else parameter.opts[:1]
        for value in filter(None, given if isinstance(given, tuple) else [given]):
            words += flag if value is True else [*flag, str(value)]
    return shlex.join(words)


@click.command(cls=CardgenCommand)
@game_argument
@takes(DiffRequest, before={"decks": json_option, "force": loader_players})
@loads_games
def diff_command(game: str | None, loader: Loader, request: DiffRequest, as_json: bool) -> None:
    """Show what has changed since the cards were printed, field by field.

    \b
    Example:
      cardgen diff my-game --since HEAD~3 --html changes.html
    """
    found = differences(sound_game(loader, game, request.force), request, loader, path_of(game))
    for note in found.notes:
        click.echo(note, err=True)
    if as_json:
        echo_json({"changes": [change.as_json() for change in found.by_id]})
    else:
        _print_changes(found, request.since or "it was printed")
    if found.page:
        click.echo(f"Wrote {found.page}. Open it in a browser.", err=True)


def _print_changes(found: Differences, since: str) -> None:
    game, changes = found.game, found.changes
    for change in changes:
        mark, color = _MARKS[change.kind]
        click.secho(plain(f"{mark} {change.card} ({change.deck}): {change.verdict}"), fg=color)
        for name, old, new in change.fields if change.kind == "changed" else ():
            say(f"    {found.heading(change.deck, name)}: {_old_and_new(old, new)}")
    if not changes:
        say(f"Nothing has changed since {since}.")
        return
    to_print = pieces_in(game, ((change.deck, change.to_print) for change in changes))
    to_take_out = sum(change.to_take_out for change in changes)
    say(f"Since {since}: {to_print} to print, and {to_take_out} to take out.")


def _old_and_new(old: str, new: str) -> str:
    """Long texts start just before they differ, so that the change is not cut off."""
    differing = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    start = next(differing, min(len(old), len(new))) - _LEAD
    if start > 0 and max(len(old), len(new)) > _LONGEST_SHOWN:
        old, new = "…" + old[start:], "…" + new[start:]
    return f"{_shown(old)} → {_shown(new)}"


def _shown(text: str) -> str:
    return excerpt(text.replace("\n", "↵"), _LONGEST_SHOWN) if text else "(empty)"
