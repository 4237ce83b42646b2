import shutil
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod, sqrt
from random import Random

import pytest

from cardgen._games.sharewood.bots import Merchant
from cardgen._games.sharewood.habits import HABITS
from cardgen._games.sharewood.talk import AGREE, BLUFF, REFUSE, SILENCE, TALK_EVENTS, Deal, Offer
from cardgen.playtest import simulate
from tests.games.positions import Position, load
from tests.playtest.example import edit
from tests.support import ROOT

SUITS = {"L": "Leaves", "C": "Coins", "S": "Shields", "A": "Arrows"}


class Market(Position):
    def __init__(self, players=5, preset=None, **params):
        super().__init__("sharewood", players, preset, **params)

    def cards(self, text):
        return [self.card(f"{SUITS[word[-1]]}-{word[:-1]}") for word in text.split()]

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


def three_hands(*hands):
    """The first seat speaks first."""
    market = Market(3)
    for hand, text in zip(market.game.hands, hands or ("2L 3L", "9C 4C", "5S 13S"), strict=True):
        hand[:] = market.cards(text)
    market.table.rng.random = lambda: 0
    return market


def test_an_offer_may_be_a_bluff_and_a_deal_binds_nobody():
    market = three_hands()
    offers = (0, BLUFF), (0, "the 9 of …"), (0, "Leaves-9"), (1, SILENCE), (2, SILENCE)
    answer = (1, "Player 1's 9 of Leaves"), (1, "the 9 of Coins, to swap"), (0, AGREE)
    haggling = market.run(market.game.bargain, *offers, *answer)
    assert market.asked[-2][2] == ["the 9 of Coins, to swap", "the 9 of Shields, to swap (a bluff)"]
    plays = (0, "Leaves-2"), (1, "Coins-9"), (2, "Shields-5")
    assert market.run(lambda: market.game.reveal(haggling), *plays) == market.cards("2L 9C 5S")
    once = ("offer", "answer", "deal", "deal_broken", "promise_kept", "promise_broken")
    assert market.events == dict.fromkeys(once, 1)


@pytest.mark.parametrize(
    ("last_word", "event", "promise"), [(AGREE, "deal", "13C"), (REFUSE, "refusal", "3L")]
)
def test_a_counter_offer_is_the_answerers_to_take_or_refuse(last_word, event, promise):
    market = three_hands()
    offers = (0, "Leaves-3"), (1, SILENCE), (2, "Shields-13")
    answer = (0, "Player 3's King of Shields"), (0, "the 2 of Leaves, for Robin Hood to swap")
    counter = (2, "ask for the King of Coins instead"), (0, last_word)
    rest = [(1, SILENCE), (2, SILENCE)] * (last_word == REFUSE)
    haggling = market.run(market.game.bargain, *offers, *answer, *counter, *rest)
    assert haggling.promised == [*market.cards(promise), None, *market.cards("13S")]
    assert market.events == {"offer": 2, "answer": 1, "counter_offer": 1, event: 1}


def test_menus_are_short_and_name_no_card_that_lies_in_a_stockpile():
    market, rng, longest = Market(7, "four-suits"), Random(0), []

    def answer(view):
        longest.append(len(view.options))
        gone = [f"the {card}" for pile in market.game.stockpiles for card in pile]
        said = " ".join(f"the {option}" for option in view.options).replace("'s ", " the ")
        assert [card for card in gone if card in said] == []
        return rng.choice(view.options)

    market.answer = answer
    market.game.play()
    assert max(longest) == 13


def bot_at(market, bot=Merchant):
    """A bot in the first seat, at the start of a day."""
    view = market.table._views[0]
    merchant = bot(Random(0))
    merchant.start_day(view)
    return merchant, view


def promising(market, text):
    market.table.facts |= {"promised": [None, *market.cards(text)], "deals": []}


def test_the_bot_counts_cards_and_believes_players_by_their_record():
    market = three_hands("1L 7L", "", "")
    promising(market, "13C 7L")  # The second is a lie, as the bot holds that card.
    bot, view = bot_at(market)
    ((card, usual),) = bot.promises(view)
    assert [card] == market.cards("13C")
    market.game.kept[1] = 4
    assert bot.promises(view)[0][1] > usual + 0.25
    market.game.kept[1], market.game.broken[1] = 0, 4
    assert bot.promises(view)[0][1] < usual - 0.25


