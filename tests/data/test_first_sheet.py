"""What cardgen makes of a stranger's spreadsheet, and what it says about that."""

import pytest

import cardgen
from cardgen._core.findings import Findings
from cardgen._faces.faces import lay_out
from cardgen._files.textfile import read_data_text
from tests.data.samples import WORKBOOKS, write_table


def texts_on(source, **options):
    faces = lay_out(cardgen.load(source, **options)).faces
    return [[block.text for block in each.front.texts] for each in faces]


def codes(shop, *arguments):
    found = shop.json("validate", *arguments)["findings"]
    return [each["code"] for each in found if each["severity"] != "note"]


@pytest.mark.parametrize(
    ("sheet", "texts"),
    [
        ("Name,Line 2,Line 1,Line 10\nOwl,hoot,Fly and,twice.", ["Owl", "Fly and\nhoot\ntwice."]),
        ("Name,text1,text2,text3\nOwl,Fly.,,Hoot.", ["Owl", "Fly.\nHoot."]),
        ("Name,Effect,Effect 2\nOwl,Fly.,Hoot twice.", ["Owl", "Fly.\nHoot twice."]),
        ("Power,Tip\nhop,Jump over a foe.", ["hop", "Jump over a foe."]),
        ("Does,Beast\nJump over a foe.,Hare", ["Hare", "Jump over a foe."]),
        (
            "Name,Level 1,Level 2\nOwl,Fly one space.,Fly two spaces and hoot twice more.",
            ["Owl", "Level 1: Fly one space.", "Level 2: Fly two spaces and hoot twice more."],
        ),
    ],
)
def test_titles_and_texts_are_told_apart_and_new_keeps_them(shop, sheet, texts):
    shop.write("c.csv", sheet)
    shop.run("new", "game", "--from", "c.csv")
    for source in ("c.csv", "game"):
        assert [text.split() for text in texts_on(source)[0]] == [text.split() for text in texts]
    assert texts_on("game") == texts_on("c.csv")


def test_a_game_that_new_wrote_before_keeps_its_roles(shop):
    shop.write("c.csv", "Name,line1,line2,Back\nOwl,Fly.,Hoot.,Birds")
    shop.write(
        "game.yaml", "format: 1\ndecks: {all: {cards: c.csv, roles: {title: Name}, hide: []}}"
    )
    deck = shop.load().decks["all"]
    assert (deck.roles, deck.shown, deck.back) == (
        {"title": "name"},
        ["line1", "line2", "back"],
        None,
    )


def test_the_summary_names_guessed_roles_and_renaming_overrules_them(shop):
    shop.write("c.csv", "Beast,Home,Does\nHare,Field,Jump over a foe.")
    said = shop.run("pdf", "c.csv").stdout
    assert "the title from 'Beast' and the text from 'Does'" in said and "Title or Text" in said
    shop.write("c.csv", "Beast,Title,Text\nHare,Field,Jump over a foe.")
    assert "Took" not in shop.run("pdf", "c.csv").stdout
    assert texts_on("c.csv")[0][0] == "Field"


@pytest.mark.parametrize("heading", ["# of cards", "Anzahl", "Quantité"])
def test_a_heading_that_can_only_count_copies_does(shop, heading):
    shop.write("c.csv", f"Name,{heading}\nA,3\nB,")
    assert f"Took '{heading}' for the number of copies" in shop.run("pdf", "c.csv").stdout
    shop.run("new", "game", "--from", "c.csv")
    for source in ("c.csv", "game"):
        assert [card.copies for card in cardgen.load(source).cards] == [3, 1]


def test_a_heading_that_may_count_copies_is_in_the_summary(shop):
    shop.write("c.csv", "Name,Amount\nA,3")
    assert "If 'Amount' says how many, rename it to Copies" in shop.run("pdf", "c.csv").stdout


def test_rows_with_no_name_and_no_text_are_one_warning(shop):
    shop.write("c.csv", "Name,Text,Rarity\nOwl,Hoot.,1\n,,2\n,,3\n,Only words.,1")
    (finding,) = (f for f in cardgen.validate("c.csv") if f.severity != "note")
    assert (finding.code, finding.line) == ("blank-cards", 3)
    assert "2 rows" in finding.message and finding.message.endswith("lines 3, 4")


@pytest.mark.parametrize("layout", ["default", "trading-card", "party"])
def test_a_wide_sheet_prints_what_fits_and_names_the_rest(shop, layout):
    helpers = [f"Weighting {number:02}" for number in range(45)]
    rows = [["Name", "Notes", "Text", "HP", *helpers]]
    rows += [[name, "Too strong. " * 200, "Move twice.", 7, *["0.333"] * 45] for name in "AB"]
    write_table(shop.folder / "c.csv", rows)
    said = shop.run("pdf", "c.csv", "--layout", layout).stderr
    assert said.count("warning[") == 1
    words = " ".join(texts_on("c.csv", layout=layout)[0])
    assert "Move twice." in words and "HP" in words and helpers[0] in words
    left_off = [name for name in ("Notes", *helpers) if name not in words]
    assert left_off == [name for name in ("Notes", *helpers) if f"'{name}'" in said]
    assert codes(shop, "c.csv", "--layout", layout, "--hide", ",".join(left_off)) == []


