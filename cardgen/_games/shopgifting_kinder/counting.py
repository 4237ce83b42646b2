"""What a player can count from the table, and from what has been shown or told to them."""

from collections import Counter

from cardgen.playtest import Piece, View

from .prices import offers
from .village import PEEKED, SEEN_IN_HAND, SHOWN

_ENDLESS = 10  # The turns to plan for when nobody draws.


class Count:
    """It is taken once a turn."""

    def __init__(self, view: View, printed: Counter[str]) -> None:
        self.rivals = [seat for seat in range(view.players) if seat != view.seat]
        self.turns_left = _turns_left(view)
        """The player's own, after this one."""
        self.on_sale = {card.name for seat in self.rivals for card in view.cards("shop", seat)}
        self.piles = Counter(card.name for card in view.cards("Improvements"))

        seen = [*view.cards("discards"), *view.cards("hand"), *view.cards("shop")]
        in_hand = list(view.facts[SEEN_IN_HAND].values())
        for seat in self.rivals:
            seen += view.cards("shop", seat)
            seen += in_hand[seat]
        gone = Counter([card.name for card in seen])
        unseen = {good: max(0, copies - gone[good]) for good, copies in printed.items()}
        total = max(1, sum(unseen.values()))
        self.chances = {good: copies / total for good, copies in unseen.items()}
        """Of each good being the next Item drawn."""

        self.buys: set[str] = set()
        """The goods that some rival is known to price."""
        self.needs: dict[int, set[str]] = {seat: set() for seat in self.rivals}
        """The goods that each rival is known to build from."""
        peeked = view.secrets.get(PEEKED, {})
        for seat, (name, shown) in enumerate(view.facts[SHOWN].items()):
            if seat != view.seat:
                self._learn(seat, [*shown, *peeked.get(name, ())])

    def _learn(self, seat: int, market: list[Piece]) -> None:
        for card in market:
            for name, cost in offers(card):
                if name in self.chances:
                    self.buys.add(name)
                elif name in self.piles:
                    self.needs[seat].update(cost)


def _turns_left(view: View) -> int:
    draw: int = view.params.draw
    if not draw:
        return _ENDLESS
    # A round that has begun is finished, or else the deck must last until this seat's turn.
    before = view.players - 1 - (view.seat if view.params.finish_round else 0)
    return max(0, -((draw * before - view.count("Item deck")) // (draw * view.players)))
