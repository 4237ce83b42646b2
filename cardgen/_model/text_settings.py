"""How a game sets all its rich text."""

from typing import NamedTuple

from cardgen._core.source import Location


class StyleRule(NamedTuple):
    finder: str
    """between, before, after, starts, words, numbers or pattern."""
    signs: tuple[str, ...]
    """What it looks for."""
    look: tuple[tuple[str, str], ...]
    """The attributes of the <span> that it puts round what it finds."""
    location: Location | None = None


class TextSettings(NamedTuple):
    styles: tuple[StyleRule, ...] = ()
    quotes: bool = False
    markdown: bool = False
    """Whether lines that start with 1. or a dash are lists, and --- is a rule."""
    cell_colors: bool = False
    """Whether the colours and underlines of words in a workbook's cells are printed."""


PLAIN_TEXT = TextSettings()
