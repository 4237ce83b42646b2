"""How the bots find a payment in their hand."""

from collections.abc import Sequence
from itertools import combinations

from cardgen.playtest import Piece

from .powers import effect, face_value, is_money, payment_value

MONEY_WORTH = 0.7  # In points. Money scores nothing, and only so much of it can be spent.


class Wallet:
    def __init__(self, hand: Sequence[Piece]) -> None:
        self.coins = sorted(filter(is_money, hand), key=face_value)
        self.vouchers = [c for c in hand if effect(c) and c.power.kind == "pay"]
        self.sums: dict[int, tuple[Piece, ...]] = {0: ()}
        """Each total that the Money can make. Small cards are used first, as a liar's would be."""
        for coin in self.coins:
            for total, cards in list(self.sums.items()):
                if total < 16 and total + coin.value not in self.sums:
                    self.sums[total + coin.value] = (*cards, coin)
        self.totals = sorted(self.sums)

    def honest(self, item: Piece) -> tuple[float, list[Piece]] | None:
        """The cheapest full payment, and what it costs in points."""
        ways = []
        if total := next((total for total in self.totals if total >= max(1, item.price)), None):
            ways.append((MONEY_WORTH * total, list(self.sums[total])))
        for voucher in self.vouchers:
            if voucher.price < item.price and effect(voucher) != "alibi":
                for total in self.totals:
                    cards = [voucher, *self.sums[total]]
                    if payment_value(cards, item, 0) >= item.price:
                        ways.append((MONEY_WORTH * total + voucher.price, cards))
                        break
        return min(ways, key=lambda way: way[0], default=None)

    def short(self, item: Piece) -> tuple[float, list[Piece]] | None:
        """The cheapest payment that has enough cards to look full."""
        alibis = [card for card in self.vouchers if effect(card) == "alibi"][:1]
        count = max(1, -(-item.price // 4))
        cards = [*(alibis if item.price > 6 else ()), *self.coins][:count]
        if len(cards) < count:
            return None
        return sum(MONEY_WORTH * c.value if is_money(c) else c.price for c in cards), cards


def cheapest_bail(hand: Sequence[Piece], owed: int) -> tuple[float, list[Piece]] | None:
    """Money, with an Item or two if need be, and what that costs in points."""
    wallet, ways = Wallet(hand), []
    items = sorted((card for card in hand if not is_money(card)), key=face_value)[:3]
    for goods in (way for count in range(3) for way in combinations(items, count)):
        price = sum(map(face_value, goods))
        total = next((total for total in wallet.totals if total + price >= owed), None)
        if total is not None:
            ways.append((MONEY_WORTH * total + price, [*goods, *wallet.sums[total]]))
    return min(ways, key=lambda way: way[0], default=None)
