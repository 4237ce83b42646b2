"""The table: typing, blocks, columns, decks, workbooks and translations."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editing import files
from tests.preview.test_kept_elsewhere import workbook

LAYOUT = '<card padding="6"><text>{{ card.name }} {{ card.cost }} {{ card.text }}</text></card>'
CARDS = "Name,Cost,Text\nOx,3,Pull.\nAnt,10,Carry.\nYak,2,Pull hard.\n"
SETTINGS = "format: 1\ndecks:\n  beasts:\n    cards: {}\n    layout: front.xml.j2\n"


class Table:
    def __init__(self, studio):
        self.studio, self.page, self.keys = studio, studio.page, studio.page.keyboard
        expect(self.cell(1, 1)).to_have_attribute("data-cursor", "true")

    def cell(self, row, column):
        return self.page.locator(f'[aria-rowindex="{row + 1}"] [role=gridcell]').nth(column - 1)

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)

    def type(self, text):
        self.press(*({"\t": "Tab", "\n": "Enter"}.get(letter, letter) for letter in text))

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+V")

    def menu(self, button, entry):
        self.studio.button(button).click()
        self.page.get_by_role("menuitem", name=entry).click()

    def name(self, text):
        self.page.get_by_role("dialog").get_by_label("Name", exact=True).fill(text)
        self.press("Enter")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.has_keys()

    def has_keys(self):
        expect(self.page.locator(".table-of-cards textarea")).to_be_focused()

    def rows(self, name="c.csv"):
        self.studio.saved()
        return Path(name).read_text("utf-8-sig").splitlines()


@pytest.fixture
def open_table(shop, open_studio):
    def opened(cards=CARDS, source="c.csv", more=""):
        shop.write("c.csv", cards), shop.write("front.xml.j2", LAYOUT)
        shop.write("game.yaml", SETTINGS.format(source) + more)
        allowed = ["clipboard-read", "clipboard-write"]
        return Table(open_studio(screen="cards?view=table", size=(1024, 640), permissions=allowed))

    return opened


def test_a_sheet_is_pasted_by_its_headings(shop, open_table):
    table = open_table("Name,Cost,Text\nOx,3,Pull.\n")
    before = files(shop)
    table.paste("name\tPoints\tCost\t\nOrion\t7\t4\t\nLyra\t2\t1\t\n")
    expect(table.cell(2, 4)).to_have_text("2")
    assert table.rows() == ["Name,Cost,Text,Points", "Orion,4,Pull.,7", "Lyra,1,,2"]
    table.press("Control+Z")
    expect(table.cell(1, 1)).to_have_text("Ox")
    table.studio.saved()
    assert files(shop) == before

    table.paste("Yak\tCost\nEmu\t2")  # One card that happens to hold a heading.
    expect(table.cell(2, 1)).to_have_text("Emu")


def test_typing_blocks_and_undo(shop, open_table):
    table = open_table(more="    fields: {cost: int}\n")
    studio, before = table.studio, files(shop)
    table.type("Bull\t4\n")
    table.press("ArrowRight", "ArrowRight", "Enter", "Alt+Enter")
    table.type("<b>Dig</b>\nnot kept")
    table.press("Escape")
    expect(table.cell(2, 3)).to_have_text("Carry. ↵ <b>Dig</b>")
    assert table.rows()[1:] == ["Bull,4,Pull.", 'Ant,10,"Carry.', '<b>Dig</b>"', "Yak,2,Pull hard."]

    table.press("ArrowDown", "Home")
    with studio.held("game.edit"):  # The rows are typed before the first of them is a card.
        table.type("Elk\t7\nGnu\tx\n")
        expect(table.cell(5, 2)).to_have_text("x")
    expect(table.cell(5, 2)).to_have_attribute("data-tone", "error")
    assert table.rows()[-2:] == ["Elk,7,", "Gnu,x,"]

    table.cell(5, 1).click()
    with studio.held("game.edit"):  # The first name is saved while the second is being typed.
        table.type("Emu\n")
        table.press("ArrowUp")
        table.type("Gn")
    studio.saved()
    table.type("u\n")
    assert table.rows()[-1] == "Gnu,x,"

    table.cell(5, 1).click()
    table.paste('Owl\t1\t"Hoot,\r\n""twice"""\r\nEel\t5\t=1+1\r\n')
    expect(table.cell(6, 1)).to_have_text("Eel")
    assert table.rows()[-3:] == ['Owl,1,"Hoot,', '""twice"""', "Eel,5,'=1+1"]
    table.press("Control+C")
    copied = table.page.evaluate("navigator.clipboard.readText()")
    assert copied == 'Owl\t1\t"Hoot,\n""twice"""\nEel\t5\t\'=1+1'
    table.press("Control+Z")
    expect(table.cell(5, 1)).to_have_text("Gnu")
    assert table.rows()[-1] == "Gnu,x,"

    rows = table.rows()
    table.menu("Column Cost", "Sort A to Z")
    expect(table.cell(1, 1)).to_have_text("Yak")
    assert table.rows() == rows
    table.cell(3, 2).hover()
    table.page.mouse.down()
    table.cell(5, 2).hover()
    table.page.mouse.up()
    table.press("Control+D", "Control+F")
    table.type("pull")
    studio.field("Replace with").fill("Push")
    studio.check_accessible()
    studio.button("Replace all").click()
    studio.button("Close find and replace").click()
    table.press("Control+Home", "Control+Shift+D")
    expect(table.cell(6, 1)).to_have_attribute("data-cursor", "true")
    table.press("ArrowUp", "Control+Delete")
    expect(table.cell(5, 1)).to_have_text("Yak 2")
    assert table.rows()[1:3] == ["Bull,4,Push.", 'Ant,7,"Carry.']
    assert table.rows()[4:] == ["Yak,2,Push hard.", "Yak 2,2,Push hard.", "Elk,7,"]

    table.type("Half typed")
    table.page.reload()
    expect(table.page.get_by_role("gridcell", name="Half typed")).to_be_visible()
    studio.saved()
    while studio.server.studio.game(studio.server.studio.first).history.undoable:
        with table.page.expect_response("**/game.undo"):
            table.press("Control+Z")
    assert files(shop) == before