def test_the_default_layout_can_be_asked_for(shop):
    shop.game("- {name: Owl, text: Hoot.}")
    assert texts_on(".", layout="default") == [["Owl", "Hoot."]]
    shop.run("new", "game", "--from", "cards.yaml", "--layout", "default")
    assert texts_on("game") == [["Owl", "Hoot."]]


CARDS = [["Name", "Type", "Qty", "Text"], ["Owl", "Bird", 2, "Hoot."], ["Eel", "Fish", 1, "Swim."]]


@pytest.mark.parametrize(
    ("name", "rows", "is_deck"),
    [
        ("Events", [["Title", "Effect"], ["Storm", "All lose a card."]], True),
        ("Monsters", [["Monster", "HP", "Attack"], ["Ogre", 5, 2], ["Imp", 1, 1]], True),
        ("Tokens", [["Good", "Count"], ["Wood", 9], ["Stone", 6]], True),
        ("Market", [["Good", "Count", "Share"], ["Wood", 9, 0.6], ["Stone", 6, 0.4]], False),
        ("Sheet2", [["Type", "Count"], ["Bird", 2], ["Fish", 1]], False),
        ("Sheet2", [["Name", "Worth"], ["Owl", 2.5], ["Eel", 1]], False),
        ("Old ideas", [["Name", "Text"], ["Bat", "Fly by night."]], False),
        ("Sheet4", [["Date", "What changed"], ["1 May", "Made the owl cheaper to play."]], False),
        ("Sheet3", [["Buy sleeves"], ["Ask Jo"]], False),
    ],
)
def test_each_sheet_of_cards_is_a_deck_and_the_others_are_named(shop, name, rows, is_deck):
    write_table(shop.folder / "b.xlsx", CARDS, **{name: rows})
    said, made = shop.run("pdf", "b.xlsx").stdout, shop.run("new", "game", "--from", "b.xlsx")
    for source in ("b.xlsx", "game"):
        assert len(cardgen.load(source).decks) == 1 + is_deck
    assert (f'"b.xlsx#{name}"' in said, f'"cards.xlsx#{name}"' in made.stderr) == (not is_deck,) * 2


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_faults_count_only_on_sheets_of_cards(shop, kind):
    sums = [["Good", "Count", "Count"], ["Wood", "many", 1]]
    write_table(shop.folder / f"b.{kind}", [*CARDS, ["Yak", "Ox", "some", "Moo."]], Balance=sums)
    found = [(f.code, f.location.sheet) for f in cardgen.load(f"b.{kind}", force=True).findings]
    assert found == [("skipped-rows", "Balance"), ("bad-copies", "Cards")]


def test_a_workbook_with_no_sheet_like_cards_asks(shop):
    write_table(shop.folder / "b.xlsx", [["Buy sleeves"]], More=[["Ask Jo"]])
    assert "which-sheet" in shop.run("pdf", "b.xlsx", status=1).stderr


def test_a_slip_in_defaults_is_a_warning_and_a_new_field_is_not(shop):
    shop.game("- {name: A, price: 1}\n- {name: B}", deck="defaults: {prcie: 2, edition: 1}")
    assert "Did you mean 'price'?" in shop.only_finding("rare-key", "game.yaml:6").hint


def test_icons_may_differ_by_case_alone(shop):
    shop.game(top="icons: {W: sun, w: moon, Coin: two-coins}")
    assets = lay_out(shop.load()).assets
    assert [assets.icon(name).art.name for name in ("W", "w", "coin")] == [
        "sun",
        "moon",
        "two-coins",
    ]


@pytest.mark.parametrize(("home", "may_read"), [("me", False), ("me/deep", False), ("other", True)])
def test_of_a_home_folder_only_the_projects_folders_are_read(shop, monkeypatch, home, may_read):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(shop.folder / home))
    shop.write("me/diary/may.csv", "name\nSecret")
    shop.write("me/card_data/shared.csv", "name\nShared")
    shop.write("me/templates/plain.xml.j2", "<card/>")
    decks = "{a: {cards: ../shared.csv, layout: plain.xml.j2}, b: {cards: ../../diary/may.csv}}"
    shop.write("me/card_data/g/game.yaml", f"format: 1\ndecks: {decks}")
    errors = [f for f in cardgen.validate("me/card_data/g") if f.severity == "error"]
    assert [(f.code, f.deck) for f in errors] == ([] if may_read else [("outside-game", "b")])


def test_a_folder_stands_for_its_one_spreadsheet(shop):
    shop.write("mine/c.csv", "Name\nOwl")
    shop.write("mine/~$c.xlsx", "Excel's lock")
    shop.image("mine/art/owl.png")
    assert [card.id for card in cardgen.load("mine").cards] == ["Owl"]
    shop.write("mine/old.csv", "Name\nBat")
    assert "Name one of its spreadsheets" in shop.run("pdf", "mine", status=2).stderr
    shop.image("mine/eel.png", (750, 1050))
    assert "To print the spreadsheet beside them" in shop.run("pdf", "mine").stdout


