"""The table of elements, from which the panel's controls and the editor's completions follow."""

import math

from cardgen._layout.elements import ELEMENTS
from cardgen._model.game import Game
from cardgen._studio.messages import Message
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import INHERITED, Syntax
from cardgen._template.layouts import Layouts


class AttributeKind(Message, frozen=True):
    kind: str
    choices: list[str]
    min: float | None
    max: float | None
    is_inherited: bool
    counts_in_text: bool


class ElementKind(Message, frozen=True):
    holds: str
    stands_in: list[str]
    attributes: dict[str, AttributeKind]


class LayoutVocabulary(Message, frozen=True):
    elements: dict[str, ElementKind]
    filters: list[str]


def layout_vocabulary(game: Game) -> LayoutVocabulary:
    elements = {
        tag: ElementKind(
            syntax.holds,
            list(syntax.stands_in),
            {name: _kind(syntax, name, each) for name, each in syntax.attributes.items()},
        )
        for tag, syntax in ELEMENTS.items()
    }
    return LayoutVocabulary(elements, Layouts(game, ELEMENTS).filter_names)


def _kind(syntax: Syntax, name: str, attribute: Attribute) -> AttributeKind:
    low, high = (end if math.isfinite(end) else None for end in attribute.bounds or [math.inf] * 2)
    in_text = syntax.heeded_in_text is None or name in syntax.heeded_in_text
    choices = list(attribute.choices)
    return AttributeKind(attribute.kind, choices, low, high, name in INHERITED, in_text)
