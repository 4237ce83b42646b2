"""What makes a card the same card, whatever row it is on."""

import hashlib
from collections import Counter
from collections.abc import Mapping

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.urgency import give_way
from cardgen._core.values import field_key, is_filled, show
from cardgen._core.wording import Worded, excerpt
from cardgen._data.headings import ROLE_NAMES
from cardgen._model.game import NAME_KEYS, Card

_PLAIN_NAMES = ("name", "card_name", "cardname", "title")


def name_keys_of(labels: Mapping[str, str], roles: Node | None) -> tuple[str, ...]:
    """Goes by headings alone: a guess from the values could change as cards are added."""
    stated = roles.value.get("title") if roles and isinstance(roles.value, dict) else None
    usual = [key for key in _PLAIN_NAMES if key in labels or key in NAME_KEYS]
    if labels.keys().isdisjoint(usual):
        usual += [key for key in ROLE_NAMES["title"] if key in labels][:1]
    return tuple(dict.fromkeys([field_key(show(stated.value)), *usual] if stated else usual))


def base_id(card: Card, id_fields: list[str], copies_field: str | None) -> str:
    return _given_id(card, id_fields) or card.shown_name or _digest(card, copies_field)


def merge_and_name(
    cards: list[Card], id_fields: list[str], copies_field: str | None, findings: Findings
) -> list[Card]:
    """Add up identical rows, and give every card that remains an id of its own."""
    distinct: dict[object, Card] = {}
    for card in cards:
        # A row with an id of its own is never merged: repeating the id is a mistake.
        key = card if "id" in card else _content(card, copies_field)
        first = distinct.setdefault(key, card)
        if first is not card:
            first.repeats += [card.location] if first.copies and card.copies else []
            if card.location != first.location:
                first.merged += ((card.location, card.nodes),)
            first.copies += card.copies
            if copies_field:
                first.fields[copies_field] = first.copies
    merged = list(distinct.values())
    for card in merged:
        card.id = base_id(card, id_fields, copies_field)
    uses = Counter(card.id for card in merged)
    first_with: dict[str, Card] = {}
    for card in merged:
        if not _given_id(card, id_fields):
            if uses[card.id] > 1:
                card.id += f"~{_digest(card, copies_field)}"
        elif (first := first_with.setdefault(card.id, card)) is not card:
            message = f"the id {excerpt(card.id)} is already used " + Worded(
                f"at {first.location}", f"by {first.shown_name or 'another card'}"
            )
            hint = "Give each card its own id. For several of one card, use copies."
            findings.add("duplicate-id", message, card.location_of("id"), hint, card=card)
    return merged


def _given_id(card: Card, id_fields: list[str]) -> str:
    if is_filled(own := card.fields.get("id")):
        return show(own)
    parts = [card.fields.get(key) for key in id_fields]
    return "-".join(show(part) for part in parts if is_filled(part))


def _content(card: Card, copies_field: str | None) -> tuple[tuple[str, str], ...]:
    give_way()
    shown = ((key, show(value)) for key, value in card.fields.items() if key != copies_field)
    return tuple(sorted(pair for pair in shown if pair[1]))


def _digest(card: Card, copies_field: str | None) -> str:
    return hashlib.sha256(ascii(_content(card, copies_field)).encode()).hexdigest()[:8]
