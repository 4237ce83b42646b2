"""A person's seat at the table. All that they are shown comes through their view."""

import re
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

import click

from cardgen._cli.card_view import card_lines
from cardgen._cli.findings_view import plain
from cardgen._cli.summaries import say
from cardgen._model.game import Game
from cardgen.playtest import Bot, Piece, Pile, View
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._match import Match
from cardgen.playtest._pieces import describe, open_to
from cardgen.playtest._simulation import ending

_HELP = "Type a move's number or words. Also: table, cards (what they say), quit."
_WIDTH = 100


class _Left(BaseException):
    """Not an Exception, which would be taken for a crash in the rules."""


def play_game(game: Game, match: Match, seat: int, seed: int) -> None:
    def listen(line: str, to: int | None) -> None:
        if to in (None, seat):
            _write(line)

    bots = match.bots(seed)
    bots[seat] = partial(_Person, game)
    say(_HELP)
    try:
        with watchdog.watching():
            _write(ending(match.play(seed, listen, bots)))
    except _Left:
        say("You left the game.")


class _Person(Bot):
    def __init__(self, game: Game, rng: Random) -> None:
        super().__init__(rng)
        self._game = game
        self._shown: set[str] = set()
        self._round = -1

    def choose(self, view: View) -> Any:
        self._show_table(view, everything=view.round != self._round)
        options = list({id(option): option for option in view.options}.values())  # Copies are one.
        labels = list(map(describe, options))
        about = f" ({describe(view.about).replace('_', ' ')})" if view.about else ""
        click.secho(plain(view.question + about), bold=True)
        _show_options(labels)
        while True:
            typed = _read()
            if typed == "table":
                self._show_table(view, everything=True)
            elif typed == "cards":
                _show_cards(self._game, view)
            elif len(found := _matching(typed, labels)) == 1:
                return options[found[0]]
            elif found:
                say(f"That could be {len(found)} moves. Type a number from 1 to {len(labels)}.")
            else:
                say(f"That is not one of the {len(labels)} moves. {_HELP}")

    def _show_table(self, view: View, everything: bool) -> None:
        """Within a round, only what has changed."""
        lines = list(_table_lines(view))
        say("")
        for line in lines:
            if everything or line not in self._shown:
                _write(f"  | {line}")
        self._shown, self._round = set(lines), view.round


def _read() -> str:
    click.echo("> ", nl=False)
    line = sys.stdin.readline()
    if not line or line.strip().casefold() in ("quit", "q"):
        raise _Left
    return " ".join(line.casefold().split())


def _matching(typed: str, labels: Sequence[str]) -> list[int]:
    if typed.isdecimal():
        return [index for index in range(len(labels)) if str(index + 1) == typed]
    names = [label.casefold() for label in labels]
    if typed in names:
        return [names.index(typed)]
    words = typed.split()
    return [
        index
        for index, name in enumerate(names)
        if words and all(re.search(_whole(word), name) for word in words)
    ]


def _whole(word: str) -> str:
    """A word may be cut short, but 1 is not 12."""
    return rf"(?<!\w){re.escape(word)}" + (r"(?!\d)" if word[-1].isdigit() else "")


def _show_options(labels: Sequence[str]) -> None:
    cells = [f"{number:>3}. {label}" for number, label in enumerate(labels, 1)]
    width = max(map(len, cells)) + 1
    across = max(1, _WIDTH // width)
    for start in range(0, len(cells), across):
        say("".join(cell.ljust(width) for cell in cells[start : start + across]).rstrip())


def _piles(view: View) -> list[Pile]:
    return [pile for piles in view._table._piles.values() for pile in piles if pile]


def _table_lines(view: View) -> Iterator[str]:
    def contents(pile: Pile) -> str:
        if not open_to(pile, view.seat):
            return f"{pile.name}: {len(pile)} hidden"
        counts = Counter(sorted(pile, key=lambda card: card._order))
        return f"{pile.name}: " + ", ".join(f"{c}{f' ×{n}' * (n > 1)}" for c, n in counts.items())

    piles = _piles(view)
    yield from (contents(pile) for pile in piles if pile.owner is None)
    for name, fact in (*view.facts.items(), *view.secrets.items()):
        if not isinstance(fact, list) or len(fact) != view.players:
            yield f"{name}: {describe(fact)}"
        elif any(fact):
            yield f"{name}, by seat: {describe(fact)}"
    for seat in range(view.players):
        if seat != view.seat and (held := [contents(p) for p in piles if p.owner == seat]):
            yield f"Player {seat + 1}'s {'; '.join(held)}"
    yield from (f"Your {contents(pile)}" for pile in piles if pile.owner == view.seat)


def _show_cards(game: Game, view: View) -> None:
    seen = {card for pile in _piles(view) if open_to(pile, view.seat) for card in pile}
    seen.update(each for each in (*view.options, *view.about.values()) if isinstance(each, Piece))
    written = {(card.deck, card.id): card for card in game.cards}
    for piece in sorted(seen, key=lambda card: card._order):
        for line in card_lines(game, written[piece._key], str(piece)):
            _write(f"  | {line}")
    if not seen:
        _write("  | No card is in sight.")


def _write(line: str) -> None:
    indent = "  |     " if line.startswith("  |") else "  "
    for part in textwrap.wrap(plain(line), _WIDTH, subsequent_indent=indent):
        click.echo(part)