def test_columns_decks_and_translations(shop, open_table):
    table = open_table()
    studio = table.studio
    table.menu("Column Cost", "Rename column")
    studio.field("Name").fill("text")
    expect(table.page.get_by_role("alert")).to_contain_text("has a column “Text” already")
    table.name("Price")
    assert "card.price" in Path("front.xml.j2").read_text()
    studio.button("Add a column").click()
    table.name("Home")
    table.type("Barn\n")
    assert table.rows()[:2] == ["Name,Price,Text,Home", "Ox,3,Pull.,Barn"]

    table.menu("Translate", "Add a language")
    studio.field("Language").fill("fren")
    table.press("Enter")
    studio.button("6 missing").click()
    table.cell(2, 5).click()
    table.type("Portez.\n")
    expect(studio.button("5 missing")).to_be_visible()
    studio.saved()
    shop.write("c.csv", Path("c.csv").read_text().replace("Carry.", "Lift."))
    studio.button("1 stale").click()
    expect(table.page.get_by_text("It was")).to_contain_text("Carry.")
    studio.check_accessible()
    studio.button("Open the card’s panel").click()
    studio.button("Still right").click()
    studio.field("French name").press_sequentially("Fourmi rouge")
    expect(table.cell(2, 2)).to_have_text("Fourmi rouge")
    assert table.rows()[2] == "Ant,10,Lift.,,Portez.,Fourmi rouge"
    assert "stale-translation" not in [finding.code for finding in shop.findings()]

    studio.button("Rename this deck").click()
    table.name("herd")
    studio.button("Add a deck").click()
    studio.choose("Start with", "The columns and design of herd")
    table.name("birds")
    expect(table.cell(1, 1)).to_have_text("New card")
    assert list(shop.load().decks) == ["herd", "birds"]


