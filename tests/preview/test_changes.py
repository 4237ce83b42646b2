"""Edits from the studio: in order, once each, merged with changes from outside, and undone."""

import random
from pathlib import Path

import pytest
from PIL import Image

from cardgen._core.findings import has_errors
from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._rulebook.book import make_rulebook
from cardgen._studio.changes.cards import AddCards, DuplicateCard, RemoveCard, SetValue
from cardgen._studio.changes.files import WriteText
from cardgen._studio.changes.settings import AddSymbols, SetSetting
from cardgen._studio.editing import Conflict, Refusal
from cardgen._studio.live.finding_states import finding_state
from tests.editing import edit, files, redo, setting, undo

CARDS = {
    "c.csv": "name,cost,text\nOx,1,Big\nYak,1,Hairy\n",
    "c.yaml": "- name: Ox\n  cost: 1\n  text: Big\n- {name: Yak, cost: 1, text: Hairy}\n",
    "c.json": '[\n {"name": "Ox", "cost": 1, "text": "Big"},\n'
    ' {"name": "Yak", "cost": 1, "text": "Hairy"}\n]\n',
}


@pytest.fixture(params=CARDS)
def file(request, shop):
    shop.game().write(
        "game.yaml", Path("game.yaml").read_text().replace("cards.yaml", request.param)
    )
    return shop.write(request.param, CARDS[request.param])


