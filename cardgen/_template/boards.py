"""The arithmetic and the checks behind the macros of boards.xml.j2. Lengths are millimetres."""

import math
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from cardgen._core import limits
from cardgen._core.colors import Color, parse_color, readable_on
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.units import MM, Size
from cardgen._core.values import is_filled, is_number, show
from cardgen._core.wording import excerpt, suggest
from cardgen._files.folders import BUNDLED
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import template_line
from cardgen._sandbox.misuse import described
from cardgen._template.attribute_values import Gradient, paint

Cell = dict[str, Any]
_RANGE = lazy_pattern(r"(-?\w+)(?:-|–|:|\.\.)(-?\w+)")
_HEX_LENGTH = 2 / math.sqrt(3)


def grid(columns: object, rows: object, size: object, shape: str) -> dict[str, Any]:
    """Cells by rows, named as on a map. `shape` is square, hex or flat-hex."""
    across, down, side = _count(columns, "columns"), _count(rows, "rows"), _length(size, "size")
    _allow(across * down)
    width, height = (side * (_HEX_LENGTH if shape == s else 1) for s in ("flat-hex", "hex"))
    cells = []
    for row in range(down):
        for column in range(across):
            x = column * 0.75 if shape == "flat-hex" else column + (shape == "hex") * (row % 2) / 2
            y = row * 0.75 if shape == "hex" else row + (shape == "flat-hex") * (column % 2) / 2
            place = {"column": column + 1, "row": row + 1, "x": x * width, "y": y * height}
            cells.append(
                {"name": f"{_letters(column)}{row + 1}", "letter": _letters(column)} | place
            )
    return _board(cells, width, height)


def snake(first: object, last: object, columns: object, size: object) -> dict[str, Any]:
    """Every other row runs backward, so each space touches the next."""
    cells, side = _spaces(first, last), _length(size, "size")
    across = _count(columns, "columns") if is_filled(columns) else len(cells)
    for index, cell in enumerate(cells):
        row, column = divmod(index, across)
        column = across - 1 - column if row % 2 else column
        cell |= {"x": column * side * 1.12, "y": row * side * (1.25 if across > 1 else 1.12)}
    return _board(cells, side, side)


def ring(first: object, last: object, columns: object, size: object, piece: Size) -> list[Cell]:
    """Clockwise from the top left. `piece`, in points, decides how many go along each side."""
    cells, side = _spaces(first, last), _length(size, "size")
    if len(cells) < 8:
        raise bad_argument(
            "a track round the edge has at least 8 spaces", "Give it a higher last number."
        )
    half = (len(cells) - 4) // 2
    wide, high = (max(each / MM - 2 * side, side) for each in piece)
    top = (
        _count(columns, "columns") - 2 if is_filled(columns) else round(half * wide / (wide + high))
    )
    top = max(1, min(half - 1, top))
    places: list[dict[str, object]] = []
    # What pins each side and its first corner, then the attributes that run along it.
    for between, pin, corner, along, extent in (
        (top, "y", "x", "x", "width"),
        (half - top, "right", "y", "y", "height"),
        (top + len(cells) % 2, "bottom", "right", "right", "width"),
        (half - top, "x", "bottom", "bottom", "height"),
    ):
        square = dict.fromkeys(("x", "y", "right", "bottom", "padding"), "")
        base = {**square, "width": side, "height": side, pin: 0}
        padding, share = f"0 {side}" if extent == "width" else f"{side} 0", 100 / between
        places.append(base | {corner: 0})
        places += [
            base | {"padding": padding, along: f"{at * share:.6f}%", extent: f"{share:.6f}%"}
            for at in range(between)
        ]
    return [cell | place for cell, place in zip(cells, places, strict=True)]


def by_cell(table: object, cells: list[Cell], what: str) -> dict[str, object]:
    """`table` has keys such as "B2", "A1 C3" and "A1-C3". A later entry wins."""
    if not isinstance(table, Mapping):
        example = f'Write it like this: {what}={{"{cells[0]["name"]}": "…"}}.'
        raise bad_argument(f"{what} must be a table, not {described(table)}", example)
    return {name: value for key, value in table.items() for name in named(key, cells)}


