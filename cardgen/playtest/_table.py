"""Where one game is played: its piles, its chance, its questions and its record."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random
from typing import Any, TypeVar

from cardgen._core.wording import suggest
from cardgen.playtest._components import Components
from cardgen.playtest._pieces import Piece, Pile, describe
from cardgen.playtest._view import Bot, View

Option = TypeVar("Option")
Listener = Callable[[str, int | None], None]
"""Hears each line of the story, with the one seat that may read it, or None for all."""

_STREAMS = 1024  # Of chance for each seed: the table's, and one a seat.


class OutOfMoves(BaseException):
    """Not an Exception, so that an `except Exception` in the rules cannot keep a game going."""


class IllegalMoveError(ValueError):
    def __init__(self, bot: Bot, question: str, choice: object) -> None:
        name = type(bot).__name__
        super().__init__(f"{name} answered '{question}' with {choice!r}, which is not an option")
        self.bot = bot


class Table:
    """The engine makes one for each game, and hands it to the rules."""

    def __init__(
        self,
        rules: type[Any],  # A subclass of Rules, which is built on this class.
        components: Components,
        seed: int,
        bots: Sequence[Callable[[Random], Bot]],
        listener: Listener | None = None,
    ) -> None:
        self.players = components.players
        self.seats = range(components.players)
        self.names = _player_names(components.players)
        self.params: Any = components.params
        self.rng = Random(seed * _STREAMS)
        self.round = 0
        self.facts: dict[str, Any] = {}
        self.secrets: list[dict[str, Any]] = [{} for _ in self.seats]
        self._rules, self._components = rules, components
        self._seed, self._listener = seed, listener
        # Bots have chance of their own, so that changing one does not change the deal.
        self._bots = [bot(Random(seed * _STREAMS + 1 + seat)) for seat, bot in enumerate(bots)]
        self._views = [View(self, seat) for seat in range(len(bots))]
        self._piles: dict[str, list[Pile]] = {}
        self._events: dict[str, int] = {}
        self._uses: list[list[int]] = [[] for _ in self.seats]
        self._answers: list[int] = []
        self._most_answers = rules.max_moves
        self._questions = 0
        self._settled = 0  # The answers that came before the question now being asked.

    def deck(self, name: str) -> tuple[Piece, ...]:
        """Every copy of every card in a deck of game.yaml."""
        if name not in self._components.decks:
            raise LookupError(
                f"there is no deck called '{name}'. {suggest(name, self._components.decks)}"
            )
        return self._components.decks[name]

    def pile(self, name: str, cards: Iterable[Piece] = (), *, hidden: bool = False) -> Pile:
        """A new shared pile. Nobody may look at a hidden one."""
        return self._add(name, [Pile(name, cards, None, hidden, False)])[0]

    def piles(
        self, name: str, *, hidden: bool = False, mixed: bool = False, face_down: bool = False
    ) -> list[Pile]:
        """A new pile for each seat. Only its owner may look at a hidden one.

        Nobody may look at one that is `face_down`, such as a player's own draw deck.
        In a `mixed` pile the backs do not even show which deck a card is from.
        """
        piles = [Pile(name, (), seat, hidden, mixed, face_down) for seat in self.seats]
        return self._add(name, piles)

    def reshuffle(self, discards: Pile, deck: Pile) -> None:
        """Shuffle the discards, and put them under what is left of the deck."""
        cards = discards.copy()
        discards.clear()
        self.rng.shuffle(cards)
        deck[:0] = cards

    def draw(self, count: int, deck: Pile, to: Pile, discards: Pile) -> None:
        """Deal from a deck, reshuffling the discards if it runs out. Both may be too few."""
        short = count - len(deck)
        if short > 0:
            self.reshuffle(discards, deck)
        deck.deal(count - max(0, short), to)
        deck.deal(short, to)

    def clockwise(self, first: int) -> list[int]:
        """All the seats, starting with `first`."""
        return list(_clockwise(self.players, first % self.players))

    def ask(self, seat: int, question: str, options: Iterable[Option], **about: Any) -> Option:
        """One player's choice among the legal `options`. With only one, nobody is troubled."""
        self._questions += 1
        self._settled = len(self._answers)
        return self._answer(seat, question, tuple(options), about)

    def ask_together(
        self, seats: Iterable[int], question: str, options_for: Callable[[int], Iterable[Option]]
    ) -> dict[int, Option]:
        """Choices made at the same time: nobody learns another's before making their own."""
        self._questions += 1
        self._settled = len(self._answers)
        choices = {}
        for seat in seats:
            choices[seat] = self._answer(seat, question, tuple(options_for(seat)), {})
        return choices

    def next_round(self, name: str = "Round") -> None:
        """Count a round. A game's length is measured in these."""
        self.round += 1
        if self._listener:
            self._listener(f"== {name} {self.round} ==", None)

    def say(self, text: str, *values: object, to: int | None = None) -> None:
        """Tell everyone, or one seat, what happens. `values` fill each {} if anyone listens."""
        if self._listener:
            self._listener(text.format(*map(describe, values)) if values else text, to)

    def event(self, name: str, text: str = "", *values: object) -> None:
        """Count something for the report, and `say` the text if there is one."""
        self._events[name] = self._events.get(name, 0) + 1
        if self._listener and text:
            self.say(text, *values)

    def use(self, seat: int, card: Piece) -> None:
        """Credit a player with a card, for the report on how each goes with winning."""
        self._uses[seat].append(card._order)

    def _add(self, name: str, piles: list[Pile]) -> list[Pile]:
        if name in self._piles:
            raise ValueError(f"there is already a pile called '{name}'")
        self._piles[name] = piles
        return list(piles)

    def _answer(
        self, seat: int, question: str, options: tuple[Option, ...], about: dict[str, Any]
    ) -> Option:
        answers, index = self._answers, 0
        if len(answers) >= self._most_answers:
            raise OutOfMoves
        if len(options) > 1:
            view = self._views[seat]
            view.question, view.options, view.about = question, options, about
            choice = self._bots[seat].choose(view)
            try:
                index = options.index(choice)
            except ValueError:
                raise IllegalMoveError(self._bots[seat], question, choice) from None
        elif not options:
            raise ValueError(f"{self.names[seat]} is asked '{question}', but has no options")
        answers.append(index)
        return options[index]


@cache
def _clockwise(players: int, first: int) -> tuple[int, ...]:
    return (*range(first, players), *range(first))


@cache
def _player_names(players: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(players))
