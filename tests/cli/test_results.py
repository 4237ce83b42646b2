"""What a command shows can be had as data, with nothing printed."""

from fractions import Fraction

import pytest

import cardgen
from cardgen._app.odds import OddsRequest, odds_of
from cardgen._app.playing import take_seat
from cardgen._app.playtest_requests import PlayRequest
from cardgen._app.stats import StatsRequest, deck_stats


@pytest.fixture
def game(shop):
    shop.write("cards.csv", "Name,Cost,Type,Copies\nA,1,x,2\nB,2,y,3\nC,2,x,1\n")
    return cardgen.load(shop.folder / "cards.csv")


def test_two_fields_give_a_cross_table(game):
    ((_, (chart,), _),) = deck_stats(game, StatsRequest.of(by="cost,type"))
    assert chart.headings == ["Cost", "Type"]
    assert chart.cross.cells == [[2, None], [1, 3]]


def test_odds_give_the_fraction_and_the_cards_that_count(game):
    odds = odds_of(game, OddsRequest.of(draw=2, at_least=[(2, "card.cost == 2")]))
    assert odds.chance.fraction == Fraction(6, 15)
    assert {card.id for card in odds.conditions[0][1].cards} == {"B", "C"}


def test_a_game_with_errors_is_refused_unless_forced(shop):
    shop.write("cards.csv", "Name,Copies\nA,lots\nB,2\n")
    broken = cardgen.load(shop.folder / "cards.csv", force=True)
    with pytest.raises(cardgen.GameError):
        deck_stats(broken, StatsRequest())
    assert [each.deck.name for each in deck_stats(broken, StatsRequest(force=True))] == ["cards"]


def test_a_person_is_asked_in_data_and_sees_no_rivals_hand(capsys):
    story, questions = [], []

    def first_move(question):
        questions.append(question)
        return 0

    sitting = take_seat(cardgen.load("sharewood"), PlayRequest.of(players=3, seat=2, seed=1))
    sitting.play(story.append, first_move)
    hands = [pile for pile in questions[0].piles if pile.name == "hand"]
    assert [(pile.owner, bool(pile.cards)) for pile in hands] == [(0, False), (1, True), (2, False)]
    assert story[-1].startswith("Scores.")
    assert capsys.readouterr() == ("", "")
