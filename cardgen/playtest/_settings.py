"""What a sweep or a search may change: a param, a card's field, or the number of players."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import product
from typing import Any

from cardgen._core.findings import Findings, GameError, OptionError, has_errors
from cardgen._core.source import Location
from cardgen._core.values import evident_scalar, field_key, is_number, show
from cardgen._core.wording import excerpt, suggest
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.expressions import Expression, scope_of
from cardgen.playtest._checks import param_location

Reader = Callable[[Mapping[str, str]], Game]
"""Reads the game afresh, with these params changed."""
Setting = Mapping[str, str]

PLAYERS = "players"
_MOST_VALUES = 1000
_RANGE = re.compile(r"(-?[0-9]{1,9})\.\.(-?[0-9]{1,9})")


def parse_choices(texts: Sequence[str], option: str) -> dict[str, list[str]]:
    choices = dict(_key_and_values(text, option) for text in texts)
    if len(choices) < len(texts):
        raise OptionError(f"{option} names one thing twice. List all its values together.")
    return choices


def _key_and_values(text: str, option: str) -> tuple[str, list[str]]:
    """'income=1,3..5' is ('income', ['1', '3', '4', '5'])."""
    key, _, written = (part.strip() for part in text.partition("="))
    values: list[str] = []
    for part in filter(None, (part.strip() for part in written.split(","))):
        if ends := _RANGE.fullmatch(part):
            values += map(str, range(int(ends[1]), int(ends[2]) + 1)[: _MOST_VALUES + 1])
        else:
            values.append(part)
    if not key or not 0 < len(values) <= _MOST_VALUES:
        raise OptionError(
            f"{option} takes a name and up to {_MOST_VALUES:,} values, "
            f"as in income=2,3,4 or income=2..4, not {excerpt(text)}."
        )
    return key, list(dict.fromkeys(values))


def settings_of(choices: Mapping[str, Sequence[str]]) -> Iterator[dict[str, str]]:
    return (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))


def variant(read: Reader, base: Game, setting: Setting) -> Game:
    """The game with these changes. `players` is left to the caller."""
    fields = {key: value for key, value in setting.items() if _card_field(base, key)}
    game = read({k: v for k, v in setting.items() if k not in fields and not is_players(base, k)})
    if has_errors(game.findings):
        raise GameError(game.findings)
    changes = [(field, value) for key, value in fields.items() if (field := _card_field(game, key))]
    if changes and (read_for := game.read_for):
        game.read_for = lambda players: _with_fields_set(read_for(players), changes)
    return _with_fields_set(game, changes) if changes else game


def _with_fields_set(game: Game, changes: Iterable[tuple["_CardField", str]]) -> Game:
    """With fewer players, the game may lack some of these cards."""
    cards = {(card.deck, card.id): card for card in game.cards}
    for field, value in changes:
        if card := cards.get((field.card.deck, field.card.id)):
            _CardField(game, card, field.path).set(value)
    _recompute(game)
    return game


def is_players(game: Game, key: str) -> bool:
    return key == PLAYERS and key not in game.params


def present_value(game: Game, key: str) -> tuple[str, Location]:
    """What the game has now, and where that is written."""
    if field := _card_field(game, key):
        return show(field.get()), field.card.location_of(field.path[0])
    value: Any = game.params
    for name in key.split("."):
        if not isinstance(value, Mapping) or name not in value:
            hint = suggest(key, game.params, "A card's field is written deck.card.field.")
            raise OptionError(f"The game has no param {excerpt(key)}. {hint}")
        value = value[name]
    return show(value), param_location(game, key.partition(".")[0])


@dataclass(frozen=True)
class _CardField:
    game: Game
    card: Card
    path: list[str]

    def get(self) -> Any:
        value: Any = self.card
        try:
            for name in self.path:
                value = value[name]
        except (KeyError, TypeError):
            name = ".".join(self.path)
            hint = suggest(name, self.card.fields)
            raise OptionError(f"{self.card.id} has no field {excerpt(name)}. {hint}") from None
        return value

    def set(self, typed: str) -> None:
        value, old = evident_scalar(typed), self.get()
        self._check(value, old)
        if self.path == ["copies"]:
            self.card.copies = int(value)
        holder: Any = self.card.fields
        for name in self.path[:-1]:
            holder[name] = copy(holder[name])  # Cards may share a map through a YAML alias.
            holder = holder[name]
        holder[self.path[-1]] = value

    def _check(self, value: Any, old: Any) -> None:
        deck, name = self.game.decks[self.card.deck], f"{'.'.join(self.path)} of {self.card.id}"
        if not isinstance(old, str | int | float) or (is_number(old) and not is_number(value)):
            raise OptionError(f"The {name} cannot be set to {excerpt(value)}.")
        if self.path == ["copies"] and not (isinstance(value, int) and 0 <= value <= 10_000):
            raise OptionError(f"The {name} must be a whole number from 0 to 10,000.")
        spec = deck.specs.get(self.path[0])
        for part in self.path[1:]:
            spec = spec.fields.get(part) if spec else None
        if spec and is_number(value):
            low, high = (value if end is None else end for end in (spec.min, spec.max))
            if not low <= value <= high:
                raise OptionError(f"{value} is beyond the min or max of the {name} in game.yaml.")
        where = deck.settings.get("where")
        selecting = Expression(str(where.value)).card_fields if where and where.value else []
        if self.path[0] in (*selecting, *_formulas(deck)):
            raise OptionError(f"The {name} is computed, or selects cards. Use a param for it.")


def _formulas(deck: Deck) -> dict[str, Expression]:
    node = deck.settings.get("computed")
    written = node.value if node and isinstance(node.value, dict) else {}
    return {field_key(name): Expression(str(n.value), n.location) for name, n in written.items()}


def _recompute(game: Game) -> None:
    """Computed fields, in any deck, may follow from one that has changed."""
    scope, findings = scope_of(game), Findings()
    for deck in game.decks.values():
        deck.set_cards(deck.cards)
        for key, formula in _formulas(deck).items():
            for card in deck:
                with findings.catching(card.location, card):
                    value = formula(scope, card=card)
                    if show(value) != show(card[key]):
                        card.fields[key] = value
            deck.set_cards(deck.cards)
    if findings:
        raise GameError(findings)


def _card_field(game: Game, key: str) -> _CardField | None:
    deck, dot, rest = key.partition(".")
    if not dot or deck in game.params or deck not in game.decks:
        return None
    cards = [card for card in game.decks[deck] if rest.startswith(f"{card.id}.")]
    if not cards:
        hint = suggest(rest.partition(".")[0], [card.id for card in game.decks[deck]])
        raise OptionError(f"{excerpt(key, 80)} is not of the form deck.card.field. {hint}")
    card = max(cards, key=lambda each: len(each.id))  # An id may have a dot of its own.
    return _CardField(game, card, [field_key(n) for n in rest[len(card.id) + 1 :].split(".")])
