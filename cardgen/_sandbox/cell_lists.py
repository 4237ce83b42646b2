"""Lists that are typed into one cell, as in 'Fire, Beast'."""

import re
from typing import Any

from markupsafe import Markup

from cardgen._core.findings import Problem
from cardgen._core.values import Text, evident_scalar, is_filled
from cardgen._core.wording import excerpt
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import doubt
from cardgen._sandbox.text_filters import TEXT_METHODS, text_of

_SEPARATORS = ",;\n"
_SEPARATOR = re.compile(f"[{_SEPARATORS}]")


def split(value: object, at: str | None = None, most: int = -1) -> list[Any]:
    """As a field of the type `list` is read. `most` counts the cuts at `at`."""
    if isinstance(value, list | tuple):
        return list(value)
    parts: list[Any] = [value if isinstance(value, Markup) else text_of(value)]
    for sign in _SEPARATORS if at is None else [at]:
        cuts = -1 if at is None else most
        parts = [piece for part in parts for piece in TEXT_METHODS["split"](part, sign, cuts)]
    trimmed = (TEXT_METHODS["strip"](part, " \t\r\n\xa0") for part in BUDGET.each(parts))
    entries = (p if isinstance(p, Markup) else evident_scalar(str(p), False) for p in trimmed)
    return list(filter(is_filled, entries))


def doubt_if_a_list(value: object) -> None:
    """For what is about to be gone through, which for text is letter by letter."""
    if isinstance(value, Text) and _SEPARATOR.search(value):
        message = f"{excerpt(value)} is one text, so it is gone through letter by letter"
        hint = "For its entries, put | split after the field. If letters are meant, put | list."
        doubt(Problem("layout-slip", message, hint))
