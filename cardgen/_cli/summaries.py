"""The closing lines: what was written, where, and how to print it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

import click

from cardgen._cli.findings_view import plain
from cardgen._core.wording import counted

if TYPE_CHECKING:
    from cardgen._core.model import Card, Deck, Game


def say(text: str) -> None:
    click.echo(plain(text))


def pieces(counts: Mapping[str, int]) -> str:
    """As in '52 cards, 30 tokens and 1 board'."""
    *most, last = [counted(count, kind) for kind, count in counts.items() if count] or ["0 cards"]
    return f"{', '.join(most)} and {last}" if most else last


def pieces_in(game: Game, copies: Iterable[tuple[str, int]]) -> str:
    """For copies by their deck's name. A deck that has left the game counts as cards."""
    counts = Counter(card=0)
    for deck, count in copies:
        counts[game.decks[deck].format.kind if deck in game.decks else "card"] += count
    return pieces(counts)


def pieces_of(game: Game, cards: Iterable[Card]) -> str:
    return pieces_in(game, ((card.deck, card.copies) for card in cards))


def contents(game: Game) -> str:
    """The decks' sizes, and which field gave each its copies."""
    return (
        f"{game.title}: "
        + "; ".join(map(_deck_contents, game.decks.values()))
        + "."
        + _left_out(game)
    )


def _left_out(game: Game) -> str:
    names = [
        f"{name} ({pieces_in(game, copies.items())})"
        for name, copies in game.unused_expansions.items()
    ]
    return f" Add expansions with --with: {', '.join(names)}." if names else ""


def _deck_contents(deck: Deck) -> str:
    source = (
        f"copies from '{deck.labels[deck.copies_field]}'" if deck.copies_field else "one of each"
    )
    return f"{deck.name}, {counted(deck.count, deck.format.kind)} ({source})"