def outside(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def values(game, field):
    return [card.values.get(field) for card in game.state.cards.values()]


def test_typing_a_name_keeps_the_key_and_is_one_step(shop, file, open_game):
    game, before, old = open_game(), files(shop), "Ox"
    for name in ("Y", "Yak", "Yak ", "Yak calf"):
        edit(game, SetValue("things/Ox", ["name"], old, old := name), group="a")
    assert game.state.order == ["things/Ox", "things/Yak"]
    assert values(game, "name") == ["Yak calf", "Yak"]
    undo(game)
    assert files(shop) == before and game.state.history.undo is None


def test_an_edit_that_comes_twice_is_made_once(file, open_game):
    game = open_game()
    replies = [game.edit("same", "", [DuplicateCard("things/Ox")]) for _ in range(2)]
    assert replies[0] == replies[1] and replies[0].added == ["things/Ox 2"]
    assert values(game, "name") == ["Ox", "Ox 2", "Yak"]


def test_only_the_same_value_changed_twice_is_a_conflict(file, open_game):
    game = open_game()
    outside(file, "Hairy", "Woolly")
    edit(game, SetValue("things/Yak", ["cost"], "1", "2"))
    with pytest.raises(Conflict) as raised:
        edit(game, SetValue("things/Yak", ["text"], "Hairy", "Bald"))
    assert [(each.yours, each.theirs) for each in raised.value.values] == [("Bald", "Woolly")]
    assert (values(game, "cost"), values(game, "text")) == (["1", "2"], ["Big", "Woolly"])


def test_undo_and_redo_keep_outside_changes_to_other_values(file, open_game):
    game = open_game()
    edit(game, *setting(game, "things/Yak", cost="7"))
    edit(game, AddCards("things", "things/Ox"))
    outside(file, "Hairy", "Woolly")
    theirs = file.read_text()
    undo(game), undo(game)
    assert file.read_text() == CARDS[file.name].replace("Hairy", "Woolly")
    redo(game), redo(game)
    assert file.read_text() == theirs


def test_undo_skips_a_value_that_was_changed_again_outside(file, open_game):
    game = open_game()
    edit(game, *setting(game, "things/Ox", cost="7"))
    edit(game, *setting(game, "things/Yak", text="Bald"), what="shaving")
    outside(file, "Bald", "Woolly")
    with pytest.raises(Refusal, match="skips shaving"):
        undo(game)
    undo(game)
    assert file.read_text() == CARDS[file.name].replace("Hairy", "Woolly")


def test_the_last_card_can_go_and_come_back_and_an_empty_deck_takes_new_ones(file, open_game):
    game = open_game()
    edit(game, RemoveCard("things/Ox"), RemoveCard("things/Yak"))
    assert (game.state.order, game.state.summary.broken) == ([], False)
    assert [deck.name for deck in game.state.decks] == ["things"]
    added = edit(game, AddCards("things", rows=[{}, {"name": "Elk", "cost": "3"}])).added
    assert added == game.state.order and values(game, "name") == ["New card", "Elk"]
    undo(game), undo(game)
    assert game.state.order == ["things/Ox", "things/Yak"]


def test_cards_are_added_to_an_empty_list_in_game_yaml(shop, open_game):
    shop.write("game.yaml", "format: 1\ndecks:\n  d:\n    cards: []\n")
    edit(open_game(), AddCards("d"))
    assert Path("game.yaml").read_text().endswith("    cards:\n      - name: New card\n")


def test_a_list_is_set_whole_and_keeps_its_form(shop, open_game):
    shop.game("- name: Ox\n  tags: [a, b]  # why\n")
    edit(game := open_game(), *setting(game, "things/Ox", tags=["a", "c", "d"], power={"n": "2"}))
    expected = "- name: Ox\n  tags: [a, c, d]  # why\n  power:\n    n: 2\n"
    assert Path("cards.yaml").read_text() == expected


@pytest.mark.parametrize(("key", "name"), [("things/Yak", "Ox"), ("things/Ox", "Yak")])
def test_a_card_made_the_same_as_another_is_saved_and_reported(shop, open_game, key, name):
    shop.game("- name: Ox\n- name: Yak\n")
    edit(game := open_game(), *setting(game, key, name=name))
    assert Path("cards.yaml").read_text() == f"- name: {name}\n" * 2
    game.checked()
    (finding,) = [each for each in game.state.findings if each.code == "duplicate-card"]
    assert finding.cards == game.state.order == ["things/Ox", "things/Yak"]
    assert [card.copies for card in game.state.cards.values()] == [2, 0]
    edit(game, SetValue(key, ["name"], name, f"{name}s"))
    assert game.state.cards[key].title == f"{name}s"
    assert game.state.order == ["things/Ox", "things/Yak"]


def test_one_step_makes_a_file_a_deck_and_its_cards(shop, open_game):
    shop.game()
    game, before = open_game(), files(shop)
    deck = SetSetting(["decks", "more"], {"cards": "data/more.csv"}, None)
    edit(game, WriteText("data/more.csv", None, "name,cost\n"), deck, AddCards("more"))
    assert Path("data/more.csv").read_text() == "name,cost\nNew card,\n"
    with pytest.raises(Conflict):
        edit(game, SetSetting(["decks", "more"], {"cards": "other.csv"}, None))
    undo(game)
    assert files(shop) == before and game.state.order == ["things/One"]


def test_code_is_merged_with_an_outside_change_to_another_attribute(shop, open_game):
    old = '<card>\n<box x="1" y="2"/>\n</card>'
    shop.game(layout=old)
    game = open_game()
    outside(Path("front.xml.j2"), 'y="2"', 'y="5" fill="red"')
    edit(game, WriteText("front.xml.j2", old, old.replace('x="1"', 'x="3"')))
    assert '<box x="3" y="5" fill="red"/>' in Path("front.xml.j2").read_text()
    with pytest.raises(Conflict):
        edit(game, WriteText("front.xml.j2", old, old.replace('y="2"', 'y="3"')))


@pytest.mark.parametrize("seed", range(2))
def test_undoing_everything_restores_every_byte(shop, file, open_game, seed):
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    game, before, chance = open_game(), files(shop), random.Random(seed)
    edit(game, WriteText("notes/a.txt", None, "New"), what="it")
    for number in range(15):
        changes = [AddCards("things"), SetSetting(["params", f"p{number % 3}"], str(number))]
        for key in chance.sample(game.state.order, min(1, len(game.state.order))):
            changes += [DuplicateCard(key), RemoveCard(key)]
            changes += setting(game, key, text=f'a, "{number}"\n#', name=f"N{number}")
        edit(game, chance.choice(changes), what="it", group=chance.choice([None, "g"]))
    after = files(shop)
    while game.history.undoable:
        undo(game)
    assert files(shop) == before
    while game.history.redoable:
        redo(game)
    assert files(shop) == after


@pytest.fixture
def pictured(shop, open_game):
    """Its cards have their pictures by their titles."""
    shop.game().write(
        "game.yaml",
        "format: 1\ndecks:\n  things:\n    cards: c.csv\n    lenient: true\n"
        "    roles: {title: name, art: [art, name]}\n",
    )
    shop.write("c.csv", "name,art,kind,cost\nOwl,,Fire,{F}{2}\nNew,,Air,{A}\n")
    for name in ("owl", "fire", "fireball"):
        Image.new("RGB", (600, 600)).save(f"{name}.png")
    return open_game()


@pytest.mark.parametrize(
    ("card", "names", "cell", "picture"),
    [
        ("Owl", ["M", "Moon Owl"], "owl.png", "owl.png"),
        ("Owl", ["Ow", "Owl"], "", "owl.png"),
        ("Owl", ["F", "Fire", "Fireb", "Fireball"], "", "fireball.png"),
        ("Owl", ["Fire", "Fired"], "owl.png", "owl.png"),
        ("New", ["Fire", "Fired"], "", ""),
    ],
)
def test_a_renamed_card_keeps_its_picture(shop, pictured, card, names, cell, picture):
    key, before = f"things/{card}", files(shop)
    for name in names:
        edit(pictured, *setting(pictured, key, name=name), group="a")
    now = pictured.reading.cards[key]
    assert (now["art"], now["art"] or now.found_art) == (cell, picture)
    if files(shop) != before:
        undo(pictured)
    assert files(shop) == before


RULES = """\
---
cover: [things/Ox, things/Yak]
---
The Ox costs {card('things/Ox').cost}, and the {card("things/Yak")} too.

![](card:things/Ox) ![](<card:things/Yak> "20") ![][it]

[it]: card:things/Ox
"""


@pytest.mark.parametrize("names", [["O", "", "Yak", "Yak calf"], ["O'Hare, <1> & (co) #2", "Elk"]])
def test_the_rulebook_and_shown_faces_follow_a_renamed_card(shop, open_game, names):
    shop.game(
        cards="- {name: Ox, cost: 1}\n- {name: Yak, cost: 2}\n",
        layout='<card><text x="9" y="9">{{ card.name }}</text>{% if card.cost == 2 %}'
        '<face card="things/Ox" y="30" width="9"/><face card="Ox" y="50" width="9"/>'
        "{% endif %}</card>",
    )
    rules = shop.write("rulebook.md", RULES)
    game, before = open_game(), files(shop)
    for name in names:
        edit(game, *setting(game, "things/Ox", name=name), group="a")
        laid_out = game.checked().report.laid_out
        assert not has_errors(make_rulebook(laid_out, parse_size("a4", PAPER_SIZES)).findings)
        assert "unknown-card" not in [finding.code for finding in game.state.findings]
    wanted = RULES.replace("card:things/Ox", "<card:things/Ox>")
    assert rules.read_text() == wanted.replace("things/Ox", f"things/{name}")
    assert Path("front.xml.j2").read_text().count(f'{name}"') == 2
    undo(game)
    assert files(shop) == before


def test_a_duplicate_has_the_picture_too(pictured):
    edit(pictured, DuplicateCard("things/Owl"))
    assert values(pictured, "art") == [None, "owl.png", None]


def test_an_unknown_symbol_is_blamed_on_its_column_and_can_be_declared(pictured):
    def unknown():
        findings = pictured.checked().report.findings
        states = (finding_state(f, pictured.reading) for f in findings if f.code == "unknown-icon")
        return [(state.field, "Did you mean" in state.hint) for state in states]

    assert unknown() == [("cost", False)] * 3
    edit(pictured, AddSymbols())
    assert unknown() == [] and list(pictured.reading.game.icons) == ["F", "number", "A"]
