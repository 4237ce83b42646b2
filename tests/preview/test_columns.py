"""Columns and decks: adding, renaming and removing them, with all that names them."""

import re
import shutil
from pathlib import Path

import pytest

import cardgen
from cardgen._studio.changes.cards import AddCards
from cardgen._studio.changes.columns import AddColumn, RemoveColumn, RenameColumn, RequireColumn
from cardgen._studio.changes.decks import AddDeck, RenameDeck
from cardgen._studio.changes.setting_names import RenameSetting
from cardgen._studio.editing import Refusal
from tests.editing import edit, files, undo
from tests.support import ROOT

GAME = """\
format: 1
decks:
  items:
    cards: items.csv
    layout: item.xml.j2
    fields: {Cost: int}  # in coins
    computed: {twice: card.cost * 2}
    hide: [cost]
  quests:
    cards: [{name: Hunt, cost: 5, prize: Axe}]
    fields: {prize: {type: ref, deck: items}}
    where: card.cost > items.where(cost=1).sum('cost')
mixed: [items]
rules:
  - name: The cost of items
    each: items
    check: >-
      card.cost < 9 and
      card['cost'] > 0
  - {each: quests, check: card.cost > decks.items.count}
  - {spread: items, by: {cost: 1..2}, min: 1}
  - {refer: quests.prize, to: items.name}
"""
ITEMS = "Name,Cost,Text,Text (FR)\r\nAxe,1,Pay {card.cost}.,Payez {card.cost}.\r\nBow,2\r\n"
LAYOUT = '<card padding="6"><text>cost {{ card.cost }} {{ card.text | rich }}</text></card>'


@pytest.fixture
def market(shop):
    shop.write("game.yaml", GAME), shop.write("item.xml.j2", LAYOUT)
    Path("items.csv").write_bytes(ITEMS.encode())
    shop.write("translations/fr.yaml", "format: 1\ncards:\n  items:\n    Bow: {cost: 2}\n")
    shop.write("rulebook.md", "{for i in items}\n{i.name} {i.cost} {card('items/Axe').cost}\n{end}")
    return shop


def errors():
    return [str(finding) for finding in cardgen.validate(".") if finding.severity == "error"]


def left_by(game, change):
    return change.plan(game.on_trial()[0]).left


def test_a_column_is_renamed_wherever_it_is_named(market, open_game):
    market.run("mark-printed")
    game, before = open_game(), files(market)
    change = RenameColumn("items", "cost", "Gold price")
    assert left_by(game, change) == []
    assert files(market) == before
    edit(game, change)
    expected = GAME
    for old, new in [
        ("{Cost:", "{Gold price:"),
        ("card.cost * 2", "card.gold_price * 2"),
        ("[cost]", "[Gold price]"),
        ("(cost=1).sum('cost')", "(gold_price=1).sum('gold_price')"),
        (
            "card.cost < 9 and\n      card['cost']",
            "card.gold_price < 9 and\n      card['gold_price']",
        ),
        ("{cost: 1..2}", "{Gold price: 1..2}"),
    ]:
        expected = expected.replace(old, new)
    assert Path("game.yaml").read_text() == expected
    items = ITEMS.replace("Cost", "Gold price").replace("card.cost", "card.gold_price")
    assert Path("items.csv").read_bytes() == items.encode()
    assert Path("item.xml.j2").read_text() == LAYOUT.replace("card.cost", "card.gold_price")
    assert "Bow: {Gold price: 2}" in Path("translations/fr.yaml").read_text()
    assert errors() == [] and not any(c["to_print"] for c in market.json("diff")["changes"])
    undo(game)
    assert files(market) == before


def test_a_rule_that_is_named_by_its_sentence_follows_what_is_renamed(shop, open_game):
    rules = """
        params: {most: 9}
        rules:
          - name: The total cost in things is at most most
            check: things.sum('cost') <= params.most
          - {name: Enough things, count: things, min: 1}
    """
    shop.game("- {name: Ox, cost: 1}", top=rules)
    game, before = open_game(), files(shop)
    renamings = RenameDeck("things", "herd"), RenameColumn("herd", "cost", "price")
    edit(game, *renamings, RenameSetting(["params", "most"], "limit"))
    names = re.findall(r"name: ([\w ]+)", Path("game.yaml").read_text())
    assert names == ["The total price in herd is at most limit", "Enough things"]
    undo(game)
    assert files(shop) == before


def test_a_deck_is_renamed_wherever_it_is_named(market, open_game):
    market.run("mark-printed")
    game, before = open_game(), files(market)
    keys = game.state.order
    edit(game, RenameDeck("items", "dear-goods"))
    text = Path("game.yaml").read_text()
    assert text.count("items") == 2  # Its file, and a rule's name.
    assert "dear_goods.where" in text
    assert errors() == [] and market.json("diff")["changes"] == []
    assert game.state.order == keys
    undo(game)
    assert files(market) == before


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("sharewood", [RenameColumn("cards", "rank", "Pips"), RenameDeck("cards", "my suits")]),
        (
            "shopgifting-kinder",
            [RenameColumn("market", "trade", "Swap"), RenameDeck("items", "goods")],
        ),
    ],
)
@pytest.mark.slow
def test_a_bundled_game_prints_as_before(shop, open_game, name, changes):
    shutil.copytree(ROOT / "card_data" / name, shop.folder, dirs_exist_ok=True)
    shop.run("mark-printed")
    game = open_game()
    assert any("playtest's program" in line for line in left_by(game, changes[0]))
    edit(game, *changes)
    assert shop.json("diff")["changes"] == [] and errors() == []


