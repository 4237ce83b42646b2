"""A card in words, for a player who cannot see it."""

from collections.abc import Iterator

from cardgen._core.values import Record
from cardgen._data.role_finder import is_note
from cardgen._export.plain_text import plain_text
from cardgen._model.game import Card, Game


def card_lines(game: Game, card: Card, name: str) -> Iterator[str]:
    """Its name and figures, then its text, each under the designer's own heading."""
    deck = game.decks[card.deck]
    title = plain_text(game, card, deck.roles.get("title"))
    text = plain_text(game, card, *deck.text_fields)
    keys = [deck.roles[role] for role in ("cost", "type") if role in deck.roles]
    # A map, such as a power, is for the rules to read. The text says the same to people.
    keys += [k for k in deck.shown if not is_note(k) and not (text and isinstance(card[k], Record))]
    values = {deck.labels[key]: plain_text(game, card, key) for key in keys}
    figures = "; ".join(f"{heading}: {value}" for heading, value in values.items() if value)
    name = name if title in name else f"{title} ({name})"
    yield f"{name} - {figures}" if figures else name
    if text:
        heading = deck.labels[deck.text_fields[0]] if len(deck.text_fields) == 1 else "Text"
        yield f"  {heading}: {text}"
