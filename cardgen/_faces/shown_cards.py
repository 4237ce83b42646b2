"""Which card a <face> names."""

from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._model.game import Card, Game


def shown_card(game: Game, own_deck: str | None, name: str) -> Card:
    """'deck/card', or a card of the same deck, or of just one other."""
    deck_name, slash, rest = (part.strip() for part in name.partition("/"))
    deck = game.decks.get(deck_name) if slash else None
    if card := None if deck is None else deck.find(rest):
        return card
    if own_deck is not None and (card := game.decks[own_deck].find(name)):
        return card
    found = [card for each in game.decks.values() if (card := each.find(name))]
    if len(found) == 1:
        return found[0]
    if found:
        message = f"there is a card {excerpt(name)} in {listed(repr(each.deck) for each in found)}"
        hint = f"Name its deck too, as in {found[0].deck}/{name}."
        raise Problem("unknown-card", message, hint, culprit=name)
    # A deck's name may hold a slash itself, and XML turns a line break in an id into a space.
    for card in game.cards:
        if f"{card.deck}/{card.id}".split() == name.split():
            return card
    known = [f"{each.deck}/{each.id}" if slash else each.id for each in game.cards]
    message = f"there is no card {excerpt(name)} to show"
    raise Problem("unknown-card", message, suggest(name, known), culprit=name)