def test_what_a_heading_meant_is_stated_and_translations_follow(shop, open_game):
    shop.write("c.csv", "Name,Name (FR),Qty\nOx,Boeuf,3\n")
    shop.write("game.yaml", "format: 1\ndecks:\n  d:\n    cards: c.csv\n")
    edit(game := open_game(), RenameColumn("d", "name", "Beast"), RenameColumn("d", "qty", "Herd"))
    assert Path("c.csv").read_text() == "Beast,Beast (FR),Herd\nOx,Boeuf,3\n"
    assert [(card.id, card.copies) for card in game.state.cards.values()] == [("Ox", 3)]
    assert shop.load(lang="fr").cards[0]["beast"] == "Boeuf"


def test_what_cannot_be_followed_is_told(shop, open_game):
    layout = "{% macro m(c) %}\n{{ c.cost }}{% endmacro %}\n<card><text>{{ m(card) }}</text></card>"
    game = (shop.game("- {name: Ox, cost: 1}", layout), open_game())[1]
    assert left_by(game, RenameColumn("things", "cost", "Price")) == [
        "front.xml.j2, line 2: this may mean “cost”, and is left as it is."
    ]
    for name, message in [("NAME", "already"), (" ", "a letter"), ("a'b", "quotes")]:
        with pytest.raises(Refusal, match=message):
            edit(game, RenameColumn("things", "cost", name))


def test_decks_that_share_a_design_are_renamed_together(shop, open_game):
    shop.game("- {name: Ox, cost: 1}", "<card><text>{{ card.cost }}</text></card>")
    edit(game := open_game(), AddDeck("more", like="things"))
    assert Path("more.csv").read_bytes() == b"\xef\xbb\xbfname,cost\r\nNew card,\r\n"
    edit(game, RenameColumn("things", "cost", "price"))
    assert "name,price" in Path("more.csv").read_text("utf-8") and errors() == []
    with pytest.raises(Refusal, match="already"):
        edit(game, AddDeck("More"))


def test_a_column_is_removed_with_its_settings_and_its_uses_are_told(market, open_game):
    game, before = open_game(), files(market)
    places = [line.partition(":")[0] for line in left_by(game, RemoveColumn("items", "cost"))]
    assert places == [
        "game.yaml, lines 7, 12, 17, 21",
        "item.xml.j2, line 1",
        "rulebook.md, line 2",
    ]
    edit(game, RemoveColumn("items", "text"))
    assert Path("items.csv").read_bytes() == b"Name,Cost\r\nAxe,1\r\nBow,2\r\n"
    undo(game)
    edit(game, RemoveColumn("items", "cost"))
    assert "fields: {}  # in coins" in Path("game.yaml").read_text()
    undo(game)
    assert files(market) == before


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("c.yaml", "base: &b {cost: 1, x: y}\nOx: {<<: *b}\nYak:\n  cost: 2  # dear\n  x: z\n"),
        ("c.yaml", "- combine: {kind: [{name: Ox, cost: 1}, {name: Yak}]}\n"),
        ("c.json", '[{"name": "Ox", "cost": 1}, {"cost": 2, "name": "Yak"}]'),
        ("c.tsv", "name\tcost\n"),
    ],
)
@pytest.mark.parametrize("is_bare", [False, True])
def test_columns_of_any_file(shop, open_game, name, text, is_bare):
    shop.write(name, text)
    if not is_bare:
        shop.write("game.yaml", f"format: 1\ndecks:\n  cards:\n    cards: {name}\n")
    game = open_game(name if is_bare else ".")
    edit(game, RenameColumn("cards", "cost", "price"))
    assert Path(name).read_text() == text.replace("cost", "price")
    edit(game, AddColumn("cards", "Hit points"))
    edit(game, RemoveColumn("cards", "price"))
    labels = {field.label for field in game.state.decks[0].fields}
    assert {"name", "Hit points"} <= labels and "price" not in labels


def test_a_column_is_made_optional_or_needed_however_it_is_declared(market, open_game):
    Path("items.csv").write_text("Name,Cost,Text\nAxe,1,Chops\nBow,,\n")
    market.write(
        "game.yaml", "format: 1\ndecks:\n  items:\n    cards: items.csv\n    fields: {Cost: int}\n"
    )
    game = open_game()

    def missing():
        return [f.message for f in cardgen.validate(".") if f.code == "missing-value"]

    assert missing() == ["'Cost' is missing"]
    edit(game, RequireColumn("items", "cost", False))
    assert missing() == []
    assert cardgen.load(".").decks["items"].specs["cost"].type == "int"
    edit(game, RequireColumn("items", "cost", True), RequireColumn("items", "text", True))
    assert missing() == ["'Cost' is missing", "'Text' is missing"]
    with pytest.raises(Refusal, match="no longer has"):
        edit(game, RequireColumn("items", "weight", True))


@pytest.mark.parametrize("empty", ["", ",,\n,,\n", ";\n;\n"])
def test_a_table_with_nothing_in_it_takes_every_change(shop, open_game, empty):
    shop.write("game.yaml", "format: 1\ndecks: {d: {cards: a.csv, fields: {cost: int, n: int}}}")
    shop.write("a.csv", empty)
    assert shop.load().cards == []
    edit(game := open_game(), RenameColumn("d", "cost", "price"), RemoveColumn("d", "n"))
    assert "fields: {price: int}" in Path("game.yaml").read_text()
    assert Path("a.csv").read_text() == empty
    edit(game, AddColumn("d", "Text"))
    assert Path("a.csv").read_text() == "name,Text\n"
    undo(game)
    edit(game, AddCards("d"))
    assert Path("a.csv").read_text() == "name\nNew card\n"
