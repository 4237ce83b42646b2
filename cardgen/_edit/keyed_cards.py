"""Edits to cards that stand under their names or ids in a YAML or JSON file."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Any

from cardgen._core.source import Location, Node
from cardgen._core.values import as_number, field_key
from cardgen._data.shapes import keyed_card
from cardgen._edit.source_text import SourceText
from cardgen._edit.tree_batches import TreeBatch
from cardgen._edit.tree_edits import Steps


class KeyedCard:
    def __init__(self, tree: TreeBatch, steps: Steps, node: Node) -> None:
        self._tree, self.steps = tree, steps
        own = node.value if isinstance(node.value, dict) else {}
        read = keyed_card(str(steps[-1]), node).value
        self.field = next((key for key in read if key not in own), None)
        """The field that its key stands for, unless the key only repeats one."""

    @classmethod
    def at(cls, tree: TreeBatch, place: Location) -> "KeyedCard | None":
        node = tree.node_at(steps := tree.steps_to(place))
        is_keyed = node and node.key_location and node.key_location[1:3] == place[1:3]
        return cls(tree, steps, node) if node and is_keyed else None

    @property
    def taken(self) -> set[str]:
        owner = self._tree.node_at(self.steps[:-1])
        return set(owner.value) if owner and isinstance(owner.value, dict) else set()

    def with_cards_below(self, cards: Sequence[Mapping[str, Any]]) -> SourceText:
        entries, taken = dict[str, Any](), self.taken
        for card in cards:
            key, fields = self._entry(card, taken)
            entries[key] = fields
            taken.add(key)
        return self._tree.with_entries(self.steps, entries)

    def with_copy(self, names: Mapping[str, str]) -> SourceText:
        key, fields = self._entry(names, self.taken)
        tree = TreeBatch(self._tree.with_entry_copied(self.steps, key))
        copy = [*self.steps[:-1], key]
        return tree.with_all([(tree.resolved([name], copy), new) for name, new in fields.items()])

    def can_stand_under(self, key: object, taken: Collection[str]) -> bool:
        """Whether that key would be read as this card's is."""
        if not (isinstance(key, str) and key.strip() and "\n" not in key) or key in taken:
            return False
        is_name = as_number(key) is None
        return key[0] not in "_.:" and not key.startswith("x-") and (is_name or self.field == "id")

    def _entry(self, card: Mapping[str, Any], taken: Collection[str]) -> tuple[str, dict[str, Any]]:
        names = {field_key(name): name for name in card}
        name = next((names[k] for k in (self.field, "name", "title", "id") if k in names), "")
        key = card.get(name, "")
        if self.can_stand_under(key, taken):
            is_told = field_key(name) == self.field
            return key, {k: value for k, value in card.items() if not (is_told and k == name)}
        return next(k for n in count(2) if (k := f"card {n}") not in taken), dict(card)
