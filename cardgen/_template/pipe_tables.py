"""Markdown's tables in card text: a row of headings, a row of dashes, then rows with pipes."""

import itertools
import re
from collections.abc import Callable, Iterator

from cardgen._template.rich_marks import Marks, Token, line_spans

_LINE_END = re.compile(r"\r?\n|%n")
_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r"(:?)[-\u2013\u2014]+(:?)")
"""A word processor makes long dashes of short ones."""
_ALIGNS = {("", ""): "", (":", ""): "start", (":", ":"): "center", ("", ":"): "end"}


def table_marks(source: str, read: Callable[[str], list[Token]]) -> Marks:
    """Each cell is `read` by itself, so that no markup reaches from one into the next."""
    marks: Marks = {}
    spans = line_spans(source, _LINE_END)
    lines = [_cells(source[start:end]) for start, end in spans]
    at = 0
    while at + 1 < len(lines):
        headings, dashes = lines[at], [_DASHES.fullmatch(cell) for cell in lines[at + 1]]
        if not (headings and len(headings) == len(dashes) and all(dashes)):
            at += 1
            continue
        stop = at + 2
        while stop < len(lines) and lines[stop]:
            stop += 1
        aligns = [_ALIGNS[match[1], match[2]] for match in dashes if match]
        # Blank headings are the way to write a table without any.
        rows = [("th", headings)] * any(headings) + [("td", row) for row in lines[at + 2 : stop]]
        if rows:
            marks[spans[at][0]] = spans[stop - 1][1], list(_tokens(rows, aligns, read))
        at = stop
    return marks


def _tokens(
    rows: list[tuple[str, list[str]]], aligns: list[str], read: Callable[[str], list[Token]]
) -> Iterator[Token]:
    for name, cells in rows:
        yield Token("row", "")
        for align, cell in itertools.zip_longest(aligns, cells, fillvalue=""):
            yield Token("cell", name, attrs=(("align", align),) if align else ())
            yield from read(cell)
    yield Token("end", "")


def _cells(line: str) -> list[str]:
    """Empty where the line has no pipe."""
    parts = [part.strip().replace("\\|", "|") for part in _PIPE.split(line)]
    if len(parts) == 1:
        return []
    return parts[0 if parts[0] else 1 : None if parts[-1] else -1]
