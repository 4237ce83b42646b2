"""How the bots find a payment in their hand."""

from collections.abc import Sequence
from itertools import combinations

from cardgen.playtest import Piece

from .powers import effect, face_value, is_money, payment_value

Way = tuple[float, list[Piece]]
"""What some cards cost their owner in points, and the cards."""


class Wallet:
    def __init__(self, hand: Sequence[Piece], money_worth: float) -> None:
        self.money_worth = money_worth
        self.coins = sorted(filter(is_money, hand), key=face_value)
        self.vouchers = [c for c in hand if c.deck == "items" and c.power and c.power.kind == "pay"]
        self.sums: dict[int, tuple[Piece, ...]] = {0: ()}
        """Each total that the Money can make. Large cards go first: small ones pad a lie."""
        for coin in reversed(self.coins):
            for total, cards in list(self.sums.items()):
                if total < 16 and total + coin.value not in self.sums:
                    self.sums[total + coin.value] = (*cards, coin)
        self.totals = sorted(self.sums)

    def honest(self, item: Piece) -> Way | None:
        """The cheapest full payment."""
        best: Way | None = None
        for total in self.totals:
            if total and total >= item.price:
                best = self.money_worth * total, list(self.sums[total])
                break
        for voucher in self.vouchers:
            if voucher.price < item.price and effect(voucher) != "alibi":
                for total in self.totals:
                    cost, cards = self.money_worth * total + voucher.price, self.sums[total]
                    if best and cost >= best[0]:
                        break
                    if payment_value((voucher, *cards), item, 0) >= item.price:
                        best = cost, [voucher, *cards]
        return best

    def short(self, item: Piece) -> list[Way]:
        """The cheapest payment of each size that is too small, and those again with an alibi."""
        ways: list[Way] = []
        total = 0
        for count, coin in enumerate(self.coins[:4], 1):
            total += coin.value
            if total >= item.price:
                break
            ways.append((self.money_worth * total, self.coins[:count]))
        for alibi in self.vouchers:
            if effect(alibi) == "alibi":
                ways += [(cost + alibi.price, [alibi, *cards]) for cost, cards in [(0, []), *ways]]
        return ways


def cheapest_bail(hand: Sequence[Piece], owed: int, money_worth: float) -> Way | None:
    """Money, with an Item or two if need be."""
    wallet, ways = Wallet(hand, money_worth), []
    items = sorted((card for card in hand if not is_money(card)), key=face_value)
    for goods in (way for count in range(3) for way in combinations(items[:4], count)):
        price = sum(map(face_value, goods))
        total = next((total for total in wallet.totals if total + price >= owed), None)
        if total is not None:
            ways.append((money_worth * total + price, [*goods, *wallet.sums[total]]))
    return min(ways, key=lambda way: way[0], default=None)
