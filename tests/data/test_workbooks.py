import re
from datetime import date

import openpyxl
import pytest
import xlwt
from python_calamine import CalamineWorkbook

from cardgen._data.workbooks.number_formats import displayed
from cardgen._data.workbooks.reader import open_book
from tests.data.samples import CARDS, WORKBOOKS, printed, raw_ods, raw_xlsx, read, said, write_table

NOTES = {f"Notes {number}": [["Remember the milk"]] for number in range(19)}


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_among_many_sheets_one_must_be_named(shop, kind):
    write_table(shop.folder / f"book.{kind}", **NOTES)
    shop.write("game.yaml", f"format: 1\ndecks: {{all: {{cards: book.{kind}}}}}")
    refusal = shop.run("list", status=1).stderr
    assert all(name in refusal for name in (*NOTES, f"book.{kind}#Cards"))
    assert printed(read(shop.folder / f"book.{kind}#cards")) == CARDS
    assert said(read(shop.folder / f"book.{kind}#Crads")) == [("which-sheet", None)]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_empty_sheets_need_no_choice_and_findings_name_the_cell(shop, kind):
    rows = [["My game"], [], ["name", "count"], ["A", 1], ["B", "many"]]
    _, finding = read(write_table(shop.folder / f"b.{kind}", rows, Sheet2=[])).findings
    assert (finding.code, str(finding.location)) == ("bad-copies", f"b.{kind}#Cards:B5")
    assert finding.card == "B"


FORMATTED = [
    (0.25, "0%", "25%"),
    (date(2024, 1, 5), "d mmm yyyy", "5 Jan 2024"),
    (7, "000", "007"),
    (1200, "#,##0", "1,200"),
    (0.1 + 0.2, "General", "0.3"),
    (-3, "General", "-3"),
    (True, "General", "TRUE"),
    ("Bow", '@" +2"', "Bow +2"),
]


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_cells_are_read_as_displayed(tmp_path, kind):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    sheet = old.add_sheet("Cards")
    for column, (value, code, _) in enumerate(FORMATTED):
        new.active.cell(1, column + 1, f"f{column}")
        new.active.cell(2, column + 1, value).number_format = code
        sheet.write(0, column, f"f{column}")
        sheet.write(1, column, value, xlwt.easyxf(num_format_str=code))
    (new if kind == "xlsx" else old).save(str(tmp_path / f"b.{kind}"))
    game = read(tmp_path / f"b.{kind}")
    assert list(printed(game)[0].values()) == [shown for _, _, shown in FORMATTED]
    assert (game.cards[0]["f3"] + 1, said(game)) == (1201, [])


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (1.5, "0.00", "1.50"),
        (0.5, "#.##", ".5"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
        (3, "[$€-407] 0.00", "€ 3.00"),
        (3, '0" days"', "3 days"),
        (1, '[=1]0" coin";0" coins"', "1 coin"),
        (12000, '0,"k"', "12k"),
        (1.5, "# ?/?", "1 1/2"),
        (12345, "0.00E+00", "1.23E+04"),
        (45296, "dd/mm/yy", "05/01/24"),
        (45296.5625, "dddd h:mm AM/PM", "Friday 1:30 PM"),
        (1.0625, "[h]:mm", "25:30"),
        (90 / 86400, "m:ss", "1:30"),
        (9, '000"/250"', "009/250"),
        (4, r"0\/\1\0", "4/10"),
        (1.5, '# ?/?" in"', "1 1/2 in"),
        (-2, "[Blue][<0]-0;0", "-2"),
        (-2, "[>=0]+0;-0", "-2"),
        (-2, '[<5]0" low";0', "-2 low"),
        (-2, '"free"', "free"),
        (-0.004, '0.0" of 12"', "0.0 of 12"),
        (25000, '0.0E+00" t"', "2.5E+04 t"),
        (12345.678, "##0.0E+0", "12.3E+3"),
        (9.99, "0.0E+00", "1.0E+01"),
        (7, "0,000", "0,007"),
        (61.25 / 86400, "mm:ss.00", "01:01.25"),
        (59.6 / 86400, "mm:ss", "00:59"),
        (-0.25, "[h]:mm", "-6:00"),
        (1, "BOOLEAN", "TRUE"),
    ],
)
def test_number_formats(number, code, text):
    assert displayed(number, code)[0] == text


