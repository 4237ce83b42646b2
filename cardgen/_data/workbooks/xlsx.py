"""Excel's xlsx, through openpyxl's readers of its parts.

`load_workbook` is no use here. It refuses a workbook for an odd fill, filter or author's name,
which bear on no card, and its streaming mode gives neither merged nor hidden cells.
"""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import cached_property
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.cell.text import Text
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.styles.fonts import Font
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHEET_MAIN_NS
from openpyxl.xml.functions import iterparse

from cardgen._core import limits
from cardgen._data.table import DataTable
from cardgen._data.workbooks.archive import Archive
from cardgen._data.workbooks.grid import CellGrid
from cardgen._data.workbooks.number_formats import BUILT_IN
from cardgen._data.workbooks.styled_text import PLAIN, Run, Style, marking_of, style_of
from cardgen._data.workbooks.xlsx_colors import rgb_of

_NS = f"{{{SHEET_MAIN_NS}}}"
_WORDING = ("r", "t", "rPr", "b", "i", "strike", "vertAlign")
_NEEDED = {"c", "v", "f", "is", "font", "xf", "numFmt", "AlternateContent", "Fallback", *_WORDING}
# openpyxl leaves these in, and its own `unescape` would pass half characters on.
_ESCAPE = re.compile(r"_x(00[0-7][0-9A-Fa-f])_")
_TRUE = ("1", "true")
_MOST_IN_AN_ELEMENT = 500_000


