"""A bare spreadsheet prints as its author meant, or the summary says how it differs."""

import re

import openpyxl
import pytest
from openpyxl.styles import Font

import cardgen
from cardgen._faces.faces import lay_out
from tests.data.samples import read, write_table
from tests.data.test_finding_pictures import pictures_on, warnings


def summary(source):
    game = cardgen.load(source)
    return " ".join(guess for deck in game.decks.values() for guess in deck.guesses)


def words_on_backs(source):
    backs = [each.back for each in lay_out(cardgen.load(source)).faces]
    return [" ".join(block.text for block in back.texts) for back in backs]


def test_each_cell_of_a_back_column_is_read_on_its_own(shop):
    shop.write(
        "mine/c.csv",
        "Kartenname,Text,Back\nAmbush,Lose.,event.png\nRuby,Win.,loot back\nOpal,Win.,lot back\n"
        "Squire,Flip.,Knight\nKnight,Hit.,\nRiddle,Guess.,A piano",
    )
    for name in ("event", "Loot-Back", "back", "Knight"):
        shop.image(f"mine/art/{name}.png", (750, 1050 if name != "Knight" else 450))
    shop.run("new", "game", "--from", "mine/c.csv")
    for source, folder in (("mine/c.csv", "mine"), ("game", "game")):
        names = ("event", "Loot-Back", "", "Knight", "back", "")
        assert pictures_on(shop, source, "back") == [n and f"{folder}/art/{n}.png" for n in names]
        assert words_on_backs(source) == ["", "", "lot back", "Knight Hit.", "", "A piano"]
        assert [f["hint"] for f in warnings(shop, source)] == ["Did you mean 'art/Loot-Back.png'?"]
    assert "card 'Opal'" in shop.run("validate", "mine/c.csv").stderr


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        ("Name,Back\nCoin,Loot\nLoot,Loot", ["Loot", "Loot"]),
        ("Name,Art,Back\nWho hoots?,owl.png,Owl\nWho digs?,,Mole", ["Owl", "Mole"]),
    ],
)
def test_words_on_a_back_may_chance_to_name_a_card_or_its_art(shop, sheet, words):
    shop.write("c.csv", sheet)
    shop.image("owl.png", (750, 450))
    assert words_on_backs("c.csv") == words
    assert warnings(shop, "c.csv") == []


def test_pictures_are_found_by_rough_titles_beside_a_column_of_art(shop):
    files = {
        "Bolt,zap.png": "zap",
        "The Witch's Kettle,": "witchs kettle",
        "Salt & Iron,": "salt and iron",
        "Owl,": "owl (1)",
        "Frost Giant,": "05_frost_giant",
        "Fire Bolt,": "firebolt_v2 FINAL",
        "Frost,": "",
        "Moon,": "",
        "Sun,": "",
        "1 Sun,": "1 sun",
    }
    shop.write("mine/c.csv", "\n".join(["Name,Art", *files]))
    for name in filter(None, (*files.values(), "moon_v1")):
        shop.image(f"mine/pics/{name}.png")
    shop.image("mine/pics/moon_v2.png", (90, 70))
    shop.run("new", "game", "--from", "mine/c.csv")
    for source, folder in (("mine/c.csv", "mine"), ("game", "game")):
        assert pictures_on(shop, source) == [n and f"{folder}/pics/{n}.png" for n in files.values()]
    said = summary("mine/c.csv")
    assert "none for 'Frost', 'Moon' and 'Sun'. No card uses 'moon_v1.png' and 'moon_v2" in said


def test_an_element_is_the_type_of_a_bare_file_only(shop):
    shop.write("c.csv", "Name,Element\nPup,Fire\nFrog,Water")
    (deck,) = read(shop.folder / "c.csv").decks.values()
    assert deck.roles["type"] == "element"
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: c.csv}}")
    assert "type" not in shop.load().decks["all"].roles


def test_a_game_file_gets_none_of_a_bare_files_further_guesses(shop):
    shop.write("c.csv", "Name,What it does,Art\nBolt,Deal 2,zap.png\nOwl,Peek,")
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: c.csv}}")
    shop.image("zap.png")
    shop.image("owl.png")
    assert pictures_on(shop, ".") == ["zap.png", ""]
    assert "text" not in shop.load().decks["all"].roles
    assert cardgen.load("c.csv").decks["cards"].roles["text"] == "what_it_does"


