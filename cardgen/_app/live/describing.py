"""A reading's decks, cards and findings, as the page is told of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec.structs import replace

from cardgen._app.card_locks import computed_fields
from cardgen._app.deck_files import labels_of
from cardgen._app.live.advice import from_the_folder, layer_name
from cardgen._app.live.deck_columns import kept_elsewhere, translated_fields
from cardgen._app.live.faulty_field import faulty_field
from cardgen._app.live.state import CardState, DeckState, FieldState, FilePlace, FindingState
from cardgen._app.messages import Value
from cardgen._app.reading import Reading
from cardgen._app.translating import TranslationState
from cardgen._core.causes import cause_of, own_message, without_others
from cardgen._core.findings import Finding, Problem
from cardgen._core.source import Location, typed_value
from cardgen._core.units import MM, STANDARD_BLEED
from cardgen._core.urgency import give_way
from cardgen._core.values import show
from cardgen._core.wording import studio_words
from cardgen._data.headings import COPIES_FIELDS
from cardgen._data.mixed import mixed_groups
from cardgen._export.plain_text import plain_text
from cardgen._model.game import Card, Deck, FieldSpec, Game, with_left_out
from cardgen._model.trade import Trade

shown_place = lru_cache(20_000)(Location.__str__)  # It asks the disk where we are.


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
        translated=translated,
        terms={name: [*dict.fromkeys(_terms(value))] for name, value in card.fields.items()},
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


def _terms(value: object) -> Iterator[str]:
    if isinstance(value, Trade):
        yield from (amount.good for bundle in (*value.give, *value.get) for amount in bundle)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _terms(item)
    elif text := show(value):
        yield text


def _trades(value: object) -> Iterator[Trade]:
    if isinstance(value, Trade):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _trades(item)


def deck_states(game: Game, reading: Reading | None = None) -> list[DeckState]:
    """Without a reading they are only to be looked at, and say nothing of files."""
    groups = [[str(node.value) for node in group] for group in mixed_groups(game)]
    return [
        DeckState(
            name=name,
            fields=_fields(game, deck),
            copies_field=deck.copies_field or "copies",
            kind=deck.format.kind,
            shape=deck.format.shape,
            width=deck.format.size.width / MM,
            height=deck.format.size.height / MM,
            safe=deck.format.safe / MM,
            bleed=STANDARD_BLEED / MM,
            mixed_with=next((group for group in groups if name in group), [name]),
            elsewhere=kept_elsewhere(reading, deck) if reading else [],
            translations=translated_fields(reading, deck) if reading else [],
        )
        for name, deck in game.decks.items()
    ]


def _fields(game: Game, deck: Deck) -> list[FieldState]:
    roles = dict.fromkeys(deck.text_fields, "text") | {k: role for role, k in deck.roles.items()}
    labels, computed = labels_of(game, deck), computed_fields(deck)
    copies = deck.copies_field or "copies"
    if deck.copies_field is None and "copies" not in deck.settings:
        copies = next((key for key in COPIES_FIELDS if key in labels), copies)
        labels.setdefault(copies, copies)
    roles[copies] = "copies"
    return [
        _field(game, key, label, deck.specs.get(key), roles.get(key), computed.get(key))
        for key, label in labels.items()
    ]


def _field(
    game: Game,
    key: str,
    label: str,
    spec: FieldSpec | None,
    role: str | None = None,
    locked: str | None = None,
) -> FieldState:
    if spec is None:
        return FieldState(key, label, None, role, [], locked=locked)
    named = game.decks.get(spec.deck or "", ())
    choices = [*spec.choices, *(card.id for card in named)]
    if spec.type == "trade":
        cards = (card for deck in game.decks.values() for card in with_left_out(deck))
        trades = (value for card in cards for value in _trades(list(card.fields.values())))
        choices = sorted({good for trade in trades for good in _terms(trade)})
    return FieldState(
        *(key, label, "color" if spec.type == "colour" else spec.type, role, choices),
        default=spec.default and typed_value(spec.default),
        required=spec.required and not spec.default,
        min=spec.min,
        max=spec.max,
        locked=locked,
        of=_field(game, key, label, spec.of) if spec.of else None,
        parts=[_field(game, name, part.name, part) for name, part in spec.fields.items()] or None,
    )


def finding_state(finding: Finding, reading: Reading) -> FindingState:
    named = [(finding.deck or "", finding.card or ""), *finding.shared_with]
    cards = [reading.keys[name] for name in named if name in reading.keys]
    if repeat := reading.keys_of_repeats.get((finding.deck, finding.location)):
        cards.append(repeat)
    folder, hint = reading.game.folders.game, studio_words(finding.hint or "")
    message, deck = without_others(studio_words(finding.message)), finding.deck or ""
    detail = f"{own_message(finding)}. {finding.hint or ''}".strip()
    return FindingState(
        *(finding.severity, finding.code, from_the_folder(message, folder)),
        from_the_folder(hint, folder) or None,
        *(finding.rule, finding.deck, cards),
        field=faulty_field(finding, reading.cards[cards[0]]) if cards else None,
        place=_place(finding.location, reading),
        element=_place(finding.element, reading),
        cause=f"{hash(cause_of(finding)):x}",
        layer=finding.element and layer_name(finding.element, reading.game.decks.get(deck)),
        detail=from_the_folder(detail, folder),
    )


def _place(place: Location | None, reading: Reading) -> FilePlace | None:
    if place is None:
        return None
    name = reading.file_name(place.file)
    shown = name + shown_place(place).removeprefix(shown_place(Location(place.file)))
    return FilePlace(name, place.line, place.column, shown)
