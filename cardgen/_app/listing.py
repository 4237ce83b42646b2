"""The cards as cardgen reads them."""

from typing import NamedTuple

from cardgen._app.requests import FORCE, CardChoice, sound
from cardgen._core.options import Request
from cardgen._core.values import show, to_json
from cardgen._model.game import Card, Deck, Game

_MOST_COLUMNS = 5
_LONGEST_CELL = 24


class ListRequest(Request):
    cards: CardChoice = CardChoice()
    force: bool = FORCE


class CardList(NamedTuple):
    cards: list[Card]
    decks: dict[str, Deck]
    """Those that have any of the cards, each with only these."""

    def as_json(self) -> dict[str, object]:
        return {"cards": [_listed_card(card, self.decks[card.deck]) for card in self.cards]}


def list_cards(game: Game, request: ListRequest) -> CardList:
    from cardgen._data.selection import select_cards

    cards = select_cards(sound(game, request.force), *request.cards.within(game))
    decks = (d.with_cards([c for c in cards if c.deck == d.name]) for d in game.decks.values())
    return CardList(cards, {deck.name: deck for deck in decks if deck.cards})


def short_fields(deck: Deck) -> list[str]:
    """The first few fields that are worth a column in a narrow table."""
    keys, ids = [], [card.id for card in deck]
    for key in deck.labels:
        texts = [show(card[key]) for card in deck]
        if key != deck.copies_field and texts != ids and 0 < max(map(len, texts)) <= _LONGEST_CELL:
            keys.append(key)
    return keys[:_MOST_COLUMNS]


def _listed_card(card: Card, deck: Deck) -> dict[str, object]:
    fields = {key: to_json(value) for key, value in card.fields.items() if key != deck.copies_field}
    return {"deck": card.deck, "id": card.id, "copies": card.copies, "fields": fields}
