"""A game in another language. Ids, rules and playtests keep to the source language."""

from dataclasses import replace
from typing import Any

from cardgen._core.findings import Findings, OptionError, Problem
from cardgen._core.values import Record, Text, evident, field_key, is_filled, show
from cardgen._core.wording import listed
from cardgen._data.languages import (
    Overlay,
    column_name,
    columns_for,
    language_code,
    overlay_name,
    read_overlay,
)
from cardgen._data.translated_glossary import translate_glossary
from cardgen._data.translated_texts import DeckTranslation
from cardgen._data.untranslated import Gap, gaps_finding
from cardgen._model.game import Card, Deck, Game
from cardgen._model.translated import translated


def in_language(game: Game, language: str) -> Game:
    try:
        code = language_code(language)
    except Problem as problem:
        raise problem.as_option_error() from None
    if code == game.language or not game.decks:
        return game
    if code not in game.languages and not any(columns_for(d, code) for d in game.decks.values()):
        hint = f"It has: {listed(game.languages)}." if game.languages else ""
        hint += f" Add columns such as name_{code}, or the file {overlay_name(code)}."
        raise OptionError(f"The game is not translated into '{code}'. {hint.strip()}")
    return _translated_game(game, code)


def _translated_game(game: Game, code: str) -> Game:
    findings = Findings(game.findings)
    overlay = read_overlay(game, code, findings)
    glossary = translate_glossary(game, code, overlay, findings)
    strings = overlay.texts()
    for name in overlay.cards.keys() - game.decks.keys():
        with findings.catching(
            next((n.heading for n in overlay.cards[name].values()), game.location)
        ):
            game.deck(name)
    decks = {
        name: _Translator(game, deck, code, overlay, findings).deck()
        for name, deck in game.decks.items()
    }
    return replace(
        game,
        title=overlay.title or game.title,
        credits="\n\n".join(filter(None, (strings.get(game.credits, game.credits), overlay.note))),
        language=code,
        source=game,
        strings=strings,
        glossary=glossary,
        decks=decks,
        findings=game.silences.heard(findings),
    )


class _Translator(DeckTranslation):
    def __init__(self, game: Game, deck: Deck, code: str, overlay: Overlay, findings: Findings):
        super().__init__(game, deck, code, overlay, findings)
        self._silences, self._languages, self._code = game.silences, game.languages, code

    def deck(self) -> Deck:
        source, gaps = self._source, dict[str, list[Gap]]()
        deck = source.with_cards([self._card(card, gaps) for card in source])
        deck.left_out = [self._card(card, {}) for card in source.left_out]
        self._findings.extend(
            gaps_finding(source.labels.get(key, key), self._code, found, self._advice(key))
            for key, found in gaps.items()
        )
        return deck

    def _advice(self, key: str) -> str:
        """Points to wherever this field's other translations are."""
        deck, file = self._source, overlay_name(self._code)
        if key in self.columns:
            return f"Fill in '{column_name(deck, key, self._code)}'."
        if key in self.in_file:
            return f"Add it under cards in {file}."
        if any(key in columns_for(deck, other) for other in self._languages):
            return f"Add a column '{column_name(deck, key, self._code)}'."
        return f"Add it under strings in {file}."

    def _card(self, card: Card, gaps: dict[str, list[Gap]]) -> Card:
        fields, nodes = dict(card.fields), dict(card.nodes)
        for key in sorted(self.keys):
            own = self.own_node(card, key)
            if own and not own.is_empty:
                fields[key], nodes[key] = _marked(evident(own, yes_no=False), card[key]), own
            elif is_filled(value := card.fields.get(key)):
                missing: list[str] = []
                fields[key] = self._by_strings(value, key, missing)
                if isinstance(value, str) and fields[key] is not value:
                    nodes[key] = self.strings[value]
                if missing and not self._silences.covers("missing-translation", card.deck, card.id):
                    place = own.location if own else card.location_of(key)
                    gaps.setdefault(key, []).extend(Gap(card, text, place) for text in missing)
        return replace(card, fields=fields, nodes=nodes)

    def _by_strings(self, value: Any, path: str, missing: list[str]) -> Any:
        if isinstance(value, list):
            return [self._by_strings(item, path, missing) for item in value]
        if isinstance(value, Record):
            record = Record(
                {
                    k: self._by_strings(v, f"{path}.{field_key(k)}", missing)
                    for k, v in value.items()
                }
            )
            record.siblings = value.siblings
            return record
        if not (self.is_wanted(path) and isinstance(value, str) and any(map(str.isalpha, value))):
            return value
        if (node := self.strings.get(value)) and isinstance(node.value, str) and node.value:
            return translated(node.value, value)
        missing.append(value)
        return value


def _marked(value: Any, source: object) -> Any:
    if isinstance(value, list):
        return [_marked(item, source) for item in value]
    if isinstance(value, Record):
        return Record({key: _marked(item, source) for key, item in value.items()})
    return translated(value, show(source)) if isinstance(value, Text) and value else value
