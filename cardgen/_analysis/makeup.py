"""What a deck is made of: its cards counted by the values of their fields."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen._core.values import Bool, Record, field_key, is_filled, is_number, show
from cardgen._data.languages import columns_for
from cardgen._data.role_finder import is_note
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._model.game import Card, Deck, match_key
from cardgen._model.trade import Trade
from cardgen._sandbox.lookup import look_up

_MOST_GROUPS = 16
_LONGEST_VALUE = 24


class CardGroup(NamedTuple):
    values: tuple[Any, ...]
    cards: list[Card]

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)


class Summary(NamedTuple):
    least: float
    mean: float
    most: float
    total: float


def values_at(deck: Deck, card: Card, path: str) -> list[Any]:
    """A field's value, or each of a list's. `path` may step into a map, as in 'power.kind'."""
    name, *steps = [path] if path in deck.labels else path.split(".")
    value = card[deck.key(name)]
    for step in steps:
        value = look_up(value, step)
        show(value)  # A part that no card has explains itself.
    return value if isinstance(value, list) and value else [value]


def grouped(deck: Deck, paths: Sequence[str]) -> list[CardGroup]:
    """Numbers in order, then text, then the cards that leave the field empty."""
    cards: dict[tuple[object, ...], list[Card]] = defaultdict(list)
    shown: dict[tuple[object, ...], tuple[Any, ...]] = {}
    for path in paths:
        deck.key(path if path in deck.labels else path.split(".")[0])
    for card in deck:
        options = itertools.product(*(values_at(deck, card, path) for path in paths))
        for key, values in {tuple(map(match_key, each)): each for each in options}.items():
            cards[key].append(card)
            shown.setdefault(key, values)
    groups = [CardGroup(shown[key], members) for key, members in cards.items()]
    return sorted(groups, key=lambda group: [order_of(value) for value in group.values])


def order_of(value: Any) -> tuple[int, float, str]:
    return (0, value, "") if is_number(value) else (1 if is_filled(value) else 2, 0, show(value))


def summary(groups: list[CardGroup]) -> Summary | None:
    """Of the numbers among the groups' first values, counting copies."""
    numbers = [(group.values[0], group.copies) for group in groups if _is_amount(group.values[0])]
    if not numbers:
        return None
    total = sum(value * copies for value, copies in numbers)
    mean = total / sum(copies for _, copies in numbers)
    return Summary(numbers[0][0], mean, numbers[-1][0], total)


def _is_amount(value: object) -> bool:
    return is_number(value) and not isinstance(value, bool | Bool)


def heading_of(labels: Mapping[str, str], path: str) -> str:
    """A field's name as the designer wrote it, with any steps into its maps."""
    name, dot, steps = (path, "", "") if field_key(path) in labels else path.partition(".")
    return labels.get(field_key(name), name) + dot + steps


def telling_fields(deck: Deck, languages: Sequence[str] = ()) -> list[str]:
    """The fields, and parts of maps, that sort the deck into a handful of groups."""
    paths: list[str] = []
    for key in _in_play(deck, languages):
        maps = [card[key] for card in deck if isinstance(card[key], Record)]
        paths += dict.fromkeys(f"{key}.{part}" for each in maps for part in each) if maps else [key]
    return [path for path in paths if path != deck.copies_field and _is_telling(deck, path)]


def _in_play(deck: Deck, languages: Sequence[str]) -> list[str]:
    """The fields that are not pictures, flavour, notes or translations."""
    aside = {deck.roles.get("art"), deck.roles.get("flavor")}
    aside.update(key for key, spec in deck.specs.items() if spec.type == "image")
    aside.update(key for code in languages for key in columns_for(deck, code).values())
    return [key for key in deck.labels if key not in aside and not is_note(key)]


def _is_telling(deck: Deck, path: str) -> bool:
    if "." in path and path not in deck.labels:
        owners = (card[path.split(".")[0]] for card in deck)
        if any(is_filled(owner) and not isinstance(owner, Record) for owner in owners):
            return False
    groups = grouped(deck, [path])
    values = [group.values[0] for group in groups]
    if any(isinstance(v, Trade | Record) or len(show(v)) > _LONGEST_VALUE for v in values):
        return False
    if any(show(value).lower().endswith(IMAGE_SUFFIXES) for value in values):
        return False
    return 1 < len(groups) <= _MOST_GROUPS and any(group.copies > 1 for group in groups)
