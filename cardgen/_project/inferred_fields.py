"""Field declarations that the cards of a deck already satisfy."""

from collections.abc import Mapping

from cardgen._core.values import Bool, is_filled, is_number, show
from cardgen._model.game import Deck, with_left_out

_MOST_CHOICES = 12
_MOST_EXCEPTIONS = 3


def inferred_fields(deck: Deck) -> dict[str, dict[str, object]]:
    fields = {}
    for key, label in deck.labels.items():
        if key != deck.copies_field and deck.cards:
            values = [card[key] for card in with_left_out(deck)]
            filled = [value for value in values if is_filled(value) and show(value).strip()]
            optional = {"required": False} if len(filled) < len(values) else {}
            fields[label or key] = _type_settings(filled, key == deck.roles.get("type")) | optional
    return fields


def _type_settings(values: list[object], is_type: bool) -> dict[str, object]:
    for container, name in ((list, "list"), (Mapping, "map")):
        if any(isinstance(value, container) for value in values):
            return {"type": name} if all(isinstance(v, container) for v in values) else {}
    if values and all(isinstance(value, Bool) for value in values):
        return {"type": "bool"}
    numbers = [v for v in values if isinstance(v, int | float) and not isinstance(v, Bool)]
    words = list(dict.fromkeys(show(v) for v in values if isinstance(v, Bool) or not is_number(v)))
    is_few = len(words) <= _MOST_EXCEPTIONS and all(len(word) <= 4 for word in words)
    if numbers and is_few:
        kind = "int" if all(isinstance(number, int) for number in numbers) else "number"
        return {"type": kind, "also": words} if words else {"type": kind}
    # A slip such as car for Car would stay a choice long after it was mended.
    is_tidy = len({"".join(word.casefold().split()) for word in words}) == len(words)
    if (
        is_type
        and is_tidy
        and not numbers
        and 1 < len(words) <= min(_MOST_CHOICES, len(values) - 1)
    ):
        return {"type": "choice", "choices": words}
    return {"type": "text"}
