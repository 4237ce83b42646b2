"""What everyone at the table has seen, and could remember. The bots read it as `view.facts`."""

from collections.abc import Sequence

from cardgen.playtest import Piece, Table

from . import words
from .powers import is_money


class Ledger:
    def __init__(self, table: Table) -> None:
        self.money: list[list[Piece]] = [[] for _ in table.seats]
        """The Money that each player is sure to hold."""
        self.items: list[list[Piece]] = [[] for _ in table.seats]
        """The Items that each has gained, and has not been seen to spend."""
        self.counts = {name: [0] * table.players for name in words.COUNTS}
        table.facts.update({words.MONEY_SEEN: self.money, words.ITEMS_SEEN: self.items})
        table.facts.update(self.counts)

    def count(self, name: str, seat: int, amount: int = 1) -> None:
        self.counts[name][seat] += amount

    def gained(self, seat: int, card: Piece) -> None:
        (self.money if is_money(card) else self.items)[seat].append(card)

    def lost(self, seat: int, cards: Sequence[Piece]) -> None:
        for card in cards:
            seen = (self.money if is_money(card) else self.items)[seat]
            if card in seen:
                seen.remove(card)

    def lost_unseen(self, seat: int, cards: int) -> None:
        """Any of the Money may have gone, so only a value held more often than this is sure."""
        self.lost(seat, [*dict.fromkeys(self.money[seat])] * cards)
