"""Lengths with a unit, for the bundled macros, which calculate with plain numbers."""

from collections.abc import Callable

from cardgen._core.findings import Problem
from cardgen._core.units import PIXELS_AN_INCH, UNITS, parse_length
from cardgen._core.wording import excerpt
from cardgen._template.boards import bad_argument


class MacroLengths:
    def __init__(self, on_pixels: Callable[[], None]) -> None:
        self._on_pixels = on_pixels
        self.start(PIXELS_AN_INCH)

    def start(self, dpi: float) -> None:
        self.dpi = dpi
        self.has_met_pixels = False

    def in_unit(self, _context: object, given: object, unit: str, what: str = "size") -> object:
        """A number is in `unit` already, and keeps its spelling for the card's revision."""
        if not isinstance(given, str):
            return given
        if "px" in given.lower():
            self.has_met_pixels = True
            self._on_pixels()
        try:
            return round(parse_length(given, UNITS[unit], self.dpi) / UNITS[unit], 6)
        except Problem:
            bare = "millimetres" if unit == "mm" else "points"
            hint = f'Write {bare}, as in {what}=10, or a unit in quotes, as in {what}="120px".'
            message = f"{what} must be a length, not {excerpt(given)}"
            raise bad_argument(message, hint, given) from None