@pytest.mark.parametrize("titles", [("A", "B"), ("Gold", "Wood")])
def test_chance_matches_in_a_folder_beside_are_not_pointed_out(shop, titles):
    shop.write("mine/c.csv", "\n".join(["Name", *titles]))
    for name in ("a", "b", "gold"):
        shop.image(f"img/{name}.png")
    assert warnings(shop, "mine/c.csv") == []


def test_art_that_is_much_cropped_gets_advice_that_works(shop):
    shop.write("c.csv", "Name,Text,Art\nRobber,Steal 1,robber.png")
    shop.image("robber.png", (900, 1600))
    (finding,) = warnings(shop, "c.csv")
    assert finding["code"] == "cropped-image" and "--layout full-image" in finding["hint"]
    assert warnings(shop, "c.csv", "--layout", "full-image") == []
    shape = float(re.search(r"about (\S+) times as wide", finding["hint"])[1])
    shop.image("robber.png", (round(600 * shape), 600))
    assert warnings(shop, "c.csv") == []


def test_the_summary_names_what_a_workbook_strikes_out_or_hides(shop):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost"], ["Owl", 3], ["Cut", 1], ["Shy", 6 / 7]):
        book.active.append(row)
    for cell in ("B2", "A3", "B3"):
        book.active[cell].font = Font(strike=True)
    book.active.row_dimensions[4].hidden = True
    book.save("c.xlsx")
    said = summary("c.xlsx")
    assert "struck out: '3' in B2 and the row of 'Cut'" in said and "hidden row 4" in said
    assert "0.857142857142857 in 'Cost'" in said
    book.active["B4"].number_format = "0.00"
    book.save("c.xlsx")
    assert "0.857" not in summary("c.xlsx")


def test_the_summary_names_headings_and_odd_copies(shop):
    shop.write("c.csv", "Name,Text,Qty\nTOOLS,,\nPole,Jump.,\nLeech,Drain.,0\nLamp,See.,2")
    said = summary("c.csv")
    assert "Printed 'TOOLS' with nothing but a title" in said
    assert "Made one of 'Pole', whose 'Qty' is empty. Left out 'Leech', whose 'Qty' is 0." in said


@pytest.mark.parametrize("name", ["Knight x3", "3x Knight", "Knight (x3)", "Knight_3x"])
def test_a_count_in_an_images_name_is_pointed_to_the_form_that_works(shop, name):
    shop.image(f"deck/{name}.png", (75, 105))
    assert "name the file 'Knight[3]'" in summary("deck")


def test_no_card_size_is_advised_that_would_crop_another_card(shop):
    for name, size in {
        "a": (750, 1050),
        "b": (750, 1050),
        "c": (1050, 750),
        "d": (750, 750),
    }.items():
        shop.image(f"deck/{name}.png", size)
    said = summary("deck")
    assert "c was turned sideways." in said
    assert said.count("--card-size") == said.count("--card-size to a folder of only these") == 2


def test_two_lists_side_by_side_print_once_each_has_a_sheet(shop):
    rows = [["Questions", "Answers"], ["Why?", "An owl"], ["", "Taxes"]]
    write_table(shop.folder / "c.xlsx", rows)
    assert "'Answers' is a list of other cards" in warnings(shop, "c.xlsx")[0]["hint"]
    answers = [["Answers"], ["An owl"], ["Taxes"]]
    write_table(shop.folder / "c.xlsx", [["Questions"], ["Why?"]], Answers=answers)
    assert [deck.count for deck in cardgen.load("c.xlsx").decks.values()] == [1, 2]
    assert warnings(shop, "c.xlsx") == []


@pytest.mark.parametrize(
    "costs",
    [("1,50 €", "2,00 €", "3,50 €"), ("$900", "$300.50", "$1,200.50"), ("1 zł", "2 zł", "3 zł")],
)
def test_a_total_of_money_is_left_out(shop, costs):
    shop.write("c.csv", "Name;Kosten\nHund;{}\nKatze;{}\nSumme;{}".format(*costs))
    assert [card.id for card in cardgen.load("c.csv").cards] == ["Hund", "Katze"]


def test_a_number_in_braces_gets_advice_that_works(shop):
    shop.write("c.csv", "Name,Text\nWisp,Pay {2}.")
    (finding,) = warnings(shop, "c.csv")
    one, family = re.findall("{.*?}", finding["hint"])
    shop.write("game.yaml", f"format: 1\nicons: {{cost: {family}}}\ndecks: {{d: {{cards: c.csv}}}}")
    assert warnings(shop, "game.yaml") == []
    shop.write("c.csv", f"Name,Text\nWisp,Pay {one}.")
    assert warnings(shop, "c.csv") == []
