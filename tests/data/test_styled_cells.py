"""Struck, raised, merged and hidden cells, in every kind of workbook."""

import openpyxl
import pytest
import xlwt
from odf import opendocument, style, table, text
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Color, Font

import cardgen
from cardgen._data.workbooks.reader import open_book
from cardgen._data.workbooks.styled_text import wording_of
from tests.data.samples import WORKBOOKS, printed, raw_ods, read, said

XLSX_FONTS = {"": {}, "b": {"b": True}, "struck": {"strike": True}}
XLSX_FONTS["sup"] = {"vertAlign": "superscript"}
XLS_FONTS = {"": "", "b": "bold on", "struck": "struck_out on", "sup": "escapement superscript"}
ODS_FONTS = {"": {}, "b": {"fontweight": "bold"}, "sup": {"textposition": "super 58%"}}
ODS_FONTS["struck"] = {"textlinethroughtype": "single"}
XLSX_FONTS |= {"red": {"color": "FF0000"}, "grey": {"color": "808080"}, "u": {"u": "single"}}
XLS_FONTS |= {"red": "colour red", "grey": "colour gray50", "u": "underline single"}
ODS_FONTS |= {"red": {"color": "#ff0000"}, "grey": {"color": "#808080"}}
ODS_FONTS["u"] = {"textunderlinestyle": "solid"}


def cells_of(rows):
    """A cell is text, a (text, font) for the whole cell, or a list of those for its parts."""
    for line, row in enumerate(rows):
        for column, cell in enumerate(row):
            yield line, column, *(cell if isinstance(cell, tuple) else (cell, ""))


def xlsx(path, rows, merged, hidden):
    book = openpyxl.Workbook()
    sheet = book.active
    for line, column, value, font in cells_of(rows):
        if isinstance(value, list):
            value = CellRichText([TextBlock(InlineFont(**XLSX_FONTS[f]), t) for t, f in value])
        sheet.cell(line + 1, column + 1, value).font = Font(**XLSX_FONTS[font])
    for top, bottom, left, right in merged:
        sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    if hidden:
        sheet.row_dimensions[hidden[0] + 1].hidden = True
        sheet.column_dimensions["ABCD"[hidden[1]]].hidden = True
    book.save(path)


def xls(path, rows, merged, hidden):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards", cell_overwrite_ok=True)
    for area in merged:
        sheet.merge(*area)
    for line, column, value, font in cells_of(rows):
        if isinstance(value, list):
            parts = [(words, xlwt.easyfont(XLS_FONTS[font])) for words, font in value]
            sheet.write_rich_text(line, column, parts)
        else:
            sheet.write(line, column, value, xlwt.easyxf(font and f"font: {XLS_FONTS[font]}"))
    if hidden:
        sheet.row(hidden[0]).hidden = sheet.col(hidden[1]).hidden = True
    book.save(str(path))


def ods(path, rows, merged, hidden):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for name, properties in ODS_FONTS.items():
        for family in ("text", "table-cell"):
            book.automaticstyles.addElement(font := style.Style(name=family + name, family=family))
            font.addElement(style.TextProperties(**properties))
    shown = [["collapse" if n == at else "visible" for n in range(9)] for at in hidden or (9, 9)]
    for visibility in shown[1]:
        sheet.addElement(table.TableColumn(visibility=visibility))
    spans = {(top, left): (low - top + 1, right - left + 1) for top, low, left, right in merged}
    for line, column, value, font in cells_of(rows):
        if not column:
            sheet.addElement(row := table.TableRow(visibility=shown[0][line]))
        down, across = spans.get((line, column), (1, 1))
        cell = table.TableCell(numberrowsspanned=down, numbercolumnsspanned=across)
        cell.setAttribute("stylename", f"table-cell{font}")
        cell.addElement(paragraph := text.P())
        for words, part in value if isinstance(value, list) else [(value, "")]:
            paragraph.addElement(text.Span(stylename=f"text{part}", text=words))
        row.addElement(cell)
    book.spreadsheet.addElement(sheet)
    book.save(str(path))


@pytest.fixture(params=WORKBOOKS)
def book(request, tmp_path):
    def written(rows, merged=(), hidden=None):
        path = tmp_path / f"book.{request.param}"
        {"xlsx": xlsx, "xls": xls, "ods": ods}[request.param](path, rows, merged, hidden)
        return read(path)

    return written


@pytest.mark.parametrize("is_asked", [False, True])
def test_colours_and_underlines_print_only_where_the_game_asks(book, tmp_path, is_asked):
    words = [("Deal ", "grey"), ("2 fire", "red"), (" ", ""), ("now", "u")]
    book([["name", "text"], [("Map", "red"), words]])
    decks = f"decks: {{a: {{cards: {next(tmp_path.glob('book.*')).name}}}}}"
    (tmp_path / "game.yaml").write_text(f"format: 1\n{decks}\ntext: {{cell-colors: {is_asked}}}")
    (card,) = cardgen.load(tmp_path).cards
    markup = 'Deal <span color="#ff0000">2 fire</span> <u>now</u>' if is_asked else None
    assert (card["text"], getattr(card["text"], "markup", None)) == ("Deal 2 fire now", markup)
    assert not hasattr(card["name"], "markup")


