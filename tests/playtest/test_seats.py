from fractions import Fraction
from math import comb
from random import Random

import pytest

from cardgen._analysis.intervals import wilson
from cardgen._model.playtest_results import Standing
from cardgen.playtest._seats import _chance_of_at_least, seat_verdict
from tests.playtest.example import edit, write_rules


def verdict(*wins):
    games = round(sum(wins))
    seats = [Standing(f"P{n}", won / games, wilson(won, games), 0) for n, won in enumerate(wins, 1)]
    return seat_verdict(seats, games, False)


@pytest.mark.parametrize(("wins", "games", "seats"), [(2, 2, 5), (30, 100, 5), (290, 1000, 4)])
def test_the_tail_is_the_binomial_one(wins, games, seats):
    ways = sum(comb(games, n) * (seats - 1) ** (games - n) for n in range(wins, games + 1))
    exact = float(Fraction(ways, seats**games))
    assert _chance_of_at_least(wins / games, games, 1 / seats) == pytest.approx(exact)


def test_a_seat_is_judged_as_one_of_several():
    assert wilson(229, 1000)[0] > 0.2  # Alone, it would look favoured.
    assert verdict(229, 193, 193, 193, 192).outcome == "even"
    assert verdict(240, 190, 190, 190, 190).favored == ["P1"]
    assert verdict(210, 210, 210, 210, 160).disadvantaged == ["P5"]
    assert verdict(535, 465).text == (
        "P1 (53.5%) is favoured beyond noise. P2 (46.5%) is at a disadvantage beyond noise. "
        "A fair share is 50.0%."
    )


@pytest.mark.parametrize(("seats", "games"), [(2, 100), (5, 2), (7, 200), (10, 1)])
def test_a_fair_game_is_called_uneven_at_most_one_time_in_twenty(seats, games):
    rng = Random(0)
    runs = (rng.choices(range(seats), k=games) for _ in range(1000))
    outcomes = [verdict(*map(run.count, range(seats))).outcome for run in runs]
    assert outcomes.count("uneven") <= 50


def reports(shop, *options):
    """The verdict, once it is seen to stand in the terminal and on the page too."""
    options = ("simulate", "--games", 30, "--jobs", 1, *options)
    found = shop.json(*options)["seat_verdict"]
    said = " ".join(shop.run(*options, "--html", "report.html").stdout.split())
    page = (shop.folder / "report.html").read_text(encoding="utf-8").replace("&#39;", "'")
    assert found["text"] in said and found["text"] in page
    return found, said, page


@pytest.mark.parametrize("sweep", [(), ("--sweep", "idle=1,2")])
def test_a_favoured_seat_is_named_in_every_report(shop, sweep):
    found, *_ = reports(write_rules(shop, "points[1] = 1", top="params: {idle: 1}"), *sweep)
    assert (found["outcome"], found["favored"]) == ("uneven", ["Player 2"])


def test_a_better_bot_in_a_fixed_seat_is_not_a_favoured_seat(shop):
    write_rules(shop, "points[:] = [table.ask(s, 'Take?', range(12)) for s in table.seats]")
    found, said, page = reports(shop, "--bots", "search,random")
    assert (found["outcome"], found["favored"]) == ("unknown", [])
    assert "Player 1 (search)" in said and "Player 3 (random)" in page
    assert reports(shop, "--bots", "search,random", "--rotate")[0]["outcome"] == "even"


def test_no_verdict_is_given_without_finished_games_or_rivals(shop):
    write_rules(shop, "while table.players > 1: table.ask(0, 'Again?', [1, 2])")
    assert "no game finished" in shop.json("simulate", "--games", 2)["seat_verdict"]["text"]
    edit(shop, "game.yaml", "players: 3", "players: 1")
    assert "only one" in shop.json("simulate", "--games", 2)["seat_verdict"]["text"]
