"""The rulings that a game.yaml may leave out, and what holds if it does."""

from typing import Any, NamedTuple


class Rulings(NamedTuple):
    hand_limit: int = 0
    """0 is no limit."""
    market_cards_on_sale: int = 0
    """0 is no limit."""
    unsold_market_card: str = "stays"
    closing_stock: bool = False


def rulings_of(params: Any) -> Rulings:
    return Rulings._make(getattr(params, *each) for each in Rulings._field_defaults.items())
