"""Pictures are found as people name them."""

import re
import shlex

import pytest

import cardgen
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Art, leaves
from tests.data.samples import write_table


def pictures_on(shop, source, side="front", **options):
    """Each card's pictures, by their paths."""
    frames = [getattr(each, side) for each in lay_out(cardgen.load(source, **options)).faces]
    arts = [[i for i in leaves(f.items if f else ()) if isinstance(i, Art)] for f in frames]
    return [
        " ".join({art.picture.path.relative_to(shop.folder).as_posix() for art in each})
        for each in arts
    ]


def warnings(shop, *arguments):
    found = shop.json("validate", *arguments)["findings"]
    return [each for each in found if each["severity"] != "note"]


@pytest.mark.parametrize(
    ("written", "file"),
    [
        ("heron.png", "art/birds/heron.png"),
        ("Heron", "art/heron.png"),
        ("ART/HERON.PNG", "art/heron.png"),
        ("heron.png", "heron.jpg"),
        ("heron.png", "heron.png.png"),
        ("Grey Heron", "pics/grey_heron.webp"),
        ("Héron's Nest", "pics/herons-nest.png"),
        ("Héron.png", "pics/He\u0301ron.png"),
        ("art/heron", "art/birds/heron.png"),
        ("C:\\Users\\Sam\\art\\heron.png", "art/heron.png"),
        ("/Users/sam/Desktop/heron.png", "art/heron.png"),
        ("St. Heron", "art/St. Heron.png"),
        ("shield", "art/shield.png"),  # Also a bundled icon.
    ],
)
def test_a_name_that_means_one_picture_finds_it_and_new_copies_it(shop, written, file):
    shop.write("mine/cards.csv", f"Name,Image\nBird,{written}")
    shop.image(f"mine/{file}")
    assert pictures_on(shop, "mine/cards.csv") == [f"mine/{file}"]
    assert warnings(shop, "mine/cards.csv") == []
    shop.run("new", "game", "--from", "mine/cards.csv")
    assert pictures_on(shop, "game") == [f"game/{file}"]


def test_the_summary_says_what_a_name_was_taken_for(shop):
    shop.write("cards.csv", "Name,Image\nBird,heron.png")
    shop.image("art/Heron.jpg")
    assert "Found 'heron.png' at 'art" in shop.run("pdf", "cards.csv").stdout
    shop.write("cards.csv", "Name,Image\nBird,art/Heron.jpg")
    assert "Found" not in shop.run("pdf", "cards.csv").stdout


@pytest.mark.parametrize("written", ["heron.png", "Heron"])
def test_two_candidates_are_both_named(shop, written):
    shop.write("cards.csv", f"Name,Image\nBird,{written}")
    shop.image("old/heron.png", color="grey")
    shop.image("new/heron.png", color="blue")
    (finding,) = warnings(shop, "cards.csv")
    assert "'new/heron.png', 'old/heron.png'" in finding["message"]
    assert pictures_on(shop, "cards.csv") == [""]


def test_two_copies_of_one_file_are_one_picture(shop):
    shop.write("cards.csv", "Name,Image\nBird,heron.png")
    shop.image("a/heron.png")
    shop.image("b/heron.png")
    assert pictures_on(shop, "cards.csv") == ["a/heron.png"]


def test_a_picture_is_not_taken_from_its_sister_folder_or_from_output(shop):
    shop.write("cards.csv", "Name,Image\nRed,red/dragon.png\nImp,imp.png")
    for name in ("red/knight.png", "blue/dragon.png", "output/cards/imp.png"):
        shop.image(name)
    assert pictures_on(shop, "cards.csv") == ["", ""]
    assert warnings(shop, "cards.csv")[0]["hint"] == "Did you mean 'blue/dragon.png'?"


