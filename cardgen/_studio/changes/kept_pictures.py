"""A card that has its picture by its title keeps it under another title."""

from collections.abc import Iterator, Sequence

from cardgen._core.values import field_key
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.editing import Change
from cardgen._studio.messages import Value
from cardgen._studio.reading.reading import Reading, value_at


class KeptPictures:
    """While a title is typed it may pass through other pictures' names, as Fire in Fireball.

    So the picture to keep is the one that the card had when that typing began.
    """

    def __init__(self) -> None:
        self._group: str | None = None
        self._at_first: dict[str, str] = {}

    def added_to(
        self, changes: Sequence[Change], reading: Reading, group: str | None
    ) -> list[Change]:
        if group is None or group != self._group:
            self._group, self._at_first = group, {}
        typed = {
            (change.card, field_key(change.path[0])): change.value
            for change in changes
            if isinstance(change, SetValue) and len(change.path) == 1
        }
        return [*changes, *self._keeping(typed, reading)]

    def _keeping(self, typed: dict[tuple[str, str], Value], reading: Reading) -> Iterator[SetValue]:
        for (key, field), title in typed.items():
            card = reading.cards.get(key)
            if card is None or not isinstance(title, str):
                continue
            deck = reading.source.decks[card.deck]
            art = deck.roles.get("art", field)
            if not deck.art_by_title or field != deck.roles["title"] or art == field:
                continue
            if (key, art) in typed or art in reading.locks.of_fields(card):
                continue
            cell = value_at(card, [art])
            picture = self._at_first.setdefault(key, "" if cell else card.found_art)
            if picture and cell in ("", picture) and title != value_at(card, [field]):
                has_own = reading.game.folders.pictures.called(title.strip())
                yield SetValue(key, [art], cell, "" if has_own else picture)
