import itertools
import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._analysis.conditions import Condition, SumCondition
from cardgen._analysis.odds import chance, percent
from cardgen._model.game import Card, Deck


def deck_of(copies):
    return Deck("d", None, [Card("d", str(i), n, {}, None, {}, {}) for i, n in enumerate(copies)])


def meets(condition, hand):
    if isinstance(condition, SumCondition):
        total = sum(condition.amounts.get(card, 0) for card in hand)
    else:
        total = sum(card in condition.cards for card in hand)
    least, most = condition.least, condition.most
    return (least is None or total >= least) and (most is None or total <= most)


def brute_force(deck, draw, conditions, hands):
    cards = [card for card in deck for _ in range(card.copies)]

    def share(left, hands):
        if not hands:
            return 1
        total = Fraction()
        for hand in itertools.combinations(left, draw):
            if all(meets(each, [cards[i] for i in hand]) for each in conditions):
                total += share([i for i in left if i not in hand], hands - 1)
        return total / math.comb(len(left), draw)

    return share(range(len(cards)), hands)


@st.composite
def questions(draw):
    deck = deck_of(draw(st.lists(st.integers(1, 2), min_size=3, max_size=5)))
    some = st.frozensets(st.sampled_from(deck.cards), min_size=1)
    condition = st.builds(Condition, some, st.integers(0, 2), st.none() | st.integers(0, 3))
    amounts = st.dictionaries(st.sampled_from(deck.cards), st.fractions(-2, 4, max_denominator=3))
    bound = st.none() | st.integers(-8, 16).map(lambda quarters: quarters / 4)
    condition |= st.builds(SumCondition, amounts, bound, bound)
    hands = draw(st.integers(1, 3))
    size = draw(st.integers(0, min(3, deck.count // hands)))
    return deck, size, draw(st.lists(condition, min_size=1, max_size=3)), hands


@settings(max_examples=250)
@given(questions())
def test_exact_odds_match_brute_force(question):
    assert chance(*question).fraction == brute_force(*question)


def test_two_hundred_cards_four_conditions_five_hands():
    deck = deck_of([40] * 5)
    conditions = [Condition(frozenset([card]), 1) for card in deck.cards[:4]]
    exact = chance(deck, 9, conditions, 5)
    estimate = chance(deck, 9, conditions, 5, steps=0)
    assert exact.fraction is not None and estimate.fraction is None
    assert 0 < abs(estimate.probability - exact.probability) < 1.5 * estimate.error < 0.005


def test_an_estimate_of_nothing_still_has_an_error():
    deck = deck_of([1, 199])
    assert chance(deck, 50, [Condition(frozenset(deck.cards[:1]), 1)], 2, steps=0).error > 0


@pytest.mark.parametrize(
    ("share", "text"), [(0, "0%"), (1e-7, "under 0.01%"), (0.5, "50%"), (1 - 1e-7, "over 99.99%")]
)
def test_percent_never_rounds_to_certainty(share, text):
    assert percent(share) == text
