"""A reading's cards, as the page is told of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from cardgen._core.findings import Problem
from cardgen._core.source import typed_value
from cardgen._core.urgency import give_way
from cardgen._core.values import show
from cardgen._export.plain_text import plain_text
from cardgen._model.game import Card, Game
from cardgen._model.trade import Trade
from cardgen._studio.live.state import CardState
from cardgen._studio.messages import Value
from cardgen._studio.reading.card_locks import computed_fields
from cardgen._studio.reading.reading import Reading
from cardgen._studio.reading.translations import TranslationState


class CardDescriber:
    """Keeps the state of each card that has not changed, as describing it is not free."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[object, CardState]] = {}

    def cards(self, reading: Reading) -> dict[str, CardState]:
        game, locks, known = reading.game, reading.locks, self._known
        shared = hash(reading.contents.get(game.location.file)), game.language
        self._known, translations = {}, defaultdict[str, list[TranslationState]](list)
        for language in reading.translations.values():
            for (key, _), text in language.states.items():
                translations[key].append(text)
        for key, card in reading.cards.items():
            give_way()
            shown, locked = reading.shown[key], (locks.of_card(card), locks.of_fields(card))
            own = reading.typed[card], card.id, card.deck, card.copies, card.location.file, locked
            worked_out = repr(shown.fields) if game.source or locked[1] else None
            signs, old = (shared, own, worked_out, texts := translations[key]), known.get(key)
            state = old[1] if old and old[0] == signs else _card_state(reading, key, texts)
            self._known[key] = signs, state
        return {key: state for key, (_, state) in self._known.items()}


def as_now_typed(cards: dict[str, CardState], broken: Reading) -> dict[str, CardState]:
    """The last good cards, with the values in their files: one of those may be what is wrong."""
    shown = dict(cards)
    for key in cards.keys() & broken.cards.keys():
        nodes, old = broken.cards[key].nodes, cards[key]
        values = {name: value for name, value in old.values.items() if name in old.locks}
        values |= {name: typed_value(node) for name, node in nodes.items() if node.value}
        if values != old.values:
            shown[key] = replace(old, values=values)
    return shown


def _card_state(reading: Reading, key: str, translations: list[TranslationState]) -> CardState:
    card, shown = reading.cards[key], reading.shown[key]
    deck = reading.game.decks[card.deck]
    computed = computed_fields(deck)
    values = {name: _as_text(value) for name, value in card.fields.items()}
    values |= {name: typed_value(n) for name, n in card.nodes.items() if name not in computed}
    translated = {
        name: text
        for name, value in shown.fields.items()
        if shown is not card and (text := _as_text(value)) != _as_text(card.fields.get(name))
    }
    words = [_words(reading.source, card, card.fields), _words(reading.game, shown, translated)]
    return CardState(
        key=key,
        deck=card.deck,
        id=card.id,
        title=deck.title_of(shown),
        copies=card.copies,
        file=reading.file_name(card.location.file),
        values={name: value for name, value in values.items() if value},
        terms={name: [*dict.fromkeys(terms_of(value))] for name, value in card.fields.items()},
        search="\n".join(filter(None, words)),
        locked=reading.locks.of_card(card),
        locks=reading.locks.of_fields(card),
        translations=translations,
    )


def _words(game: Game, card: Card, keys: Iterable[str]) -> str:
    try:
        return plain_text(game, card, *keys)
    except Problem:
        return "\n".join(show(card.fields[key]) for key in keys)


def _as_text(value: object) -> Value:
    if isinstance(value, Mapping):
        return {show(key): _as_text(item) for key, item in value.items()}
    return [*map(_as_text, value)] if isinstance(value, list | tuple) else show(value)


def terms_of(value: object) -> Iterator[str]:
    if isinstance(value, Trade):
        yield from (amount.good for bundle in (*value.give, *value.get) for amount in bundle)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from terms_of(item)
    elif text := show(value):
        yield text
