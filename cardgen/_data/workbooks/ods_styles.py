"""What an OpenDocument spreadsheet's named styles do to its text and its sheets."""

import re

from cardgen._core import limits
from cardgen._data.workbooks.archive import Event
from cardgen._data.workbooks.styled_text import Style, marking_of, style_of

_PARENT = "style:parent-style-name"
_LINE_THROUGH = ("style:text-line-through-style", "style:text-line-through-type")
_COLOR = re.compile(r"#([0-9a-fA-F]{6})")
_RAISED = re.compile(r"super|0*[1-9]")


class Styles:
    def __init__(self, colors: bool) -> None:
        self._colors = colors
        self._properties: dict[str, dict[str, str]] = {}
        self._open: dict[str, str] = {}
        self._known: dict[tuple[str, ...], Style] = {}

    def take(self, event: Event) -> None:
        if event.tag == "style":
            self._open = self._properties[event.attributes.get("style:name", "")] = {}
        if event.tag in ("style", "text-properties", "table-properties"):
            self._open.update(event.attributes)
            if lines := [event.attributes[key] for key in _LINE_THROUGH if key in event.attributes]:
                self._open["line-through"] = "none" if "none" in lines else "solid"
        elif event.tag == "/style":
            self._open = {}

    def hides(self, sheet_style: str) -> bool:
        return self._inherited(sheet_style).get("table:display") == "false"

    def of(self, cell_style: str, span_styles: tuple[str, ...]) -> Style:
        if (names := (cell_style, *span_styles)) not in self._known:
            found = {key: value for name in names for key, value in self._inherited(name).items()}
            position = found.get("style:text-position", "")
            is_lowered = position.startswith(("sub", "-"))
            self._known[names] = style_of(
                found.get("fo:font-weight") in ("bold", "600", "700", "800", "900"),
                found.get("fo:font-style") in ("italic", "oblique"),
                found.get("line-through") == "solid",
                "sub" if is_lowered else "sup" if _RAISED.match(position) else None,
            )
            if self._colors:
                color = _COLOR.fullmatch(found.get("fo:color", ""))
                is_underlined = found.get("style:text-underline-style", "none") != "none"
                self._known[names] |= marking_of(is_underlined, color and bytes.fromhex(color[1]))
        return self._known[names]

    def _inherited(self, name: str | None) -> dict[str, str]:
        found: dict[str, str] = {}
        for _ in range(limits.NESTING):
            if not name or name not in self._properties:
                break
            found, name = self._properties[name] | found, self._properties[name].get(_PARENT)
        return found
