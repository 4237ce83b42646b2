"""A game's decks and their fields, as the page is told of them."""

from collections.abc import Iterator

from cardgen._core.source import typed_value
from cardgen._core.units import MM, STANDARD_BLEED
from cardgen._data.headings import COPIES_FIELDS
from cardgen._data.languages import column_name
from cardgen._data.mixed import mixed_groups
from cardgen._data.sheet_links import parse_link
from cardgen._model.game import Deck, FieldSpec, Game, with_left_out
from cardgen._model.trade import Trade
from cardgen._studio.live.card_states import terms_of
from cardgen._studio.live.state import (
    DeckState,
    FieldState,
    KeptElsewhere,
    TranslatedField,
)
from cardgen._studio.reading.card_locks import computed_fields
from cardgen._studio.reading.deck_files import labels_of, sources_of
from cardgen._studio.reading.reading import Reading


def _kept_elsewhere(reading: Reading, deck: Deck) -> list[KeptElsewhere]:
    found = []
    for kind, entry, path, part in sources_of(reading.source, deck):
        if kind == "workbook":
            found.append(KeptElsewhere(str(entry.value), reading.file_name(path), part, None, True))
        elif kind == "sheet":
            key, tab, is_published = parse_link(str(entry.value))
            page = f"e/{key}/pubhtml" if is_published else f"{key}/edit"
            link = f"https://docs.google.com/spreadsheets/d/{page}" + f"#gid={tab}" * bool(tab)
            name = reading.file_name(path)
            found.append(KeptElsewhere(str(entry.value), name, None, link, path.is_file()))
    return found


def _translated_fields(reading: Reading, deck: Deck) -> list[TranslatedField]:
    return [
        TranslatedField(
            *(key, code, own.decks[deck.name].columns.get(key)),
            heading=column_name(deck, key, code),
        )
        for code, own in reading.translations.items()
        for key in own.fields[deck.name]
    ]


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
            elsewhere=_kept_elsewhere(reading, deck) if reading else [],
            translations=_translated_fields(reading, deck) if reading else [],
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
        choices = sorted({good for trade in trades for good in terms_of(trade)})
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
