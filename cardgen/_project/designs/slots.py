"""Which of a deck's columns fill a design's slots."""

import re

from cardgen._core.values import field_key
from cardgen._data.role_finder import is_note
from cardgen._model.game import Deck
from cardgen._project.designs.catalogue import Design

Filling = dict[str, list[str]]
"""Each slot's fields, by their keys. An empty slot is left out."""
_ROLES = {"picture": "art", "answer": "back"}
_ANSWERS = [
    field_key(name)
    for name in ("answer", "correct answer", "solution", "antwort", "réponse", "respuesta")
]
_CHOICE = re.compile(r"((option|choice|answer)_?)?[a-f]|(option|choice|answer)_?[1-6]")
_LONGEST_NUMBER, _LONGEST_CAPTION = 3, 10
_LEAST_LINE = 32
"""However short a line is, it takes the room of this many characters."""


def fill_slots(design: Design, deck: Deck) -> Filling:
    filling = _as_quiz(deck) if "answer" in design.slots else {}
    taken = {key for keys in filling.values() for key in keys}
    for slot in design.slots:
        if slot not in filling:
            keys = _by_role(deck, slot)
            filling[slot] = [key for key in keys if key not in taken or slot == "color"]
    for slot, other in design.stand_ins.items():
        if not filling[slot]:
            filling[slot], filling[other] = filling[other], []
    for slot in (slot for slot in design.slots if not filling[slot]):
        filling[slot] = _by_content(slot, not_shown(deck, filling), design, deck)
    return {slot: filling[slot] for slot in design.slots if filling[slot]}


def not_shown(deck: Deck, filling: Filling) -> list[str]:
    """Those that the deck hides, its copies and its backs were never meant to be."""
    meant = {*deck.shown, *deck.text_fields, *(k for r, k in deck.roles.items() if r != "back")}
    shown = {key for slot, keys in filling.items() if slot != "color" for key in keys}
    shown.update(set(filling.get("color", ())) - set(deck.shown))  # "Red" is also a word.
    return [key for key in deck.labels if key in meant - shown]


def _as_quiz(deck: Deck) -> Filling:
    """Ahead of the roles, which may have taken an answer for the title."""
    free = not_shown(deck, {})
    answers = [key for key in free if key in _ANSWERS][:1]
    found = {"answer": answers, "details": list(filter(_CHOICE.fullmatch, free))}
    return {slot: keys for slot, keys in found.items() if keys}


def _by_role(deck: Deck, slot: str) -> list[str]:
    if slot == "text":
        return list(deck.text_fields)
    key = deck.roles.get(_ROLES.get(slot, slot))
    key = key or (deck.roles.get("type") if slot == "color" else None)
    return [key] if key else []


def _by_content(slot: str, free: list[str], design: Design, deck: Deck) -> list[str]:
    longest = deck.longest
    free = [key for key in free if key not in (deck.roles.get("art"), deck.roles.get("title"))]
    short = [key for key in free if 0 < longest[key] <= _LONGEST_NUMBER and key in deck.shown]
    if slot == "cost" and not design.room and "stat1" not in design.slots:
        return short[:1]  # A tile's one number need not be a cost.
    if slot.startswith("stat"):
        return [key for key in short if len(deck.labels[key]) <= _LONGEST_CAPTION][:1]
    lines, room = [], design.room
    for key in sorted(free, key=is_note) if slot == "details" else ():
        if (length := max(len(deck.labels[key]) + longest[key], _LEAST_LINE)) <= room:
            lines.append(key)
            room -= length
    return [key for key in free if key in lines]