class XlsxBook:
    def __init__(self, archive: Archive, colors: bool) -> None:
        self._needed = _NEEDED | {"u", "color"} if colors else _NEEDED
        self._archive = archive
        self.has_pictures = archive.has_pictures()
        self._from_1904 = False
        self._sheets: dict[str, str] = {}
        self._hidden: set[str] = set()
        package = self._links("") if "_rels/.rels" in archive else {}
        main = package.get("officeDocument", "xl/workbook.xml")
        self._parts = self._links(main)
        for name, element in self._elements(main, "workbookPr", "sheet"):
            if name == "workbookPr":
                self._from_1904 = self._from_1904 or element.get("date1904") in _TRUE
                continue
            link = next((value for key, value in element.items() if key.endswith("}id")), "")
            if self._parts.get(link) in self._sheets.values():
                raise ValueError("one part for many sheets")
            if link in self._parts:  # An old macro sheet has no part.
                self._sheets[element.attrib["name"]] = self._parts[link]
            if element.get("state", "visible") != "visible":
                self._hidden.add(element.attrib["name"])

    def sheet_names(self) -> list[str]:
        return list(self._sheets)

    def is_in_use(self, sheet: str) -> bool:
        return sheet not in self._hidden and any(
            "".join(row.itertext()).strip() for _, row in self._elements(self._sheets[sheet], "row")
        )

    def table(self, sheet: str) -> DataTable:
        grid = CellGrid(self._archive.path, sheet)
        # Told of no date formats, it leaves dates as the numbers that formats apply to.
        parser: Any = WorkSheetParser(None, self._strings, data_only=True)  # type: ignore[arg-type]
        for name, element in self._elements(self._sheets[sheet], "row", "col", "mergeCell"):
            if name == "row":
                self._put_row(grid, parser, element)
            elif name == "mergeCell":
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                if left and top and right and bottom:
                    grid.merge(range(top, bottom + 1), range(left - 1, right))
            elif _is_hidden(element, "width"):
                first = int(element.attrib["min"])
                grid.hide_columns(range(first - 1, int(element.get("max", first))))
        return grid.table()

    def _put_row(self, grid: CellGrid, parser: Any, row: Element) -> None:
        parser.parse_row(Element(row.tag, {"r": row.attrib["r"]} if "r" in row.attrib else {}))
        for element in row.iterfind(f"{_NS}c"):
            cell = _parsed(parser, element)
            line, column, value = cell["row"], cell["column"] - 1, cell["value"]
            if (formula := element.find(f"{_NS}f")) is not None:
                is_saved = value is not None or cell["data_type"] != "n"
                grid.mark_formula(line, column, formula.text or "", is_saved)
            if value is not None:
                self._put(grid, line, column, cell)
                if _is_hidden(row, "ht"):
                    grid.hide_row(line)

    def _put(self, grid: CellGrid, line: int, column: int, cell: dict[str, Any]) -> None:
        value = cell["value"]
        code, style = self._styles.get(cell["style_id"] or 0, ("General", PLAIN))
        if isinstance(value, Text):
            grid.put_text(line, column, self._runs(value, style), code)
        elif isinstance(value, bool):
            grid.put(line, column, str(value).upper(), style)
        elif isinstance(value, int | float):
            grid.put_number(line, column, float(value), style, code, self._from_1904)
        elif isinstance(value, date | time | timedelta) and code.lower() != "general":
            grid.put_number(line, column, to_excel(value), style, code, False)  # type: ignore[no-untyped-call]
        elif cell["data_type"] == "e":
            grid.put_error(line, column, value, style)
        else:
            text = str(value).removesuffix(" 00:00:00" * isinstance(value, date))
            grid.put_text(line, column, [(_unescaped(text), style)], code)

    @cached_property
    def _strings(self) -> list[Text | str]:
        strings: list[Text | str] = []
        for _, element in self._elements(self._part("sharedStrings"), "si"):
            strings.append(_text(element))
            if len(strings) > limits.CELLS:
                raise limits.over_limit("cells", limits.CELLS, "Split the workbook.")
        return strings

    @cached_property
    def _styles(self) -> dict[int, tuple[str, Style]]:
        """Each cell style's number format and font."""
        found = dict(self._elements(self._part("styles"), "numFmts", "fonts", "cellXfs"))
        formats, fonts, styles = (
            found.get(parent, Element("")).iter(_NS + child)
            for parent, child in (("numFmts", "numFmt"), ("fonts", "font"), ("cellXfs", "xf"))
        )
        codes = BUILT_IN | {int(e.attrib["numFmtId"]): e.get("formatCode", "") for e in formats}
        font_styles = dict(enumerate(self._style(Font.from_tree(font)) for font in fonts))
        return {
            index: (
                codes.get(int(style.get("numFmtId") or 0), "General"),
                font_styles.get(int(style.get("fontId") or 0), PLAIN),
            )
            for index, style in enumerate(styles)
        }

    def _runs(self, text: Text, cell_style: Style) -> list[Run]:
        runs = [(run.t, self._style(run.rPr) if run.rPr else cell_style) for run in text.r]
        return [(_unescaped(words or ""), style) for words, style in runs or [(text.t, cell_style)]]

    def _style(self, font: Any) -> Style:
        style = style_of(font.b, font.i, font.strike, font.vertAlign)
        return style | marking_of(font.u, font.color and rgb_of(font.color, self._theme))

    @cached_property
    def _theme(self) -> list[str]:
        """Its colours, which come before any others in its part."""
        part = self._parts.get("theme", "")
        found = self._elements(part, "srgbClr", "sysClr") if part in self._archive else ()
        return [each.get("lastClr") or each.get("val", "") for _, each in islice(found, 12)]

    def _part(self, kind: str) -> str:
        return self._parts.get(kind, f"xl/{kind}.xml")

    def _links(self, part: str) -> dict[str, str]:
        """The parts that this one refers to, by their ids and by their kinds."""
        links: Any = get_dependents(self._archive, get_rels_path(part))  # type: ignore[arg-type, no-untyped-call]
        return {key: e.target for e in links for key in (e.Type.rpartition("/")[2], e.Id)}

    def _elements(self, part: str, *wanted: str) -> Iterator[tuple[str, Any]]:
        """Each wanted element of a part, holding only what bears on a cell's text."""
        if part not in self._archive and part in (
            self._part("styles"),
            self._part("sharedStrings"),
        ):
            return
        parents: list[Element] = []
        inside, held = None, 0
        with self._archive.open(part) as stream:
            for event, element in iterparse(stream, ("start", "end")):
                name = element.tag.rpartition("}")[2]
                if event == "start":
                    parents.append(element)
                    inside = element if inside is None and name in wanted else inside
                    held = 0 if inside is None else held + 1
                    if held > _MOST_IN_AN_ELEMENT or len(parents) > 5 * limits.NESTING:
                        raise ValueError("an element without end")
                    continue
                parents.pop()
                element.tag = _NS + name  # Excel's Strict workbooks have another namespace.
                if element is inside:
                    inside, held = None, 0
                    yield name, element
                if parents and (inside is None or name not in self._needed):
                    parents[-1].remove(element)


def _parsed(parser: Any, element: Element) -> dict[str, Any]:
    inline = element.find(f"{_NS}is")
    if inline is not None or element.get("t") == "inlineStr":
        element.set("t", "str")
    column = parser.col_counter
    try:
        cell: dict[str, Any] = parser.parse_cell(element)
    except ValueError:  # A script has written text where it promised a number.
        element.set("t", "str")
        parser.col_counter = column
        cell = parser.parse_cell(element)
    return cell if inline is None else cell | {"value": _text(inline)}


def _text(element: Any) -> Text | str:
    if len(element) == 1 and element[0].tag == f"{_NS}t":
        return element[0].text or ""
    return Text.from_tree(element) or Text()


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)


def _is_hidden(element: Element, size: str) -> bool:
    return element.get("hidden") in _TRUE or element.get(size) == "0"
