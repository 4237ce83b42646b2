"""The type settings that elements inherit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen._assets.fonts import DEFAULT_FAMILY
from cardgen._core.colors import BLACK, Color
from cardgen._template.attribute_values import Length, Paint, mean_color
from cardgen._template.elements import INHERITED, Element, Syntax

_SAME_NAME = {name: name.replace("-", "_") for name in INHERITED if name not in ("size", "style")}
OFF_LINE_SCALE = 0.7
"""How much smaller raised and lowered text is set."""
UNDERLINE, STRIKE = 0.13, -0.27
"""How far the middle of each line is below the baseline, in sizes."""


class Pill(NamedTuple):
    """The ground behind some words. Its measures are points before any shrinking."""

    fill: Paint | None
    stroke: Color | None
    stroke_width: float
    radius: float
    padding: float
    size: float
    rise: float
    """The size and rise of the text that it was made for, which words inside it may change."""


class Style(NamedTuple):
    font: str = DEFAULT_FAMILY
    size: float = 9.0
    weight: float = 400
    italic: bool = False
    color: Color = BLACK
    line_height: Length = Length(0, 1.2)
    letter_spacing: Length = Length(0)
    case: str = "none"
    features: tuple[tuple[str, bool], ...] = ()
    rise: float = 0.0
    """Points above the baseline."""
    line_size: float = 0.0
    """For raised or lowered text, the size of the text around it, which spaces the lines."""
    hyphenate: bool = False
    pill: Pill | None = None
    bars: tuple[float, ...] = ()
    """Any of UNDERLINE and STRIKE."""
    fill: Paint | None = None
    """A gradient or picture for the letters. `color` is then its average."""

    @property
    def is_adorned(self) -> bool:
        return bool(self.pill or self.bars or self.fill)

    def inside(self, element: Element) -> "Style":
        """The style for `element` and what it holds."""
        kind = element.kind
        style = kind.restyled(self, element) if isinstance(kind, Styling) else self
        return style._with(element.attrs) if element.attrs else style

    def with_bar(self, bar: float, is_on: bool = True) -> "Style":
        return self._replace(bars=tuple(sorted({*self.bars, bar} - (set() if is_on else {bar}))))

    def size_with(self, attrs: Mapping[str, Any]) -> float:
        return min(2000, max(0.5, attrs["size"].of(self.size))) if "size" in attrs else self.size

    def _with(self, attrs: Mapping[str, Any]) -> "Style":
        changes = {_SAME_NAME[name]: value for name, value in attrs.items() if name in _SAME_NAME}
        if "size" in attrs:
            changes["size"] = self.size_with(attrs)
        if "style" in attrs:
            changes["italic"] = attrs["style"] == "italic"
        if paint := changes.get("color"):
            changes["color"] = mean_color(paint)
            changes["fill"] = None if isinstance(paint, Color) else paint
        return self._replace(**changes) if changes else self


class Styling(Syntax):
    """A kind of element that can have a style of its own, as <b> has."""

    def restyled(self, style: Style, element: Element) -> Style:
        """The style inside it, before its attributes apply."""
        return style
