"""A deck's design is scaled to its new size."""

import pytest

from cardgen._studio.changes.rescaling import ScaleLayouts
from cardgen._studio.check.settings import game_settings
from cardgen._studio.editing import Refusal
from tests.editing import edit, files, undo

LAYOUT = """<card><box x="-3" y="{}" width="50%"
height="{}" radius="{{{{ 1 + 2 * 1 }}}}"><text size="{}">Costs 20</text></box></card>"""
HALVED = ScaleLayouts("things", 80, 200)


def test_plain_measures_are_scaled_and_the_rest_is_left(shop, open_game):
    shop.game(layout=LAYOUT.format(10, "1in", 20), deck="card: 40x120")
    game, before = open_game(), files(shop)
    edit(game, HALVED)
    assert (shop.folder / "front.xml.j2").read_text() == LAYOUT.format(5, "0.5in", 10)
    undo(game)
    assert files(shop) == before


def test_a_layout_that_another_deck_uses_is_copied(shop, open_game):
    other = "decks:\n  more: {cards: cards.yaml, layout: {field: name, map: {One: front.xml.j2}}}"
    shop.game(layout=LAYOUT.format(10, 30, 20), deck="card: 40x120")
    shop.write("game.yaml", (shop.folder / "game.yaml").read_text().replace("decks:", other))
    edit(open_game(), HALVED)
    assert (shop.folder / "front.xml.j2").read_text() == LAYOUT.format(10, 30, 20)
    own = shop.folder / shop.load().deck("things").layout.file
    assert own.read_text() == LAYOUT.format(5, 15, 10)


@pytest.mark.parametrize("inside", ['{% include "a.j2" %}', '<box x="{{ deck.width - 6 }}"/>'])
def test_a_layout_with_measures_elsewhere_is_not_offered(shop, open_game, inside):
    shop.write("a.j2", "<box/>")
    shop.game(layout=f"<card>{inside}</card>")
    game = open_game()
    assert game_settings(game.reading).scalable == {"things": None}
    with pytest.raises(Refusal):
        edit(game, HALVED)
