"""What a game from a spreadsheet needs next: other values, another deck, a frame of its own."""

from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen._studio.changes.allowances import AllowValue
from cardgen._studio.changes.decks import AddDeck
from cardgen._studio.changes.redesign import ChangeDesign
from tests.editing import edit, files, undo

GAME = """\
format: 1
decks:
  goods:
    cards: goods.csv
    fields:
      Name: {type: text}
      Price: int
      Kind: {type: choice, choices: [Spice, Cloth]}  # so far
  coins:
    cards: [{name: Penny}]
"""


def write(shop, *rows):
    shop.write("game.yaml", GAME)
    shop.write("goods.csv", "\n".join(["Name,Price,Kind", *rows, "Salt,2,Spice", ""]))


def errors():
    return [finding.code for finding in cardgen.validate(".") if finding.severity == "error"]


@pytest.mark.parametrize(
    ("row", "field", "code", "declared"),
    [
        ("Tin,1,Metal", "kind", "not-a-choice", "choices: [Spice, Cloth, Metal]}  # so far"),
        ("Tin,1,", "kind", "missing-value", "required: false}  # so far"),
        ("Tin,,Spice", "price", "missing-value", "required: false"),
        ("Tin,X,Spice", "price", "wrong-type", "also: [X]"),
        ("Tin,1.5,Spice", "price", "wrong-type", "type: number"),
    ],
)
def test_a_value_that_is_meant_can_be_allowed(shop, open_game, row, field, code, declared):
    write(shop, row)
    game, before = open_game(), files(shop)
    assert errors() == [code]
    edit(game, AllowValue("goods/Tin", field))
    assert errors() == [] and declared in Path("game.yaml").read_text()
    undo(game)
    assert files(shop) == before


def test_a_new_deck_has_no_errors_and_its_own_name_on_its_back(shop, open_game):
    write(shop)
    edit(game := open_game(), ChangeDesign("goods", "standard", True, ["front", "back"]))
    edit(game, AddDeck("Fairs & Feasts", like="goods"))
    assert errors() == []
    decks = cardgen.load(".").decks
    (card,) = decks["Fairs & Feasts"]
    assert (card["name"], card["price"], card["kind"]) == ("New card", 2, "Spice")
    old, new = (Path(decks[name].back.file).read_text() for name in ("goods", "Fairs & Feasts"))
    assert ">Goods<" in old and new == old.replace(">Goods<", ">Fairs &#38; Feasts<")


@pytest.mark.parametrize(("mode", "is_on_top"), [("RGB", False), ("RGBA", True)])
def test_a_frame_of_ones_own_does_not_hide_the_cards_picture(shop, open_game, mode, is_on_top):
    write(shop)
    Image.new(mode, (750, 1050)).save("my frame.png")
    edit(open_game(), ChangeDesign("goods", "own-frame", True, ["front"], "my frame.png"))
    layout = Path("goods-own-frame-front.xml.j2").read_text()
    assert (layout.index('src="my frame.png"') > layout.index('id="Window"')) == is_on_top
    assert not list(Path().glob("*.svg"))
