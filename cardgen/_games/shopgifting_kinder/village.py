"""The cards on the table, and what each player's Improvements let them do."""

from collections import Counter

from cardgen.playtest import Piece, Pile, Table

from .rulings import rulings_of

# What the table remembers, by player. The first two are known to all.
SHOWN = "Market cards shown"
SEEN_IN_HAND = "Items seen going into hands"
PEEKED = "Market cards last seen"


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
        self.rulings = rulings_of(table.params)
        self.shown: list[list[Piece]] = [[] for _ in table.seats]
        self.seen_in_hand: list[list[Piece]] = [[] for _ in table.seats]
        table.facts[SHOWN] = dict(zip(table.names, self.shown, strict=True))
        table.facts[SEEN_IN_HAND] = dict(zip(table.names, self.seen_in_hand, strict=True))
        self.spent: list[list[Piece]] = [[] for _ in table.seats]
        """The Improvements that each player has used since their turn last began."""
        self.refusals = [0] * table.players
        """Made with an Improvement that allows several, and is not yet used up."""

    def hand_over(self, item: Piece, source: Pile, seat: int) -> None:
        """Put an Item into a hand, in sight of all."""
        source.move(item, self.hands[seat])
        self.seen_in_hand[seat].append(item)

    def take_from_hand(self, seat: int, item: Piece, to: Pile) -> None:
        self.hands[seat].move(item, to)
        if item in self.seen_in_hand[seat]:
            self.seen_in_hand[seat].remove(item)

    def show(self, market_card: Piece, holder: int | None) -> None:
        """All see that a player holds this Market card, or that nobody does."""
        for cards in self.shown:
            if market_card in cards:
                cards.remove(market_card)
        if holder is not None:
            self.shown[holder].append(market_card)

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

    def offered(self, seat: int) -> list[Piece]:
        """The Market cards that a player has on sale."""
        return [card for card in self.shops[seat] if card.deck == "market"]

    def has_room_for_item(self, seat: int) -> bool:
        gives_way = self.rulings.unsold_market_card == "gives-way"
        return self.shop_room(seat) > 0 or (gives_way and bool(self.offered(seat)))

    def has_room_for_market_card(self, seat: int) -> bool:
        if self.table.params.market_swap == "none":
            return False
        most = self.rulings.market_cards_on_sale
        return not 0 < most <= len(self.offered(seat)) and self.shop_room(seat) > 0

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
