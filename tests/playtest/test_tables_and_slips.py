"""The cards of each player count, and names that rules get wrong."""

import pytest

from tests.playtest.example import edit, write_rules

CARDS = "- {name: Gull, Hull Strength: 2}\n- {name: Tern, Hull Strength: 3}"
FIRST = "table.deck('things')[0]"


@pytest.mark.parametrize(
    ("slip", "message", "meant"),
    [
        (f"{FIRST}.hull", "the card 'Gull' of 'things' has no field 'hull'", "hull_strength"),
        (f"{FIRST}['Hul Strength']", "has no field 'hul_strength'", "hull_strength"),
        ("table.params.night", "there is no param or key 'night'", "nights"),
        ("table.next_rund()", "Table has no 'next_rund'", "next_round"),
    ],
)
def test_a_wrong_name_gets_the_right_one(shop, slip, message, meant):
    write_rules(shop, slip, "params: {nights: 8}", CARDS)
    said = shop.run("simulate", "--games", 1, status=1).stderr
    assert f"{message}\n  at rules.py:9\n" in said and f"fix: Did you mean '{meant}'?" in said


def test_adding_up_an_empty_field_suggests_defaults(shop):
    rules = "sum(card.coins for card in table.deck('things'))"
    write_rules(shop, rules, cards="- {name: Gull, coins: 2}\n- {name: Tern}")
    assert "give the deck `defaults`" in shop.run("simulate", "--games", 1, status=1).stderr
    edit(shop, "game.yaml", "players: 3", "    defaults: {coins: 0}\nplayers: 3")
    assert shop.json("simulate", "--games", 1)["finished"] == 1


def test_bots_play_the_cards_that_are_printed_for_that_many(shop):
    rules = "points[0] = sum(card.hull_strength for card in table.deck('things'))"
    write_rules(shop, rules, cards=CARDS)
    edit(shop, "game.yaml", "players: 3", "    computed: {copies: players}\nplayers: 2-4")

    def totals(*options):
        report = shop.json("simulate", "--games", 1, *options)
        return [each["seats"][0]["mean_score"] for each in report.get("sweep", [report])]

    assert totals() == [20]
    assert totals("--players", 2) == [10]
    assert totals("--sweep", "players=2..4") == [10, 15, 20]
    assert totals("--players", 2, "--sweep", "things.Gull.hull_strength=2,7") == [10, 20]


def test_tune_takes_rotate_and_rotates_either_way(shop):
    write_rules(shop, "points[0] = table.params.n", "params: {n: 1}")
    options = ("tune", "--vary", "n=1,2", "--games", 3, "--jobs", 1)
    proposal = shop.json(*options, "--rotate")
    assert proposal == shop.json(*options) and proposal["confirmation"][0]["rotated"]
