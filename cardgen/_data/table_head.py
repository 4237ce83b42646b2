"""What a table's columns are called, and where its cards begin."""

from collections.abc import Collection
from typing import NamedTuple

from cardgen._core.findings import Findings
from cardgen._core.values import as_number, field_key
from cardgen._core.wording import Worded, excerpt
from cardgen._data.headings import ROLE_NAMES, is_familiar, is_like_the_rest
from cardgen._data.table import DataTable, TableRow, column_letter

Declared = Collection[str] | None
"""The keys of the fields that a deck declares. None for a file that is read without a game."""

_MOST_TIERS = 3
_LONGEST_NAME = 40


class Head(NamedTuple):
    row: TableRow | None
    """The row of headings, if there is one."""
    names: dict[int, str]
    body: list[TableRow]


def head_of(table: DataTable, declared: Declared, findings: Findings) -> Head:
    start = table.header_index()
    if not start and has_no_headings(table, declared):
        return _lettered(table, findings)
    if start:
        line = table.rows[start].line
        message = f"the headings are taken from row {line}, and what is above is left out"
        hint = "If that is wrong, give every column a heading in the first row. " + Worded(
            "If it is right, write silence: [skipped-rows] in game.yaml.",
            "If it is right, you can silence this note.",
        )
        findings.add("skipped-rows", message, table.place(table.rows[0].line), hint)
        findings.recap(
            f"Took the headings of {table.path.name} from row {line}. "
            "If that is wrong, put them in the first row."
        )
    header, body = _lowest_tier(table, start)
    names = _names(table, header, findings)
    if (column := _unheaded_names(names, body)) is not None:
        names = dict(sorted({**names, column: "Name"}.items()))
        what = f"column {column_letter(column)}"
        message = f"{what} has no heading, and is taken for the cards' names"
        hint = "Give it a heading, such as Name."
        place = table.place(header.line, column)
        findings.add("unnamed-column", message, place, hint, severity="note")
        findings.recap(
            f"Took {what} of {table.path.name} for the names. If that is wrong, give it a heading."
        )
    elif _may_be_a_list(table, declared):
        message = f"{excerpt(names[min(names)])} is taken for a heading, and not for a card"
        hint = "If it is a card, put the heading Name above it. If not, rename it to Name."
        if declared is not None:
            hint = hint.replace("rename it to Name", "declare it under the deck's fields")
        findings.add("no-headings", message, table.place(header.line), hint)
    return Head(header, names, body)


def head_at(table: DataTable, line: int, findings: Findings) -> Head:
    """With the headings that someone has pointed out. Line 0 says that there are none."""
    start = next((at for at, row in enumerate(table.rows) if row.line == line), None)
    if start is None:
        return _lettered(table, Findings())
    header, body = table.rows[start], table.rows[start + 1 :]
    columns = sorted({column for row in (header, *body) for column in row.cells})
    cells = {column: header.cells.get(column) or _letter_name(column) for column in columns}
    return Head(header, _names(table, header._replace(cells=cells), findings), body)


def has_no_headings(table: DataTable, declared: Declared) -> bool:
    first, *below = (row.cells for row in table.rows[:40])
    if not set(map(field_key, first.values())).isdisjoint(declared or ()):
        return False
    if is_like_the_rest(first, below):
        return True
    if is_familiar(first):
        return False
    if declared is None:
        return table.path.suffix.lower() == ".txt" and _may_be_a_list(table, declared)
    return any(field_key(_letter_name(column)) in declared for column in first)


def _may_be_a_list(table: DataTable, declared: Declared) -> bool:
    """One column of words, whose first could be a heading or a card."""
    first, *below = (row.cells for row in table.rows[:40])
    return (
        bool(below)
        and all(cells.keys() == first.keys() and len(cells) == 1 for cells in below)
        and all(as_number(text) is None for cells in below for text in cells.values())
        and not is_familiar(first)
        and field_key(*first.values()) not in (declared or ())
    )


def _letter_name(column: int) -> str:
    return f"Column {column_letter(column)}"


def _lettered(table: DataTable, findings: Findings) -> Head:
    columns = sorted({column for row in table.rows for column in row.cells})
    names = {column: _letter_name(column) for column in columns}
    message = "there is no row of headings, so every row is a card, and columns go by their letters"
    example = "Name" if len(names) == 1 else "Name, Cost and Text"
    hint = f"Put a row of headings, such as {example}, above the cards."
    findings.add("no-headings", message, table.place(table.rows[0].line), hint)
    findings.recap(
        f"Took the first row of {table.path.name} for a card. "
        "If it holds the headings, call one of them Name."
    )
    return Head(None, names, table.rows)


def _lowest_tier(table: DataTable, start: int) -> tuple[TableRow, list[TableRow]]:
    """Headings that are merged downward stand beside a second tier, such as Stats over Attack."""
    header, body = table.rows[start], table.rows[start + 1 :]
    tiers = (lines for lines, _ in table.marks.merges if len(lines) <= _MOST_TIERS)
    end = max((lines.stop for lines in tiers if header.line in lines), default=0)
    while body and body[0].line < end:
        lower = body.pop(0)
        header = TableRow(lower.line, dict(sorted((header.cells | lower.cells).items())))
    return header, body


def _names(table: DataTable, header: TableRow, findings: Findings) -> dict[int, str]:
    """A repeated heading gets a number, so that neither column is lost."""
    names: dict[int, str] = {}
    taken, uses = set(map(field_key, header.cells.values())), dict[str, int]()
    for column, heading in header.cells.items():
        name, key = " ".join(heading.split()), field_key(heading)
        uses[key] = uses.get(key, 0) + 1
        if uses[key] > 1:
            while field_key(f"{name} {uses[key]}") in taken:
                uses[key] += 1
            name = f"{name} {uses[key]}"
            taken.add(field_key(name))
            message = f"two columns are called {excerpt(heading)}; the later one is {excerpt(name)}"
            place = table.place(header.line, column)
            findings.add("repeated-column", message, place, "Rename or remove one of them.")
        names[column] = name
    return names


def _unheaded_names(names: dict[int, str], body: list[TableRow]) -> int | None:
    """The first column of words, if it has no heading and no other column holds the names."""
    if any(field_key(name) in ROLE_NAMES["title"] for name in names.values()):
        return None
    sample = body[:200]
    for column in sorted({column for row in sample for column in row.cells})[:8]:
        texts = [row.cells[column] for row in sample if column in row.cells]
        if sum(any(map(str.isalpha, text)) for text in texts) * 2 > len(sample):
            are_names = max(map(len, texts)) <= _LONGEST_NAME and len(set(texts)) * 2 > len(texts)
            return column if are_names and column not in names else None
    return None
