"""Options as callers give them, checked and turned into points."""

from collections.abc import Collection

from cardgen.core import limits
from cardgen.core.findings import OptionError, Problem
from cardgen.core.geometry import Point
from cardgen.core.units import MAX_BLEED, PAPER_SIZES, Size, in_mm, parse_length, parse_size
from cardgen.core.wording import suggest

LengthLike = float | str
"""Millimetres, or text with a unit: '0.125in'."""


def length_option(name: str, value: LengthLike, least: float = 0, most: float = MAX_BLEED) -> float:
    try:
        length = parse_length(value if isinstance(value, str) else f"{value:f}")
    except Problem as problem:
        raise problem.as_option_error() from None
    if not least <= length <= most:
        raise OptionError(f"The {name} must be between {in_mm(least)} and {in_mm(most)} mm.")
    return length


def offset_option(value: str | tuple[LengthLike, LengthLike]) -> Point:
    parts = value.split(",") if isinstance(value, str) else value
    if len(parts) != 2:
        raise OptionError("The back offset is two lengths, right and down, as in 0.5,-1.")
    x, y = (length_option("back offset", part, -MAX_BLEED) for part in parts)
    return x, y


def paper_option(value: str) -> Size:
    try:
        return parse_size(value, PAPER_SIZES)
    except Problem as problem:
        raise problem.as_option_error() from None


def dpi_option(value: float) -> float:
    if not 1 <= value <= limits.DPI:
        raise OptionError(f"The dpi must be between 1 and {limits.DPI}.")
    return value


def choice_option(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise OptionError(f"'{value}' is not a choice for {name}. {suggest(value, choices)}")
    return value
