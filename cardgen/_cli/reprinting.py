"""mark-printed and diff."""

from __future__ import annotations

import shlex
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen._cli.common import (
    CardgenCommand,
    Loader,
    echo_json,
    force_option,
    json_option,
    loads_games,
    players_option,
    selects_cards,
)
from cardgen._cli.findings_view import plain, show_findings
from cardgen._cli.summaries import say
from cardgen._core.findings import OptionError
from cardgen._core.source import display_path
from cardgen._core.wording import counted, excerpt

if TYPE_CHECKING:
    from cardgen._layout.faces import LaidOutGame
    from cardgen._reprint.changes import Change

_MARKS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command("mark-printed", cls=CardgenCommand)
@click.argument("game", required=False)
@selects_cards
@force_option
@loads_games
def mark_printed(
    game: str | None, loader: Loader, decks: tuple[str, ...], only: str | None, force: bool
) -> None:
    """Record that the cards, as they are now, are on your table.

    After that, `cardgen pdf --changed` prints only what differs. With --deck or --only, the rest
    of the record stays as it is.

    \b
    Example:
      cardgen mark-printed my-game
    """
    from cardgen._reprint.marking import mark_printed as mark

    marked = mark(loader.one(game), decks, only, force)
    show_findings(marked.findings)
    say(
        f"Recorded {counted(marked.cards, 'card')} in {display_path(marked.path)}. "
        "After your next edits, `cardgen pdf --changed` prints just those."
    )


def marking_command() -> str:
    """The `mark-printed` that records just the cards of the command that is running."""
    context, words = click.get_current_context(), ["cardgen", "mark-printed"]
    for parameter in mark_printed.params:
        given = context.params.get(parameter.name or "")
        flag = [] if isinstance(parameter, click.Argument) else parameter.opts[:1]
        for value in filter(None, given if isinstance(given, tuple) else [given]):
            words += flag if value is True else [*flag, str(value)]
    return shlex.join(words)


@click.command(cls=CardgenCommand)
@click.argument("game", required=False)
@click.option(
    "--since", metavar="REVISION", help="Compare with a git revision, not with the print record."
)
@click.option(
    "--html",
    "page",
    metavar="[FILE]",
    is_flag=False,
    flag_value="",
    default=None,
    help="Also write a page of before-and-after pictures.",
)
@json_option
@players_option
@force_option
@loads_games
def diff(
    game: str | None,
    loader: Loader,
    since: str | None,
    page: str | None,
    as_json: bool,
    force: bool,
) -> None:
    """Show what has changed since the cards were printed, field by field.

    \b
    Example:
      cardgen diff my-game --since HEAD~3 --html changes.html
    """
    from dataclasses import asdict

    from cardgen._layout.faces import lay_out
    from cardgen._reprint.changes import changes_between
    from cardgen._reprint.history import as_it_was
    from cardgen._reprint.marking import printed_table
    from cardgen._reprint.record import table_of

    if page and not page.lower().endswith((".html", ".htm")):
        raise OptionError(
            f"--html takes a name that ends in .html, not '{page}'. Put GAME before it."
        )
    now = lay_out(loader.sound(game, force))
    with ExitStack() as stack:
        then = None
        if since:
            old_path = stack.enter_context(as_it_was(loader.path_of(game), since))
            then = _laid_out_at(since, loader, old_path)
        old = table_of(then) if then else printed_table(now.game)
        changes = changes_between(old, table_of(now))
        if as_json:
            rows = (asdict(c) | {"fields": [f._asdict() for f in c.fields]} for c in changes)
            echo_json({"changes": list(rows)})
        else:
            _print_changes(changes, since or "it was printed")
        if page is not None:
            from cardgen._export.places import output_folder
            from cardgen._reprint.report import write_changes_page

            path = Path(page) if page else output_folder(now.game) / "changes.html"
            write_changes_page(path, now, then or old, changes, since or "the last printing")
            click.echo(f"Wrote {path}. Open it in a browser.", err=True)


def _laid_out_at(revision: str, loader: Loader, path: Path) -> LaidOutGame:
    from cardgen._layout.faces import lay_out

    try:
        game = loader.read(path)
    except OptionError as error:
        raise OptionError(f"At {revision}: {error}") from None
    if not (game.decks and game.complete):
        raise OptionError(f"The game cannot be read at {revision}: {game.findings[0].message}.")
    laid_out = lay_out(game)
    if any(finding.code == "missing-image" for finding in (*game.findings, *laid_out.findings)):
        note = f"Some pictures are not in git at {revision}, so their cards count as changed."
        click.echo(note, err=True)
    return laid_out


def _print_changes(changes: list[Change], since: str) -> None:
    for change in changes:
        mark, color = _MARKS[change.kind]
        click.secho(plain(f"{mark} {change.card} ({change.deck}): {_verdict(change)}"), fg=color)
        for name, old, new in change.fields if change.kind == "changed" else ():
            say(f"    {name}: {_shown(old)} → {_shown(new)}")
    if not changes:
        say(f"Nothing has changed since {since}.")
        return
    to_print, to_take_out = sum(c.to_print for c in changes), sum(c.to_take_out for c in changes)
    say(f"Since {since}: {counted(to_print, 'card')} to print, and {to_take_out} to take out.")


def _verdict(change: Change) -> str:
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


COMMANDS = (mark_printed, diff)
