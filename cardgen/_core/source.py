"""Where things stand in the user's files."""

from __future__ import annotations

from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1; the end is exclusive."""

    file: Path
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    sheet: str | None = None
    """In a workbook, the sheet. The line is then the row, and the column the cell's."""

    @property
    def cell(self) -> str:
        """The place as a spreadsheet names it: C7, or 7 for a whole row."""
        letters, rest = "", self.column or 0
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.line or ''}"

    def __str__(self) -> str:
        if self.sheet is not None:
            return f"{display_path(self.file)}#{self.sheet}" + (
                f":{self.cell}" if self.line else ""
            )
        return display_path(self.file) + (f":{self.line}" if self.line else "")


@dataclass(slots=True, eq=False)
class Node:
    """A value as it was typed, before anything decides that it is a number."""

    value: str | list[Node] | dict[str, Node]
    location: Location
    quoted: bool = False
    key_location: Location | None = None
    number: float | None = None
    """What a cell such as 1,5 or $1,200 stands for, where its column or workbook says so."""
    markup: str | None = None
    """A workbook's cell as rich text, if some of its words are bold, italic, raised or lowered."""
    hidden: bool = False
    """Whether it stands in a workbook's hidden column."""
    formula: bool = False
    """Whether a workbook worked it out."""

    def __reduce__(self) -> tuple[object, ...]:
        """A worker is sent every cell, and this is quicker than pickle's own way with slots."""
        return Node, _NODE_PARTS(self)

    @property
    def is_empty(self) -> bool:
        return isinstance(self.value, str) and not self.value.strip()

    @property
    def heading(self) -> Location:
        """The key that this value stands under, which may be on an earlier line."""
        return self.key_location or self.location


_NODE_PARTS = attrgetter(*Node.__match_args__)


def typed_value(node: Node) -> Any:
    """As plain texts, lists and mappings."""
    if isinstance(node.value, dict):
        return {key: typed_value(child) for key, child in node.value.items()}
    return node.value if isinstance(node.value, str) else [*map(typed_value, node.value)]


def display_path(path: Path) -> str:
    """The path as the user would type it from here."""
    try:
        return str(path.relative_to(Path.cwd().resolve()))
    except (ValueError, OSError):  # OSError: the working folder has been deleted.
        return str(path)
