"""A game that starts from a design, as the designer's own cards and words replace the samples."""

import json
from pathlib import Path

import pytest
from PIL import Image
from pypdfium2 import PdfDocument, PdfImage

import cardgen
from cardgen._core.units import MM
from cardgen._project.scaffold import sample_files
from cardgen._studio.changes.cards import AddCards
from cardgen._studio.changes.columns import RenameColumn
from cardgen._studio.changes.redesign import ChangeDesign
from cardgen._studio.changes.setting_names import RenameSetting
from cardgen._studio.changes.translations import AddLanguage
from tests.editing import edit, files, redo, setting, undo


def start(design="standard"):
    for name, content in sample_files(design, "Duel", None).items():
        name.parent.mkdir(exist_ok=True)
        name.write_bytes(content)


def paint(name):
    Path("art").mkdir(exist_ok=True)
    Image.new("RGB", (900, 1500), "navy").save(f"art/{name}.png")


def test_the_samples_set_no_terms_for_the_cards_that_replace_them(shop):
    start()
    paint("Io")
    shop.write("cards.csv", "Name,Type,Cost,Art,Text,Attack,Health\nIo,Moon,X,,,1,\n")
    assert [each.code for each in cardgen.validate(".") if each.severity == "error"] == []
    assert cardgen.load(".").cards[0].found_art == "art/Io.png"


def printed(lang=None):
    """The words on the fronts of the cards."""
    cardgen.write_pdf(cardgen.load(".", lang=lang), "out.pdf", sides="fronts")
    return " ".join(page.get_textpage().get_text_range() for page in PdfDocument("out.pdf"))


@pytest.mark.parametrize(
    ("name", "has_language"), [("Fame & Glory", False), ("Fame", True), ("AttacK", False)]
)
def test_a_renamed_column_is_printed_under_its_new_heading(shop, open_game, name, has_language):
    start()
    game = open_game()
    if has_language:
        edit(game, AddLanguage("de"))
    before = files(shop)
    edit(game, RenameColumn("cards", "attack", name))
    after = files(shop)
    undo(game)
    assert files(shop) == before
    redo(game)
    assert files(shop) == after
    words = printed()
    assert words.count(name) == 5 and words.count("Attack") == 4  # The Wolves' own text has it.


def test_captions_and_types_can_be_translated_in_a_language_added_later(shop, open_game):
    start()
    shop.run("mark-printed")
    edit(open_game(), AddLanguage("de"))
    assert json.loads(shop.run("diff", "--json").stdout) == {"changes": []}
    shop.write("translations/de.yaml", "strings: {Health: Leben, Spell: Blitz}")
    words = printed("de").replace(" ", "")
    assert "Leben" in words and "BLITZ" in words and "Health" not in words


def with_deck(shop, table, card="poker"):
    shop.write(
        "game.yaml", f"format: 1\ntitle: Duel\ndecks:\n  sky: {{cards: sky.csv, card: {card}}}\n"
    )
    shop.write("sky.csv", table)


@pytest.mark.parametrize(
    ("table", "column"), [("Name\nIo\nMars\n", "picture"), ("Name,Art\nIo,\nMars,\n", "art")]
)
def test_a_design_has_a_place_for_pictures_that_come_later(shop, open_game, table, column):
    with_deck(shop, table)
    game, before = open_game(), files(shop)
    edit(game, ChangeDesign("sky", "full-art", True, ["front"]))
    undo(game)
    assert files(shop) == before
    redo(game)
    paint("Io")
    paint("red planet")
    edit(game, *setting(game, "sky/Mars", **{column: "red planet"}))
    assert [card.found_art for card in cardgen.load(".").cards] == [
        "art/Io.png",
        "art/red planet.png",
    ]
    assert "red planet" not in printed()
    images = [
        each for each in PdfDocument("out.pdf")[0].get_objects() if isinstance(each, PdfImage)
    ]
    assert len(images) == 2


@pytest.mark.parametrize(
    ("design", "size", "after"),
    [
        ("full-art", "tarot", (69.85, 120.65)),
        ("blank", "240x150", (240, 150)),
        ("landscape", "mini-euro", (68, 44)),
        ("standard", "3.5x2.5in", (63.5, 88.9)),
    ],
)
def test_another_design_keeps_a_size_that_was_chosen(shop, open_game, design, size, after):
    with_deck(shop, "Name,Text\nIo,Draw a card.\n", f"{{size: {size}}}")
    edit(open_game(), ChangeDesign("sky", design, True, ["front", "back"]))
    assert [side / MM for side in cardgen.load(".").decks["sky"].format.size] == pytest.approx(
        after
    )
    assert [each for each in cardgen.validate(".") if each.severity == "error"] == []


def test_a_tiles_number_may_have_any_heading(shop, open_game):
    with_deck(shop, "Name,Points\nOrion,37\n")
    edit(open_game(), ChangeDesign("sky", "hex-tile", True, ["front"]))
    assert "37" in printed()


KEYWORDS = """\
format: 1
glossary:
  Strike: Deal 1.
  First Strike: {text: Strike first.}
decks:
  cards: {cards: cards.csv}
  aids:
    cards: [{name: Aid, steps: [Draw, Strike]}]
"""


def test_a_renamed_keyword_changes_in_the_cards_but_not_in_other_names(shop, open_game):
    shop.write("game.yaml", KEYWORDS)
    text = "**Strike** twice. First Strike. Find Lucky Strike. Strikes {Strike}"
    shop.write("cards.csv", f"Name,Text,Text (DE)\nLucky Strike,{text},Strike!\n")
    shop.write("translations/de.yaml", "glossary:\n  Strike: {word: Hieb}\n")
    shop.write("rulebook.md", "To Strike, see ![](Strike.png).\n")
    game, before = open_game(), files(shop)
    edit(game, RenameSetting(["glossary", "Strike"], "Hit"))
    card, aid = (after := cardgen.load(".")).cards
    assert (card["name"], card["text"]) == ("Lucky Strike", text.replace("**Strike", "**Hit"))
    assert aid["steps"] == ["Draw", "Hit"] and "Strike!" in Path("cards.csv").read_text()
    meanings = {each.spellings[0]: each.text for each in after.glossary}
    assert meanings == {"Hit": "Deal 1.", "First Strike": "Hit first."}
    assert "Hit: {word: Hieb}" in Path("translations/de.yaml").read_text()
    assert Path("rulebook.md").read_text() == "To Hit, see ![](Strike.png).\n"
    undo(game)
    assert files(shop) == before


def test_new_types_get_colours_of_their_own_and_recolour_no_others(shop, open_game):
    def colors():
        game = cardgen.load(".")
        return {card["type"]: game.theme.color_of(card["type"]) for card in game.cards}

    start()
    game = open_game()
    edit(game, AddCards("cards", rows=[{"Name": "Halley", "Type": "Comet"}]))
    before = colors()
    assert cardgen.load(".").theme.color_of("Nebula") == before["Comet"]
    edit(game, AddCards("cards", rows=[{"Type": kind} for kind in ("Nebula", "Moon", "Star")]))
    assert len(set(colors().values())) == 7 and before.items() <= colors().items()
