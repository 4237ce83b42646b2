"""What the blanks of a sentence, and the charts, can be about."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from cardgen._analysis.makeup import grouped, heading_of, telling_fields
from cardgen._core.findings import Problem
from cardgen._core.urgency import give_way
from cardgen._core.values import Bool, Record, is_filled, is_number, show
from cardgen._model.game import Deck, Game
from cardgen._model.trade import Trade
from cardgen._studio.messages import Message

_MOST_VALUES, _LONGEST_VALUE = 200, 60


class Measurable(Message, frozen=True):
    """A field, or a part of one that holds mappings."""

    path: str
    key: str
    """The field that it is, or is a part of."""
    label: str
    holds: Literal["numbers", "text", "lists", "more"]
    values: list[str]
    """Some that occur, or that it is declared to have."""
    is_telling: bool
    """Whether it sorts the deck into a few groups."""
    is_type: bool = False


class Vocabulary(Message, frozen=True):
    decks: dict[str, list[Measurable]]
    amounts: dict[str, str]
    """The params that are numbers, with their values."""
    most_players: int | None


def vocabulary(game: Game) -> Vocabulary:
    return Vocabulary(
        {name: list(_measurables(deck, game)) for name, deck in game.decks.items()},
        {name: show(value) for name, value in game.params.items() if _is_amount(value)},
        game.players[-1] if game.players else None,
    )


def _measurables(deck: Deck, game: Game) -> Iterator[Measurable]:
    telling: list[str] = []
    with suppress(Problem):
        telling = telling_fields(deck, game.languages)
    for key in deck.labels:
        give_way()
        maps = [card[key] for card in deck if isinstance(card[key], Record)]
        for path in (key, *dict.fromkeys(f"{key}.{part}" for each in maps for part in each)):
            with suppress(Problem):  # Some card has text where the others have a mapping.
                yield _measurable(deck, key, path, path in telling)


def _measurable(deck: Deck, key: str, path: str, is_telling: bool) -> Measurable:
    values = [group.values[0] for group in grouped(deck, [path]) if is_filled(group.values[0])]
    holds: Literal["numbers", "text", "lists", "more"] = "text"
    if any(isinstance(value, Trade | Record) for value in values):
        holds, values = "more", []
    elif path == key and any(isinstance(card[key], list) for card in deck):
        holds = "lists"
    elif sum(map(_is_amount, values)) * 2 > len(values):  # A cost of X does not make it text.
        holds = "numbers"
    spec = deck.specs.get(key)
    spec = spec if path == key or not spec else spec.fields.get(path.removeprefix(f"{key}."))
    texts = dict.fromkeys([*(spec.choices if spec else ()), *map(show, values)])
    short = [text for text in texts if len(text) <= _LONGEST_VALUE and "\n" not in text]
    label = heading_of(deck.labels, path)
    is_type = path == deck.roles.get("type")
    return Measurable(path, key, label, holds, short[:_MOST_VALUES], is_telling, is_type)


def _is_amount(value: object) -> bool:
    return is_number(value) and not isinstance(value, bool | Bool)
