"""What the decks hold: card by card, and counted by their fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from cardgen._app.requests import CardsRequest, sound
from cardgen._core.findings import OptionError, Problem
from cardgen._core.options import SEVERAL, option, split_names
from cardgen._core.values import field_key, show, to_json
from cardgen._model.game import Card, Deck, Game, match_key

if TYPE_CHECKING:
    from cardgen._analysis.makeup import CardGroup, Summary

_MOST_COLUMNS = 5
_LONGEST_CELL = 24


class CardList(NamedTuple):
    cards: list[Card]
    decks: dict[str, Deck]
    """Those that have any of the cards, each with only these."""
    parts: dict[Card, int]
    """For each of the game's cards that continues on further cards, how many it takes."""

    def printed_count(self, deck: Deck) -> int:
        return sum(card.copies * self.parts.get(card, 1) for card in deck)

    def as_json(self) -> dict[str, object]:
        return {"cards": list(map(self._listed, self.cards))}

    def _listed(self, card: Card) -> dict[str, object]:
        more = {"parts": self.parts[card]} if card in self.parts else {}
        return _listed_card(card, self.decks[card.deck]) | more


def list_cards(game: Game, request: CardsRequest) -> CardList:
    from cardgen._data.selection import select_cards

    cards = select_cards(sound(game, request.force), *request.cards.within(game))
    decks = (d.with_cards([c for c in cards if c.deck == d.name]) for d in game.decks.values())
    return CardList(cards, {deck.name: deck for deck in decks if deck.cards}, _parts(game))


def _parts(game: Game) -> dict[Card, int]:
    from cardgen._faces.foresight import may_continue

    if not may_continue(game):
        return {}
    from cardgen._faces.faces import lay_out

    return {each.card: each.parts for each in lay_out(game).faces if each.parts > 1}


def short_fields(deck: Deck) -> list[str]:
    """The first few fields that are worth a column in a narrow table."""
    keys, ids = [], [card.id for card in deck]
    for key in deck.labels:
        texts = [show(card[key]) for card in deck]
        if key != deck.copies_field and texts != ids and 0 < max(map(len, texts)) <= _LONGEST_CELL:
            keys.append(key)
    return keys[:_MOST_COLUMNS]


def _listed_card(card: Card, deck: Deck) -> dict[str, object]:
    fields = {key: to_json(value) for key, value in card.fields.items() if key != deck.copies_field}
    return {"deck": card.deck, "id": card.id, "copies": card.copies, "fields": fields}


class StatsRequest(CardsRequest):
    by: tuple[str, ...] = option(
        f"Group by this field; two make a cross table. {SEVERAL}", "FIELD[,…]", many=True
    )


class CrossTable(NamedTuple):
    down: list[CardGroup]
    across: list[CardGroup]
    cells: list[list[int | None]]
    """Copies, or None where no card has both values."""


class Chart(NamedTuple):
    paths: list[str]
    headings: list[str]
    groups: list[CardGroup]
    summary: Summary | None
    """For one field, if it holds numbers."""
    cross: CrossTable | None
    """For two fields."""

    def as_json(self) -> dict[str, object]:
        groups = [
            {"values": to_json(group.values), "count": group.copies, "distinct": len(group.cards)}
            for group in self.groups
        ]
        return {"by": self.paths, "groups": groups}


class DeckStats(NamedTuple):
    deck: Deck
    charts: list[Chart]
    printed: int
    """Its copies, with their further cards."""

    def as_json(self) -> dict[str, object]:
        deck, tables = self.deck, [chart.as_json() for chart in self.charts]
        counts = {"count": deck.count, "distinct": deck.distinct}
        counts |= {"printed": self.printed} if self.printed > deck.count else {}
        return {"deck": deck.name, **counts, "tables": tables}


def deck_stats(game: Game, request: StatsRequest) -> list[DeckStats]:
    from cardgen._analysis.makeup import telling_fields

    listed = list_cards(game, request)
    decks = list(listed.decks.values())
    if not decks:
        raise OptionError("No card matches that choice.")
    by = list(split_names(request.by, lambda name: any(field_key(name) in d.labels for d in decks)))
    able = _decks_with(by, decks)

    def charts(deck: Deck) -> list[Chart]:
        if not by:
            return [_chart(deck, [path]) for path in telling_fields(deck, game.languages)]
        return [_chart(deck, by)] if deck in able else []

    try:
        return [DeckStats(deck, charts(deck), listed.printed_count(deck)) for deck in decks]
    except Problem as problem:
        raise problem.as_option_error() from None


def _decks_with(paths: list[str], decks: list[Deck]) -> list[Deck]:
    """If no deck has all these fields, the likeliest one, which will say what is missing."""

    def fields_had(deck: Deck) -> int:
        known = {*deck.labels, "id", "copies"}
        return sum(field_key(p) in known or field_key(p.split(".")[0]) in known for p in paths)

    able = [deck for deck in decks if fields_had(deck) == len(paths)]
    return able or [max(decks, key=lambda deck: (fields_had(deck), len(deck.labels)))]


def _chart(deck: Deck, paths: list[str]) -> Chart:
    from cardgen._analysis.makeup import grouped, heading_of, summary

    groups, cross = grouped(deck, paths), None
    if len(paths) == 2:
        down, across = (grouped(deck, [path]) for path in paths)
        copies = {_key_of(group): group.copies for group in groups}
        cells = [[copies.get(_key_of(row) + _key_of(top)) for top in across] for row in down]
        cross = CrossTable(down, across, cells)
    headings = [heading_of(deck.labels, path) for path in paths]
    return Chart(paths, headings, groups, summary(groups) if len(paths) == 1 else None, cross)


def _key_of(group: CardGroup) -> tuple[object, ...]:
    return tuple(map(match_key, group.values))
