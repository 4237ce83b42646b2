"""A table as a list of cards, with a finding for whatever is left out."""

from cardgen._core.findings import Findings
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Node
from cardgen._core.urgency import give_way
from cardgen._core.values import field_key
from cardgen._core.wording import counted, excerpt, in_words
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.local_numbers import read_local_numbers
from cardgen._data.sum_rows import is_called_total, sum_rows
from cardgen._data.table import DataTable, TableRow, column_letter
from cardgen._data.table_head import Declared, Head, head_of

# What a failed formula leaves in a CSV file, in the larger languages of spreadsheets.
_FORMULA_ERROR = lazy_pattern(
    r"#(?:N/[ADB]|NV|Н/Д|GETTING_DATA|(?:Err|Fehler):[0-9]{3}|[¡¿]?(?:DIV/0|DEEL/0|ДЕЛ/0|NAME|NAAM|"
    r"NOM|NOME|NOMBRE|ИМЯ|NULL|NUL|NULO|NUM|NÚM|ZAHL|GETAL|ЧИСЛО|REF|RIF|BEZUG|VERW|ССЫЛКА|VALUE|"
    r"VALEUR|VALOR|VALORE|WERT|WAARDE|ЗНАЧ|SPILL|CALC|FIELD|ERROR)[!?])|(?:Err|Fehler):5[0-9]{2}"
)
_REMARK = lazy_pattern(r":(?:\s|$)|\.$|^(?:\S+\s+){4}")
_UNSTRIKE = "If it should print, take the line off it. If not, delete it."


def cards_of(
    table: DataTable, declared: Declared, findings: Findings, head: Head | None = None
) -> Node:
    if not table.rows:
        _report_unsaved(table, [], findings)
        return Node([], table.place(1))
    head = head or head_of(table, declared, findings)
    names, top = head.names, (head.row or table.rows[0]).line
    table.allow_cells(len(names) * len(head.body), top)
    rows = _without_banners(table, head, findings)
    rows = _without_sums(table, rows, findings)
    rows = _without_struck(table, rows, names, findings)
    _report_strays(table, rows, names, findings)
    rows = [row for row in rows if _is_card(table, row, head, findings)]
    _report_errors(table, rows, findings)
    _report_unsaved(table, rows, findings)
    _report_hidden(table, rows, findings)
    cards = [_fields(table, row, names) for row in rows]
    read_local_numbers({name: [each[name] for each in cards] for name in names.values()}, findings)
    nodes = [Node(fields, table.place(row.line)) for row, fields in zip(rows, cards, strict=True)]
    return Node(nodes, table.place(top))


def _without_banners(table: DataTable, head: Head, findings: Findings) -> list[TableRow]:
    """A cell that is merged across all the columns is the title of a section."""
    first, last = min(head.names), max(head.names)
    wide = {
        lines.start for lines, across in table.marks.merges if first in across and last in across
    }
    banners = [row for row in head.body if row.line in wide] if len(head.names) > 2 else []
    for row in banners:
        message = (
            f"{excerpt(next(iter(row.cells.values())))} spans all the columns, and is left out"
        )
        hint = "If it is a card, unmerge its cells."
        findings.add("skipped-rows", message, table.place(row.line), hint)
    if banners:
        titles = in_words([excerpt(next(iter(row.cells.values()))) for row in banners], 3)
        findings.recap(f"Left out {titles}. To print a merged row, unmerge its cells.")
    return _without(head.body, banners)


def _without_sums(table: DataTable, rows: list[TableRow], findings: Findings) -> list[TableRow]:
    sums = list(sum_rows(table, rows))
    # A sum with no label and no saved result has no text, and so no row.
    unseen = {line for line, _ in table.marks.sums} - {row.line for row in table.rows}
    lines = sorted({row.line for row in sums} | unseen)
    for line in lines:
        message = "this row sums up the rows above it, and is left out"
        hint = "If it is a card, fill in its other cells or move it to the top."
        findings.add("total-row", message, table.place(line), hint, severity="note")
    if lines:
        findings.recap(
            f"Left out the sums in {_rows(lines)} of {table.path.name}. "
            "To print such a row, move it to the top."
        )
    rows = _without(rows, sums)
    if sums:
        rows = _without_remarks(table, rows, sums[-1], findings)
    if len(rows) > 1 and is_called_total(rows[-1]):
        message = "the last row looks like a sum of the others, but is read as a card"
        hint = "Delete the row, or move it to another sheet. If it is a card, move it up."
        findings.add("total-row", message, table.place(rows[-1].line), hint)
    return rows


def _without_remarks(
    table: DataTable, rows: list[TableRow], last_sum: TableRow, findings: Findings
) -> list[TableRow]:
    """Lone sentences under the totals, if no card is a lone cell and none follows."""
    below = [row for row in rows if row.line > last_sum.line]
    cards = _without(rows, below)
    if any(len(row.cells) == 1 for row in cards) or any(len(row.cells) > 1 for row in below):
        return rows
    remarks = [row for row in below if any(map(_REMARK.search, row.cells.values()))]
    for row in remarks:
        (text,) = row.cells.values()
        message = f"{excerpt(text)} is a note under the totals, and is left out"
        hint = "If it is a card, move it above them."
        findings.add("total-row", message, table.place(row.line), hint, severity="note")
    if remarks:
        findings.recap(
            f"Left out the notes in {_rows([row.line for row in remarks])} of {table.path.name}. "
            "To print such a row, move it above the totals."
        )
    return _without(rows, remarks)


