"""A game's translations beside their sources, and marking them as up to date."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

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

TextKey = tuple[str, tuple[str, ...]]
"""A card's key, and the path to one of its texts."""


class TranslationFiles:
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
        own = TranslationFiles(source, code, cards)
        if has_errors(own.findings):
            raise GameError(list(own.findings))
        if pairs := own.filled_pairs:
            own.write_sources(own.sources.confirming(pairs, pairs))
        stale = sum(own.sources.older_source(pair) is not None for pair in pairs)
        yield MarkedTranslations(own.sources_file, len(pairs), stale)
