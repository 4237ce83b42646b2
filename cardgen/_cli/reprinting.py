"""mark-printed and diff."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen._app.requests import Loader, deck_names, path_of
from cardgen._cli.common import CardgenCommand, echo_json, one_game, sound_game
from cardgen._cli.findings_view import plain, show_findings
from cardgen._cli.old_options import force_option, html_option, selects_cards
from cardgen._cli.options import game_argument, json_option, loads_games
from cardgen._cli.summaries import pieces_in, pieces_of, say
from cardgen._core.findings import OptionError
from cardgen._core.source import display_path
from cardgen._core.wording import excerpt

if TYPE_CHECKING:
    from cardgen._app.results import Outdated
    from cardgen._faces.faces import LaidOutGame
    from cardgen._model.game import Game
    from cardgen._reprint.changes import CardChange

_MARKS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command("mark-printed", cls=CardgenCommand)
@game_argument
@selects_cards
@force_option
@loads_games
def record_printed(
    game: str | None, loader: Loader, decks: tuple[str, ...], only: str | None, force: bool
) -> None:
    """Record that the cards, as they are now, are on your table.

    After that, `cardgen pdf --changed` prints only what differs. With --deck or --only, the rest
    of the record stays as it is.

    \b
    Example:
      cardgen mark-printed my-game
    """
    from cardgen._reprint.marking import record_printed as mark

    loaded = one_game(loader, game)
    marked = mark(loaded, deck_names(loaded, decks), only, force)
    show_findings(marked.findings)
    say(
        f"Recorded {pieces_of(loaded, marked.cards)} in {display_path(marked.path)}. "
        f"After your next edits, `{on_the_same_cards('pdf', '--changed')}` prints just those."
    )


def show_outdated(outdated: Sequence[Outdated], game: Game) -> None:
    say(f"Take out {pieces_in(game, ((old.deck, old.copies) for old in outdated))}:")
    for old in outdated:
        stamp = f", stamped {old.stamp}" * bool(old.stamp)
        say(f"  {old.copies} × {old.card} ({old.deck}){stamp}")


def on_the_same_cards(*command: str) -> str:
    """A command line with the game and the choice of cards of the one that is running."""
    context, words = click.get_current_context(), ["cardgen", *command]
    for parameter in record_printed.params:
        given = context.params.get(parameter.name or "")
        flag = [] if isinstance(parameter, click.Argument) else parameter.opts[:1]
        for value in filter(None, given if isinstance(given, tuple) else [given]):
            words += flag if value is True else [*flag, str(value)]
    return shlex.join(words)


@click.command(cls=CardgenCommand)
@game_argument
@click.option(
    "--since", metavar="REVISION", help="Compare with a git revision, not with the print record."
)
@html_option("before-and-after pictures", "changes.html")
@json_option
@selects_cards
@force_option
@loads_games
def diff(
    game: str | None,
    loader: Loader,
    since: str | None,
    html: str | None,
    as_json: bool,
    decks: tuple[str, ...],
    only: str | None,
    force: bool,
) -> None:
    """Show what has changed since the cards were printed, field by field.

    \b
    Example:
      cardgen diff my-game --since HEAD~3 --html changes.html
    """
    from dataclasses import asdict

    from cardgen._data.selection import choice_test, select_cards
    from cardgen._faces.faces import lay_out
    from cardgen._reprint.changes import changes_between
    from cardgen._reprint.history import as_it_was
    from cardgen._reprint.marking import printed_table
    from cardgen._reprint.record import table_of

    now = lay_out(sound_game(loader, game, force))
    with ExitStack() as stack:
        then = None
        if since:
            old_path = stack.enter_context(as_it_was(path_of(game), since))
            then = _laid_out_at(since, loader, old_path)
        old = table_of(then) if then else printed_table(now.game)
        names = deck_names(now.game, decks)
        is_chosen = choice_test(select_cards(now.game, names, only), names, only)
        changes = [c for c in changes_between(old, table_of(now)) if is_chosen(c.deck, c.card)]
        if as_json:
            rows = (asdict(c) | {"fields": [f._asdict() for f in c.fields]} for c in changes)
            echo_json({"changes": list(rows)})
        else:
            _print_changes(now.game, changes, since or "it was printed")
        if html is not None:
            from cardgen._export.places import output_folder, unnamed
            from cardgen._reprint.report import write_changes_page

            path = Path(html or unnamed(output_folder(now.game) / "changes.html", "--html FILE"))
            write_changes_page(path, now, then or old, changes, since or "the last printing")
            click.echo(f"Wrote {path}. Open it in a browser.", err=True)


def _laid_out_at(revision: str, loader: Loader, path: Path) -> LaidOutGame:
    from cardgen._faces.faces import lay_out

    try:
        game = loader.read(path)
    except OptionError as error:
        raise OptionError(f"At {revision}: {error}") from None
    if not game.complete:
        raise OptionError(f"The game cannot be read at {revision}: {game.findings[0].message}.")
    laid_out = lay_out(game)
    if any(finding.code == "missing-image" for finding in (*game.findings, *laid_out.findings)):
        note = f"Some pictures are not in git at {revision}, so their cards count as changed."
        click.echo(note, err=True)
    return laid_out


def _print_changes(game: Game, changes: list[CardChange], since: str) -> None:
    from cardgen._analysis.makeup import heading_of

    for change in changes:
        mark, color = _MARKS[change.kind]
        click.secho(plain(f"{mark} {change.card} ({change.deck}): {_verdict(change)}"), fg=color)
        labels = game.decks[change.deck].labels if change.deck in game.decks else {}
        for name, old, new in change.fields if change.kind == "changed" else ():
            say(f"    {heading_of(labels, name)}: {_shown(old)} → {_shown(new)}")
    if not changes:
        say(f"Nothing has changed since {since}.")
        return
    to_print = pieces_in(game, ((change.deck, change.to_print) for change in changes))
    to_take_out = sum(change.to_take_out for change in changes)
    say(f"Since {since}: {to_print} to print, and {to_take_out} to take out.")


def _verdict(change: CardChange) -> str:
    if change.kind != "changed":
        return change.kind
    if change.looks_different:
        return (
            "changed"
            if any(f.field != "copies" for f in change.fields)
            else "its layout, art or a param changed"
        )
    return (
        "copies changed" if change.to_print or change.to_take_out else "changed, but looks the same"
    )


def _shown(text: str) -> str:
    return excerpt(text.replace("\n", "↵"), 300) if text else "(empty)"


COMMANDS = (record_printed, diff)
