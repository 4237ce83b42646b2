"""A game's theme: its fonts, its colours, and a colour and an emblem for each type of card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

from cardgen._core.colors import BLACK, Color, parse_color
from cardgen._core.findings import Problem
from cardgen._core.values import Text, field_key

FONTS = {"title": "Source Sans 3", "text": "Source Sans 3", "label": "Source Sans 3"}
WEIGHTS = {"title": "bold"}
COLORS = {
    "paper": "#fbfaf6",
    "ink": "#1d2330",
    "dark": "#182033",
    "accent": "#f5c04a",
    "main": "#22668f",
}
PALETTE = ("#22668f", "#b83a32", "#2b7a4b", "#70459e", "#b85f0c", "#0f777c", "#ab3370", "#525e7a")
SHADES = ("pale", "light", "deep", "dark", "text")
_SUITS = {"hearts": "#c0202c", "diamonds": "#c0202c", "clubs": "#20242e", "spades": "#20242e"}
_SUIT_SIGNS = dict(zip("♥♦♣♠", _SUITS, strict=True))
_EMBLEMS = ("round-star", "drop", "moon", "three-leaves", "fire", "crown", "anchor", "shield")
_READABLE = 4.6


@dataclass(frozen=True)
class Theme:
    fonts: Mapping[str, str] = field(default_factory=FONTS.copy)
    weights: Mapping[str, str] = field(default_factory=WEIGHTS.copy)
    colors: Mapping[str, str] = field(default_factory=COLORS.copy)
    palette: tuple[str, ...] = PALETTE
    types: Mapping[str, str] = field(default_factory=dict)
    emblems: Mapping[str, str] = field(default_factory=dict)

    def color_of(self, kind: str) -> str:
        """It follows from the name alone, so adding a card never recolours another."""
        if not kind.strip():
            return self.colors["main"]
        if color := _entry(self.types, kind) or evident_color(kind):
            return color
        return _by_name(kind, self.palette, self.types)

    def emblem_of(self, kind: str) -> str:
        if not kind.strip():
            return _EMBLEMS[0]
        return _entry(self.emblems, kind) or _suit(kind) or _by_name(kind, _EMBLEMS, self.emblems)


def evident_color(kind: str) -> str | None:
    """That of a type which is itself a colour, or a suit of playing cards."""
    if suit := _suit(kind):
        return _SUITS[suit]
    try:
        color = parse_color(kind)
    except Problem:
        return None
    # "Facade" and "101010" are colour codes only by accident.
    is_accident = kind.isdecimal() or not kind.strip().casefold().strip("abcdef")
    return str(color) if color.alpha == 1 and not is_accident else None


def with_emblems(kinds: list[str]) -> dict[str, str]:
    """Unlike ones, as far as they go."""
    return {kind: _suit(kind) or _EMBLEMS[at % len(_EMBLEMS)] for at, kind in enumerate(kinds)}


def _suit(kind: str) -> str | None:
    name = field_key(kind).removesuffix("\ufe0f")
    return _SUIT_SIGNS.get(name) or next((s for s in _SUITS if name in (s, s[:-1])), None)


def _entry(table: Mapping[str, str], kind: str) -> str | None:
    return next((value for key, value in table.items() if field_key(key) == field_key(kind)), None)


def _by_name(kind: str, choices: tuple[str, ...], taken: Mapping[str, str]) -> str:
    free = [choice for choice in choices if choice not in taken.values()] or choices
    return free[crc32(field_key(kind).encode(errors="replace")) % len(free)]


class ThemeColor(Text):
    """A colour as layouts see it, with shades that are sure to read on one another."""

    theme: Theme

    def within(self, theme: Theme) -> "ThemeColor":
        self.theme = theme
        return self

    @cached_property
    def shades(self) -> dict[str, Text]:
        color = parse_color(self)
        paper, ink = (parse_color(self.theme.colors[name]) for name in ("paper", "ink"))
        pale, dark = color.mixed(paper, 0.86), _until_readable(color, BLACK, paper, 12.5, 0.45)
        shades = (
            pale,
            _until_readable(color, paper, dark, 6, 0.5),
            _until_readable(color, BLACK, pale, _READABLE),
            dark,
            max((paper, ink), key=color.contrast),
        )
        return {name: Text(str(shade)) for name, shade in zip(SHADES, shades, strict=True)}


def _until_readable(color: Color, end: Color, on: Color, ratio: float, least: float = 0) -> Color:
    steps = (color.mixed(end, least + (1 - least) * step / 25) for step in range(25))
    return next((step for step in steps if step.contrast(on) >= ratio), end)
