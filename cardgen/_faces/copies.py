"""The order in which copies are printed."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

from cardgen._model.game import Card

T = TypeVar("T")


def every_copy(parts: Iterable[T], card_of: Callable[[T], Card]) -> list[T]:
    """The parts of one copy stay together: 1, 2, 3, and then 1, 2, 3 again."""

    def key(part: T) -> tuple[str, str, int]:
        card = card_of(part)
        return card.deck, card.id, card.copies

    return [part for (*_, copies), own in groupby(parts, key) for part in list(own) * copies]
