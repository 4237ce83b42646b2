"""How two states of a game differ, card by card and field by field."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen._reprint.edited_cards import earlier_keys, renamed_keys
from cardgen._reprint.record import Entry, Key, Table
from cardgen._reprint.reprint import reprint_for


class FieldChange(NamedTuple):
    field: str
    old: str
    new: str


@dataclass(frozen=True)
class CardChange:
    deck: str
    card: str
    kind: str
    """added, removed or changed."""
    fields: list[FieldChange]
    looks_different: bool
    to_print: int
    to_take_out: int
    """Both count printed cards, so each part of a card that continues."""
    was: str | None = None
    """Its earlier id, if the change gave it another."""

    @property
    def earlier_key(self) -> Key:
        return self.deck, self.was or self.card

    @property
    def is_renamed(self) -> bool:
        return any((each.old, each.new) == (self.was, self.card) for each in self.fields)

    @property
    def verdict(self) -> str:
        if self.is_renamed:
            return "renamed" if self.looks_different else "renamed, but looks the same"
        if self.kind != "changed":
            return self.kind
        if not self.looks_different:
            has_work = self.to_print or self.to_take_out
            return "copies changed" if has_work else "changed, but looks the same"
        is_own = any(each.field != "copies" for each in self.fields)
        return "changed" if is_own else "its layout, art or a param changed"

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"fields": [each._asdict() for each in self.fields]}


def changes_between(old: Table, new: Table, *, joins_renames: bool = True) -> list[CardChange]:
    """Scripts know a card by its name, so to them a renamed card is one removed and one added."""
    reprint, changes = reprint_for(old, new), []
    earlier = earlier_keys(old, new)
    earlier |= renamed_keys(old, new, earlier) if joins_renames else {}
    still_there = {*new, *earlier.values()}
    for key in (*new, *(key for key in old if key not in still_there)):
        old_key = earlier.get(key, key)
        before, after = old.get(old_key), new.get(key)
        if before != after:
            kind = "changed" if before and after else "added" if after else "removed"
            differs = not (before and after and before.revision == after.revision)
            counts = (
                reprint.to_print.get(key, 0) * (after.parts if after else 0),
                reprint.to_take_out.get(old_key, 0) * (before.parts if before else 0),
            )
            fields, was = _field_changes(before, after), old_key[1] if key in earlier else None
            changes.append(CardChange(*key, kind, fields, differs, *counts, was))
    return changes


def _field_changes(before: Entry | None, after: Entry | None) -> list[FieldChange]:
    old, new = (
        dict(_leaves(entry.fields, "")) | {"copies": str(entry.copies)} if entry else {}
        for entry in (before, after)
    )
    pairs = (FieldChange(path, old.get(path, ""), new.get(path, "")) for path in new | old)
    return [pair for pair in pairs if pair.old != pair.new]


def _leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list) and all(isinstance(item, str) for item in value):
        yield path, ", ".join(value)
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(item, f"{path}.{key}" if path else str(key))
