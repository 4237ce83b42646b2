"""One quick pass over a template's tree. Jinja's `find_all` nests a generator for each level."""

from collections.abc import Iterable
from typing import TypeVar

from jinja2.nodes import Node

N = TypeVar("N", bound=Node)


def descendants(root: Node) -> list[Node]:
    """In the order of `find_all`."""
    found: list[Node] = []

    def walk(parent: Node) -> None:
        for name in parent.fields:
            value = getattr(parent, name, None)
            for child in value if isinstance(value, list) else (value,):
                if isinstance(child, Node):
                    found.append(child)
                    walk(child)

    walk(root)
    return found


def children_of(parent: Node) -> list[Node]:
    found: list[Node] = []
    for name in parent.fields:
        if isinstance(value := getattr(parent, name, None), Node):
            found.append(value)
        elif type(value) is list:
            found += [item for item in value if isinstance(item, Node)]
    return found


def of_kind(nodes: Iterable[Node], kind: type[N]) -> list[N]:
    return [node for node in nodes if isinstance(node, kind)]
