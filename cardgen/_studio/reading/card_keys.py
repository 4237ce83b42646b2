"""Keys by which the page knows cards, which last while a card's name is being typed."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from cardgen._model.game import Card

_MOST_GONE = 5000


class _Marks(NamedTuple):
    deck: str
    id: str
    content: Hashable
    file: Path
    position: int
    """Among the deck's cards."""


_LIKENESSES: tuple[Callable[[_Marks], Hashable], ...] = (
    lambda marks: (marks.deck, marks.content),
    lambda marks: (marks.deck, marks.id),
    lambda marks: (marks.file, marks.content),  # Its deck has been renamed.
)


class CardKeys:
    def __init__(self) -> None:
        self._present: dict[str, _Marks] = {}
        self._gone: dict[str, _Marks] = {}
        """Those may come back, by undo or when a broken file is mended."""

    def of(self, decks: list[list[tuple[Card, Hashable]]]) -> dict[str, Card]:
        """Takes each deck's cards in order, each with its content."""
        marks = {
            card: _Marks(card.deck, card.id, content, card.location.file, index)
            for cards in decks
            for index, (card, content) in enumerate(cards)
        }
        free, keys = self._gone | self._present, dict[Card, str]()

        def match(among: list[str], likeness: Callable[[_Marks], Hashable]) -> None:
            known = {likeness(free[key]): key for key in among if key in free}
            for card, own in marks.items():
                if card not in keys and (key := known.pop(likeness(own), None)):
                    keys[card] = key
                    del free[key]

        # Of two rows that are the same, each keeps its own key.
        match(list(self._present), lambda marks: (marks.deck, marks.content, marks.position))
        for likeness in _LIKENESSES:
            match(list(self._present), likeness)
        # A name that is being typed may pass through that of a card that has gone.
        if len(marks) == len(self._present):
            match(list(self._present), lambda marks: (marks.deck, marks.position))
        for likeness in _LIKENESSES:
            match(list(self._gone), likeness)
        taken = {*self._present, *self._gone}
        for card in (card for card in marks if card not in keys):
            key = f"{card.deck}/{card.id}"
            while key in taken:
                key += "+"
            taken.add(key)
            keys[card] = key
        self._present = {keys[card]: own for card, own in marks.items()}
        self._gone = dict(list(free.items())[-_MOST_GONE:])
        return {keys[card]: card for card in marks}