def test_another_number_is_not_suggested(shop):
    shop.write("cards.csv", "Name,Image\nA,scout7.png\nB,scuot1.png")
    shop.image("scout1.png")
    assert ["Did you mean" in f["hint"] for f in warnings(shop, "cards.csv")] == [False, True]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Image\nOtter,card art/otter.png",
        "Name,Image\nOtter,../card art/otter.png",
        "Name,Image\nOtter,Otter",
        "Name,Text\nOtter,Swim.",
    ],
)
def test_a_picture_outside_is_named_with_an_allow_that_works(shop, sheet):
    shop.write("data/cards.csv", sheet)
    shop.image("card art/otter.png")
    (finding,) = (f for f in cardgen.validate("data/cards.csv") if f.severity != "note")
    assert "otter.png" in finding.message and "outside" in finding.message
    allow = shlex.split(re.search(r"Add (--allow .*) to the command", finding.hint)[1])
    assert warnings(shop, "data/cards.csv", *allow) == []
    assert pictures_on(shop, "data/cards.csv", allow=allow[1:]) == ["card art/otter.png"]
    shop.run("new", "game", "--from", "data/cards.csv", *allow)
    assert pictures_on(shop, "game") == ["game/card art/otter.png"]


def test_pictures_are_found_by_title_when_there_is_no_art_column(shop):
    shop.write("mine/c.csv", "Name,Text\nSea Otter,Swim.\nHit/Miss,Roll.\nMole,Dig.\nMole+,Dig on.")
    for name in ("sea_otter.png", "hit-miss.jpg", "Mole.png"):
        shop.image(f"mine/drawings/{name}")
    names = ["drawings/sea_otter.png", "drawings/hit-miss.jpg", "drawings/Mole.png"]
    assert pictures_on(shop, "mine/c.csv") == [*(f"mine/{name}" for name in names), ""]
    result = shop.run("pdf", "mine/c.csv")
    assert "pictures of 3 of 4 cards by their titles" in result.stdout
    assert "warning" not in result.stderr
    shop.run("new", "game", "--from", "mine/c.csv")
    assert pictures_on(shop, "game") == [*(f"game/{name}" for name in names), ""]


def test_one_chance_match_in_a_far_folder_is_not_art(shop):
    shop.write("c.csv", "Name,Text\nGold,Spend.\nWood,Build.")
    shop.image("tax/2025/gold.png")
    assert pictures_on(shop, "c.csv") == ["", ""]


@pytest.mark.parametrize("settings", ["roles: {title: Name}, hide: []", "roles: {art: none}"])
def test_a_deck_that_has_said_what_prints_gets_no_pictures_by_title(shop, settings):
    shop.write("game.yaml", f"format: 1\ndecks: {{all: {{cards: c.csv, {settings}}}}}")
    shop.write("c.csv", "Name,Text\nMole,Dig.")
    shop.image("Mole.png")
    assert pictures_on(shop, ".") == [""]


def test_a_link_to_a_picture_outside_is_not_found_by_name(shop):
    shop.write("game/c.csv", "Name,Text\nMole,Dig.")
    (shop.folder / "game/mole.png").symlink_to(shop.image("private/photo.png"))
    assert pictures_on(shop, "game/c.csv") == [""]


@pytest.mark.parametrize(
    ("heading", "cells", "backs"),
    [
        ("Back", ("red.png", "blue.png"), ("art/red.png", "art/blue.png")),
        ("Card Back", ("Red", ""), ("art/red.png", "art/card_back.png")),
        ("Rückseite", ("", "blue"), ("art/card_back.png", "art/blue.png")),
        ("Cost", ("1", "2"), ("art/card_back.png", "art/card_back.png")),
        ("Back", ("1", "2"), ("art/card_back.png", "art/card_back.png")),
    ],
)
def test_backs_come_from_a_column_or_a_picture(shop, heading, cells, backs):
    shop.write("mine/c.csv", f"Name,{heading}\nA,{cells[0]}\nB,{cells[1]}")
    for name in ("red", "blue", "card_back"):
        shop.image(f"mine/art/{name}.png", (750, 1050), name.replace("card_back", "black"))
    assert "Took the backs from" in shop.run("pdf", "mine/c.csv").stdout
    shop.run("new", "game", "--from", "mine/c.csv")
    for source, folder in (("mine/c.csv", "mine"), ("game", "game")):
        assert pictures_on(shop, source, "back") == [f"{folder}/{name}" for name in backs]
        assert pictures_on(shop, source) == ["", ""]


