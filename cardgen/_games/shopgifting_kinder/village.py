"""The cards on the table, and what each player's Improvements let them do."""

from collections import Counter

from cardgen.playtest import Piece, Table


class Village:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.items = table.pile("Item deck", table.deck("items"), hidden=True)
        self.market_deck = table.pile("Market deck", table.deck("market"), hidden=True)
        self.supply = table.pile("Improvements", table.deck("improvements"))
        self.discards = table.pile("discards")
        self.hands = table.piles("hand", hidden=True)
        self.markets = table.piles("Market cards", hidden=True)
        self.shops = table.piles("shop")
        self.built = table.piles("built")
        self.named = {card.name: card for card in (*self.items, *self.supply)}
        self.spent: list[list[Piece]] = [[] for _ in table.seats]
        """The Improvements that each player has used since their turn last began."""
        self.refusals = [0] * table.players
        """Made with an Improvement that allows several, and is not yet used up."""

    def working(self, seat: int) -> list[Piece]:
        built = self.built[seat]
        return list(built if self.table.params.powers_stack else dict.fromkeys(built))

    def ready(self, seat: int) -> list[Piece]:
        """The Improvements whose power has not been used up."""
        cards = self.working(seat)
        for card in self.spent[seat]:
            cards.remove(card)
        return cards

    def exhaust(self, seat: int, card: Piece) -> None:
        self.spent[seat].append(card)
        self.table.event(f"power:{card.power.effect}")

    def total(self, seat: int, effect: str) -> int:
        return sum(card.power.amount for card in self.working(seat) if card.power.effect == effect)

    def shop_room(self, seat: int) -> int:
        size: int = self.table.params.shop_size + self.total(seat, "shop-size")
        return size - len(self.shops[seat])

    def score(self, seat: int) -> dict[str, int]:
        """A player's points, by where they come from."""
        params, shop = self.table.params, self.shops[seat]
        extra: Counter[str] = Counter()
        for card in self.working(seat):
            if card.power.effect == "score-good":
                extra[card.power.good] += card.power.amount
        on_sale = [card for card in shop if card.deck == "items"]
        held = sorted((extra[card.name] for card in self.hands[seat]), reverse=True)
        held = held[: self.total(seat, "score-hand")]
        return {
            "Improvements": sum(card.value for card in self.built[seat]),
            "shop": params.item_score * len(on_sale)
            + params.market_card_score * (len(shop) - len(on_sale)),
            "score-hand": params.item_score * len(held),
            "score-good": sum(extra[card.name] for card in on_sale) + sum(held),
        }