def test_formulas_give_their_saved_values(tmp_path):
    rows = (
        '<row><c t="inlineStr"><is><t>cost</t></is></c></row><row><c><f>1+2</f><v>3</v></c></row>'
        '<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row><row><c><f>2+2</f><v/></c></row>'
    )
    game = read(raw_xlsx(tmp_path / "b.xlsx", [rows]))
    assert printed(game) == [{"cost": "3"}, {"cost": "#DIV/0!"}]
    assert [(f.code, f.line, f.severity) for f in game.findings] == [
        ("formula-error", 3, "warning"),
        ("formula-error", 4, "error"),
    ]


def test_ods_repeats_comments_and_displayed_text(tmp_path):
    rows = """<table:table-row><table:table-cell><text:p>name</text:p></table:table-cell>
      <table:table-cell><text:p>odds</text:p></table:table-cell></table:table-row>
      <table:table-row table:number-rows-repeated="2"><table:table-cell>
      <office:annotation><text:p>Hm</text:p></office:annotation>
      <text:p>A<text:s text:c="2"/>B</text:p></table:table-cell>
      <table:table-cell office:value-type="percentage" office:value="0.25"><text:p>25%</text:p>
      </table:table-cell></table:table-row><table:table-row table:number-rows-repeated="1048000">
      <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"""
    game = read(raw_ods(tmp_path / "b.ods", rows))
    assert (printed(game), game.cards[0].copies) == ([{"name": "A  B", "odds": "25%"}], 2)


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_another_reader_finds_the_same_cells(tmp_path, kind):
    rows = [[f"Ωμέγα {n} " * 30 + "!", f"é{n}" * 40, n * 7 - 99, n / 8 + 0.01] for n in range(200)]
    path = write_table(tmp_path / f"b.{kind}", rows)
    ours = open_book(path.read_bytes(), path).table("Cards").rows
    book = CalamineWorkbook.from_path(path)
    theirs = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    for row, (greek, latin, *numbers) in zip(ours, theirs, strict=True):
        assert (row.cells[0], row.cells[1]) == (greek, latin)
        assert [float(row.cells[2]), float(row.cells[3])] == pytest.approx([*map(float, numbers)])


def test_a_wrong_sheet_is_reported_where_it_is_named_with_an_example_that_works(shop):
    (shop.folder / "desk").mkdir()
    write_table(shop.folder / "desk/b.xlsx", **NOTES)
    assert '"desk/b.xlsx#Cards"' in shop.run("list", "desk/b.xlsx#Crads", status=1).stderr.replace(
        "\\", "/"
    )
    shop.write("desk/game.yaml", "format: 1\ndecks:\n  all: {cards: 'b.xlsx#Crads'}")
    (finding,) = read(shop.folder / "desk").findings
    assert (finding.location.file.name, finding.line) == ("game.yaml", 3)
    assert '"b.xlsx#Cards"' in finding.hint


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_new_makes_a_deck_of_each_sheet_of_cards(shop, kind):
    sheets = {
        "Bad Weather": [["Card Name", "Picture", "Notes"], ["Gale", "gale.png", "Too strong?"]],
        "Players": [["Rank", "Suit", "Copies"], [1, "a", 2]],
        "Ideas": [["Ideas"], ["A kraken"]],
        "Sums": [["a", "b"], [1, 2]],
    }
    write_table(shop.folder / f"book.{kind}", **sheets)
    shop.image("gale.png")
    assert "'Notes' is printed" in shop.run("new", "a", "--from", f"book.{kind}").stderr
    notes = shop.run("new", "game", "--from", f"book.{kind}", "--hide", "notes").stderr
    game = read(shop.folder / "game")
    assert said(game) == []
    assert {name: [card.id for card in deck] for name, deck in game.decks.items()} == {
        "cards": ["Épée", "Shield"],
        "bad-weather": ["Gale"],
        "players-2": [game.cards[-1].id],
    }
    assert game.decks["bad-weather"].shown == []
    assert {"gale.png", "bad-weather.xml.j2"} <= {path.name for path in game.folders.game.iterdir()}
    assert re.findall(r"#(\w+)\n", notes) == ["Ideas", "Sums"] and "is printed" not in notes
    assert "hide" in shop.run("new", "b", "--from", f"book.{kind}", "--hide", "x", status=2).stderr
