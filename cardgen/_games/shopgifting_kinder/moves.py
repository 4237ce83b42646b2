"""The questions that players are asked, and what they may do in a turn."""

from typing import NamedTuple

from cardgen.playtest import Piece

OPEN_SHOP = "Which Item do you lay out in your shop?"
ACT = "What do you do?"
REFUSE = "Do you refuse this sale?"
PAY_ANY = "Which Item do you pay with?"
PAY_FROM_SHOP = "Do you pay with the one in your shop, and keep the one in your hand?"
TAKE_BACK = "Which Item do you take back?"
DISCARD = "You hold too many Items. Which do you discard?"
CLOSE_SHOP = "The game is over. Which Item do you add to your shop?"
GIVE_UP = "Which Market card do you give up?"

END_TURN = "end the turn"
DONE = "done"

Cost = tuple[str, ...]
"""The names of the goods to pay, sorted, one for each Item."""


class Buy(NamedTuple):
    card: Piece
    seller: int
    cost: Cost
    """Empty for a Market card, which is paid for with any Items."""
    powers: tuple[Piece, ...] = ()

    def __str__(self) -> str:
        price = f" for {_terms(self.cost, self.powers)}" if self.cost else ""
        return f"buy {self.card} from Player {self.seller + 1}{price}"


class Build(NamedTuple):
    card: Piece
    cost: Cost
    powers: tuple[Piece, ...] = ()

    def __str__(self) -> str:
        return f"build {self.card} for {_terms(self.cost, self.powers)}"


class Stock(NamedTuple):
    card: Piece

    def __str__(self) -> str:
        return f"stock {self.card}"


class Use(NamedTuple):
    card: Piece
    other: int | None = None

    def __str__(self) -> str:
        whom = "" if self.other is None else f" on Player {self.other + 1}"
        return f"use {self.card.name}{whom}"


Move = Buy | Build | Stock | Use | str


def _terms(cost: Cost, powers: tuple[Piece, ...]) -> str:
    return " + ".join(cost) + "".join(f", using {card.name}" for card in powers)
