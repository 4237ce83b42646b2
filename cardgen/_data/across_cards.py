"""The field checks that need more than one card: `unique` and `ref`, and `pattern` in bulk."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardgen._core.findings import Finding, Findings, Problem
from cardgen._core.values import Record, is_filled, show
from cardgen._core.wording import Worded, excerpt, suggest
from cardgen._data.patterns import mismatches
from cardgen._model.game import Card, Deck, FieldSpec, Game, match_key

# Each one is a search of the whole deck.
_MOST_SUGGESTIONS = 10
_ABOUT_COLUMNS = ("maybe-copies", "assumed-encoding")


def check_across_cards(game: Game, findings: Findings) -> None:
    for deck in game.decks.values():
        for key, spec in deck.specs.items():
            values = [(card, card[key]) for card in deck]
            for part, part_values in _parts(spec, values):
                if part.unique:
                    _check_unique(key, part, part_values, findings)
                if part.pattern is not None:
                    try:
                        _check_pattern(key, part, part_values, findings)
                    except Problem as problem:
                        # Not caught, so that many runaway patterns cost no more than one.
                        raise problem.at(part.location) from None
                if part.deck:
                    with findings.catching(part.location):
                        _check_references(key, part, part_values, game.deck(part.deck), findings)


def name_cards(findings: Iterable[Finding], game: Game) -> list[Finding]:
    """Add the card to findings that were made while it was still only lines in a file."""
    named = list(findings)
    nameless = {f.location for f in named if f.location and not f.card}
    if not nameless:
        return named
    files = {location.file for location in nameless}
    card_at: dict[object, Card | None] = {}
    for card in game.cards:
        if card.location.file in files:
            place, first = card.location, card.location.line or 0
            # A YAML block ends where the next one starts.
            for line in range(first, max(first + 1, place.end_line or 0)):
                spot = place.file, place.sheet, line
                card_at[spot] = None if spot in card_at else card
    for index, finding in enumerate(named):
        where = finding.location
        if not where or finding.card or finding.code in _ABOUT_COLUMNS:
            continue
        if owner := card_at.get((where.file, where.sheet, where.line)):
            named[index] = replace(finding, card=owner.id, deck=owner.deck)
    return named


_Values = list[tuple[Card, object]]


def _parts(spec: FieldSpec, values: _Values) -> Iterator[tuple[FieldSpec, _Values]]:
    """The field and each part declared inside it, with the values that they hold."""
    yield spec, [(c, v) for c, v in values if is_filled(v) and show(v) not in spec.also]
    if spec.of:
        yield from _parts(spec.of, [(c, i) for c, v in values if isinstance(v, list) for i in v])
    for key, part in spec.fields.items():
        yield from _parts(part, [(c, v.get(key)) for c, v in values if isinstance(v, Record)])


def _check_unique(key: str, spec: FieldSpec, values: _Values, findings: Findings) -> None:
    first_with: dict[object, Card] = {}
    for card, value in values:
        first = first_with.setdefault(match_key(value), card)
        if first is not card:
            message = (
                f"'{spec.name}' must be unique, but "
                + Worded(
                    f"{first.id} ({first.location_of(key)})", first.shown_name or "another card"
                )
                + f" has {excerpt(show(value))} too"
            )
            hint = "Change one of them."
            findings.add("not-unique", message, card.location_of(key), hint, card=card)


def _check_pattern(key: str, spec: FieldSpec, values: _Values, findings: Findings) -> None:
    texts = [
        (card, show(item))
        for card, value in values
        for item in (value if isinstance(value, list) else [value])
    ]
    wrong = mismatches(spec.pattern or "", list({text for _, text in texts}))
    for card, text in texts:
        if text in wrong:
            message = f"'{spec.name}' is {excerpt(text)}, which is not like {spec.pattern}"
            hint = Worded(
                f"Change the value, or the pattern at {spec.location}.",
                "Change the value, or the column's pattern in the game's settings file.",
            )
            findings.add("pattern-mismatch", message, card.location_of(key), hint, card=card)


def _check_references(
    key: str, spec: FieldSpec, values: _Values, target: Deck, findings: Findings
) -> None:
    suggestions_left = _MOST_SUGGESTIONS
    for card, value in values if target.complete else ():
        if not target.find(show(value)):
            message = f"'{spec.name}' refers to {excerpt(value)}, which is not in '{target.name}'"
            hint = "Write the id or name of one of its cards."
            if (suggestions_left := suggestions_left - 1) >= 0:
                hint = suggest(show(value), [other.id for other in target])
            findings.add("unknown-card", message, card.location_of(key), hint, card=card)
