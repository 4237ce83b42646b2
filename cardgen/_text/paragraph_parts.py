"""What a paragraph has besides its words: indents, or a thing of full width in their place."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt
from cardgen._template import attribute_values as value


def _type_distance(text: str) -> value.Length:
    length = value.letter_spacing(text)
    if min(length) < 0 or text.endswith("%"):
        hint = 'Write millimetres, such as "3", or type sizes, such as "1.5em", not below zero.'
        raise Problem("bad-attribute", f"{excerpt(text)} is not a distance in text", hint)
    return length


TYPE_DISTANCE = value.Attribute("letter-spacing", _type_distance, bounds=(0, math.inf))
TEXT_ALIGN = value.choice("start", "left", "center", "right", "end", "justify")
INDENTS = dict.fromkeys(("indent", "first-indent", "hanging-indent"), TYPE_DISTANCE)


class Insert(Protocol):
    """Stands between paragraphs, as one line of its own height: a rule, or a table."""

    @property
    def divides(self) -> bool:
        """Whether it only parts two texts, and so is left out unless both are there."""

    @property
    def parts(self) -> int:
        """How many pieces it can be parted into, where its text continues."""

    def part(self, start: int, stop: int) -> "Insert": ...

    def extent(self, room: float) -> tuple[float, float]:
        """The width and height that it needs in that much width, all before any shrinking."""


class ParagraphForm(NamedTuple):
    """In points before any shrinking, from the side where the lines start."""

    indent: float = 0.0
    first_indent: float = 0.0
    """Added on the first line. It is below zero where that line hangs out."""
    marker_room: float = 0.0
    """For the widest bullet or number of the list, if this is in one."""
    align: str | None = None

    def inside(self, attrs: Mapping[str, Any], size: float) -> "ParagraphForm":
        """`indent` adds to that of the text around. The other two take the place of its own."""
        whole, first, hanging = (attrs[name].of(size) if name in attrs else 0 for name in INDENTS)
        start = self.indent + self.marker_room + whole
        if "first-indent" not in attrs and "hanging-indent" not in attrs:
            return ParagraphForm(start, self.first_indent, 0, self.align)
        start += min(0, self.first_indent)
        return ParagraphForm(start + hanging, first - hanging, 0, self.align)

    def for_list(self, indent: float, marker_room: float) -> "ParagraphForm":
        start = self.indent + self.marker_room + min(0, self.first_indent) + indent
        return ParagraphForm(start, 0, marker_room, self.align)


PLAIN_FORM = ParagraphForm()
