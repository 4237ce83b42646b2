"""The elements of a layout, and the attributes that each takes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardgen._assets.outlines import parse_path
from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._template import attribute_values as value

Converters = dict[str, Callable[[str], Any]]

INHERITED: Converters = {
    "font": str,
    "size": value.type_size,
    "weight": value.weight,
    "style": value.choice("normal", "italic"),
    "color": parse_color,
    "line-height": value.line_height,
    "letter-spacing": value.letter_spacing,
    "case": value.choice("upper", "lower", "none"),
    "features": value.features,
}
_BOX: Converters = {
    **INHERITED,
    **dict.fromkeys(("x", "y"), value.position),
    **dict.fromkeys(("right", "bottom"), value.length),
    **dict.fromkeys(("width", "min-width", "max-width"), value.extent),
    **dict.fromkeys(("height", "min-height", "max-height"), value.extent),
    "grow": value.between(0, 1000),
    "padding": value.four_sides,
    "fill": value.paint,
    "stroke": parse_color,
    "stroke-width": value.distance,
    "dash": value.distances,
    "radius": value.four_sides,
    "opacity": value.between(0, 1),
    "rotate": value.number,
    "flip": value.choice("x", "y", "both"),
    "shadow": value.shadow,
    "clip": value.flag,
    "bleed": value.flag,
    "role": value.choice("background", "art", "text", "decoration"),
}
_EDGES = {"left": "start", "top": "start", "right": "end", "bottom": "end", "middle": "center"}
_FLEX: Converters = {
    **_BOX,
    "gap": value.extent,
    "align": value.choice("start", "center", "end", "stretch", **_EDGES),
    "justify": value.choice(
        *("start", "center", "end", "space-between", "space-around", "space-evenly"),
        **_EDGES,
        between="space-between",
    ),
    "wrap": value.flag,
    "min-size": value.fixed_type_size,
}

ATTRIBUTES: dict[str, Converters] = {
    "card": _BOX,
    "box": _BOX,
    "row": _FLEX,
    "column": _FLEX,
    "text": {
        **_BOX,
        "min-size": value.fixed_type_size,
        "same-size": str,
        "max-lines": value.whole(1, 1000),
        "align": value.choice("start", "left", "center", "right", "end", "justify"),
        "valign": value.choice("top", "middle", "bottom", center="middle"),
        "balance": value.flag,
        "paragraph-gap": value.distance,
        "outline": value.outline,
    },
    "image": {
        **_BOX,
        "src": str,
        "bleed": value.image_bleed,
        "fit": value.choice("cover", "contain", "stretch"),
        "focus": value.focus,
    },
    "icon": {**_BOX, "name": str, "label": str, "color": value.paint, "outline": value.outline},
    "ellipse": _BOX,
    "polygon": {
        **_BOX,
        "points": value.points,
        "sides": value.whole(3, 360),
        "star": value.between(0, 1),
    },
    "line": {**_BOX, **dict.fromkeys(("x1", "y1", "x2", "y2"), value.length)},
    "path": {**_BOX, "d": parse_path, "view-box": value.view_box},
    "pattern": {
        **_BOX,
        **dict.fromkeys(("tile-width", "tile-height"), value.extent),
        "stagger": value.flag,
        "angle": value.number,
    },
    "span": INHERITED,
    "b": INHERITED,
    "i": INHERITED,
    "sup": INHERITED,
    "sub": INHERITED,
    "li": INHERITED,
    "br": {},
}
INLINE = frozenset(("span", "b", "i", "sup", "sub", "li", "br"))
HOLDS_TEXT = frozenset(("text", "span", "b", "i", "sup", "sub", "li"))
EMPTY_ELEMENTS = frozenset(("image", "icon", "line", "br"))


@dataclass(slots=True, eq=False)
class StartTag:
    tag: str
    attrs: Mapping[str, Any]
    origin: Location | None = None
    problems: tuple[Problem, ...] = ()
    written: Mapping[str, str] = field(default_factory=dict)
    """The attributes that are not empty, as the layout gave them."""


class Element:
    """Equal elements are one object, so what cards have in common is laid out once."""

    __slots__ = ("attrs", "children", "origin", "problems", "start", "tag")

    def __init__(
        self,
        start: StartTag,
        children: tuple[Element | str, ...],
        origin: Location,
        problems: tuple[Problem, ...] = (),
    ) -> None:
        self.start = start
        self.tag = start.tag
        self.attrs = start.attrs
        self.children = children
        self.origin = origin
        self.problems = problems
        """Its own and those of everything inside it."""

    @classmethod
    def text(cls, text: str, origin: Location, **attrs: object) -> Element:
        return cls(StartTag("text", attrs), (text,), origin)

    @property
    def elements(self) -> list[Element]:
        return [child for child in self.children if isinstance(child, Element)]

    def texts(self) -> Iterator[str]:
        for child in self.children:
            yield from (child,) if isinstance(child, str) else child.texts()
