"""What one card's value means in the light of the same field on the other cards."""

from cardgen._core.model import NAME_KEYS, Card
from cardgen._core.values import EMPTY, TRUTH_WORDS, Record, field_key
from cardgen._data.rows import Row


def yes_no_fields(rows: list[Row]) -> set[str]:
    """Fields in which yes and no are truths. Among names or answers, 'No' is only a word."""
    words: set[str] = set(NAME_KEYS)
    for row in rows:
        for key, node in row.nodes.items():
            typed = node.value
            if isinstance(typed, str) and typed and typed.lower() not in TRUTH_WORDS:
                words.add(key)
    return {key for row in rows for key in row.nodes} - words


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
            if value is not EMPTY and isinstance(value, list | Record):
                visit(value, (key,))
