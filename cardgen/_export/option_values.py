"""Options as callers give them, checked and turned into points."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from cardgen._core import limits
from cardgen._core.findings import OptionError, Problem
from cardgen._core.geometry import Point
from cardgen._core.units import MAX_BLEED, MM, PAPER_SIZES, Size, parse_size
from cardgen._core.wording import suggest
from cardgen._sheets.grid import FOLDS, ORIENTATIONS
from cardgen._sheets.marks import MARK_STYLES
from cardgen._sheets.options import FLIPS, SIDES, PrintOptions
from cardgen._sheets.profiles import MAX_MARGIN, Printer, bounded_length, parse_offset

LengthLike = float | str
"""Millimetres, or text with a unit: '0.125in'."""
OffsetLike = str | tuple[LengthLike, LengthLike]
_MAX_GAP = 50 * MM


def length_option(name: str, value: LengthLike, least: float = 0, most: float = MAX_BLEED) -> float:
    with _from_an_option():
        return bounded_length(name, _as_text(value), least, most)


def offset_option(value: OffsetLike) -> Point:
    with _from_an_option():
        return parse_offset(value if isinstance(value, str) else ",".join(map(_as_text, value)))


def paper_option(value: str) -> Size:
    with _from_an_option():
        return parse_size(value, PAPER_SIZES)


def dpi_option(value: float) -> float:
    if not 1 <= value <= limits.DPI:
        raise OptionError(f"The dpi must be between 1 and {limits.DPI}.")
    return value


def jpeg_option(value: int | None) -> int | None:
    if value is not None and (isinstance(value, bool) or value not in range(1, 101)):
        raise OptionError("The JPEG quality must be a whole number from 1 to 100. Try 85.")
    return value and int(value)


def choice_option(name: str, value: str, choices: Collection[str]) -> str:
    if value not in choices:
        raise OptionError(f"'{value}' is not a choice for {name}. {suggest(value, choices)}")
    return value


def printer_options(
    printer: Printer,
    paper: str,
    flip: str | None = None,
    back_offset: OffsetLike | None = None,
    margin: LengthLike | None = None,
) -> PrintOptions:
    """What is given wins over what the printer's profile says."""
    options = PrintOptions(
        paper=paper_option(paper),
        printer=printer.name,
        flip=choice_option("flip", flip or printer.flip, FLIPS),
    )
    if back_offset is not None:
        offset = offset_option(back_offset)
        options = replace(options, back_offset=offset, landscape_offset=offset)
    elif any(printer.back_offset) or printer.landscape_offset:
        options = replace(
            options, back_offset=printer.back_offset, landscape_offset=printer.landscape_offset
        )
    room = printer.margin if margin is None else length_option("margin", margin, most=MAX_MARGIN)
    return options if room is None else replace(options, margin=room)


def with_arrangement(
    options: PrintOptions,
    *,
    sides: str | None,
    orientation: str | None,
    fold: str | None,
    marks: str,
    bleed: LengthLike | None,
    back_bleed: LengthLike | None,
    gap: LengthLike | None,
) -> PrintOptions:
    if fold and sides != "fold":
        raise OptionError("--fold says which way a folded sheet folds. Add --sides fold.")
    return replace(
        options,
        sides=sides and choice_option("sides", sides, SIDES),
        orientation=orientation and choice_option("orientation", orientation, ORIENTATIONS),
        fold=fold and choice_option("fold", fold, FOLDS),
        marks=choice_option("marks", marks, MARK_STYLES),
        bleed=None if bleed is None else length_option("bleed", bleed),
        back_bleed=None if back_bleed is None else length_option("back bleed", back_bleed),
        gap=None if gap is None else length_option("gap", gap, most=_MAX_GAP),
    )


def _as_text(length: LengthLike) -> str:
    return length if isinstance(length, str) else f"{length:f}"


@contextmanager
def _from_an_option() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise problem.as_option_error() from None
