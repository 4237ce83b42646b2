"""What a layout can learn beyond its own card's values and the game's settings."""

from jinja2 import nodes

Question = tuple[str, str]
"""A kind of input and a name, such as ("layout", "front.xml.j2") or ("deck", "count")."""

_DECK_SETTINGS = ("name", "width", "height", "fields", "roles", "shown", "text_fields")
_DECK_SUMS = ("count", "distinct", "longest")


def questions_in(node: nodes.Node) -> set[Question]:
    """A layout has no way to `number` or `deck` but by naming them."""
    if isinstance(node, nodes.Name):
        return {"number": {("number", "")}, "deck": {("cards", "")}}.get(node.name, set())
    if isinstance(node, nodes.Getattr) and getattr(node.node, "name", "") == "deck":
        if node.attr in _DECK_SETTINGS:
            return set()
        return {("deck", node.attr) if node.attr in _DECK_SUMS else ("cards", "")}
    return set().union(*map(questions_in, node.iter_child_nodes()))
