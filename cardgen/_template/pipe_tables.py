"""Markdown's tables in card text: a row of headings, a row of dashes, then rows with pipes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE_END = re.compile(r"\r?\n|%n")
_PIPE = re.compile(r"(?<!\\)\|")
_DASHES = re.compile(r"(:?)[-\u2013\u2014]+(:?)")
"""A word processor makes long dashes of short ones."""
_ALIGNS = {("", ""): "", (":", ""): "start", (":", ":"): "center", ("", ":"): "end"}


class PipeTable(NamedTuple):
    start: int
    end: int
    headings: list[str]
    """Empty if all are blank, which is how to write a table without any."""
    aligns: list[str]
    rows: list[list[str]]


def pipe_tables(source: str) -> Iterator[PipeTable]:
    if "|" not in source:
        return
    breaks = list(_LINE_END.finditer(source))
    starts, ends = [0, *(b.end() for b in breaks)], [*(b.start() for b in breaks), len(source)]
    lines = [_cells(source[start:end]) for start, end in zip(starts, ends, strict=True)]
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
        headings, rows = headings if any(headings) else [], lines[at + 2 : stop]
        if headings or rows:
            yield PipeTable(starts[at], ends[stop - 1], headings, aligns, rows)
        at = stop


def _cells(line: str) -> list[str]:
    """None where the line has no pipe."""
    parts = [part.strip().replace("\\|", "|") for part in _PIPE.split(line)]
    if len(parts) == 1:
        return []
    return parts[0 if parts[0] else 1 : None if parts[-1] else -1]
