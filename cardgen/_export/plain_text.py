"""A card's rich text as plain words, for places that cannot draw it."""

from cardgen._core.findings import Problem
from cardgen._model.game import Card, Game
from cardgen._sandbox.lookup import quoted_value
from cardgen._sandbox.text_filters import rich_source
from cardgen._template.rich import Token, replaced, tokens


def plain_text(game: Game, card: Card, *keys: str | None) -> str:
    """A line for each field. Values are filled in, and the icon {coin:3} is [3 coin]."""
    text = "\n".join(rich_source(card.fields.get(key)) for key in keys if key)
    text = replaced(text, game.decks[card.deck].replacements)
    lines = "".join(_words(token, game, card) for token in tokens(text, game.icons)).split("\n")
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _words(token: Token, game: Game, card: Card) -> str:
    match token.kind:
        case "text":
            return token.text
        case "value":
            return _value(token.text, game, card)
        case "icon":
            return "[" + f"{_value(token.label, game, card)} {token.text}".strip() + "]"
        case "open" if token.text == "li":
            return "\n- "
        case "open" if token.text == "sup":
            return "^"  # Or 10² would read as 102.
    return "\n" if token.kind == "break" or token.text in ("li", "ul") else ""


def _value(reference: str, game: Game, card: Card) -> str:
    """What is no reference, or a broken one, stays as it was written."""
    if not reference.startswith(("card.", "params.")):
        return reference
    try:
        return quoted_value(reference, card, game)
    except Problem:
        return reference
