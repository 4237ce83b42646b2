"""A game's translations beside their sources, and which of them have fallen behind."""

import difflib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen._app.messages import Message
from cardgen._core.findings import Findings, GameError, OptionError, has_errors
from cardgen._core.urgency import give_way
from cardgen._data.languages import overlay_name, overlay_path, read_overlay
from cardgen._data.translated_texts import DeckTranslation, TranslatedText
from cardgen._data.translation_sources import (
    SourcePair,
    TranslationSources,
    read_sources,
    sources_path,
)
from cardgen._files.staging import staged
from cardgen._model.game import Card, Deck, Game, with_left_out

_LIKENESS = 0.7
_MOST_COMPARED = 20_000
TextKey = tuple[str, tuple[str, ...]]
"""A card's key, and the path to one of its texts."""


class TranslationState(Message, frozen=True):
    language: str
    path: list[str]
    source: str
    text: str
    state: Literal["done", "missing", "stale"]
    was: str | None = None
    """For a stale one, the source that it was made from."""
    is_unprinted: bool = False
    """It is written for another source text, so the card prints in the source language."""


class GameTranslation:
    """Into one language, as its files are now."""

    def __init__(self, game: Game, code: str, cards: Mapping[str, Card]) -> None:
        self.code, self.cards, self.findings = code, cards, Findings()
        self.overlay = read_overlay(game, code, self.findings)
        self.file = overlay_path(game, code) or game.folders.game / overlay_name(code)
        self.sources_file = sources_path(game, code)
        self.sources = read_sources(game, code, self.findings)
        self.decks = {
            name: DeckTranslation(game, deck, code, self.overlay, Findings())
            for name, deck in game.decks.items()
        }
        self.fields = {name: _offered(game.decks[name], own) for name, own in self.decks.items()}
        self.texts: dict[TextKey, TranslatedText] = {}
        for key, card in cards.items():
            give_way()
            texts = self.decks[card.deck].texts(card, self.fields[card.deck])
            self.texts |= {(key, text.path): text for text in texts}

    @cached_property
    def pairs(self) -> dict[TextKey, SourcePair]:
        """Without `strings`, which go by their source already."""
        return {
            at: SourcePair.of(self.cards[at[0]].deck, text)
            for at, text in self.texts.items()
            if text.home != "strings"
        }

    @cached_property
    def filled_pairs(self) -> set[SourcePair]:
        return {pair for pair in self.pairs.values() if pair.translation}

    @cached_property
    def states(self) -> dict[TextKey, TranslationState]:
        used = {text.source for text in self.texts.values()}
        spare = {old: new for old, new in self.overlay.texts().items() if old not in used}
        states, compared = {}, 0
        for at, (path, source, text, home, _) in self.texts.items():
            own, likes = self.decks[self.cards[at[0]].deck], []
            # A string whose source was edited is left behind in the file, under the old words.
            if not text and spare and compared < _MOST_COMPARED and path[0] in own.keys:
                likes = difflib.get_close_matches(source, spare, 1, _LIKENESS)
                compared += len(spare)
            was = self.sources.older_source(self.pairs[at]) if text and home != "strings" else None
            was, text = (likes[0], spare[likes[0]]) if likes else (was, text)
            states[at] = TranslationState(
                *(self.code, list(path), source, text),
                state="stale" if was is not None else "done" if text else "missing",
                was=was,
                is_unprinted=bool(likes),
            )
        return states

    def sources_after(self, before: "GameTranslation") -> TranslationSources | None:
        """What to remember of the change from `before`, if it touched any translation or source."""
        if before.filled_pairs == self.filled_pairs or has_errors(self.findings):
            return None
        sources = self.sources.with_unknown(before.filled_pairs).with_unknown(self.filled_pairs)
        rewritten = {
            pair
            for at, pair in self.pairs.items()
            if pair.translation and before.pairs.get(at, pair).translation != pair.translation
        }
        gone = {pair[:3] for pair in before.filled_pairs} - {p[:3] for p in self.filled_pairs}
        return TranslationSources(p for p in sources.pairs | rewritten if p[:3] not in gone)

    def remember_outside_change(self, before: "GameTranslation") -> bool:
        """Writes only if a translation would otherwise fall behind unnoticed."""
        if (sources := self.sources_after(before)) is None:
            return False
        unknown = (pair for pair in self.filled_pairs if not self.sources.knows(pair))
        if all(sources.older_source(pair) is None for pair in unknown):
            return False
        self.write_sources(sources)
        return True

    def write_sources(self, sources: TranslationSources) -> None:
        with staged(self.sources_file.parents[2]) as staging:
            staging.path_for(self.sources_file).write_bytes(sources.to_bytes())


def _offered(deck: Deck, own: DeckTranslation) -> list[str]:
    """Unless the deck lists what to translate, its title and texts are waiting for it."""
    usual = (deck.roles.get("title"), *deck.text_fields, deck.roles.get("flavor"))
    return [key for key in deck.labels if key in own.keys or (key in usual and not own.listed)]


class MarkedTranslations(NamedTuple):
    path: Path
    total: int
    stale: int


def mark_translated(game: Game) -> Iterator[MarkedTranslations]:
    """Takes every translation to be right for its source as it is now."""
    source = game.source or game
    if not source.languages and not game.source:
        raise OptionError("The game has no translations.")
    every = (card for deck in source.decks.values() for card in with_left_out(deck))
    cards = {str(number): card for number, card in enumerate(every)}
    for code in [game.language] if game.source and game.language else source.languages:
        own = GameTranslation(source, code, cards)
        if has_errors(own.findings):
            raise GameError(list(own.findings))
        if pairs := own.filled_pairs:
            own.write_sources(own.sources.confirming(pairs, pairs))
        stale = sum(own.sources.older_source(pair) is not None for pair in pairs)
        yield MarkedTranslations(own.sources_file, len(pairs), stale)