def named(names: object, cells: list[Cell]) -> list[str]:
    known = {cell["name"]: cell for cell in cells}
    written = " ".join(map(show, names)) if isinstance(names, list | tuple) else show(names)
    found = []
    for word in re.findall(r"[^\s,;]+", re.sub(r"\s+([-–:]|\.\.)\s+", r"\1", written.upper())):
        ends = match.groups() if (match := _RANGE.fullmatch(word)) else (word,)
        if missing := [end for end in ends if end not in known]:
            hint = f"They run from {cells[0]['name']} to {cells[-1]['name']}."
            raise bad_argument(f"there is no cell {excerpt(missing[0])}", hint, written)
        BUDGET.spend(len(cells) // 4 if match else 1)
        spans = {axis: sorted(known[end][axis] for end in ends) for axis in ("column", "row")}
        found += [
            cell["name"]
            for cell in (cells if match else [known[word]])
            if all(span[0] <= cell[axis] <= span[-1] for axis, span in spans.items())
        ]
    return found


def headings(given: object, what: str, numbered: bool) -> list[object]:
    """From a list, from text with commas, or from how many there are."""
    if isinstance(given, str):
        return [word.strip() for word in re.split(r"[,;\n]", given) if word.strip()]
    if isinstance(given, list | tuple | range):
        return [*BUDGET.each(given)]
    return [number + 1 if numbered else "" for number in range(_count(given, what))]


def ink(ground: object, color: object) -> str:
    """`color` where it reads on `ground`, and black or white where it does not."""
    try:
        under, wanted = paint(show(ground)), parse_color(show(color))
    except Problem as problem:
        raise _at_the_call(problem) from None
    seen = under.color_along(0.5) if isinstance(under, Gradient) else under
    if not isinstance(seen, Color):
        return str(wanted)  # A picture's colours are for preflight to judge.
    if seen.alpha < 0.5:
        return ""  # What shows through is the card, which the inherited colour suits.
    return str(wanted if wanted.contrast(seen) >= 4.5 else readable_on(seen))


def chosen(given: object, what: str, *choices: str) -> str:
    if show(given) not in choices:
        raise bad_argument(f"{what} cannot be {described(given)}", suggest(show(given), choices))
    return show(given)


def _count(given: Any, what: str) -> int:
    if (number := _whole(given, what)) < 1:
        raise bad_argument(
            f"{what} must be 1 or more, not {number}", "Check the number.", show(given)
        )
    _allow(number)
    return number


def _length(given: Any, what: str) -> float:
    if not (is_number(given) and 1 <= given <= 500):
        message = f"{what} must be from 1 to 500 millimetres, not {described(given)}"
        raise bad_argument(message, f'Write {what}=10, or a unit in quotes: {what}="120px".')
    return float(given)


def _whole(given: Any, what: str) -> int:
    if not (is_number(given) and given == int(given)):
        message = f"{what} must be a whole number, not {described(given)}"
        raise bad_argument(message, "Write it in digits, without quotes.", show(given))
    return int(given)


def _spaces(first: object, last: object) -> list[Cell]:
    start, end = _whole(first, "first"), _whole(last, "last")
    _allow(abs(end - start) + 1)
    numbers = range(start, end + 1) if start <= end else range(start, end - 1, -1)
    return [{"name": str(n), "number": n, "column": n, "row": 1} for n in numbers]


def _board(cells: list[Cell], width: float, height: float) -> dict[str, Any]:
    for cell in cells:
        # Rounding keeps a platform's last digit out of the revision.
        box = {"x": cell["x"], "y": cell["y"], "width": width, "height": height}
        cell |= {name: round(value, 6) for name, value in box.items()}
    right, bottom = (max(cell[axis] for cell in cells) for axis in "xy")
    return {"cells": cells, "width": round(right + width, 6), "height": round(bottom + height, 6)}


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _allow(cells: int) -> None:
    if cells > limits.BOARD_CELLS:
        problem = limits.over_limit("cells", limits.BOARD_CELLS, "Use fewer, or a <pattern>.")
        raise _at_the_call(problem)
    BUDGET.spend(cells)


def bad_argument(message: str, hint: str, culprit: str | None = None) -> Problem:
    return _at_the_call(Problem("bad-expression", message, hint, culprit=culprit))


def _at_the_call(problem: Problem) -> Problem:
    """The designer can mend their own layout, and not the macro."""
    places = (template_line([frame]) for frame in traceback.walk_stack(sys._getframe()))
    own = (p for p in places if p and not p.file.is_relative_to(BUNDLED / "templates"))
    return problem.at(next(own, None))


FILTERS: dict[str, Callable[..., object]] = {
    f"_{each.__name__}": each for each in (grid, snake, ring, by_cell, named, headings, ink, chosen)
}
"""No hint offers a name that starts so, and none is promised."""
