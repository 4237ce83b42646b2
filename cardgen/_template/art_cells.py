"""The filters `picture` and `icon`, for a column that may hold either."""

from cardgen._core.values import Text, show
from cardgen._model.game import Card, Deck


def picture_in(value: object, card: Card, deck: Deck) -> Text:
    """The file that it names, or that was found for it. Empty if it is an icon's name."""
    if card.found_art and _is_cell(value, card, deck, "art"):
        return Text(card.found_art)
    return Text(name if "." in (name := _name(value, card, deck)) else "")


def icon_in(value: object, card: Card, deck: Deck, otherwise: object) -> Text:
    if picture_in(value, card, deck):
        return Text("")
    return Text(_name(value, card, deck) or show(otherwise))


def _name(value: object, card: Card, deck: Deck) -> str:
    """A title stands for a picture only once that has been found."""
    is_title = deck.roles.get("art") == deck.roles.get("title")
    return "" if is_title and _is_cell(value, card, deck, "title") else show(value).strip()


def _is_cell(value: object, card: Card, deck: Deck, role: str) -> bool:
    return role in deck.roles and show(value) == show(card[deck.roles[role]])
