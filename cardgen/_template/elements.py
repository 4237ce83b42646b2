"""A layout as a tree, and what its reader needs to know about each kind of element."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute

INHERITED = {
    "font": Attribute("font", str),
    "size": Attribute("type-size", value.type_size),
    "weight": value.WEIGHT,
    "style": value.choice("normal", "italic"),
    "color": value.COLOR,
    "line-height": Attribute("line-height", value.line_height),
    "hyphenate": value.FLAG,
    "letter-spacing": Attribute("letter-spacing", value.letter_spacing),
    "case": value.choice("upper", "lower", "none"),
    "features": Attribute("features", value.features),
}
ID = {"id": value.TEXT}
Content = Literal["elements", "text", "rows", "cells", "nothing"]


class Syntax:
    """How a kind of element is written. The table of kinds is `_layout.elements.ELEMENTS`."""

    attributes: ClassVar[dict[str, Attribute]] = {}
    holds: Content = "elements"
    stands_in: tuple[Content, ...] = ()
    """What its parent may hold. The root stands in nothing."""
    heeded_in_text: frozenset[str] | None = None
    """The attributes that count inside a text, if not all do."""
    also_called: tuple[str, ...] = ()
    """In HTML and SVG. Likeness of spelling would give misleading advice for many of these."""

    def is_empty(self, element: Element) -> bool:
        """An empty element takes no room in a row or column."""
        if self.holds != "text":
            return False
        for child in element.children:
            if child.strip() if isinstance(child, str) else not child.kind.is_empty(child):
                return False
        return True


UNLISTED = Syntax()


@dataclass(slots=True, eq=False)
class StartTag:
    tag: str
    attrs: Mapping[str, Any]
    kind: Syntax = UNLISTED
    origin: Location | None = None
    problems: tuple[Problem, ...] = ()
    written: Mapping[str, str] = field(default_factory=dict)
    """The attributes that are not empty, as the layout gave them."""


class Element:
    """Equal elements are one object, so what cards have in common is laid out once."""

    __slots__ = ("attrs", "children", "kind", "origin", "problems", "start", "tag")

    def __init__(
        self,
        start: StartTag,
        children: tuple[Element | str, ...],
        origin: Location,
        problems: tuple[Problem, ...] = (),
    ) -> None:
        self.start = start
        self.tag = start.tag
        self.kind = start.kind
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
