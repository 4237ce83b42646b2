"""From dropped files to a game, with no browser."""

import io
import os
import re
import time

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from PIL import Image

import cardgen
from cardgen._app.requests import Loader
from cardgen._core.findings import OptionError, OutputError
from cardgen._faces.faces import lay_out
from cardgen._project.designs.catalogue import designs
from cardgen._studio.importing import steps, store
from cardgen._studio.importing.state import ImportChoices, SheetChoices
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.messages import NotFound
from cardgen._studio.uploads import Uploads


def png(color, size=(600, 420)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


BOOK = workbook(
    Animals=[
        ["Forest, third draft"],
        ["Name", "Effect", "# in deck", "Notes"],
        ["Fox", CellRichText("Draw ", TextBlock(InlineFont(b=True), "two")), 3, "too strong?"],
        ["Owl", "+1 to see", 2],
    ],
    Events=[["Name", "Text"], ["Storm", "Discard a card."]],
    Balance=[["Kind", "Sum"], ["Guard", 5]],
)


class Import:
    def __init__(self, folder, files):
        self.id, self.place = store.start_import(), folder / "games"
        self._uploads = Uploads(folder / "uploads")
        self.add(files)

    def add(self, files):
        sent = []
        for name, content in files.items():
            with self._uploads.receiving(name) as (upload, take):
                take(content.encode() if isinstance(content, str) else content)
            sent.append(upload.id)
        steps.add_uploads(self.id, sent, [], self._uploads)
        self.choose()

    def choose(self, **choices):
        wanted = ImportChoices(**choices) if choices else None
        self.choices, self.view = steps.view_import(self.id, wanted)
        self.decks = [sheet.deck for sheet in self.view.sheets if sheet.deck]

    def finish(self):
        """The game, which must draw just as the import did."""
        images = FaceImages()
        names = [deck.state.name for deck in self.decks]
        shown = [c for name in names for c in steps.import_cards(self.id, name, 0, 99, images)]
        self.folder = steps.finish_import(self.id, self.choices, self.place)
        game = cardgen.load(self.folder)
        faces = map(images.face, lay_out(game).by_card.values())
        assert [(f.front, f.back) for f in faces] == [(c.front, c.back) for c in shown]
        return game

    @property
    def files(self):
        return {p.relative_to(self.folder).as_posix() for p in self.folder.rglob("*.*")}


@pytest.fixture
def dropped(tmp_path):
    return lambda files: Import(tmp_path, files)


def test_an_untidy_workbook_is_understood_and_its_cards_move_into_the_game(dropped):
    pictures = {"Forest/Art/fox.png": png("red"), "Forest/Art/Events back.png": png("blue")}
    work = dropped({"Forest/cards.xlsx": BOOK, "Forest/~$cards.xlsx": "lock", **pictures})
    assert [(s.title, s.headings, bool(s.deck)) for s in work.view.sheets] == [
        ("Animals", 2, True),
        ("Events", 1, True),
        ("Balance", 0, False),
    ]
    animals, events = work.decks
    assert [column.use for column in animals.columns] == ["title", "text", "copies", "hidden"]
    assert [wish.picture for wish in animals.wishes] == ["Art/fox.png", None]
    assert (animals.back, events.back) == ("design", "Art/Events back.png")
    assert not work.place.exists()

    game = work.finish()
    assert (work.folder.name, game.deck("Animals").count, game.findings) == ("Forest", 5, [])
    assert (work.folder / "animals.csv").read_text(encoding="utf-8-sig").splitlines() == [
        "Name,Effect,# in deck,Notes,Picture",
        "Fox,Draw <b>two</b>,3,too strong?,",
        "Owl,'+1 to see,2,,",
    ]
    assert steps.finish_import(work.id, work.choices, work.place) == work.folder
    assert list(work.place.iterdir()) == [work.folder]


def test_a_kept_workbook_is_copied_byte_for_byte_unless_its_headings_were_corrected(dropped):
    work = dropped({"Forest.xlsx": BOOK})
    work.choose(keeps_workbook=True, sheets={"Forest.xlsx#Events": SheetChoices(headings=0)})
    assert (work.view.workbook, work.decks[1].count) == ("must-move", 2)
    ticks = {"Forest.xlsx#Events": False, "Forest.xlsx#Balance": True}
    work.choose(keeps_workbook=True, sheets={id: SheetChoices(on) for id, on in ticks.items()})
    assert list(work.finish().decks) == ["Animals", "Balance"]
    assert (work.folder / "Forest.xlsx").read_bytes() == BOOK
    assert not any(name.endswith(".csv") for name in work.files)


def test_every_guess_can_be_corrected(dropped):
    table = "Name,Count,Num,Words\nA1,7,2,Fox\nA2,9,3,Owl\n"
    work = dropped({"cards.csv": table, "x.png": png("blue", (750, 1050))})
    assert work.decks[0].count == 16
    uses = {"Words": "title", "Num": "copies", "Name": "hidden"}
    work.choose(sheets={"cards.csv": SheetChoices(uses=uses, size="tarot", back="art/x.png")})
    deck = work.finish().deck("cards")
    assert [(deck.title_of(card), card.copies) for card in deck] == [("Fox", 2), ("Owl", 3)]
    assert (deck.format.size, deck.back.file) == ((198, 342), "art/x.png")
    front = (work.folder / "front.xml.j2").read_text(encoding="utf-8")
    assert "card.count" in front
    assert "card.name" not in front


def test_a_column_called_count_need_not_be_the_copies(dropped):
    work = dropped({"cards.csv": "Name,Count\nFox,7\n"})
    work.choose(sheets={"cards.csv": SheetChoices(uses={"Count": "shown"})})
    assert work.finish().deck("cards").count == 1


def test_headings_that_look_like_a_card_can_be_insisted_on(dropped):
    work = dropped({"years.csv": "1990,4,x.png\n1991,7,y.png\n1992,2,z.png\n"})
    assert (work.view.sheets[0].headings, work.decks[0].count) == (0, 3)
    work.choose(sheets={"years.csv": SheetChoices(headings=1)})
    assert work.finish().deck("cards").values("4") == [7, 2]


@pytest.mark.parametrize("art", ["", "pics/fox.jpg", "C:\\Users\\kim\\Fox (old).png"])
def test_a_picture_is_matched_by_hand_and_may_come_later(dropped, art):
    work = dropped({"cards.csv": f"Name,Art\nFox/Wolf,{art}\nOwl,\n", "owl.png": png("grey")})
    work.add({"IMG_1.png": png("red"), "IMG_2.png": png("blue")})
    assert [picture.is_used for picture in work.view.pictures] == [False, False, True]
    work.choose(pictures={work.decks[0].wishes[0].name: "art/IMG_1.png", "Owl": "art/IMG_2.png"})
    assert [picture.is_used for picture in work.view.pictures] == [True, True, False]
    game = work.finish()
    middles = [cardgen.render(game, card, dpi=20).getpixel((25, 25))[:3] for card in game.cards]
    assert middles == [(255, 0, 0), (0, 0, 255)]
    assert "art/owl unused.png" in work.files


def test_pictures_alone_are_finished_cards_or_art(dropped):
    names = {"Orc[3].png": "green", "Elf.png": "red", "Elf-back.png": "pink", "back.png": "blue"}
    files = {f"Horde/{name}": png(color, (825, 1425)) for name, color in names.items()}
    work = dropped(files | {"Horde/README.txt": "Thanks for\nthe download"})
    work.choose(pictures_are_art=True)
    assert (work.decks[0].size, len(work.decks[0].wishes)) == ("poker", 2)
    work.choose(pictures_are_art=False)
    game = work.finish()
    assert (game.title, game.deck("cards").format.size) == ("Horde", (198, 342))
    sides = [
        (card.copies, cardgen.render(game, card, side=side, dpi=20).getpixel((9, 9))[:3])
        for card in game.cards
        for side in ("front", "back")
    ]
    assert sides == [(1, (255, 0, 0)), (1, (255, 192, 203)), (3, (0, 128, 0)), (3, (0, 0, 255))]


def test_odd_names_stay_inside_the_game_and_are_valid_on_windows(dropped, tmp_path):
    names = ["../../up.png", "/top.png", "C:\\d\\con.png", "a:b?.png", "a|b*.png", "aux/x. .png"]
    names += ["Art/Same.png", "art/same.png", "x" * 300 + ".png", "tab\there.png"]
    table = workbook(
        **{"NUL": [["Name", "Text"], ["a", "b"]], "a.": [["Name", "Text"], ["c", "d"]]}
    )
    work = dropped({"..\\prn.xlsx": table} | {name: png("red") for name in names})
    work.choose(title='../CON: "the game"?', pictures={"../../../out.png": "art/up.png"})
    work.finish()
    assert work.folder.parent == work.place
    assert {path.name for path in tmp_path.iterdir()} == {"games", "uploads"}
    assert len({name.casefold() for name in work.files if name.endswith(".png")}) == len(names)
    for part in (work.folder.name, *(part for name in work.files for part in name.split("/"))):
        assert not re.search(r'(?i)[<>:"\\|?*\t]|[. ]$|^\.|^(con|nul|aux|prn)(\.|$)|.{100}', part)


def test_files_of_no_use_say_why_and_a_mended_one_takes_its_place(dropped):
    work = dropped({"cards.xlsx": "not a workbook", "art.psd": "x", "cards.numbers": "x"})
    assert work.view.sheets[0].problem.startswith("This file is not a workbook.")
    assert [text.split(". ")[0] for text in work.view.skipped] == [
        "Left out art.psd",
        "Left out cards.numbers",
    ]
    with pytest.raises(OptionError, match="no cards"):
        work.finish()
    work.add({"cards.xlsx": BOOK, "game.yaml": "format: 1"})
    assert [deck.count for deck in work.decks] == [5, 1]
    assert "a cardgen game already" in work.view.skipped[0]


@pytest.mark.parametrize(
    "name, text",
    [("c.yaml", "- {name: Fox, qty: 2}\n"), ("c.json", '[{"name": "Fox", "qty": 2}]')],
)
def test_yaml_and_json_are_kept_as_they_are(dropped, name, text):
    work = dropped({name: text})
    assert work.finish().deck("cards").count == 2
    assert (work.folder / f"cards{name[1:]}").read_text(encoding="utf-8") == text


def test_abandoned_imports_are_cleared_away(dropped, monkeypatch):
    ids = [dropped({"cards.csv": "Name\nFox\n"}).id for _ in range(store.MOST_IMPORTS + 1)]
    newest, *_, oldest = kept = store.unfinished_imports()
    assert [each.id for each in kept] == ids[:0:-1]
    os.utime(oldest.folder, (0, time.time() - (store.DAYS_KEPT + 1) * 86400))
    store.discard_import(newest.id)
    assert sorted(path.name for path in newest.folder.parent.iterdir()) == sorted(ids[2:-1])
    for id in (ids[0], ".."):
        with pytest.raises(NotFound):
            steps.view_import(id, None)
    monkeypatch.setattr(store, "MOST_DATA_FILES", 1)
    with pytest.raises(OptionError, match="Leave some out"):
        dropped({"a.csv": "Name\nFox\n", "b.csv": "Name\nOwl\n"})


def test_a_bare_sheet_brings_only_its_own_pictures(tmp_path):
    (tmp_path / "cards.xlsx").write_bytes(BOOK)
    for name in ("fox", "back", "holiday"):
        (tmp_path / f"{name}.png").write_bytes(png("red"))
    path, loader = tmp_path / "cards.xlsx#Animals", Loader.of(card_size="mini")
    _, view = steps.view_import(steps.import_of(loader.read(path), path, loader), None)
    assert [picture.name for picture in view.pictures] == ["art/back.png", "art/fox.png"]
    assert [sheet.deck and sheet.deck.size for sheet in view.sheets] == ["mini", None, None]


@pytest.mark.parametrize("design", designs())
def test_each_design_takes_an_import(dropped, design):
    table = "Name,Type,Text,Back\nFox,Beast,Hide.,Yes it can\nOwl,Bird,See.,\n"
    work = dropped({"cards.csv": table, "fox.png": png("red")})
    work.choose(design=design)
    game, own = work.finish(), designs()[design]
    assert game.deck("cards").format[:4] == own.format[:4]
    assert all(face.back for face in lay_out(game).faces)
    if "picture" in own.slots:
        colors = cardgen.render(game, game.cards[0], dpi=30).convert("RGB").getcolors(10**6)
        assert (255, 0, 0) in [color for _, color in colors]


def test_cards_of_words_alone_start_as_party_cards_and_keep_their_notes_private(dropped):
    rows = "Prompt,Category,Notes\nWho snores?,Vote,\nSing a song,Dare,meh\nWho lies?,Vote,\n"
    work = dropped({"cards.csv": rows})
    assert work.view.design == "party"
    deck = work.finish().decks["cards"]
    assert (deck.roles, list(deck.shown)) == ({"text": "prompt", "type": "category"}, [])


def test_a_card_without_a_picture_and_a_value_in_other_capitals_are_flagged(dropped):
    cards = "Name,Type,Text\nOwl,Air,See.\nBat,Air,Hear.\nMoth,air,Fly.\nEel,Deep sea,Swim.\n"
    pictures = {f"{name}.png": png("red") for name in ("owl", "bat", "moth", "ray")}
    work = dropped({"c.csv": cards + "Ray,Deepsea,Glide.\n", **pictures})
    assert work.decks[0].problems[0] == (
        "On Moth, 'Type' is 'air', which differs only in its capitals from 'Air' on 2 cards."
    )
    work.finish()
    found = [(f.code, f.card) for f in cardgen.validate(work.folder) if f.card]
    assert found == [("similar-value", "Moth"), ("similar-value", "Ray"), ("no-picture", "Eel")]


def test_a_picture_whose_name_nearly_matches_is_offered_once(dropped):
    names = ["Drake", "Fire Drake", "Sorceress", "Wolf 2", "Ice Sword", "Owl"]
    files = ["FireDrake_sketch", "sorceres", "wolf3", "fire sword", "owl"]
    cards = "Name,Text\n" + "".join(f"{name},Go.\n" for name in names)
    work = dropped({"c.csv": cards, **{f"{name}.png": png("red") for name in files}})
    offers = {wish.name: wish.near for wish in work.decks[0].wishes if wish.near}
    assert offers == {"Fire Drake": "art/FireDrake_sketch.png", "Sorceress": "art/sorceres.png"}
    work.choose(pictures=offers)
    assert [wish.name for wish in work.decks[0].wishes if wish.picture] == [*offers, "Owl"]


@pytest.mark.parametrize(
    ("row", "is_offered"),
    [
        (",gold,,", True),
        ("(short),in gold,what it does,pcs", True),
        ("Comet,X,Burn.,1", False),
        ("Gift,free,(No effect),1\nRock,1,(Heavy),1", False),
    ],
)
def test_a_row_of_units_is_offered_to_be_left_out(dropped, row, is_offered):
    work = dropped({"c.csv": f"Name,Cost,Text,Copies\n{row}\nOx,1,Pull.,1\nYak,2,Haul.,1\n"})
    assert bool(work.view.sheets[0].notes_row) == is_offered
    work.choose(sheets={"c.csv": SheetChoices(skips_notes=True)})
    assert (work.decks[0].distinct == 2) == is_offered


def test_each_deck_has_its_own_name_design_and_way_up(dropped):
    cards = "Name,Text\nOx,Pull.\n"
    work = dropped({"NPC Cards.csv": cards, "Theme.csv": cards, "Ann's, too.csv": cards})
    chosen = {"NPC Cards.csv": SheetChoices(design="party", landscape=True)}
    work.choose(sheets=chosen | {"Theme.csv": SheetChoices(size="tarot", landscape=True)})
    found = {
        d.state.name: (d.design == "party", d.state.width > d.state.height) for d in work.decks
    }
    assert found == {
        "NPC Cards": (True, True),
        "Theme 2": (False, True),
        "Ann’s too": (False, False),
    }
    assert work.finish().findings == []
    assert {"npc-cards.csv", "npc-cards-front.xml.j2"} <= work.files


def test_an_undecided_count_and_sloppy_picture_names_change_no_columns_use(dropped):
    rows = (
        "Name,Type,Text,How many,Pic,notes to self\n"
        "Red Comet,Car,Go.,2x,red comet,too strong?\nOld Betsy,car,Go.,3,betsy,\n"
        "Mud Hog,Car,Go.,x4,MudHog.PNG,\nTyres,Part,Go.,{},tyres,\n"
    )
    names = ("Red Comet final", "old-betsy_v2", "mudhog", "IMG_1")
    pictures = {f"{name}.png": png("red") for name in names}
    work = dropped({"Rally v3 FINAL (2).csv": rows.format("?"), **pictures})
    (deck,) = work.decks
    assert [column.use for column in deck.columns[3:]] == ["copies", "art", "hidden"]
    assert "On Tyres, '?' is not a number of copies." in deck.problems
    assert [wish.picture for wish in deck.wishes] == [*(f"art/{n}.png" for n in names[:3]), None]
    assert work.view.title == "Rally"
    work.add({"Rally v3 FINAL (2).csv": rows.format(1)})
    cards = work.finish().deck("cards")
    assert [card.copies for card in cards] == [2, 3, 4, 1]
    assert "car" not in cards.specs["type"].choices


def test_numbers_and_letters_in_braces_become_symbols(dropped):
    rows = "Name,Cost,Text\nWave,{2}{W},Pay {W/N} or {X}.\nEmber,{10}{Y},Gain {hearts}. \\{Q}\n"
    work = dropped({"spells.csv": rows})
    assert work.view.sheets[0].notes[0].startswith("Made symbols for {2}, {W}, {W/N}")
    game = work.finish()
    assert list(game.icons) == ["number", "W", "N", "X", "Y"]
    assert len({game.icons[name].ground for name in "WNXY"}) == 4
    assert not [f for f in lay_out(game).findings if f.code.endswith("-icon")]


@pytest.mark.parametrize(("uses", "languages"), [({}, ["de"]), ({"Name (German)": "shown"}, [])])
def test_a_column_named_after_a_language_is_a_translation_unless_printed(dropped, uses, languages):
    work = dropped({"words.csv": "Name,Text,Name (German)\nFox,It runs.,Fuchs\n"})
    work.choose(sheets={work.view.sheets[0].id: SheetChoices(uses=uses)})
    assert list(work.finish().languages) == languages
    if languages:
        assert cardgen.load(work.folder, lang="de").deck("cards").cards[0]["name"] == "Fuchs"


def test_a_sheet_of_tokens_starts_as_tokens_in_their_colours(dropped):
    cards, tokens = [["Name", "Text"], ["Fox", "Run."]], [["Name", "Colour"], ["Fuel", "green"]]
    work = dropped({"game.xlsx": workbook(Cards=cards, Tokens=tokens)})
    assert [deck.design for deck in work.decks] == ["standard", "token"]
    assert not any(column.has_no_place for column in work.decks[1].columns)
    work.choose(design="party")
    assert [deck.design for deck in work.decks] == ["party", "party"]


def test_clearing_old_imports_spares_a_folder_that_is_none(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path))
    (theirs := tmp_path / "imports" / "my art").mkdir(parents=True)
    os.utime(theirs, (0, 0))
    store.start_import()
    assert theirs.is_dir()


@pytest.mark.parametrize("name", ["cards.csv", "more.csv"])
def test_a_file_that_cannot_be_copied_leaves_the_import_as_it_was(tmp_path, name):
    started = Import(tmp_path, {"cards.csv": "Name,Text\nOx,Pull."})
    with pytest.raises(OutputError), store.held_import(started.id) as pending:
        pending.add([(name, tmp_path / "gone.csv")])
    (sheet,) = steps.view_import(started.id, None)[1].sheets
    assert sheet.deck.count == 1 and (pending.files / "cards.csv").is_file()
    assert list(map(str, pending.names)) == ["cards.csv"]
