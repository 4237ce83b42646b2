"""A row of units or explanations under the headings, which is no card."""

import re

from cardgen._core.values import field_key
from cardgen._data.headings import ROLE_NAMES
from cardgen._data.table import TableRow
from cardgen._data.table_head import Head

_ASIDE = re.compile(r"(?is)\(.*\)|\[.*\]|(?:e\.g\.|max\b|optional\b|required\b).*")
_NUMBER = re.compile(r"[-+$€£]?\d[\d.,]*%?")
_LEAST_BELOW = 2


def notes_row(head: Head) -> TableRow | None:
    """It is only offered, so a card that looks like one is never lost."""
    if head.row is None or len(head.body) <= _LEAST_BELOW:
        return None
    first, *rest = head.body
    asides = words = 0
    for column, cell in first.cells.items():
        below = [row.cells[column] for row in rest if column in row.cells]
        asides += bool(_ASIDE.fullmatch(cell)) and not any(map(_ASIDE.fullmatch, below))
        is_of_numbers = len(below) >= _LEAST_BELOW and all(map(_NUMBER.fullmatch, below))
        # X and * are costs, and kg is a unit.
        words += is_of_numbers and len(cell) > 1 and not _NUMBER.fullmatch(cell)
    titles = [at for at, name in head.names.items() if field_key(name) in ROLE_NAMES["title"]]
    is_nameless = bool(titles) and first.cells.keys().isdisjoint(titles)
    is_odd = asides + words >= 2 or (asides + words and (is_nameless or len(first.cells) == 1))
    return first if is_odd else None
