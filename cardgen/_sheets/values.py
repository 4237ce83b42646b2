"""Lengths, offsets, papers and resolutions as people give them, checked and turned into points."""

from typing import Any

from cardgen._core import limits
from cardgen._core.findings import OptionError, Problem
from cardgen._core.geometry import Point
from cardgen._core.options import option
from cardgen._core.units import MAX_BLEED, MM, PAPER_SIZES, in_mm, parse_length, parse_size
from cardgen._core.wording import excerpt
from cardgen._sheets.grid import ORIENTATIONS

LengthLike = float | str
"""Millimetres, or text with a unit: '0.125in'."""
OffsetLike = str | tuple[LengthLike, LengthLike]
FLIPS = ("long", "short")


def bounded_length(name: str, given: LengthLike, least: float, most: float) -> float:
    length = parse_length(given if isinstance(given, str) else f"{given:f}")
    if not least <= length <= most:
        message = f"the {name} must be between {in_mm(least)} and {in_mm(most)} mm"
        raise Problem("bad-setting", message)
    return length


def parse_margin(given: LengthLike) -> float:
    return bounded_length("margin", given, 0, 100 * MM)


def parse_offset(given: OffsetLike) -> Point:
    parts = given.split(",") if isinstance(given, str) else given
    if len(parts) != 2:
        hint = "It is two lengths, right and down, as in 0.5,-1."
        raise Problem("bad-setting", f"{excerpt(given)} is not a back offset", hint)
    x, y = (bounded_length("back offset", part, -MAX_BLEED, MAX_BLEED) for part in parts)
    return x, y


def checked_paper(name: str) -> str:
    parse_size(name, PAPER_SIZES)
    return name


def paper_if_any(name: str) -> str:
    return name and checked_paper(name)


def checked_dpi(dpi: float) -> float:
    if not 1 <= dpi <= limits.DPI:
        raise OptionError(f"The dpi must be between 1 and {limits.DPI}.")
    return dpi


def checked_quality(quality: int) -> int:
    if isinstance(quality, bool) or quality not in range(1, 101):
        raise OptionError("The JPEG quality must be a whole number from 1 to 100. Try 85.")
    return int(quality)


# Each of these serves several commands, which end its help in their own words.


def length_option(name: str, help: str, most: float = MAX_BLEED, **more: Any) -> Any:
    return option(help, "LEN", check=lambda given: bounded_length(name, given, 0, most), **more)


def bleed_option(ending: str, **more: Any) -> Any:
    return length_option("bleed", f"How far backgrounds run past the cut, in mm. {ending}", **more)


def margin_option(ending: str) -> Any:
    help = f"The border that the printer cannot reach, in mm. {ending}"
    return option(help, "LEN", check=parse_margin)


def back_offset_option(ending: str) -> Any:
    return option(f"Move the backs right and down, in mm. {ending}", "X,Y", check=parse_offset)


def flip_option(ending: str) -> Any:
    return option(f"The edge that the paper turns on. {ending}", choices=FLIPS)


def paper_option(otherwise: str, **more: Any) -> Any:
    papers = "a4, letter, a3, a5, a6, sra3, legal, tabloid, or a size such as 210x330"
    help = f"The paper to print on. One of {papers}. By default {otherwise}."
    return option(help, "SIZE", **{"check": paper_if_any, **more})


def orientation_option(otherwise: str) -> Any:
    return option(f"Which way up the paper is. By default {otherwise}.", choices=ORIENTATIONS)


def dpi_option(ending: str, default: float) -> Any:
    return option(f"Pixels an inch. {ending}", "N", "number", default, check=checked_dpi)


def sides_option(choices: tuple[str, ...], ending: str, default: str | None = None) -> Any:
    help = f"Which sides of the cards to write. One of {', '.join(choices)}. {ending}"
    return option(help, "WHICH", choices=choices, default=default)
