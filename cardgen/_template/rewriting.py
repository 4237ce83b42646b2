"""Finding elements in a tree, and making a tree that differs from it in a few."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from cardgen._template.elements import Element

Lineage = tuple[Element, ...]
"""The root, and each element down to the one that is meant."""


def lineages_with(attribute: str, element: Element) -> Iterator[Lineage]:
    if attribute in element.attrs:
        yield (element,)
    elif element.kind.holds == "elements":
        for child in element.elements:
            yield from ((element, *below) for below in lineages_with(attribute, child))


def with_attrs(element: Element, attrs: Mapping[str, object]) -> Element:
    start = replace(element.start, attrs={**element.attrs, **attrs})
    return Element(start, element.children, element.origin, element.problems)


def with_children(element: Element, children: tuple[Element | str, ...]) -> Element:
    return Element(element.start, children, element.origin, element.problems)


def with_child(parent: Element, old: Element, new: Element) -> Element:
    return with_children(parent, tuple([new if each is old else each for each in parent.children]))
