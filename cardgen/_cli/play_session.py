"""A game against bots, in the terminal."""

import re
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from cardgen._app.playing import CardWords, Question, SeenPile, Sitting
from cardgen._cli.output import plain, say

_HELP = "Type a move's number or words. Also: table, cards (what they say), quit."
_WIDTH = 100
_LONGEST_MENU = 12


class _Left(BaseException):
    """Not an Exception, which would be taken for a crash in the rules."""


def play_in_terminal(sitting: Sitting) -> None:
    say(_HELP)
    try:
        sitting.play(_write, _Prompt(sitting).answer)
    except _Left:
        say("You left the game.")


class _Prompt:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._shown: set[str] = set()
        self._round = -1

    def answer(self, question: Question) -> int:
        self._show_table(question, everything=question.round != self._round)
        about, labels = f" ({question.about})" if question.about else "", question.moves
        click.secho(plain(question.text + about), bold=True)
        _show_options(_menu(labels))
        while True:
            typed = _next_input()
            if typed == "table":
                self._show_table(question, everything=True)
            elif typed == "cards":
                _show_card_words(question.cards)
            elif len(found := _moves_meant(typed, labels)) == 1:
                return found[0]
            elif found:
                say(f"That could be {len(found)} moves. Type the number of one.")
                _show_options([_numbered(index, labels) for index in found])
            else:
                say(f"That is not one of the {len(labels)} moves. {_HELP}")

    def _show_table(self, question: Question, everything: bool) -> None:
        """Within a round, only what has changed."""
        lines = list(_table_lines(question, self._sitting))
        say("")
        for line in lines:
            if everything or line not in self._shown:
                _write(f"  | {line}")
        self._shown, self._round = set(lines), question.round


def _next_input() -> str:
    click.echo("> ", nl=False)
    line = sys.stdin.readline()
    if not line or line.strip().casefold() in ("quit", "q"):
        raise _Left
    return " ".join(line.casefold().split())


def _moves_meant(typed: str, labels: Sequence[str]) -> list[int]:
    if typed.isdecimal():
        return [index for index in range(len(labels)) if str(index + 1) == typed]
    names = [label.casefold() for label in labels]
    if typed in names:
        return [names.index(typed)]
    words = typed.split()
    return [
        index
        for index, name in enumerate(names)
        if words and all(re.search(_word_pattern(word), name) for word in words)
    ]


def _word_pattern(word: str) -> str:
    """A word may be cut short, but 1 is not 12."""
    return rf"(?<!\w){re.escape(word)}" + (r"(?!\d)" if word[-1].isdigit() else "")


def _menu(labels: Sequence[str]) -> list[str]:
    """A long menu has one line for a run of moves with the same verb. They keep their numbers."""
    verbs = [label.partition(" ")[0] for label in labels]
    runs = [list(run) for _, run in groupby(range(len(labels)), verbs.__getitem__)]
    lines = {run[0]: [_numbered(index, labels) for index in run] for run in runs}
    for run in sorted(runs, key=len, reverse=True):
        verb, is_long = verbs[run[0]], sum(map(len, lines.values())) > _LONGEST_MENU
        # A run that is nearly the whole menu would leave nothing to choose from.
        if is_long and verb.islower() and 2 < len(run) < len(labels) - 1:
            numbers = f"{run[0] + 1:>3}-{run[-1] + 1}"
            lines[run[0]] = [f"{numbers}. {verb} ... (type {verb} to list these)"]
    return [line for run in lines.values() for line in run]


def _numbered(index: int, labels: Sequence[str]) -> str:
    return f"{index + 1:>3}. {labels[index]}"


def _show_options(cells: Sequence[str]) -> None:
    width = max(map(len, cells)) + 1
    across = max(1, _WIDTH // width)
    for start in range(0, len(cells), across):
        say("".join(cell.ljust(width) for cell in cells[start : start + across]).rstrip())


def _table_lines(question: Question, sitting: Sitting) -> Iterator[str]:
    def piles_of(owner: int | None) -> list[str]:
        return [_pile_line(pile) for pile in question.piles if pile.owner == owner]

    yield from piles_of(None)
    yield from (f"{name}: {value}" for name, value in question.facts)
    for seat in range(sitting.players):
        if seat != sitting.seat and (held := piles_of(seat)):
            yield f"Player {seat + 1}'s {'; '.join(held)}"
    yield from (f"Your {line}" for line in piles_of(sitting.seat))


def _pile_line(pile: SeenPile) -> str:
    cards = ", ".join(f"{card}{f' ×{n}' * (n > 1)}" for card, n in pile.cards)
    return f"{pile.name}: {cards if pile.cards else f'{pile.size} hidden'}"


def _show_card_words(cards: Sequence[CardWords]) -> None:
    for card in cards:
        figures = "; ".join(f"{heading}: {value}" for heading, value in card.figures.items())
        _write(f"  | {card.name} - {figures}" if figures else f"  | {card.name}")
        if card.text:
            _write(f"  |   {card.heading}: {card.text}")
    if not cards:
        _write("  | No card is in sight.")


def _write(line: str) -> None:
    indent = "  |     " if line.startswith("  |") else "  "
    for part in textwrap.wrap(plain(line), _WIDTH, subsequent_indent=indent):
        click.echo(part)
