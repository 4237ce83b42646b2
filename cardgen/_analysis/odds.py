"""The chance that every hand of a deal meets some conditions.

Cards that count alike for each condition can stand for each other, so the deck is reduced to a few
kinds. Counting is then exact, in whole numbers. If that would take more than a few seconds, the
chance is estimated from seeded deals instead, and says so.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from cardgen._analysis.conditions import Condition, Score, SumCondition
from cardgen._analysis.intervals import wilson
from cardgen._core.findings import Problem
from cardgen._core.wording import counted
from cardgen._model.game import Card, Deck

EXACT_STEPS = 8_000_000
_CARDS_TO_SAMPLE = 3_000_000
_STEPS_A_TUPLE = 10  # Building a tuple of counts costs about ten additions of packed ones.

Kinds = list[tuple[tuple[int, ...], int]]
"""For each kind of card: its points for each condition, and how many the deck has."""


@dataclass(frozen=True)
class Chance:
    probability: float
    fraction: Fraction | None = None
    """None for an estimate."""
    error: float = 0.0
    """The true chance is this close, with 95% confidence."""
    deals: int = 0

    @property
    def fraction_text(self) -> str | None:
        if self.fraction is None:
            return None
        # str() refuses the thousands of digits that a large draw can give.
        return "/".join(str(Decimal(part)) for part in self.fraction.as_integer_ratio())

    def as_json(self) -> dict[str, object]:
        exact = {"fraction": self.fraction_text, "exact": self.fraction is not None}
        return {"probability": self.probability, **exact, "error": self.error}

    def __str__(self) -> str:
        error = f" ± {percent(self.error)}" if self.fraction is None else ""
        return percent(self.probability) + error


class _TooMuchWork(Exception):
    pass


def percent(share: float) -> str:
    """Never rounds the possible to 0% or the uncertain to 100%."""
    if 0 < share < 0.0001:
        return "under 0.01%"
    if 0.9999 < share < 1:
        return "over 99.99%"
    return f"{round(share * 100, 2):g}%"


def shuffled_together(decks: Sequence[Deck], cards: list[Card]) -> Deck:
    """Those cards of the decks as one pile, whose name reads well in quotes."""
    labels = {key: label for deck in decks for key, label in deck.labels.items()}
    name = "' and '".join(deck.name for deck in decks)
    return replace(decks[0], name=name, cards=cards, labels=labels)


def chance(
    deck: Deck,
    draw: int,
    conditions: Sequence[Condition | SumCondition],
    hands: int = 1,
    steps: int = EXACT_STEPS,
) -> Chance:
    if draw * hands > deck.count:
        message = (
            f"dealing {counted(hands, 'hand')} of {draw} takes {draw * hands} cards, "
            f"and '{deck.name}' has {deck.count}"
        )
        raise Problem("rule-failed", message, "Deal fewer cards, or add some to the deck.")
    sizes: Counter[tuple[int, ...]] = Counter()
    scores = [condition.score(deck, draw) for condition in conditions]
    for card in deck:
        sizes[tuple(score.points[card] for score in scores)] += card.copies
    kinds = sorted(sizes.items())
    try:
        counter = _Counter(kinds, draw, scores, steps)
        exact = counter.one_hand() if hands == 1 or not draw else counter.all_hands(hands)
    except _TooMuchWork:
        return _estimate(kinds, draw, scores, hands)
    return Chance(float(exact), exact)


class _Counter:
    def __init__(self, kinds: Kinds, draw: int, scores: list[Score], steps: int):
        self.kinds = kinds
        self.draw = draw
        self.scores = scores
        self.steps_left = steps
        self.total = sum(size for _, size in kinds)
        # Past these sums, one more point changes nothing.
        self.caps = [max(0, each.least if each.most is None else each.most + 1) for each in scores]

    def one_hand(self) -> Fraction:
        ways = {(0, (0,) * len(self.scores)): 1}
        later = self.total
        for points, size in self.kinds:
            later -= size
            after: dict[tuple[int, tuple[int, ...]], int] = defaultdict(int)
            for (held, counts), so_far in ways.items():
                for taken, new in self._takes(held, counts, points, size, later):
                    after[held + taken, new] += so_far * math.comb(size, taken)
            ways = after
        good = sum(count for (_, counts), count in ways.items() if self._meets(counts))
        return Fraction(good, math.comb(self.total, self.draw))

    def all_hands(self, hands: int) -> Fraction:
        """Counts orders of kinds first, as if cards never ran out; then picks the actual cards."""
        base = self.draw * hands + 1
        one = list(self._good_hands(base).items())
        dealt = {0: 1}
        for _ in range(hands):
            self._spend(len(dealt) * len(one))
            after: dict[int, int] = defaultdict(int)
            for packed, orders in dealt.items():
                for its_packed, its_orders in one:
                    after[packed + its_packed] += orders * its_orders
            dealt = after
        self._spend(len(dealt) * len(self.kinds))
        good = 0
        for packed, orders in dealt.items():
            for _, size in self.kinds:
                packed, taken = divmod(packed, base)
                orders *= math.perm(size, taken)
            good += orders
        return Fraction(good, math.perm(self.total, self.draw * hands))

    def _good_hands(self, base: int) -> dict[int, int]:
        """Each make-up of a good hand, packed as digits in `base`, with its number of orders."""
        partial = [(0, (0,) * len(self.scores), 0, 1)]
        later = self.total
        for place, (points, size) in enumerate(self.kinds):
            later -= size
            partial = [
                (held + n, new, packed + n * base**place, orders * math.comb(held + n, n))
                for held, counts, packed, orders in partial
                for n, new in self._takes(held, counts, points, size, later)
            ]
        return {packed: orders for _, counts, packed, orders in partial if self._meets(counts)}

    def _takes(
        self, held: int, counts: tuple[int, ...], points: tuple[int, ...], size: int, later: int
    ) -> Iterator[tuple[int, tuple[int, ...]]]:
        """How many of one kind a hand can take and still be filled, with its counts after."""
        options = range(max(0, self.draw - held - later), min(size, self.draw - held) + 1)
        self._spend(len(options) * (_STEPS_A_TUPLE + self.draw // 10))
        for taken in options:
            pairs = zip(counts, points, self.caps, strict=True)
            yield taken, tuple([min(cap, n + taken * each) for n, each, cap in pairs])

    def _meets(self, counts: tuple[int, ...]) -> bool:
        return all(map(Score.allows, self.scores, counts))

    def _spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise _TooMuchWork


def _estimate(kinds: Kinds, draw: int, scores: list[Score], hands: int) -> Chance:
    base = draw * max((max(points, default=0) for points, _ in kinds), default=0) + 1
    # A card is a number with a digit for each condition, so that adding up a hand counts them all.
    cards = [
        packed
        for points, size in kinds
        for packed in [sum(each * base**place for place, each in enumerate(points))] * size
    ]
    verdicts: dict[int, bool] = {}

    def is_good(packed: int) -> bool:
        if packed not in verdicts:
            counts = (packed // base**place % base for place in range(len(scores)))
            verdicts[packed] = all(map(Score.allows, scores, counts))
        return verdicts[packed]

    generator = random.Random(0)
    deals, good = max(200, min(200_000, _CARDS_TO_SAMPLE // (draw * hands or 1))), 0
    for _ in range(deals):
        deal = generator.sample(cards, draw * hands)
        good += all(is_good(sum(deal[hand * draw : (hand + 1) * draw])) for hand in range(hands))
    share = good / deals
    return Chance(share, None, max(abs(end - share) for end in wilson(good, deals)), deals)
