"""Names and ids for new cards, which no other card of the deck has."""

from collections.abc import Mapping

from cardgen._core.values import field_key, show
from cardgen._data.identity import name_keys_of
from cardgen._model.game import Card, Deck, with_left_out
from cardgen._studio.messages import Value


class NewNames:
    def __init__(self, deck: Deck, like: Card | None, headings: list[str] | None = None) -> None:
        """An empty deck has no card to go by, but may have a table's headings."""
        self._labels = {field_key(name): name for name in headings} if headings else deck.labels
        present = list(like.nodes if like else self._labels if headings else ["name"])
        wanted = ("id", *name_keys_of(self._labels, deck.settings.get("roles")))
        keys = [key for key in wanted if key in present] or present[:1]
        cards = with_left_out(deck)
        self._taken = {key: {show(card.fields.get(key)) for card in cards} for key in keys}
        self._id = show(like["id"]) if like else "1"

    def filled_in(self, values: Mapping[str, Value]) -> dict[str, Value]:
        given = {field_key(name): value for name, value in values.items() if value}
        labels = {field_key(name): name for name in values} | self._labels
        fresh = {
            key: given.get(key) or self._unused(key, self._id if key == "id" else "New card")
            for key in self._taken
        }
        return {labels.get(key, key): value for key, value in (fresh | given).items()}

    def of_copy(self, card: Card) -> dict[str, str]:
        return {self._labels[key]: self._unused(key, show(card[key])) for key in self._taken}

    def _unused(self, key: str, wanted: str) -> str:
        taken = self._taken[key]
        if wanted.isdecimal() and wanted in taken:
            wanted = str(max(int(text) for text in taken if text.isdecimal()) + 1)
        numbered = (f"{wanted} {number}" for number in range(2, len(taken) + 3))
        taken.add(name := next(name for name in (wanted, *numbered) if name not in taken))
        return name
