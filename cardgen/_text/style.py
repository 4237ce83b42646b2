"""The type settings that elements inherit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardgen._assets.fonts import DEFAULT_FAMILY
from cardgen._core.colors import BLACK, Color
from cardgen._template.attribute_values import Length
from cardgen._template.elements import INHERITED, Element

_SAME_NAME = {name: name.replace("-", "_") for name in INHERITED if name not in ("size", "style")}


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

    def inside(self, element: Element) -> "Style":
        """The style for `element` and what it holds."""
        style = self
        if element.tag == "b":
            style = style._replace(weight=700 if style.weight < 600 else 900)
        elif element.tag == "i":
            style = style._replace(italic=True)
        return style._with(element.attrs) if element.attrs else style

    def _with(self, attrs: Mapping[str, Any]) -> "Style":
        changes = {_SAME_NAME[name]: value for name, value in attrs.items() if name in _SAME_NAME}
        if "size" in attrs:
            changes["size"] = min(2000, max(0.5, attrs["size"].of(self.size)))
        if "style" in attrs:
            changes["italic"] = attrs["style"] == "italic"
        if not isinstance(changes.get("color", BLACK), Color):
            del changes["color"]  # An icon's gradient is its own.
        return self._replace(**changes) if changes else self
