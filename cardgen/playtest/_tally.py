"""Running totals over games. They are whole numbers, so the order of adding cannot matter."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

_STALLS_NAMED = 5


class MatchResult(NamedTuple):
    seed: int
    seating: Sequence[str]
    scores: Sequence[float] | None
    """None if the game stalled."""
    rounds: int
    answers: Sequence[int]
    events: Mapping[str, int]
    uses: Sequence[Sequence[int]]
    """For each seat, the cards that it used, by their order in the box."""

    @property
    def winners(self) -> list[int]:
        best = max(self.scores or [0])
        return [seat for seat, score in enumerate(self.scores or ()) if score == best]


class Tally:
    def __init__(self, players: int) -> None:
        self.players = players
        self.win = math.lcm(*range(1, players + 1))
        """One win, in parts that any number of tied players can share evenly."""
        self.games = self.finished = self.moves = 0
        self.stalled_seeds: list[int] = []
        self.events: Counter[str] = Counter()
        self.rounds: Counter[int] = Counter()
        self.margins: Counter[float] = Counter()
        self.scores: Counter[tuple[int, str, float]] = Counter()
        """By seat, bot and score."""
        self.wins: Counter[tuple[int, str]] = Counter()
        """By seat and bot."""
        self.uses: Counter[int] = Counter()
        self.users: defaultdict[int, Counter[int]] = defaultdict(Counter)
        """For each share of the win, how many of the players who got it had used each card."""

    def add(self, outcome: MatchResult) -> None:
        self.games += 1
        events = self.events
        for name, count in outcome.events.items():
            events[name] = events.get(name, 0) + count
        if outcome.scores is None:
            self._name_stalls([outcome.seed])
            return
        self.finished += 1
        self.moves += len(outcome.answers)
        self.rounds[outcome.rounds] += 1
        # Rounded, so that fractional scores cannot make the counters grow without end.
        scores = [n if isinstance(n, int) else round(n, 2) for n in outcome.scores]
        for seat, score in enumerate(scores):
            self.scores[seat, outcome.seating[seat], score] += 1
        best_two = sorted(scores)[-2:]
        self.margins[round(best_two[-1] - best_two[0], 2)] += 1
        winners = outcome.winners
        share = self.win // len(winners)
        for seat in winners:
            self.wins[seat, outcome.seating[seat]] += share
        won: list[int] = []
        lost: list[int] = []
        for seat, cards in enumerate(outcome.uses):
            (won if seat in winners else lost).extend(set(cards))
        self.users[share].update(won)
        self.users[0].update(lost)
        self.uses.update(chain.from_iterable(outcome.uses))

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.moves += other.moves
        self._name_stalls(other.stalled_seeds)
        for name in ("events", "rounds", "margins", "scores", "wins", "uses"):
            getattr(self, name).update(getattr(other, name))
        for share, users in other.users.items():
            self.users[share].update(users)

    def _name_stalls(self, seeds: list[int]) -> None:
        self.stalled_seeds = sorted(self.stalled_seeds + seeds)[:_STALLS_NAMED]
