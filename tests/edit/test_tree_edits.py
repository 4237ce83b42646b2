"""Any value of a YAML or JSON file is set, added or removed by a small splice."""

import json
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._edit.source_text import Refusal, SourceText
from cardgen._edit.tree_edits import TreeText

GAME = """format: 1
title: 'Herds'   # for now
params: {coins: 3, hand: 5}
players:

decks:
  animals:
    cards: cards.yaml
    hide: [a, b]
    # the look
    layout: front.xml.j2

rules:
  - name: One
    check: x
  - name: Two

# The end
"""


def changed(text, path, value, name="game.yaml"):
    tree = TreeText(SourceText(Path(name), text.encode()))
    return tree.with_value(tree.resolved(path.split(".")), value).source.text


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("title", "It's", "'Herds'", "'It''s'"),
        ("title", None, "title: 'Herds'   # for now\n", ""),
        ("players", "2..4", "players:", "players: 2..4"),
        ("params.hand", "6", "hand: 5", "hand: 6"),
        ("params.new", "a, b", "hand: 5}", "hand: 5, new: 'a, b'}"),
        ("params.coins", None, "coins: 3, ", ""),
        ("params.hand", None, ", hand: 5", ""),
        ("params", {"coins": "3", "hand": "7"}, "hand: 5", "hand: 7"),
        ("decks.animals.hide.3", "c", "[a, b]", "[a, b, c]"),
        ("decks.animals.hide", ["b"], "[a, b]", "[b]"),
        ("decks.animals.layout", None, "    layout: front.xml.j2\n", ""),
        ("decks.animals.card.size", "tarot", "xml.j2\n", "xml.j2\n    card:\n      size: tarot\n"),
        ("decks.more", {"cards": []}, "xml.j2\n", "xml.j2\n  more:\n    cards: []\n"),
        ("rules.1", None, "  - name: One\n    check: x\n", ""),
        ("rules.1.name", None, "name: One\n    check", "check"),
        ("rules.3", {"name": "3", "n": "4"}, "name: Two\n", "name: Two\n  - name: 3\n    n: 4\n"),
        ("credits", "Me", "name: Two\n", "name: Two\ncredits: Me\n"),
        ("absent.key", None, "", ""),
    ],
)
def test_only_that_value_changes(path, value, old, new):
    assert changed(GAME, path, value) == GAME.replace(old, new)


def test_an_empty_file_keeps_its_comment():
    assert changed("# Mine", "a.b", "c") == "# Mine\na:\n  b: c\n"


def test_json_stays_json():
    text = '[\n  {\n    "name": "Ox",\n    "cost": 1\n  }\n]'
    assert changed(text, "1.cost", "2", "c.json") == text.replace("1", "2")
    assert changed(text, "1.tags", ["a"], "c.json") == text.replace("1", '1,\n    "tags": ["a"]')


def test_a_value_that_an_alias_shares_is_refused():
    with pytest.raises(Refusal, match=r"game\.yaml:1"):
        changed("a: &x 1\nb: *x\n", "a", "2")


KEYS = st.sampled_from(["a", "b", "c d"])
VALUES = st.recursive(
    st.sampled_from(["x", "", "a: b", "#", "two\nlines", "{coin}", "é, ]"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=300)
@given(old=VALUES, new=VALUES, form=st.sampled_from(["block", "flow", "json"]))
def test_any_value_can_take_the_place_of_any_other(old, new, form):
    whole = {"first": "x", "it": old, "last": "x"}
    if form == "json":
        result = json.loads(changed(json.dumps(whole, indent=1), "it", new, "c.json"))
    else:
        text = yaml.safe_dump(whole, default_flow_style=form == "flow")
        result = yaml.safe_load(changed(text, "it", new))
    assert result == whole | {"it": new}
