"""Adding to a deck that has no card to put the new ones below."""

from cardgen._data.locate import split_part
from cardgen._data.section import items
from cardgen._edit.card_edits import FORMATS, TABLES
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.tree_batches import TreeBatch
from cardgen._model.game import Deck
from cardgen._studio.changes.new_names import NewNames
from cardgen._studio.changes.settings import settings_tree
from cardgen._studio.editing import Editing, Refusal
from cardgen._studio.messages import Value


def add_first_cards(editing: Editing, deck: Deck, rows: list[dict[str, Value]]) -> None:
    sources = [node.value for node in items(deck.settings.get("cards"))]
    if not (sources and isinstance(sources[-1], str)):
        _add_to_tree(editing, None, ["decks", deck.name, "cards"], deck, rows)
        return
    name, part = split_part(sources[-1])
    if (path := editing.path(name)).suffix.lower() not in FORMATS:
        raise Refusal(f"Add the first card in {sources[-1]}. The page follows when you save.")
    if reason := editing.reading.locks.of_file(deck.name, path):
        raise Refusal(reason)
    if path.suffix.lower() not in TABLES:
        _add_to_tree(editing, name, [part] if part else [], deck, rows)
        return
    table = CsvCards(editing.text(path), deck.labels).started()
    names = NewNames(deck, None, table.headings)
    editing.write(path, table.with_rows(None, [names.filled_in(row) for row in rows]))


def _add_to_tree(
    editing: Editing, file: str | None, path: list[str], deck: Deck, rows: list[dict[str, Value]]
) -> None:
    tree, names = settings_tree(editing, file), NewNames(deck, None)
    node = tree.node_at(steps := tree.resolved(path))
    if node and isinstance(node.value, dict) and "cards" in node.value:
        node, steps = node.value["cards"], [*steps, "cards"]
    cards = [names.filled_in(row) for row in rows]
    if node and node.value and isinstance(node.value, dict):  # Only what cards share is left.
        keyed = {card.pop("name"): card for card in cards}
        below = [*steps, list(node.value)[-1]]
        editing.write(tree.source.path, TreeBatch(tree.source).with_entries(below, keyed))
        return
    changed = tree.with_items(steps, len(node.value) if node else 0, cards)
    editing.write(tree.source.path, changed.source)
