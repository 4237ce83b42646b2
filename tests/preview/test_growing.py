"""What the studio does for a new game, it also does for one that grows."""

import pytest

from cardgen._core.units import MM
from cardgen._project.designs.catalogue import designs
from cardgen._studio.editing import Refusal
from cardgen._studio.growing.new_decks import AddDesignedDeck
from cardgen._studio.growing.new_pictures import AddPictures
from cardgen._studio.growing.new_sheets import BringSheets, SheetFate
from cardgen._studio.home.gallery import list_designs
from cardgen._studio.reading.unprinted import unprinted_columns
from tests.editing import edit, files, undo
from tests.preview.test_importing import BOOK, png, workbook

FRONT = '<card><text>{{ card.name }}</text><image src="{{ card.picture | picture }}"/></card>'
GAME = """format: 1
title: Wood
decks:
  beasts:
    cards: beasts.csv
    layout: front.xml.j2
    lenient: true
    roles: {title: Name, art: [Picture, Name]}
    hide: [Secret]
"""
BEASTS = "Name,Picture,Secret\nFox,,a\nOwl,bird.png,b\nFire Drake,,c\n"
RED, BLUE = png("red", (4, 4)), png("blue", (4, 4))


@pytest.fixture
def start(shop, open_game):
    def start(**others):
        own = {"game.yaml": GAME, "beasts.csv": BEASTS, "front.xml.j2": FRONT}
        for name, content in (own | others).items():
            (path := shop.folder / name).parent.mkdir(exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return open_game()

    return start


def sent(game, contents):
    ids = []
    for name, content in contents.items():
        with game.on_trial()[0].uploads.receiving(name) as (upload, take):
            take(content.encode() if isinstance(content, str) else content)
        ids.append(upload.id)
    return ids


def contents(shop):
    return {path: content for path, content in files(shop).items() if content}


def errors(game):
    return [each.message for each in game.reading.game.findings if each.severity == "error"]


def pictures(game, deck="beasts"):
    source = game.reading.source
    own = source.decks[deck]
    names = {card.id: card.found_art or str(card[own.roles["art"]] or "") for card in own}
    finder = source.folders.pictures
    return {id: finder.find(n).read_bytes() for id, n in names.items() if finder.is_known(n)}


@pytest.mark.parametrize("design", designs())
def test_a_deck_is_added_in_any_design(shop, start, design):
    game = start(**{"game.yaml": GAME + "card: {size: 30, shape: round, kind: token}\n"})
    before = contents(shop)
    edit(game, AddDesignedDeck("Sky", design))
    deck, own = game.reading.source.decks["Sky"], designs()[design].format
    assert (deck.format.size, deck.format.shape, deck.format.kind) == (
        own.size,
        own.shape,
        own.kind,
    )
    assert (deck.distinct, errors(game), unprinted_columns(game.reading.source, deck)) == (
        1,
        [],
        [],
    )
    undo(game)
    assert contents(shop) == before


@pytest.mark.parametrize(
    ("design", "card", "wanted"),
    [
        ("full-art", {"size": "tarot", "orientation": "landscape"}, (120.65, 69.85, "rectangle")),
        ("character", {"size": "poker"}, (63.5, 88.9, "rectangle")),
        ("blank", {"size": "40", "shape": "round"}, (40, 40, "round")),
    ],
)
def test_a_new_deck_has_the_size_that_was_chosen(start, design, card, wanted):
    edit(game := start(), AddDesignedDeck("Sky", design, card))
    form = game.reading.source.decks["Sky"].format
    assert (*(round(side / MM, 2) for side in form.size), form.shape) == wanted


def test_a_new_decks_types_are_coloured_as_in_an_import(start):
    game = start()
    edit(game, BringSheets(sent(game, {"a.csv": "Name,Type\nA,Water\nB,Fire\n"}), {}))
    assert dict(game.reading.source.theme.types) == {"Water": "#22668f", "Fire": "#b83a32"}


def test_the_gallery_gives_tarot_in_full():
    assert (69.85, 120.65) in [(each.width, each.height) for each in list_designs()]


def foreseen(game, change):
    return {s.title: (s.fate.action, *s.notes) for s in change.foresee(game.on_trial()[0])}


def test_each_sheet_becomes_a_deck_as_in_an_import(shop, start):
    game = start(**{"beasts.csv": "Name,Picture,Secret\nElk,,a\n", "art/fox.png": BLUE})
    before = contents(shop)
    change = BringSheets(sent(game, {"Wood.xlsx": BOOK, "fox.png": RED}), {})
    fates = {title: told[0] for title, told in foreseen(game, change).items()}
    assert fates == {"Animals": "add", "Events": "add", "Balance": "skip"}
    edit(game, change)
    animals = game.reading.source.decks["Animals"]
    assert list(game.reading.source.decks) == ["beasts", "Animals", "Events"]
    assert (animals.count, animals.text_fields, list(animals.shown)) == (5, ["effect"], [])
    assert "Draw <b>two</b>" in (shop.folder / "animals.csv").read_text(encoding="utf-8")
    assert pictures(game, "Animals") == {"Fox": RED}
    assert ((shop.folder / "art/fox.png").read_bytes(), errors(game)) == (BLUE, [])
    undo(game)
    assert contents(shop) == before


def test_a_sheet_brings_its_back_and_symbols_under_a_free_name(start):
    game = start()
    dropped = {"Beasts v2.csv": "Title,Cost\nBolt,{2}{W}\n", "back.png": RED}
    edit(game, BringSheets(sent(game, dropped), {}))
    source = game.reading.source
    assert (source.decks["Beasts 2"].back.file, "W" in source.icons) == ("art/back.png", True)


def test_a_newer_copy_tells_what_changes_and_keeps_the_studios_columns(shop, start):
    game = start()
    before = contents(shop)
    newer = "Name;Secret;Speed\nOwl;b;1\nFox;z;\nElk;d;3\n"
    change = BringSheets(sent(game, {"Copy (2).csv": newer}), {})
    assert list(foreseen(game, change).values()) == [
        (
            "replace",
            "Adds 1 card: Elk.",
            "Changes “Secret” on 1 card: Fox.",
            "Removes 1 card: Fire Drake.",
            "Adds the column “Speed”.",
            "Keeps “Picture”, which the sheet does not have.",
        )
    ]
    edit(game, change)
    rows = (shop.folder / "beasts.csv").read_text(encoding="utf-8-sig").split()
    assert rows == ["Name,Secret,Speed,Picture", "Owl,b,1,bird.png", "Fox,z,,", "Elk,d,3,"]
    undo(game)
    assert contents(shop) == before
    edit(game, BringSheets(change.uploads, {"Copy (2).csv": SheetFate("add")}))
    assert [deck.distinct for deck in game.reading.source.decks.values()] == [3, 3]


def test_a_kept_workbook_is_replaced_as_a_workbook(shop, start):
    old, new = (workbook(Beasts=[["Name", "Picture", "Secret"], ["Fox", "", n]]) for n in "ab")
    game = start(**{"game.yaml": GAME.replace("beasts.csv", "w.xlsx#Beasts"), "w.xlsx": old})
    edit(game, BringSheets(sent(game, {"w (1).xlsx": new}), {}))
    assert (shop.folder / "w.xlsx").read_bytes() == new
    edit(game, AddPictures(sent(game, {"a.png": RED}), "beasts/Fox"))
    edit(game, AddPictures(sent(game, {"b.png": BLUE}), "beasts/Fox"))
    assert pictures(game) == {"Fox": BLUE}
    assert (shop.folder / "art/Fox unused.png").read_bytes() == RED


def test_a_sheet_without_cards_says_why(start):
    game = start()
    (sheet,) = BringSheets(sent(game, {"a.csv": ""}), {}).foresee(game.on_trial()[0])
    assert (sheet.fate.action, sheet.problem) == ("skip", "It is empty.")


def test_a_picture_on_a_card_becomes_its_art_and_is_kept_once(shop, start):
    game = start()
    for card, content in (("Fox", RED), ("Owl", RED), ("Fire Drake", BLUE), ("Fox", BLUE)):
        edit(game, AddPictures(sent(game, {"a:b#.png": content}), f"beasts/{card}"))
    assert pictures(game) == {"Fox": BLUE, "Owl": RED, "Fire Drake": BLUE}
    assert len(list(shop.folder.glob("art/*"))) == 2


def test_pictures_find_their_cards_by_name(shop, start):
    game = start(**{"img/Fox.jpg": BLUE})
    before = contents(shop)
    dropped = {"FOX.png": RED, "Bird.PNG": BLUE, "fire-drak.png": RED, "moon.png": RED}
    change = AddPictures(sent(game, dropped))
    told = change.plan(game.on_trial()[0])
    assert told.left == ["fire-drak.png for Fire Drake"]
    assert told.notes[0] == "2 cards got their pictures."
    assert "fire-drak.png or moon.png" in told.notes[1]
    edit(game, change)
    assert pictures(game) == {"Fox": RED, "Owl": BLUE}
    undo(game)
    assert contents(shop) == before
    edit(game, AddPictures(change.uploads, takes_near=True))
    assert pictures(game)["Fire Drake"] == RED


def test_a_card_with_no_place_for_a_picture_says_so(start):
    game = start(**{"game.yaml": GAME.replace("[Picture, Name]", "none")})
    with pytest.raises(Refusal, match="no place for a picture"):
        edit(game, AddPictures(sent(game, {"a.png": RED}), "beasts/Fox"))


@pytest.mark.parametrize(
    ("others", "wanted"),
    [
        ({}, ["victory_points"]),
        ({"front.xml.j2": FRONT + "{{ card['Victory Points'] }}"}, []),
        ({"front.xml.j2": FRONT + "<!-- victory_points -->"}, ["victory_points"]),
        ({"game.yaml": GAME + "    where: card.victory_points > 0\n"}, []),
        ({"game.yaml": GAME + "rules:\n- {each: beasts, check: card.victory_points < 9}\n"}, []),
        ({"game.yaml": GAME.replace("[Secret]", "[Secret, Victory Points]")}, []),
        ({"game.yaml": GAME.replace("    layout: front.xml.j2\n", "")}, []),
        ({"rulebook.md": "{{ beasts.sum('victory_points') }}"}, []),
    ],
)
def test_a_column_that_nothing_uses_is_found(start, others, wanted):
    table = "Name,Picture,Secret,Victory Points,Notes,Empty,Copies\nFox,,a,3,Too strong,,2\n"
    source = start(**{"beasts.csv": table} | others).reading.source
    assert unprinted_columns(source, source.decks["beasts"]) == wanted