def test_thousands_of_rows_are_filtered_and_reached(open_table):
    table = open_table("Name,Cost,Text\n" + "".join(f"Ox {n},{n},\n" for n in range(1, 2001)))
    table.press("Control+ArrowDown")
    expect(table.cell(2000, 1)).to_be_in_viewport(ratio=0.9)
    table.cell(1995, 2).click()
    expect(table.cell(1995, 2)).to_have_attribute("data-cursor", "true")
    expect(table.page.get_by_role("heading", name="Ox 1995")).to_be_visible()
    assert table.page.get_by_role("row").count() < 100
    table.studio.field("Search cards").fill("ox 1999")
    table.cell(1, 1).click()
    table.type("Yak\n")
    assert table.rows()[1999] == "Yak,1999,"
    expect(table.cell(1, 1)).to_have_text("Yak")


def test_a_workbook_is_replaced_and_moved_but_never_written(open_table, tmp_path_factory):
    Path("b.xlsx").write_bytes(workbook())
    (newer := tmp_path_factory.mktemp("new") / "b.xlsx").write_bytes(workbook("Bull"))
    table = open_table(source="b.xlsx")
    table.type("x")
    expect(table.page.get_by_text("This card is in a workbook")).to_have_count(2)
    table.page.locator("input[type=file]").set_input_files(newer)
    expect(table.cell(1, 1)).to_have_text("Bull")
    table.studio.button("Move into the game…").click()
    table.studio.button("Move anyway").click()
    expect(table.cell(1, 1)).not_to_have_attribute("aria-readonly", "true")
    table.cell(1, 1).click()
    table.type("Calf\n")
    assert table.rows("beasts.csv")[1].startswith("Calf,$3,")
    assert Path("b.xlsx").read_bytes() == newer.read_bytes()


def test_the_handle_fills_and_a_heading_moves_its_column(open_table):
    table = open_table("Name,Cost,Text\nOx,1,Pull.\nAnt,3,\nYak,,\nBee,,\n")
    page = table.page

    def handle(row, column):
        box = table.cell(row, column).bounding_box()
        return {"x": box["width"] - 4, "y": box["height"] - 4}

    table.cell(1, 2).drag_to(table.cell(2, 2))
    table.cell(2, 2).drag_to(table.cell(4, 2), source_position=handle(2, 2))
    table.cell(1, 3).click()
    table.cell(1, 3).dblclick(position=handle(1, 3))
    filled = ["Name,Cost,Text", "Ox,1,Pull.", "Ant,3,Pull.", "Yak,5,Pull.", "Bee,7,Pull."]
    assert table.rows() == filled
    page.locator(".heading", has_text="Text").drag_to(page.locator(".heading", has_text="Name"))
    table.menu("Column Cost", "Move left")
    page.reload()
    expect(page.locator(".heading .clipped")).to_have_text(["Text", "Cost", "Name", "copies"])
    assert table.rows() == filled


def test_the_names_stay_in_view_and_cover_no_cell_that_the_keys_go_to(open_table):
    more = "".join(f",A long heading {n}" for n in range(9))
    table = open_table(f"Name,Cost,Text{more}\nOx,3,Pull.{',x' * 9}\nAnt,1,Go.{',y' * 9}\n")
    name = table.cell(1, 1).bounding_box()
    table.press(*["ArrowRight"] * 11)
    expect(table.cell(1, 12)).to_be_in_viewport(ratio=0.9)
    assert table.cell(1, 1).bounding_box() == name
    table.cell(2, 1).click()
    expect(table.cell(2, 1)).to_have_attribute("data-cursor", "true")
    table.press("ArrowRight")
    table.cell(2, 2).click(trial=True)
    assert table.cell(2, 2).bounding_box()["x"] == pytest.approx(name["x"] + name["width"], abs=1)


def test_a_table_of_tokens_offers_a_new_token(open_table):
    table = open_table(more="    card: {kind: token}\n")
    table.cell(4, 1).click()
    expect(table.cell(4, 1)).to_have_attribute("data-hint", "New token…")
    expect(table.page.get_by_text("Type here to add a token")).to_be_visible()
