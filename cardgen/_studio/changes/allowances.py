"""Widening what a field may hold, so that a card's value is no longer an error."""

from cardgen._core.source import Node, typed_value
from cardgen._core.values import number_in
from cardgen._model.game import Deck, FieldSpec
from cardgen._studio.changes.settings import SetSetting, settings_tree
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.messages import Value


class AllowValue(Change, frozen=True, tag="allow_value"):
    """From then on, every card of the deck may have what this one has in that field."""

    card: str
    field: str

    def make(self, editing: Editing) -> None:
        card = editing.reading.card(self.card)
        deck = editing.reading.source.deck(card.deck)
        if spec := deck.specs.get(self.field):
            declare(editing, deck, self.field, _allowing(spec, card.nodes.get(self.field)))


def declare(editing: Editing, deck: Deck, key: str, more: dict[str, Value]) -> None:
    """Add to what the game's settings say of a field."""
    tree, spec = settings_tree(editing), deck.specs.get(key)
    name = spec.name if spec else deck.labels[key]
    path = ["decks", deck.name, "fields", name]
    node = tree.node_at(tree.resolved(path))
    if spec and not node:
        raise Refusal(f"Change what {name} may hold at {spec.location}.")
    declared = (node and typed_value(node)) or {}
    settings = declared if isinstance(declared, dict) else {"type": declared}
    SetSetting(path, settings | more).make(editing)


def _allowing(spec: FieldSpec, node: Node | None) -> dict[str, Value]:
    if node is None or node.is_empty:
        return {"required": "false"}
    if isinstance(typed := node.value, str):
        if spec.type in ("int", "number") and number_in(node) is None:
            return {"also": [*dict.fromkeys((*spec.also, typed))]}
        if spec.choices:
            return {"choices": [*dict.fromkeys((*spec.choices, typed))]}
        if spec.type == "int":
            return {"type": "number"}
    raise Refusal(f"{spec.name} has several parts. Change what it may hold at {spec.location}.")
