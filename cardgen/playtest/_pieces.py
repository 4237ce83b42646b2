"""Cards as rules see them, and the piles that they lie in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from cardgen._core.values import field_key


class MissingField(KeyError):
    """Has the `obj` and `name` of an AttributeError, so that both get the same advice."""

    def __init__(self, obj: Fields, name: str) -> None:
        super().__init__(name)
        self.obj, self.name = obj, name


class Fields:
    """Plain values, read as `fields.name` or `fields["any name"]`. An empty one is None."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            setattr(self, field_key(name), value)

    def __getitem__(self, name: object) -> Any:
        try:
            return vars(self)[field_key(str(name))]
        except KeyError:
            raise MissingField(self, field_key(str(name))) from None

    def __repr__(self) -> str:
        return repr(vars(self))

    if TYPE_CHECKING:  # At run time this hook would slow down every field that does exist.

        def __getattr__(self, name: str) -> Any: ...


class Piece(Fields):
    """A card in play. Its copies are one object, so nobody can tell them apart."""

    def __init__(self, deck: str, card_id: str, order: int, values: Mapping[str, Any]) -> None:
        super().__init__({"id": card_id, "deck": deck, **values})
        # A card may have fields of its own called id and deck, so the engine keeps these.
        self._key = (deck, card_id)
        self._order = order
        self._label = card_id

    def __repr__(self) -> str:
        return self._label


class Pile(list[Piece]):
    """A list of cards in one place. The top card is the last."""

    __slots__ = ("face_down", "hidden", "mixed", "name", "owner")

    def __init__(
        self,
        name: str,
        cards: Iterable[Piece],
        owner: int | None,
        hidden: bool,
        mixed: bool,
        face_down: bool = False,
    ) -> None:
        self += cards
        self.name = name
        self.owner = owner
        self.hidden = hidden or face_down
        self.face_down = face_down
        self.mixed = mixed

    def move(self, card: Piece, to: Pile) -> None:
        """Put `card` on top of another pile."""
        self.remove(card)
        to.append(card)

    def deal(self, count: int, to: Pile) -> None:
        """Move the top `count` cards to another pile, or as many as there are."""
        if count > 0:
            to.extend(self[-count:])
            del self[-count:]


def open_to(pile: Pile, seat: int) -> bool:
    return not pile.hidden or (pile.owner == seat and not pile.face_down)


def describe(value: object) -> str:
    """Any option, fact or pile in words."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return "; ".join(f"{describe(k)}: {describe(v)}" for k, v in value.items()) or "none"
    if isinstance(value, list) or type(value) is tuple:
        return ", ".join(map(describe, value)) or "none"
    return "none" if value is None else str(value)
