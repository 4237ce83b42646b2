"""Games that might be the real one, for all that one player can tell.

Rules are ordinary functions, and a running function cannot be copied. So the game is played again
from its seed as far as the present question, and there every card that the player cannot see is
dealt afresh, and chance gets a new seed.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._pieces import Piece, Pile, open_to
from cardgen.playtest._rules import Rules
from cardgen.playtest._table import Option, OutOfMoves, Table


def redeal_hidden(table: Table, seat: int, rng: Random) -> None:
    """Shuffle the cards hidden from `seat` among their places. Backs that differ stay put."""
    groups: defaultdict[int | None, list[Pile]] = defaultdict(list)
    for piles in table._piles.values():
        for pile in piles:
            if not open_to(pile, seat):
                groups[pile.owner if table._rules.owners_known else None].append(pile)
    for hidden in groups.values():
        _redeal(hidden, rng)


def _redeal(hidden: list[Pile], rng: Random) -> None:
    # Sorting first wipes out every trace of where the cards really are.
    cards = sorted((card for pile in hidden for card in pile), key=lambda card: card._order)
    rng.shuffle(cards)
    by_deck: defaultdict[str, list[Piece]] = defaultdict(list)
    for card in cards:
        by_deck[card._key[0]].append(card)
    for pile in hidden:
        if not pile.mixed:
            pile[:] = [by_deck[card._key[0]].pop() for card in pile]
    rest = [card for deck in by_deck.values() for card in deck]
    rng.shuffle(rest)
    for pile in hidden:
        if pile.mixed:
            pile[:] = [rest.pop() for _ in pile]


class _ImaginedTable(Table):
    def __init__(self, real: Table, seat: int, option: int, world: int) -> None:
        super().__init__(real._rules, real._components, real._seed, ())
        self._past = real._answers[: real._settled]
        self._present = real._questions
        self._seat, self._world = seat, world
        self._trial: int | None = option
        self._most_answers = len(self._past) + max(real._rules.lookahead, self.players)
        self._guesses = self.rng
        self._game: Rules | None = None
        self._leads: list[float] = []

    def next_round(self, name: str = "Round") -> None:
        if self._trial is None:
            self._note_lead()
        self.round += 1

    def _note_lead(self) -> None:
        if self._game is not None:
            scores = [self._game.score(seat) for seat in self.seats]
            own = scores.pop(self._seat)
            self._leads.append(own - sum(scores) / max(1, len(scores)))

    def ask(self, seat: int, question: str, options: Iterable[Option], **about: Any) -> Option:
        self._questions += 1
        if self._questions < self._present:  # Most of a trial is the past, so this is kept short.
            index = self._past[len(self._answers)]
            self._answers.append(index)
            return tuple(options)[index]
        if self._questions == self._present:
            self._leave_the_past()
        return self._answer(seat, question, tuple(options), about)

    def ask_together(
        self, seats: Iterable[int], question: str, options_for: Callable[[int], Iterable[Option]]
    ) -> dict[int, Option]:
        if self._questions + 1 == self._present:
            self._leave_the_past()
        return super().ask_together(seats, question, options_for)

    def _leave_the_past(self) -> None:
        self._guesses = Random(self._world)
        redeal_hidden(self, self._seat, self._guesses)
        self.rng.seed(self._guesses.getrandbits(64))

    def _answer(
        self, seat: int, question: str, options: tuple[Option, ...], about: dict[str, Any]
    ) -> Option:
        made = len(self._answers)
        if made < len(self._past):
            index = self._past[made]
        elif made >= self._most_answers:
            raise OutOfMoves
        elif question in self._rules.table_talk:
            index = 0
            self._most_answers += 1  # Talk is no move.
        elif seat == self._seat and self._trial is not None:
            index, self._trial = self._trial, None
        else:
            index = int(self._guesses.random() * len(options))
        self._answers.append(index)
        return options[index]


def imagined_lead(real: Table, seat: int, option: int, world: int) -> float | None:
    """How far `seat` leads its average rival after this option, in the world so numbered.

    All play on idly, which soon buries the option's effect in noise. So the lead is a mean over
    the end of each round and the end of the trial, and not just the last.

    None if that world cannot be: say, a rival has offered a card that it does not give them.
    """
    watchdog.beat()
    table = _ImaginedTable(real, seat, option, world)
    game = table._game = real._rules(table)
    try:
        game.play()
    except OutOfMoves:
        pass
    except Exception:
        if table._questions < real._questions:
            raise  # The past itself did not repeat, which is a fault in the rules.
        return None
    table._note_lead()
    return sum(table._leads) / len(table._leads)