def test_a_back_column_of_words_or_of_other_cards(shop):
    shop.write("words.csv", "Name,Back\nCoin,Treasure\nTrap,Danger")
    shop.write("pairs.csv", "Name,Back\nDay,Night\nNight,")
    shop.run("new", "game", "--from", "words.csv")
    for source, words in (("words.csv", "Treasure"), ("game", "Treasure"), ("pairs.csv", "Night")):
        first = lay_out(cardgen.load(source)).faces[0]
        assert [block.text for block in first.back.texts] == [words]
        assert len(first.front.texts) == 1


def test_the_back_option(shop):
    shop.write("mine/c.csv", "Name,Back\nA,own.png")
    for name in ("mine/own.png", "mine/art/other.png", "elsewhere/any.png"):
        shop.image(name, (750, 1050))
    for given, back in (("elsewhere/any.png",) * 2, ("other", "mine/art/other.png"), ("none", "")):
        assert pictures_on(shop, "mine/c.csv", "back", back=given) == [back]
        assert pictures_on(shop, "mine/c.csv", back=given) == [""]
    assert "--back takes" in shop.run("pdf", "mine/c.csv", "--back", "gone.png", status=2).stderr
    shop.run("new", "game", "--from", "mine/c.csv", "--back", "elsewhere/any.png")
    assert (pictures_on(shop, "game", "back"), pictures_on(shop, "game")) == (
        ["game/any.png"],
        [""],
    )


def test_two_pictures_called_back_are_a_warning_whose_advice_works(shop):
    shop.write("c.csv", "Name\nA")
    shop.image("back.png", (750, 1050))
    shop.image("back.jpg", (750, 1050))
    (finding,) = warnings(shop, "c.csv")
    assert (
        warnings(shop, "c.csv", *shlex.split(re.search(r'--back ".*"', finding["hint"])[0])) == []
    )


@pytest.mark.parametrize("sheet", ["Items", "Magic Items"])
def test_the_back_in_a_decks_own_folder_comes_before_the_games(shop, sheet):
    rows = [["Name", "Text"], ["Lamp", "It shines."]]
    write_table(shop.folder / "c.ods", rows, **{sheet: rows})
    for name in ("back.png", f"{sheet}/back.png"):
        shop.image(name)
    backs = [deck.back.file for deck in cardgen.load("c.ods").decks.values()]
    assert backs == ["back.png", f"{sheet}/back.png"]


def test_a_game_file_that_names_no_back_has_none(shop):
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: [{name: A}]}}")
    shop.image("back.png")
    assert shop.load().decks["all"].back is None


def test_a_search_that_stops_short_says_so(shop, monkeypatch):
    monkeypatch.setattr("cardgen._files.picture_finder.MOST_FILES", 2)
    shop.image("art/fox.png")
    shop.image("other.png")
    shop.write("cards.csv", "name,art\nFox,fox.png\n")
    (warning,) = warnings(shop, "cards.csv")
    assert warning["message"] == "there is no image 'fox.png' among the first 2 files"
    shop.write("cards.csv", "name,art\nFox,art/fox.png\n")
    assert warnings(shop, "cards.csv") == []


def test_a_path_from_the_working_folder_is_not_called_a_guess(shop):
    shop.image("img/elk.png")
    shop.write("data/cards.csv", "name,art\nElk,img/elk.png\n")
    said = shop.run("validate", "data/cards.csv", "--allow", "img").output
    assert "Found" not in said
    assert "missing-image" not in said