def test_the_bot_bears_a_grudge_against_whoever_broke_a_deal_with_it():
    market = three_hands("1L 7L", "", "")
    promising(market, "7C 7S")
    own, theirs = market.cards("7L 7C")
    market.table.facts["deals"] = [Deal(Offer(1, theirs), Offer(0, own))]
    bot, view = bot_at(market)
    bot.play(view)
    market.game.broken[1:] = 1, 1
    bot.start_day(view)
    assert bot.trust(view, 1, theirs) < bot.trust(view, 2, theirs)
    assert bot.gain(view, own, Offer(1, theirs)) < bot.gain(view, own, Offer(2, theirs)) - 0.9


@pytest.mark.parametrize(
    ("said", "brought"), [("13C 7S", "13C 9L"), ("13C 13S", "1L 9L"), ("9C 5S", "9C 9C")]
)
def test_sure_promises_bring_what_the_rules_give(said, brought):
    market = three_hands("1L 9L", "", "")
    promising(market, said)
    outlook = bot_at(market)[0].outlook
    takings = outlook.takings(tuple((card, 1) for card in market.cards(said)))
    wanted = market.cards(brought)
    assert list(takings.values()) == pytest.approx([outlook.worth[c] for c in wanted], abs=1e-6)


@cache
def events_of(bot):
    return simulate(load("sharewood"), games=25, players=4, bots=[bot]).events


def broken_share(bot):
    kept, broken = (events_of(bot)[name] for name in ("promise_kept", "promise_broken"))
    return broken / (kept + broken)


def test_the_bots_haggle_and_break_about_half_their_promises():
    assert 0.4 < broken_share("heuristic") < 0.6
    assert [name for name in TALK_EVENTS if not events_of("heuristic")[name]] == []


def test_the_one_note_bots_keep_their_habits():
    assert broken_share("honest") == 0 and broken_share("bluffer") > 0.85
    assert events_of("silent")["offer"] == events_of("silent")["answer"] == 0
    assert events_of("stubborn")["deal"] == 0 < events_of("stubborn")["offer"]
    assert events_of("agreeable")["refusal"] == 0 < events_of("agreeable")["deal"]


@pytest.mark.parametrize(("name", "card"), [("high", "13L"), ("low", "2C"), ("middle", "8S")])
def test_a_bot_that_goes_by_rank_plays_it_whatever_it_promised(name, card):
    market = three_hands("2C 4L 8S 13L", "", "")
    promising(market, "13C 7S")
    market.table.facts["promised"][0] = market.cards("4L")[0]
    bot, view = bot_at(market, bot=HABITS[name])
    assert [bot.play(view)] == market.cards(card)


@pytest.mark.parametrize(
    ("old", "new"),
    [("- 2..10", "- 3..8"), ("    rank:", "    copies: [2]\n    rank:")],
)
def test_a_copy_with_other_cards_is_played_by_the_bundled_bots(shop, old, new):
    shutil.copytree(ROOT / "card_data" / "sharewood", shop.folder, dirs_exist_ok=True)
    edit(shop, "cards.yaml", old, new)
    game = shop.load(params={"days": 7})
    report = simulate(game, games=6, players=4, bots=["agreeable", "random", "heuristic"])
    assert report.finished == 6


def test_the_richest_in_each_suit_lose_it_and_the_best_remaining_cards_score():
    # Leaves: 15, 13 and 1. Coins: 12, 12 and 11. Shields: the third player's alone.
    stockpiles = ("7L 8L 12C", "13L 5C 7C", "1L 9C 2C 6S")
    assert Market(3).reckon(stockpiles) == [0, 13, 1 + 9]


def test_a_high_ace_counts_for_both_sum_and_score():
    stockpiles = ("1L 1C", "13L 2L", "13C")
    both = "(Ace of Leaves, Ace of Coins)"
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
def test_trade_rates_under_random_play_match_an_exact_count(robin, monkeypatch):
    monkeypatch.setattr("cardgen._games.sharewood.talk.Haggling.run", lambda self: None)  # Slow.
    games, exact = 2500, exact_trades_a_day(robin)
    assert exact["triple"] == Fraction(13 * comb(36, 2), comb(39, 5))
    events = simulate(load("sharewood", robin=robin), games=games, bots=["random"]).events
    for name, rate in exact.items():
        variance = rate if name == "pair" else rate * (1 - rate)
        assert events[name] / 6 == pytest.approx(float(rate), abs=4 * sqrt(variance / 6 / games))
