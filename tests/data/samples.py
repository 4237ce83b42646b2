"""Data files in every format, and what cardgen reads from them."""

import csv
import io
import json
import zipfile

import openpyxl
import xlwt
import yaml
from odf import opendocument, table, text

from cardgen._core.values import show
from cardgen._data.game_file import read_game
from cardgen._data.locate import locate

ROWS = [
    ["name", "count", "cost", "text"],
    ["Épée", 2, 3, "It’s sharp; very, very sharp"],
    ["Shield", 1, 1.5, 'Block "one"\nthen draw'],
]
CARDS = [dict(zip(ROWS[0], map(str, row), strict=True)) for row in ROWS[1:]]
WORKBOOKS = ("xlsx", "xls", "ods")
FORMATS = ("csv", "tsv", "json", "yaml", *WORKBOOKS)


def as_csv(rows=ROWS, separator=","):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    return out.getvalue()


def write_table(path, rows=ROWS, **more_sheets):
    kind, records = path.suffix[1:], [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]
    if kind in WORKBOOKS:
        {"xlsx": _xlsx, "xls": _xls, "ods": _ods}[kind](path, {"Cards": rows, **more_sheets})
    elif kind in ("csv", "tsv"):
        path.write_bytes(as_csv(rows, "," if kind == "csv" else "\t").encode())
    else:
        path.write_bytes((json.dumps if kind == "json" else yaml.safe_dump)(records).encode())
    return path


def _xlsx(path, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def _xls(path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value)
    book.save(str(path))


def _ods(path, sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=name))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                line.addElement(cell := table.TableCell(valuetype="string"))
                for paragraph in str(value).split("\n"):
                    cell.addElement(text.P(text=paragraph))
    book.save(str(path))


def raw_ods(path, rows):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        content = f'<o><table:table table:name="Cards">{rows}</table:table></o>'
        archive.writestr("content.xml", content)
    return path


def raw_xlsx(path, rows):
    """A workbook whose one sheet has this XML, given in pieces, for its rows."""
    with zipfile.ZipFile(write_table(path)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if "sheet1" not in name}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for piece in ("<worksheet><sheetData>", *rows, "</sheetData></worksheet>"):
                sheet.write(piece.encode())
    return path


def read(path, content=None):
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_game(locate(path))


def printed(game):
    return [{key: show(value) for key, value in card.fields.items()} for card in game.cards]


def said(game):
    return [(finding.code, finding.line) for finding in game.findings]
