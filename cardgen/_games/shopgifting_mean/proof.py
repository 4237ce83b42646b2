"""Whether counting cards could prove a lie. It serves the report, and no player is told."""

from collections.abc import Sequence
from itertools import combinations

from cardgen.playtest import Piece

from .powers import face_value, is_money, payment_value


class Ceilings:
    """The most that each of one player's Money cards can be, for all that the table has seen."""

    def __init__(self) -> None:
        self.coins: list[Piece] = []  # From the lowest up.

    def add(self, coin: Piece) -> None:
        self.coins.append(coin)
        self.coins.sort(key=face_value)

    def remove(self, coin: Piece | None) -> None:
        """The card that left, or None if it was not seen: it may then have been the lowest."""
        for ceiling in self.coins:
            if coin is None or ceiling.value >= coin.value:
                self.coins.remove(ceiling)
                return

    def could_pay(self, item: Piece, cards: int, held: Sequence[Piece], plain_item: int) -> bool:
        """The counter is taken to know which Items are `held`, which can only help a proof."""
        goods = [card for card in held if not is_money(card)]
        vouchers = [card for card in goods if card.power and card.power.kind == "pay"]
        others = [card for card in goods if card not in vouchers]
        plain = sorted(
            [*self.coins, *others], key=lambda c: -c.value if is_money(c) else -plain_item
        )
        return any(
            payment_value([*some, *plain[: cards - count]], item, plain_item) >= item.price
            for count in range(min(cards, len(vouchers)) + 1)
            for some in combinations(vouchers, count)
        )
