"""A game's params and cards as plain data, small enough to send to a worker."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardgen._core.values import Bool, Record, is_filled
from cardgen._model.game import Game
from cardgen.playtest._pieces import Fields, Piece


@dataclass(frozen=True)
class Components:
    players: int
    params: Fields
    decks: Mapping[str, tuple[Piece, ...]]
    """Every copy of every card."""

    def distinct(self) -> list[Piece]:
        return list(dict.fromkeys(card for deck in self.decks.values() for card in deck))


def components_of(game: Game, players: int) -> Components:
    decks: dict[str, tuple[Piece, ...]] = {}
    order = 0
    for name, deck in game.decks.items():
        copies: list[Piece] = []
        for card in deck:
            values = {key: _for_rules(card[key]) for key in (*deck.labels, *card.fields)}
            copies += [Piece(name, card.id, order, values)] * card.copies
            order += 1
        decks[name] = tuple(copies)
    return Components(players, _for_rules(game.params) or Fields({}), decks)


def _for_rules(value: Any) -> Any:
    """Values that remember their spelling compare slowly, and rules compare all the time."""
    if isinstance(value, list):
        return tuple(map(_for_rules, value))
    if not is_filled(value):
        return None
    if isinstance(value, Mapping):
        absent = dict.fromkeys(sorted(value.siblings)) if isinstance(value, Record) else {}
        return Fields(absent | {str(key): _for_rules(item) for key, item in value.items()})
    if isinstance(value, Bool | bool):
        return bool(value)
    for kind in (int, float, str):
        if isinstance(value, kind):
            return kind(value)
    return value