def _without_struck(
    table: DataTable, rows: list[TableRow], names: dict[int, str], findings: Findings
) -> list[TableRow]:
    marks, kept = table.marks, []
    if not (marks.struck_cells or marks.struck_words):
        return rows
    columns = {field_key(name): column for column, name in names.items()}
    title = next((columns[key] for key in ROLE_NAMES["title"] if key in columns), None)
    gone = []
    for row in rows:
        line, cells, _ = row
        struck = {c: text for c, text in cells.items() if (line, c) in marks.struck_cells}
        if struck and (cells.keys() & names.keys()) <= struck.keys():
            gone.append(f"the row of {excerpt(next(iter(struck.values())))}")
            message = f"{gone[-1]} is struck out, and left out"
            findings.add("struck-text", message, table.place(line), _UNSTRIKE)
        elif title in struck:
            message = f"the name {excerpt(struck[title])} is struck out, so its card is left out"
            place = table.place(line, title)
            findings.add("struck-text", message, place, _UNSTRIKE, severity="warning")
        else:
            for column in cells:
                if words := struck.get(column) or marks.struck_words.get((line, column)):
                    gone.append(f"{excerpt(words)} in {column_letter(column)}{line}")
                    message = f"{excerpt(words)} is struck out, and left out"
                    findings.add("struck-text", message, table.place(line, column), _UNSTRIKE)
            kept.append(TableRow(line, {c: t for c, t in cells.items() if c not in struck}))
    if gone:
        findings.recap(
            f"Left out what is struck out: {in_words(gone, 3)}. To print it, take the line off."
        )
    return kept


def _without(rows: list[TableRow], unwanted: list[TableRow]) -> list[TableRow]:
    lines = {row.line for row in unwanted}
    return [row for row in rows if row.line not in lines]


def _is_card(table: DataTable, row: TableRow, head: Head, findings: Findings) -> bool:
    headings = head.row.cells if head.row else {}
    if len(headings) > 1 and all(
        row.cells.get(column, "").casefold() == heading.casefold()
        for column, heading in headings.items()
    ):
        message = "this row repeats the headings, and is left out"
        findings.add("skipped-rows", message, table.place(row.line), "Delete the row.")
        return False
    return not row.cells.keys().isdisjoint(head.names)


def _report_strays(
    table: DataTable, rows: list[TableRow], names: dict[int, str], findings: Findings
) -> None:
    strays = [(row, column) for row in rows for column in row.cells if column not in names]
    if strays:
        row, column = strays[0]
        message = (
            f"{counted(len(strays), 'cell')} under no heading left out, "
            f"starting with {excerpt(row.cells[column])} in column {column_letter(column)}"
        )
        hint = "Give the column a heading if it belongs on the cards, or else clear it."
        findings.add("unnamed-column", message, table.place(row.line, column), hint)


def _report_unsaved(table: DataTable, cards: list[TableRow], findings: Findings) -> None:
    """One remedy mends them all, so only the first is named. A row that is no card needs none."""
    unwanted = {row.line for row in table.rows} | {line for line, _ in table.marks.sums}
    unwanted -= {row.line for row in (*table.rows[:1], *cards)}
    spots = (spot for spot in table.marks.unsaved if spot[0] not in unwanted)
    if spot := min(spots, default=None):
        message = "this cell has a formula, but the workbook was saved without formulas' results"
        hint = "Open the workbook in a spreadsheet program, and save it again."
        findings.add("formula-error", message, table.place(*spot), hint, severity="error")


def _report_errors(table: DataTable, rows: list[TableRow], findings: Findings) -> None:
    known = table.marks.errors
    for line, cells, _ in rows:
        for column, text in cells.items():
            if (known and (line, column) in known) or (
                text[0] in "#EF" and _FORMULA_ERROR.fullmatch(text)
            ):
                message = f"this cell's formula gives {text[:20]}"
                hint = "Mend the formula."
                if table.sheet is None:
                    message = f"the formula in column {column_letter(column)} gave {text}"
                    hint = "Mend the formula in the spreadsheet, and save this file from it again."
                findings.add("formula-error", message, table.place(line, column), hint)


def _report_hidden(table: DataTable, rows: list[TableRow], findings: Findings) -> None:
    if hidden := [row.line for row in rows if row.line in table.marks.hidden_rows]:
        message = f"{counted(len(hidden), 'hidden row')} read like the others, starting here"
        hint = "To leave a card out, delete its row, strike it out, or give it 0 copies."
        findings.add("hidden-cells", message, table.place(hidden[0]), hint)
        findings.recap(f"Read the hidden {_rows(hidden)} too. {hint}")


def _rows(lines: list[int]) -> str:
    return f"row{'s' * (len(lines) > 1)} {in_words(list(map(str, lines)), 5)}"


def _fields(table: DataTable, row: TableRow, names: dict[int, str]) -> dict[str, Node]:
    give_way()
    line, cells, breaks = row
    if table.sheet is None and not breaks:
        place = table.place(line)
        return {name: Node(cells.get(column, ""), place) for column, name in names.items()}
    fields, marks = {}, table.marks
    for column, name in names.items():
        lower = sum(count for left, count in breaks.items() if left < column) if breaks else 0
        node = fields[name] = Node(cells.get(column, ""), table.place(line + lower, column))
        node.hidden = bool(marks.hidden_columns >> column & 1)
        node.formula = (line, column) in marks.formulas
        if column in cells:
            node.number = marks.numbers.get((line, column))
            node.markup = marks.markup.get((line, column))
    return fields
