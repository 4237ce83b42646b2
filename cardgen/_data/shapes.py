"""The ways that a YAML or JSON file arranges its cards, brought to one: a list."""

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Node
from cardgen._core.values import as_number, field_key
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._data.section import items
from cardgen._model.game import NAME_KEYS

CARD_EXAMPLE = (
    "Start each card with a dash, and give its fields as key: value, as in - name: Sword."
)
_SHARED_PARTS = ("defaults", "default", "base", "template", "templates", "common", "anchors")


def combination(node: Node) -> dict[str, Node] | None:
    """The axes. Any keys beside `combine` are fields that all the cards share."""
    if isinstance(node.value, dict) and "combine" in node.value:
        axes = node.value["combine"].value
        return axes if isinstance(axes, dict) else None
    return None


def card_nodes(root: Node, part: str | None, findings: Findings) -> list[Node]:
    """`part` is the Items of cards.yaml#Items: the key under which the cards stand."""
    if part is not None:
        parts = root.value if isinstance(root.value, dict) else {}
        if part not in parts:
            message = f"this file has no part called {excerpt(part)}"
            raise Problem("which-sheet", message, suggest(part, parts), root.location)
        root = parts[part]
    if isinstance(root.value, list) or root.is_empty or _is_one_combination(root):
        return items(root)
    if isinstance(root.value, str):
        raise Problem("bad-cards", "this file is not a list of cards", CARD_EXAMPLE, root.location)
    entries = {key: node for key, node in root.value.items() if not _is_shared(key, node)}
    wrappers = [key for key, node in entries.items() if _holds_cards(key, node)]
    if len(wrappers) > 1:
        message = f"this file has several lists of cards: {listed(wrappers, 30)}"
        hint = f"Name one, as in {root.location.file.name}#{wrappers[0]}."
        raise Problem("which-sheet", message, hint, root.location)
    if others := [key for key in root.value if key not in (wrappers or entries)]:
        message = f"these are not read as cards: {listed(others)}"
        hint = "If one is a card, write it like the other cards, under a name of its own."
        findings.add("skipped-rows", message, root.value[others[0]].heading, hint)
    if wrappers:
        return card_nodes(entries[wrappers[0]], None, findings)
    if entries and not any(isinstance(node.value, dict) for node in entries.values()):
        raise Problem("bad-cards", "this file is not a list of cards", CARD_EXAMPLE, root.location)
    return [keyed_card(key, node) for key, node in entries.items()]


def _is_one_combination(root: Node) -> bool:
    """In a file of cards under their names, `combine` may just be one card's name."""
    if combination(root) is None or not isinstance(root.value, dict):
        return False
    beside = {key: node for key, node in root.value.items() if key != "combine"}
    if any(_holds_cards(key, node) for key, node in beside.items()):
        return False
    return not beside or not all(isinstance(n.value, dict) or n.is_empty for n in beside.values())


def _is_shared(key: str, node: Node) -> bool:
    """An entry that exists only to be merged into the cards."""
    return key.startswith(("_", ".", "x-")) or (
        key in _SHARED_PARTS and isinstance(node.value, dict) and not _name_of(node.value)
    )


def _holds_cards(key: str, node: Node) -> bool:
    if isinstance(node.value, list):
        return field_key(key) == "cards" or any(isinstance(n.value, dict) for n in node.value)
    return (
        field_key(key) == "cards"
        and isinstance(node.value, dict)
        and all(isinstance(each.value, dict) for each in node.value.values())
    )


def _name_of(fields: dict[str, Node]) -> str | None:
    names = (node for key, node in fields.items() if field_key(key) in NAME_KEYS)
    return next((str(node.value) for node in names), None)


def keyed_card(key: str, node: Node) -> Node:
    """The key is the card's name if it has none, and else its id."""
    if not (isinstance(node.value, dict) or node.is_empty):
        return node
    fields = node.value if isinstance(node.value, dict) else {}
    key, name, used = key.removeprefix(":"), _name_of(fields), set(map(field_key, fields))
    if key not in (name, fields["id"].value if "id" in fields else None):
        is_name = name is None and as_number(key) is None
        free = [each for each in ("name",) * is_name + ("id", "key") if each not in used]
        fields = {**dict.fromkeys(free[:1], Node(key, node.heading, quoted=is_name)), **fields}
    end = node.location
    return Node(fields, node.heading._replace(end_line=end.end_line, end_column=end.end_column))
