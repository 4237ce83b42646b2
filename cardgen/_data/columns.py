"""What one card's value means in the light of the same field on the other cards."""

from collections import defaultdict

from cardgen._core.truths import are_truths
from cardgen._core.values import Record, field_key
from cardgen._data.rows import Row
from cardgen._model.game import NAME_KEYS, Card


def yes_no_fields(rows: list[Row]) -> set[str]:
    """Fields in which yes and no are truths. Among names or answers, 'No' is only a word."""
    words: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        for key, node in row.nodes.items():
            words[key].add(node.value if isinstance(node.value, str) else "")
    return {key for key in words.keys() - NAME_KEYS if are_truths(words[key] - {""})}


def share_siblings(cards: list[Card]) -> None:
    """Tell each mapping which keys the same field has on other cards."""
    keys_at: dict[tuple[str, ...], set[str]] = {}

    def visit(value: object, path: tuple[str, ...]) -> None:
        if isinstance(value, list):
            for item in value:
                visit(item, path)
        elif isinstance(value, Record):
            keys = keys_at.setdefault(path, set())
            keys.update(value.siblings, map(field_key, value))
            value.siblings = keys
            for key, item in value.items():
                visit(item, (*path, key))

    for card in cards:
        for key, value in card.fields.items():
            if not isinstance(value, str):
                visit(value, (key,))