def test_the_colours_of_excels_theme(tmp_path, monkeypatch):
    monkeypatch.setitem(XLSX_FONTS, "text", {"color": Color(theme=1)})
    monkeypatch.setitem(XLSX_FONTS, "accent", {"color": Color(theme=5, tint=-0.25)})
    xlsx(path := tmp_path / "book.xlsx", [[[("a ", "text"), ("b", "accent")]]], (), None)
    marks = open_book(path.read_bytes(), path, True).table("Sheet").marks
    assert marks.markup == {(1, 0): 'a <span color="#953735">b</span>'}


def test_parts_of_a_cell(book):
    words = [("Draw ", ""), ("4", "struck"), ("1", "b"), (" of 5", ""), ("3", "sup")]
    game = book([["name", "text"], [("Map", "b"), words]])
    assert printed(game) == [{"name": "Map", "text": "Draw 1 of 5³"}]
    assert game.cards[0]["text"].markup == "Draw <b>1</b> of 5<sup>3</sup>"
    assert not hasattr(game.cards[0]["name"], "markup")
    assert [(f.code, f.location.cell) for f in game.findings] == [("struck-text", "B2")]


def test_a_corrected_number_is_a_number(book):
    game = book([["name", "copies"], ["Map", [("4 ", "struck"), ("2", "b")]]])
    assert game.cards[0].copies == 2


def test_wholly_struck_cells_and_rows(book):
    rows = [
        ["name", ("text", "struck")],
        ["Map", ("Old.", "struck")],
        [("Oar", "struck"), ("Row.", "struck")],
        [("Net", "struck"), "Fish."],
    ]
    game = book(rows)
    assert printed(game) == [{"name": "Map", "text": ""}]
    severities = [(f.line, f.severity) for f in game.findings if f.code == "struck-text"]
    assert severities == [(2, "note"), (3, "note"), (4, "warning")]


def test_every_card_beside_a_merged_cell_has_its_value(book):
    rows = [["name", "type", "copies"], ["Map", "Gear", "2"], ["Oar", "", ""], ["", "", ""]]
    game = book(rows, merged=[(1, 3, 1, 1), (1, 2, 2, 2)])
    assert [(c.id, c["type"], c.copies) for c in game.cards] == [
        ("Map", "Gear", 2),
        ("Oar", "Gear", 2),
    ]
    assert said(game) == []


def test_merged_titles_headings_and_banners(book):
    rows = [
        ["My game", "", ""],
        ["Name", "Stats", ""],
        ["", "Attack", "Guard"],
        ["Beasts", "", ""],
        ["Ox", "3", "4"],
    ]
    game = book(rows, merged=[(0, 0, 0, 2), (1, 2, 0, 0), (1, 1, 1, 2), (3, 3, 0, 2)])
    assert printed(game) == [{"name": "Ox", "attack": "3", "guard": "4"}]
    assert said(game) == [("skipped-rows", 1), ("skipped-rows", 4)]


def test_hidden_rows_are_counted_and_hidden_columns_marked(book):
    game = book([["name", "plan"], ["Map", "cut?"], ["Oar", "keep"]], hidden=(2, 1))
    assert [[node.hidden for node in card.nodes.values()] for card in game.cards] == [
        [False, True]
    ] * 2
    (note,) = (finding for finding in game.findings if "hidden row" in finding.message)
    assert (note.code, note.line, note.message[:2]) == ("hidden-cells", 3, "1 ")


def test_a_declared_text_keeps_its_formatting(shop):
    xlsx(shop.folder / "b.xlsx", [["text"], [[("Go ", ""), ("far", "b")]]], (), None)
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: b.xlsx, fields: {text: text}}}")
    assert shop.cards()[0]["text"].markup == "Go <b>far</b>"


@pytest.mark.parametrize(
    ("runs", "plain", "markup"),
    [
        ([("Pay ", ""), ("two", "struck"), (" now", "")], "Pay now", None),
        ([("Pay ", ""), ("two", "struck"), (".", "")], "Pay.", None),
        ([("A\n", ""), ("B", "struck"), ("\nC", "")], "A\nC", None),
        ([("All ", "b"), ("bold", "b i")], "All bold", "All <i>bold</i>"),
        ([("Get {", ""), ("coin", "b"), ("}", "")], "Get {coin}", "Get <b>{coin}</b>"),
        ([("*x* ", ""), ("A\nB ", "b"), ("c", "")], "*x* A\nB c", "*x* <b>A</b>\n<b>B</b> c"),
        ([("H", ""), ("2", "sub"), ("O", "")], "H₂O", "H<sub>2</sub>O"),
        ([("2", ""), ("X", "sup")], "2^X", "2<sup>X</sup>"),
        ([("2", ""), ("nd", "sup")], "2nd", "2<sup>nd</sup>"),
    ],
)
def test_wording(runs, plain, markup):
    styled = [(words, frozenset(names.split())) for words, names in runs]
    assert wording_of(styled)[:2] == (plain, markup)


def test_what_floats_over_a_sheet_is_not_data(tmp_path):
    box = "<draw:frame><draw:text-box><text:p>Key</text:p></draw:text-box></draw:frame>"
    shape = "<draw:rect><text:p>Arrow</text:p></draw:rect>"
    row = "<table:table-row><table:table-cell>{}</table:table-cell></table:table-row>".format
    rows = f"<table:shapes>{box}</table:shapes>" + row("<text:p>name</text:p>")
    rows += row(f"{shape}<text:p>Map{box}</text:p>") + row(box)
    game = read(raw_ods(tmp_path / "b.ods", rows))
    assert (printed(game), said(game)) == ([{"name": "Map"}], [])
