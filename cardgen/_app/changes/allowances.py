"""Widening what a field may hold, so that a card's value is no longer an error."""

from cardgen._app.changes.settings import SetSetting, settings_tree
from cardgen._app.editing import Change, Editing, Refusal
from cardgen._app.messages import Value
from cardgen._core.source import Node
from cardgen._core.values import number_in
from cardgen._edit.tree_edits import typed_value
from cardgen._model.game import FieldSpec


class AllowValue(Change, frozen=True, tag="allow_value"):
    """From then on, every card of the deck may have what this one has in that field."""

    card: str
    field: str

    def make(self, editing: Editing) -> None:
        card, tree = editing.reading.card(self.card), settings_tree(editing)
        if not (spec := editing.reading.source.deck(card.deck).specs.get(self.field)):
            return
        path = [*(("decks", card.deck) if tree.node_at(["decks"]) else ()), "fields", spec.name]
        if not (node := tree.node_at(tree.resolved(path))):
            raise Refusal(f"Change what {spec.name} may hold at {spec.location}.")
        declared = typed_value(node)
        settings = declared if isinstance(declared, dict) else {"type": declared}
        SetSetting(path, settings | _allowing(spec, card.nodes.get(self.field))).make(editing)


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
