"""The closing lines: what was written, where, and how to print it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from cardgen._cli.findings_view import plain
from cardgen._core.wording import counted

if TYPE_CHECKING:
    from cardgen._core.model import Deck, Game


def say(text: str) -> None:
    click.echo(plain(text))


def contents(game: Game) -> str:
    """The decks' sizes, and which field gave each its copies."""
    return (
        f"{game.title}: "
        + "; ".join(map(_deck_contents, game.decks.values()))
        + "."
        + _left_out(game)
    )


def _left_out(game: Game) -> str:
    names = [f"{name} ({counted(size, 'card')})" for name, size in game.unused_expansions.items()]
    return f" Add expansions with --with: {', '.join(names)}." if names else ""


def _deck_contents(deck: Deck) -> str:
    source = (
        f"copies from '{deck.labels[deck.copies_field]}'" if deck.copies_field else "one of each"
    )
    return f"{deck.name}, {counted(deck.count, deck.format.kind)} ({source})"
