"""The odds of a total, from a part of a deck."""

import json
from fractions import Fraction

import pytest

import cardgen
from cardgen._analysis.conditions import SumCondition, amounts_of
from cardgen._analysis.odds import chance

CARDS = """Name,Copies,Starter,Coins,Weight
Penny,7,yes,1,0.1
Hut,3,yes,,0.2
Crown,9,no,3,0.7
"""
ASK = ("odds", "cards.csv", "--only", "card.starter", "--draw", "5")


@pytest.fixture
def deck(shop):
    shop.write("cards.csv", CARDS)


@pytest.mark.parametrize(
    ("question", "fraction"),
    [
        ("--sum-at-least 5 Coins", "1/12"),  # 21 of the 252 hands are all pennies.
        ("--sum-at-least 3 coins --sum-at-most 4 coins", "5/6"),
        ("--sum-at-most 0.6 weight", "1/2"),
        ("--sum-at-least 6 coins", "0/1"),
    ],
)
def test_a_total_from_the_starting_deck(shop, deck, question, fraction):
    assert json.loads(shop.run(*ASK, *question.split(), "--json").stdout)["fraction"] == fraction


def test_the_answer_says_what_was_asked(shop, deck):
    said = shop.run(*ASK, "--sum-at-least", "5", "coins", "--at-least", "1", "card.coins").stdout
    assert " ".join(said.split()) == (
        "A hand of 5, from the 10 cards of 'cards' where card.starter, has "
        "at least 1 of the 7 where card.coins a total of at least 5 in 'Coins' "
        "with a chance of 8.33% (exactly 1/12)."
    )


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("--sum-at-least 5 cions", "Did you mean"),
        ("--sum-at-least 5 name", "Penny"),
        ("--sum-at-least five coins", "takes a number"),
        ("--sum-at-least nan coins", "Give a number"),
        ("--sum-at-least 5 coins --only card.weight>1", "No card matches"),
    ],
)
def test_a_bad_question_says_what_is_wrong(shop, deck, question, words):
    result = shop.run(*ASK, *question.split(), status=2)
    assert words in result.output


@pytest.mark.parametrize(("least", "passes"), [("8%", True), ("9%", False)])
def test_a_rule_on_a_total(shop, deck, least, passes):
    rule = "odds: d, where: card.starter, draw: 5, has: {sum: Coins, at-least: 5}"
    decks = "decks: {d: {cards: cards.csv}}"
    shop.write("game.yaml", f"format: 1\n{decks}\nrules: [{{{rule}, min: {least}}}]")
    failed = [each.message for each in cardgen.validate(".") if each.code == "rule-failed"]
    assert [message.endswith("has 8.33%") for message in failed] == ([] if passes else [True])


def test_an_estimated_total_is_near_the_exact_one(shop, deck):
    (pile,) = cardgen.load("cards.csv").decks.values()
    conditions = [SumCondition(amounts_of(pile.cards, "coins"), 8)] * 2
    exact, estimate = chance(pile, 5, conditions, 2), chance(pile, 5, conditions, 2, steps=0)
    assert isinstance(exact.fraction, Fraction) and estimate.fraction is None
    assert abs(estimate.probability - exact.probability) < 1.5 * estimate.error


def test_a_condition_that_no_card_meets_is_pointed_out(shop, deck):
    assert "No card matches" in shop.run(*ASK, "--at-least", "1", "card.name == 'hut'").stderr
    assert "No card matches" not in shop.run(*ASK, "--at-least", "1", "card.name == 'Hut'").stderr
