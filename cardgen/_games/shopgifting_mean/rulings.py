"""The params that a game.yaml may leave out."""

from typing import Any

# Each with the value that plays as if there were no such ruling.
OPTIONAL: dict[str, Any] = {
    "money_deck": "face-up",
    "challenge_reward": "none",
    "watchman_cards": 0,
    "stock_per_player": 0,
    "guards_tie": "clockwise",
    "jailed_starter": "skipped",
    "first_thief": "highest-number",
}


def ruling(params: Any, name: str) -> Any:
    return getattr(params, name, OPTIONAL[name])