def test_new_keeps_the_sizes_of_finished_images(shop):
    shop.image("faces/a.png", (750, 1050))
    shop.image("faces/b.png", (825, 1425))
    shop.run("new", "game", "--from", "faces")
    made, bare = (
        {card.id: deck.format.size for deck in cardgen.load(name).decks.values() for card in deck}
        for name in ("game", "faces")
    )
    assert made == bare and made["a"] != made["b"]


@pytest.mark.parametrize(
    ("headings", "cost"),
    [("Cost (O2),Wits", "cost_(o2)"), ("Cost (O2),Cost (gold)", None), ("Cost (O2),Cost", "cost")],
)
def test_a_heading_may_give_its_unit(shop, headings, cost):
    shop.write("c.csv", f"Name,{headings}\nOwl,1,2")
    assert next(iter(cardgen.load("c.csv").decks.values())).roles.get("cost") == cost


@pytest.mark.parametrize(
    ("foot", "more"),
    [
        ("Total,3,\nremember: keep it at 24!,,\n,,ask Dave what he thinks of these", []),
        ("Total,3,\nThe Old Dog,,", ["The Old Dog"]),
        ("Total,3,\nRun: now,,\nElk,1,Graze.", ["Run: now", "Elk"]),
        ("Run: now,,", ["Run: now"]),
    ],
)
def test_notes_under_the_totals_are_no_cards(shop, foot, more):
    shop.write("c.csv", f"Name,Copies,Text\nOwl,1,Fly.\nHare,2,Hop.\n{foot}")
    assert [card.id for card in cardgen.load("c.csv").cards] == ["Owl", "Hare", *more]
    assert ("is a note under the totals" in shop.run("validate", "c.csv").output) == (not more)


def test_a_new_choice_is_told_where_to_add_it(shop):
    shop.game("- {name: A, role: Pilot}", deck="fields: {role: {choices: [Cook]}}")
    assert "Or add it to the choices at game.yaml:" in shop.only_finding("not-a-choice").hint


def test_a_game_from_the_studio_is_pointed_to(shop, monkeypatch):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: shop.folder / "Documents")
    folder = shop.write("Documents/cardgen/Deep Six/game.yaml", "format: 1").parent.resolve()
    for arguments in (["validate", "deep six"], ["list"]):
        assert f'"{folder}"' in shop.run(*arguments, status=2).output


@pytest.mark.parametrize(
    ("sheet", "roles"),
    [
        ("Name,Role\nAda,Medic\nBo,Diver\n", {"title": "name", "type": "role"}),
        ("Role,Text\nSeer,Look.\nWolf,Eat.\n", {"title": "role", "text": "text"}),
        ("Name,Role,Kind\nAda,Medic,Crew\n", {"title": "name", "type": "kind"}),
    ],
)
def test_a_role_is_the_type_unless_it_is_the_title(shop, sheet, roles):
    assert cardgen.load(shop.write("c.csv", sheet)).decks["cards"].roles == roles


def test_validate_says_each_thing_once_and_printing_still_sums_it_up(shop):
    sheet = "Name,Copies,Effect,My notes\nZoë,2,Dive.,weak?\nBo,3,Swim.,\nTotal,5,,\n"
    (shop.folder / "c.csv").write_bytes(sheet.encode("cp1252"))
    for said in (shop.run(command, "c.csv").output for command in ("validate", "pdf")):
        assert said.count("Western European") == 1
        assert said.count("sums up the rows") + said.count("Left out the sums") == 1
        # Version 0.1 printed such a column, and a stored sheet must not lose it.
        assert said.count("Printed 'My notes' too") == 1


def test_a_text_of_icons_that_does_not_fit_is_not_quoted_as_nothing(shop):
    layout = '<card><text x="9" y="9" width="4" height="2">{{ card.cost | rich }}</text></card>'
    shop.game("- {name: A, cost: '{flame}{flame}{flame}'}", layout)
    assert shop.only_finding("overflow").message.startswith("the text does not fit")


@pytest.mark.parametrize(("kind", "example"), [("int", "1200."), ("number", "1200 or 1.5.")])
def test_a_number_with_a_comma_is_shown_examples_that_its_field_takes(shop, kind, example):
    shop.game("- {name: A, might: '2,5'}", deck=f"fields: {{might: {{type: {kind}}}}}")
    (finding,) = shop.findings()
    assert finding.hint.endswith(f"Write it as in {example}")


@pytest.mark.parametrize(("name", "is_for_excel"), [("c.csv", True), ("rulebook.md", False)])
def test_only_a_table_gets_advice_about_excel(tmp_path, name, is_for_excel):
    (tmp_path / name).write_bytes("Zoë\n".encode("cp1252"))
    read_data_text(tmp_path / name, findings := Findings())
    assert ["Excel" in finding.hint for finding in findings] == [is_for_excel]
