"""A game in another language. Ids, rules and playtests keep to the source language."""

from dataclasses import replace
from typing import Any

from cardgen._core.findings import Findings, OptionError, Problem
from cardgen._core.source import Node
from cardgen._core.values import Record, Text, evident, field_key, is_filled, show
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._data.languages import Overlay, columns_for, language_code, overlay_name, read_overlay
from cardgen._data.section import entries, items, scalar
from cardgen._data.translated_glossary import translate_glossary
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
        findings=[finding for finding in findings if not game.silences.hide(finding)],
    )


class _Translator:
    def __init__(self, game: Game, deck: Deck, code: str, overlay: Overlay, findings: Findings):
        self._source = deck
        self._silences = game.silences
        self._languages = game.languages
        self._code = code
        self._strings = overlay.strings
        self._findings = findings
        self._columns = columns_for(deck, code)
        self._given = self._overlay_fields(overlay.cards.get(deck.name, {}))
        # A field that is translated anywhere needs translating everywhere.
        columns = (key for each in (*game.languages, code) for key in columns_for(deck, each))
        self._paths = {*columns, *(key for fields in self._given.values() for key in fields)}
        for node in items(deck.settings.get("translate")) if deck.cards else ():
            with findings.catching(node.location):
                name, *steps = scalar(node, "a field").split(".")
                self._paths.add(".".join([deck.key(name), *map(field_key, steps)]))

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
        if key in self._columns:
            return f"Fill in '{deck.labels[self._columns[key]]}'."
        if any(key in fields for fields in self._given.values()):
            return f"Add it under cards in {file}."
        if any(key in columns_for(deck, other) for other in self._languages):
            return f"Add a column '{deck.labels[key]} ({self._code.upper()})'."
        return f"Add it under strings in {file}."

    def _overlay_fields(self, cards: dict[str, Node]) -> dict[Card, dict[str, Node]]:
        deck, given = self._source, dict[Card, dict[str, Node]]()
        for name, node in cards.items() if deck.complete else ():
            if not deck.all_called(name) and "where" not in deck.settings:
                message = f"there is no card {excerpt(name)} in '{deck.name}'"
                self._findings.add(
                    "unknown-card", message, node.heading, suggest(name, [c.id for c in deck])
                )
            for key, value in entries(node, f"'{name}'", self._findings).items():
                with self._findings.catching(value.heading):
                    for card in deck.all_called(name):
                        given.setdefault(card, {})[deck.key(key)] = value
        return given

    def _card(self, card: Card, gaps: dict[str, list[Gap]]) -> Card:
        fields, nodes = dict(card.fields), dict(card.nodes)
        for key in sorted({path.split(".")[0] for path in self._paths}):
            own = self._given.get(card, {}).get(key) or card.nodes.get(self._columns.get(key, ""))
            if own and not own.is_empty:
                fields[key], nodes[key] = _marked(evident(own, yes_no=False), card[key]), own
            elif is_filled(value := card.fields.get(key)):
                missing: list[str] = []
                fields[key] = self._by_strings(value, key, missing)
                if isinstance(value, str) and fields[key] is not value:
                    nodes[key] = self._strings[value]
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
        is_wanted = any(f"{path}.".startswith(f"{wanted}.") for wanted in self._paths)
        if not (is_wanted and isinstance(value, str) and any(map(str.isalpha, value))):
            return value
        if (node := self._strings.get(value)) and isinstance(node.value, str) and node.value:
            return translated(node.value, value)
        missing.append(value)
        return value


def _marked(value: Any, source: object) -> Any:
    if isinstance(value, list):
        return [_marked(item, source) for item in value]
    if isinstance(value, Record):
        return Record({key: _marked(item, source) for key, item in value.items()})
    return translated(value, show(source)) if isinstance(value, Text) and value else value
