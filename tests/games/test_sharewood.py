from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, prod, sqrt

import pytest

from cardgen.playtest import simulate
from tests.games.positions import Position, load

SUITS = {"L": "Leaves", "C": "Coins", "S": "Shields", "A": "Arrows"}


class Market(Position):
    def __init__(self, players=5, preset=None, **params):
        super().__init__("sharewood", players, preset, **params)

    def cards(self, text):
        by_label = {str(card): card for card in self.table.deck("cards")}
        return [by_label[f"{word[:-1]} of {SUITS[word[-1]]}"] for word in text.split()]

    def after_trading(self, played):
        self.game.trade(self.cards(played))
        return " ".join(f"{pile[-1].rank}{pile[-1].suit[0]}" for pile in self.game.stockpiles)

    def reckon(self, stockpiles, *script):
        for pile, text in zip(self.game.stockpiles, stockpiles, strict=True):
            pile[:] = self.cards(text)
        self.run(self.game.reckon, *script)
        return [self.game.score(seat) for seat in self.table.seats]


def test_five_are_dealt_seven_of_39_and_the_rest_are_out():
    market = Market()
    market.game.deal()
    assert [len(hand) for hand in market.game.hands] == [7] * 5
    assert len(market.game.out) == 4
    assert Counter(card.rank for card in market.table.deck("cards")) == dict.fromkeys(
        range(1, 14), 3
    )


@pytest.mark.parametrize(
    ("robin", "played", "held", "events"),
    [
        ("strict", "5L 13C 2S 7L 9L", "5L 2S 13C 7L 9L", {"robin_hood": 1}),
        ("strict", "1L 13C 2S 7L 9L", "13C 1L 2S 7L 9L", {"robin_hood": 1}),
        ("strict", "5L 13C 5S 2L 9L", "5S 2L 5L 13C 9L", {"pair": 1, "robin_hood": 1}),
        ("strict", "5L 13C 5S 2L 5C", "5C 2L 5L 13C 5S", {"triple": 1, "robin_hood": 1}),
        ("strict", "9L 9C 5S 2L 7L", "9C 9L 5S 2L 7L", {"pair": 1}),
        ("strict", "2L 2C 5S 9L 7L", "2C 2L 5S 9L 7L", {"pair": 1}),
        ("strict", "4L 8C 4S 8L 7L", "4S 8L 4L 8C 7L", {"pair": 2}),
        ("unmatched", "9L 9C 5S 2L 7L", "9C 9L 5S 7L 2L", {"pair": 1, "robin_hood": 1}),
        ("unmatched", "4L 8C 4S 8L 7L", "4S 8L 4L 8C 7L", {"pair": 2}),
    ],
)
def test_trades(robin, played, held, events):
    market = Market(robin=robin)
    assert market.after_trading(played) == held
    assert market.events == events


def test_four_of_a_rank_pass_clockwise():
    assert Market(5, "four-suits").after_trading("5L 5C 9S 5S 5A") == "5A 5L 9S 5C 5S"


def test_a_promise_may_be_a_bluff_and_binds_nobody():
    market = Market(3)
    game = market.game
    for hand, text in zip(game.hands, ("2L 3L", "9C 4C", "5S 6S"), strict=True):
        hand[:] = market.cards(text)
    nine_leaves, nine_coins, two, five = (card.id for card in market.cards("9L 9C 2L 5S"))
    market.table.rng.random = lambda: 0
    promised = market.run(game.bargain, (0, nine_leaves), (1, nine_coins), (2, "say nothing"))
    played = market.run(lambda: game.reveal(promised), (0, two), (1, nine_coins), (2, five))
    assert played == market.cards("2L 9C 5S")
    assert market.events == {"deal": 1, "promise_kept": 1, "promise_broken": 1}


def test_the_richest_in_each_suit_lose_it_and_the_best_remaining_cards_score():
    # Leaves: 15, 13 and 1. Coins: 12, 12 and 11. Shields: the third player's alone.
    stockpiles = ("7L 8L 12C", "13L 5C 7C", "1L 9C 2C 6S")
    assert Market(3).reckon(stockpiles) == [0, 13, 1 + 9]


def test_a_high_ace_counts_for_both_sum_and_score():
    stockpiles = ("1L 1C", "13L 2L", "13C")
    both = "(1 of Leaves, 1 of Coins)"
    assert Market(3, aces="choose").reckon(stockpiles, (0, both)) == [14, 0, 13]
    assert Market(3, aces="choose").reckon(stockpiles, (0, "()")) == [2, 0, 0]
    assert Market(3).reckon(stockpiles) == [2, 0, 0]


def test_six_days_leave_one_card_unplayed_and_rounds_add_up():
    market, rounds = Market(rounds=2), []
    market.answer = lambda view: view.options[0]
    game, reckon = market.game, market.game.reckon

    def noting():
        rounds.append(game.settle([])[0])
        assert (set(map(len, game.hands)), set(map(len, game.stockpiles))) == ({1}, {6})
        reckon()

    game.reckon = noting
    game.play()
    assert market.table.round == 12
    assert [game.score(seat) for seat in range(5)] == [a + b for a, b in zip(*rounds, strict=True)]


def exact_trades_a_day(robin):
    """Under random play a day's cards are any five of the 39. Counts every such five."""
    totals = Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        counts = [ranks.count(rank) for rank in sorted(set(ranks))]
        ways = prod(comb(3, count) for count in counts)
        totals["pair"] += ways * counts.count(2)
        totals["triple"] += ways * counts.count(3)
        strict, unmatched = counts[0] == counts[-1] == 1, counts.count(1) >= 2
        totals["robin_hood"] += ways * (strict if robin == "strict" else unmatched)
    return {name: Fraction(total, comb(39, 5)) for name, total in totals.items()}


@pytest.mark.parametrize("robin", ["strict", "unmatched"])
def test_trade_rates_under_random_play_match_an_exact_count(robin):
    games, exact = 2500, exact_trades_a_day(robin)
    assert exact["triple"] == Fraction(13 * comb(36, 2), comb(39, 5))
    events = simulate(load("sharewood", robin=robin), games=games, bots=["random"]).events
    for name, rate in exact.items():
        variance = rate if name == "pair" else rate * (1 - rate)
        assert events[name] / 6 == pytest.approx(float(rate), abs=4 * sqrt(variance / 6 / games))
