"""The rulings that a game.yaml may leave out, and what holds if it does."""

from typing import Any, NamedTuple


class Rulings(NamedTuple):
    money_deck: str = "face-up"
    challenge_reward: str = "none"
    watchman_cards: int = 0
    stock_per_player: int = 0
    guards_tie: str = "clockwise"
    jailed_starter: str = "skipped"
    first_thief: str = "highest-number"


def rulings_of(params: Any) -> Rulings:
    return Rulings._make(getattr(params, *each) for each in Rulings._field_defaults.items())
