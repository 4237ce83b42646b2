"""Lengths and sizes. Users write millimetres; everything inside cardgen is in points."""

import re
from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt, suggest

PT = 1.0
INCH = 72.0
MM = INCH / 25.4
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": PT}
UNIT = "mm|cm|in|pt|px"
PIXELS_AN_INCH = 300.0
"""What `px` counts in, unless a card has a `dpi` of its own."""

STANDARD_BLEED = INCH / 8
MAX_BLEED = 25 * MM
ART_DPI = 600
NUMBER = r"[-+]?(?:\d{1,9}(?:\.\d*)?|\.\d+)"

_LENGTH = re.compile(rf"\s*({NUMBER})\s*({UNIT})?\s*", re.IGNORECASE)
_SIZE = re.compile(rf"({NUMBER})\s*({UNIT})?\s*[x×]\s*({NUMBER})\s*({UNIT})?")


class Size(NamedTuple):
    width: float
    height: float

    def landscape(self) -> "Size":
        return Size(max(self), min(self))

    def portrait(self) -> "Size":
        return Size(min(self), max(self))

    def __str__(self) -> str:
        return f"{in_mm(self.width)} × {in_mm(self.height)} mm"


CARD_SIZES = {
    "poker": "2.5x3.5in",
    "poker-metric": "63x88",
    "bridge": "2.25x3.5in",
    "us-game": "56x87",
    "euro": "59x92",
    "tarot": "2.75x4.75in",
    "tarot-metric": "70x120",
    "mini": "1.75x2.5in",
    "mini-us": "41x63",
    "mini-euro": "44x68",
    "micro": "1.25x1.75in",
    "square-small": "2.5x2.5in",
    "square-euro": "70x70",
    "square-large": "3.5x3.5in",
    "jumbo": "3.5x5.5in",
    "large": "3.5x5.75in",
    "business": "2x3.5in",
}
PAPER_SIZES = {
    "a3": "297x420",
    "a4": "210x297",
    "a5": "148x210",
    "a6": "105x148",
    "sra3": "320x450",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
}
PIECE_SIZES = CARD_SIZES | PAPER_SIZES
"""Score sheets and mats are often the size of a paper."""


def in_mm(points: float, digits: int = 2) -> str:
    return f"{round(points / MM, digits):g}"


def paper_name(paper: str) -> str:
    return paper.title() if paper.isalpha() else paper.upper()


def _in_points(number: str, unit: str, dpi: float) -> float:
    return float(number) * INCH / dpi if unit == "px" else float(number) * UNITS[unit]


def parse_length(text: str, bare: float = MM, dpi: float = PIXELS_AN_INCH) -> float:
    match = _LENGTH.fullmatch(text)
    if not match:
        hint = "Write a number of millimetres, or add a unit: 3, 3mm, 0.125in, 9pt, 36px."
        if re.search(r"\d,\d", text):
            hint = f"Write a point for the decimal comma: {excerpt(text.replace(',', '.'))}."
        raise Problem("bad-setting", f"{excerpt(text)} is not a length", hint)
    return _in_points(match[1], match[2].lower(), dpi) if match[2] else float(match[1]) * bare


def parse_size(text: str, names: dict[str, str], dpi: float = PIXELS_AN_INCH) -> Size:
    """A size from `names`, or one written as 63x88 or 2.5x3.5in."""
    key = text.strip().lower()
    match = _SIZE.fullmatch(names.get(re.sub(r"[\s_]+", "-", key), key))
    if not match:
        hint = suggest(key, names) + " Or give width x height: 63x88 (mm), 2.5x3.5in."
        raise Problem("bad-setting", f"{excerpt(text)} is not a size", hint)
    width, width_unit, height, height_unit = match.groups()
    size = Size(
        _in_points(width, width_unit or height_unit or "mm", dpi),
        _in_points(height, height_unit or width_unit or "mm", dpi),
    )
    if min(size) < 5 * MM or max(size) > 2000 * MM:
        hint = (
            "Sides run from 5 to 2,000 mm. For inches, write 2.5x3.5in, and for pixels 750x1050px."
        )
        raise Problem("bad-setting", f"{size} is not a usable size", hint)
    return size
