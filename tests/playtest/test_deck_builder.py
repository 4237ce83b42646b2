import re
import shlex
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

import cardgen
from cardgen._cli import cli
from cardgen.playtest import Table
from cardgen.playtest._imagine import redeal_hidden
from cardgen.playtest._match import prepare
from tests.playtest.example import edit, write_example
from tests.support import ROOT

PAGE = "deck-builder.md"


def set_up(shop, seed=0):
    match = prepare(cardgen.load(shop.folder), 2)
    return match.rules(Table(match.rules, match.components, seed, ()))


def test_the_pages_commands_work(shop):
    write_example(shop, PAGE)
    page = (ROOT / "docs" / PAGE).read_text(encoding="utf-8")
    commands = re.findall(r"^\$ cardgen (.*)", page, re.MULTILINE)
    odds, seats, duel, sweep, play = map(shlex.split, commands)
    assert "seat" in shop.run(*seats, "--games", 20, "--jobs", 1).stdout
    assert shop.json(*odds)["fraction"] == "1/12"
    assert shop.json(*duel, "--games", 40, "--jobs", 1)["bots"][0]["interval"][0] > 0.5
    cheap, _, dear = shop.json(*sweep, "--games", 20, "--jobs", 1)["sweep"]
    assert cheap["scores"]["mean"] > dear["scores"]["mean"]
    assert "Scores. Player 1: 3," in CliRunner().invoke(cli, play, input="1\n" * 12).stdout
    shop.run("validate", "--rules")
    edit(shop, "game.yaml", "coins: 0, points: 1", "coins: 1, points: 1")
    assert "Some first hands" in shop.run("validate", "--rules", status=1).output


@pytest.mark.parametrize(("count", "left"), [(0, (2, 5)), (2, (0, 5)), (4, (3, 0)), (9, (0, 0))])
def test_a_draw_takes_the_deck_first_and_reshuffles_only_if_it_must(shop, count, left):
    table = set_up(write_example(shop, PAGE)).table
    purse, manor = table.deck("market")[0], table.deck("market")[-1]
    deck, spent = table.pile("a", [manor] * 2), table.pile("b", [purse] * 5)
    table.draw(count, deck, hand := table.pile("c"), spent)
    assert hand == ([manor] * 2 + [purse] * 5)[:count]
    assert (len(deck), len(spent)) == left


def test_a_reshuffle_goes_under_the_deck_in_an_order_that_the_seed_gives(shop):
    def reshuffled(seed):
        table = set_up(shop, seed).table
        deck, spent = table.pile("a", table.deck("starters")), table.pile("b", table.deck("market"))
        table.reshuffle(spent, deck)
        assert (spent, deck[-10:]) == ([], list(table.deck("starters")))
        assert Counter(deck[:-10]) == Counter(table.deck("market"))
        return str(deck)

    write_example(shop, PAGE)
    assert reshuffled(1) == reshuffled(1) != reshuffled(2)


@pytest.mark.parametrize("known", [True, False])
def test_imagined_cards_stay_with_owners_who_are_known(shop, known):
    edit(write_example(shop, PAGE), "rules.py", "known = True", f"known = {known}")
    game = set_up(shop)
    game.market.deal(8, game.decks[0])
    own, orders = Counter(game.decks[0]), set()
    for world in range(5):
        redeal_hidden(game.table, 0, Random(world))
        orders.add(str(game.decks[0]))
        assert (Counter(game.decks[0]) == own) == known
    assert len(orders) == 5
