"""Workbooks as other programs than Excel write them."""

import struct
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.data.samples import CARDS, printed, raw_xlsx, read, said, write_table

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
ODDITIES = {
    "empty fill": {"<fill><patternFill /></fill>": "<fill/>"},
    "font family": {'<family val="2" />': '<family val="34"/>'},
    "colour": {'<color theme="1" />': '<color rgb="red"/>'},
    "style attribute": {"<xf ": '<xf odd="1" '},
    "window": {"<workbookView ": '<workbookView odd="1" '},
    "view": {"<sheetView ": '<sheetView view="odd" '},
    "date of saving": {'W3CDTF">': 'W3CDTF">yesterday'},
    "dimension": {'ref="A1:D3"': 'ref="A1"'},
    "filter": {"</sheetData>": '</sheetData><autoFilter ref="nowhere"/>'},
    "whole column merged": {
        "</sheetData>": '</sheetData><mergeCells><mergeCell ref="F1:XFD1048576"/></mergeCells>'
    },
    "strict": {MAIN: "http://purl.oclc.org/ooxml/spreadsheetml/main"},
    "other names": {"workbook.xml": "book2.xml", "styles.xml": "looks.xml"},
    "small letters": {'r="A2"': 'r="a2"'},
    "no addresses": {'<c r="B2"': "<c", '<row r="3"': "<row"},
    "no style": {'<c r="B2"': '<c s="99" r="B2"'},
}


@pytest.mark.parametrize("oddity", ODDITIES)
def test_what_bears_on_no_card_does_no_harm(tmp_path, oddity):
    with zipfile.ZipFile(path := write_table(tmp_path / "b.xlsx")) as archive:
        parts = [(name, archive.read(name).decode()) for name in archive.namelist()]
    for old, new in ODDITIES[oddity].items():
        assert any(old in content for _, content in parts)
        parts = [(name.replace(old, new), content.replace(old, new)) for name, content in parts]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts:
            archive.writestr(name, content)
    game = read(path)
    assert (printed(game), said(game)) == (CARDS, [])


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ('<c t="inlineStr"><v>Map</v><is><t>Map</t></is></c>', "Map"),
        ('<c t="inlineStr"><v>Map</v></c>', "Map"),
        ('<c t="inlineStr"><is><t>Map</t><r><t>Map</t></r></is></c>', "Map"),
        ('<c t="inlineStr"><is><t>火</t><rPh sb="0" eb="1"><t>ひ</t></rPh></is></c>', "火"),
        ('<c t="inlineStr"><is><r><rPr><u val="x"/></rPr><t>Map</t></r></is></c>', "Map"),
        ('<c t="str"><v>A_x000D_\nB</v></c>', "A\nB"),
        ("<c><v>Map</v></c>", "Map"),
        ('<c t="b"><v>1</v></c>', "TRUE"),
        ('<c t="d"><v>2024-01-05T00:00:00</v></c>', "2024-01-05"),
    ],
)
def test_a_cell_is_read_once(tmp_path, cell, shown):
    rows = ['<row><c t="str"><v>name</v></c></row>', f"<row>{cell}</row>"]
    assert printed(read(raw_xlsx(tmp_path / "b.xlsx", rows))) == [{"name": shown}]


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_dates_counted_from_1904(tmp_path, kind):
    new, old = openpyxl.Workbook(), xlwt.Workbook()
    new.epoch, old.dates_1904, sheet = CALENDAR_MAC_1904, True, old.add_sheet("Cards")
    for line, value in enumerate(["name", date(2024, 1, 5)]):
        new.active.cell(line + 1, 1, value).number_format = "d mmm yyyy"
        sheet.write(line, 0, value, xlwt.easyxf(num_format_str="d mmm yyyy"))
    (new if kind == "xlsx" else old).save(str(tmp_path / f"b.{kind}"))
    assert printed(read(tmp_path / f"b.{kind}")) == [{"name": "5 Jan 2024"}]


def test_a_circle_of_sectors_is_refused(tmp_path):
    content = bytearray(write_table(tmp_path / "b.xls").read_bytes())
    # The workbook is said to be small, and a sector of zeros to list the small ones' order.
    struct.pack_into("<i", content, content.index("Workbook".encode("utf-16-le")) + 120, 64)
    root = content.index("Root Entry".encode("utf-16-le"))
    struct.pack_into("<2i", content, root + 116, 0, 4096)
    struct.pack_into("<2i", content, 60, len(content) // 512 - 1, 1)
    table = 512 * (struct.unpack_from("<i", content, 76)[0] + 1)
    struct.pack_into("<i", content, table + 4 * (len(content) // 512 - 1), -2)
    assert said(read(tmp_path / "b.xls", bytes(content) + bytes(512))) == [
        ("unreadable-file", None)
    ]


@pytest.mark.parametrize(("kind", "part"), [("xlsx", "xl/media/a.png"), ("ods", "Pictures/a.png")])
def test_pasted_pictures_are_said_to_be_left_out(tmp_path, kind, part):
    with zipfile.ZipFile(path := write_table(tmp_path / f"b.{kind}"), "a") as archive:
        archive.writestr(part, b"")
    assert said(read(path)) == [("skipped-file", None)]
