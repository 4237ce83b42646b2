"""Many cards changed at once, in each way that a file can hold them."""

import json
from pathlib import Path

import pytest

from cardgen._edit.tree_edits import TreeText
from cardgen._studio.changes.cards import AddCards, DuplicateCard, RemoveCard, SetValue
from tests.editing import edit, files, setting, undo

KEYED = """\
defaults: &common {cost: 1}

Axe:  # sharp
  <<: *common
  text: Chop.

Bow: {cost: 2}
"""


def deck_of(shop, open_game, name, text):
    shop.write(name, text)
    shop.write("game.yaml", f"format: 1\ndecks:\n  d:\n    cards: {name}\n")
    return open_game()


def test_keyed_cards_are_copied_added_and_renamed_by_their_keys(shop, open_game):
    game = deck_of(shop, open_game, "c.yaml", KEYED)
    before = files(shop)
    edit(game, DuplicateCard("d/Axe"))
    edit(game, AddCards("d", rows=[{"name": "Net", "cost": "3"}, {}, {"name": "Bow", "cost": "9"}]))
    edit(game, *setting(game, "d/Axe 2", name="Adze: small", text="Trim."))
    edit(game, *setting(game, "d/New card", cost="4"))
    assert Path("c.yaml").read_text() == (
        KEYED.replace("Bow", "'Adze: small':  # sharp\n  <<: *common\n  text: Trim.\n\nBow")
        + "Net:\n  cost: 3\nNew card:\n  cost: 4\ncard 2:\n  name: Bow\n  cost: 9\n"
    )
    for _ in range(4):
        undo(game)
    assert files(shop) == before


@pytest.mark.parametrize(
    ("name", "text", "titles"),
    [
        ("c.yaml", "Axe:\nBow: {cost: 2}\n", ["Axe", "Axe 2", "New card", "Bow"]),
        ("c.yaml", "cards:\n  1: {name: Axe}\n", ["Axe", "Axe 2", "New card"]),
        ("c.yaml", "axe: {name: Axe}\n", ["Axe", "Axe 2", "New card"]),
        ("c.json", '{"Axe": {"cost": 1}, "Bow": {}}', ["Axe", "Axe 2", "New card", "Bow"]),
    ],
)
def test_any_keyed_card_can_be_copied_and_added_to(shop, open_game, name, text, titles):
    game = deck_of(shop, open_game, name, text)
    (copy,) = edit(game, DuplicateCard(game.state.order[0])).added
    edit(game, AddCards("d", copy))
    assert [card.title for card in game.state.cards.values()] == titles
    edit(game, *map(RemoveCard, game.state.order))
    assert edit(game, AddCards("d")).added == game.state.order


def test_a_card_is_added_where_only_shared_values_are_left(shop, open_game):
    edit(deck_of(shop, open_game, "c.yaml", "defaults: {cost: 1}\n"), AddCards("d"))
    assert Path("c.yaml").read_text() == "defaults: {cost: 1}\nNew card: {}\n"


@pytest.mark.parametrize("indent", [None, 2])
def test_a_block_of_json_is_spliced_in_one_pass(shop, open_game, monkeypatch, indent):
    cards = [{"name": f"N{n}", "cost": n} for n in range(60)]
    game = deck_of(shop, open_game, "c.json", json.dumps(cards, indent=indent))
    monkeypatch.setattr(TreeText, "with_value", None)  # It reads the file for each value.
    keys = game.state.order
    edit(game, *(change for key in keys for change in setting(game, key, cost="7", text='a "b"')))
    edit(game, *map(RemoveCard, [*keys[:2], keys[9], *keys[-3:]]))
    kept = [card | {"cost": 7, "text": 'a "b"'} for card in cards[2:9] + cards[10:-3]]
    assert Path("c.json").read_text() == json.dumps(kept, indent=indent)


def test_several_rows_are_copied_and_new_rows_bring_their_columns(shop, open_game):
    game = deck_of(shop, open_game, "c.csv", "name,cost\nOx,1\nYak,2\n")
    assert len(edit(game, *map(DuplicateCard, game.state.order)).added) == 2
    assert len(edit(game, AddCards("d", rows=[{"name": "Elk", "copies": "2"}] * 2)).added) == 2
    rows = "name,cost,copies\nOx,1\nOx 2,1\nYak,2\nYak 2,2\nElk,,2\nElk,,2\n"
    assert Path("c.csv").read_text() == rows


def test_a_card_that_starts_with_a_mapping_is_not_taken_for_it(shop, open_game):
    game = deck_of(shop, open_game, "c.yaml", "- power: {n: 1}\n  name: Ox\n")
    edit(game, *setting(game, "d/Ox", name="Yak"))
    edit(game, *setting(game, "d/Ox", tags=["a"]))
    assert Path("c.yaml").read_text() == "- power: {n: 1}\n  name: Yak\n  tags: [a]\n"


def test_a_value_that_breaks_a_formula_is_shown_and_can_be_mended(shop, open_game):
    shop.game(
        "- {name: Ox, good: a}",
        top="params: {tags: {a: x, b: y}}",
        deck="computed: {tag: 'params.tags[card.good]'}",
    )
    edit(game := open_game(), *setting(game, "things/Ox", good="c"))
    assert game.state.summary.broken and game.state.cards["things/Ox"].values["good"] == "c"
    edit(game, SetValue("things/Ox", ["good"], "c", "b"))
    assert game.state.cards["things/Ox"].values == {"name": "Ox", "good": "b", "tag": "y"}
