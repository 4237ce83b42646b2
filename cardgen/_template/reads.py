"""What a layout can learn beyond its own card's values and the game's settings."""

from jinja2 import nodes

from cardgen._sandbox.tree_walk import descendants, of_kind

Question = tuple[str, str]
"""A kind of input and a name, such as ("layout", "front.xml.j2") or ("deck", "count")."""

_DECK_SETTINGS = ("name", "width", "height", "fields", "roles", "shown", "text_fields")
_DECK_SUMS = ("count", "distinct", "longest")
_BY_NAME = {"number": ("number", ""), "deck": ("cards", "")}


def names_the_card(tree: nodes.Template) -> bool:
    names = of_kind(descendants(tree), nodes.Name)
    return any(node.name in ("card", "number", "stamp") for node in names)


def questions_in(tree: nodes.Template) -> set[Question]:
    """A layout has no way to `number` or `deck` but by naming them."""
    questions, answered = set(), None
    for node in descendants(tree):
        if isinstance(node, nodes.Getattr) and getattr(node.node, "name", "") == "deck":
            answered = node.node
            if node.attr not in _DECK_SETTINGS:
                questions.add(("deck", node.attr) if node.attr in _DECK_SUMS else ("cards", ""))
        elif isinstance(node, nodes.Name) and node is not answered and node.name in _BY_NAME:
            questions.add(_BY_NAME[node.name])
    return questions
