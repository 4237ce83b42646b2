"""A game's trades and goods, gathered from its cards."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from cardgen._core.findings import Findings
from cardgen._core.source import Location, Node
from cardgen._core.values import field_key
from cardgen._data.section import Section, items, read_number, scalar
from cardgen._model.game import Card, Deck, Game
from cardgen._model.trade import Bundle, Trade, show_bundle

ECONOMY_KEYS = ("supply", "products")


@dataclass(frozen=True, eq=False)
class TradeUse:
    """One way to use a trade."""

    card: Card
    location: Location
    give: Bundle
    get: Bundle

    @cached_property
    def cost(self) -> Counter[str]:
        return _counts_by_good(self.give)

    @cached_property
    def gain(self) -> Counter[str]:
        return _counts_by_good(self.get)

    @property
    def change(self) -> dict[str, int]:
        return {good: self.gain[good] - self.cost[good] for good in (*self.cost, *self.gain)}

    def at_least_as_good_as(self, other: "TradeUse") -> bool:
        return self.cost <= other.cost and self.gain >= other.gain

    def __str__(self) -> str:
        return f"{show_bundle(self.give)} → {show_bundle(self.get)}"


@dataclass
class Good:
    name: str
    stock: float = math.inf
    """How many exist."""
    supplied: bool = False
    """True if players come by it without trading."""
    card: Card | None = None
    location: Location | None = None


@dataclass
class Economy:
    offers: list[TradeUse]
    goods: dict[str, Good] = field(default_factory=dict)
    """Those that are cards or are declared, by key."""

    def name_of(self, key: str) -> str:
        amounts = (amount for offer in self.offers for amount in (*offer.give, *offer.get))
        return next(amount.good for amount in amounts if field_key(amount.good) == key)


def economy_of(game: Game, findings: Findings) -> Economy:
    economy = Economy([offer for deck in game.decks.values() for offer in _offers(deck)])
    spent = {good for offer in economy.offers for good in offer.cost}
    traded = spent | {good for offer in economy.offers for good in offer.gain}
    for deck in game.decks.values():
        names = {field_key(_good_name(card)) for card in deck}
        # A deck is a supply if most of it can be spent. Cards that hold trades are often named
        # after a good without being one.
        if names & traded and not _trade_fields(deck):
            _add_deck(economy, deck, supplied=2 * len(names & spent) >= len(names))
    section = Section(game.settings.get("economy"), "'economy'", ECONOMY_KEYS, findings)
    for key in ECONOMY_KEYS:
        for entry in items(section.get(key)):
            with findings.catching(entry.location):
                _declare(economy, game, entry, supplied=key == "supply")
    return economy


def _declare(economy: Economy, game: Game, entry: Node, supplied: bool) -> None:
    """An entry is a deck, a good, or goods with their numbers."""
    if isinstance(entry.value, dict):
        stocks = {
            name: read_number(scalar(node, f"'{name}'")) for name, node in entry.value.items()
        }
    elif (name := scalar(entry, "a deck or good")) in game.decks:
        _add_deck(economy, game.decks[name], supplied)
        return
    else:
        stocks = {name: math.inf}
    for name, stock in stocks.items():
        economy.goods[field_key(name)] = Good(name, stock, supplied, None, entry.location)


def _add_deck(economy: Economy, deck: Deck, supplied: bool) -> None:
    goods: dict[str, Good] = {}
    for card in deck:
        good = Good(_good_name(card), 0, supplied, card, card.location)
        goods.setdefault(field_key(good.name), good).stock += card.copies
    economy.goods |= goods


def _good_name(card: Card) -> str:
    return card.shown_name or card.id


def _trade_fields(deck: Deck) -> list[str]:
    return [
        key for key, spec in deck.specs.items() if "trade" in (spec.type, spec.of and spec.of.type)
    ]


def _offers(deck: Deck) -> list[TradeUse]:
    return [
        TradeUse(card, card.location_of(key), give, get)
        for key in _trade_fields(deck)
        for card in deck
        for trade in (card[key] if isinstance(card[key], list) else [card[key]])
        if isinstance(trade, Trade)
        for give in trade.give
        for get in trade.get
    ]


def _counts_by_good(bundle: Bundle) -> Counter[str]:
    counts: Counter[str] = Counter()
    for amount in bundle:
        counts[field_key(amount.good)] += amount.count
    return counts
