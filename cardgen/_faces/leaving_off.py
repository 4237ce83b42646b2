"""A sheet may have far more columns than a card has room for. The card then shows what fits."""

import bisect
import copy
from collections.abc import Callable

from cardgen._core.findings import Problem
from cardgen._core.values import is_filled, show
from cardgen._core.wording import SIZE_SETTING, Worded, in_words
from cardgen._layout.frame import Frame
from cardgen._model.game import Card, Deck

_SHORT = 12
_LEAST_SHARE = 0.85
"""Other fields are not worth rules that shrink below this share of the size they could have."""


def with_what_fits(
    deck: Deck, card: Card, front: Callable[[Deck], Frame]
) -> tuple[Deck, Problem] | None:
    """The deck with fewer `shown` fields. None if the card overflows even without any."""
    keys = [key for key in deck.shown if is_filled(card[key])]
    # A long note must not crowd out the figures that come after it.
    keys.sort(key=lambda key: len(show(card[key])) > _SHORT)

    def showing(count: int) -> Deck:
        fewer = copy.copy(deck)
        fewer.shown = [key for key in deck.shown if key in keys[:count]]
        return fewer

    if not keys or (bare := front(showing(0))).overflows:
        return None

    def is_crowded(count: int) -> bool:
        frame = front(showing(count))
        return bool(frame.overflows) or _shrink(frame) < _LEAST_SHARE * _shrink(bare)

    count = bisect.bisect_left(range(1, len(keys)), True, key=is_crowded)
    return showing(count), _problem(deck, card, keys[count:])


def _shrink(frame: Frame) -> float:
    return min((block.size / block.asked_size for block in frame.texts), default=1)


def _problem(deck: Deck, card: Card, left_off: list[str]) -> Problem:
    names = in_words([f"'{deck.labels[key]}'" for key in left_off], 60)
    message = f"the card has no room for all its fields, and leaves off {names}"
    hint = Worded(
        "Choose what to leave off with --hide, or with hide in game.yaml, "
        "or use larger cards, as with --card-size tarot.",
        f"Choose what to leave off in the design, or use larger cards. {SIZE_SETTING}",
    )
    return Problem("no-room", message, hint)
