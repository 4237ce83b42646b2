"""Which of a game's translations have fallen behind their sources, as the game changes."""

import difflib
from functools import cached_property
from typing import Literal

from cardgen._app.translating import TextKey, TranslationFiles
from cardgen._core.findings import has_errors
from cardgen._data.translation_sources import (
    TranslationSources,
)
from cardgen._studio.messages import Message

_LIKENESS = 0.7
_MOST_COMPARED = 20_000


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


class GameTranslation(TranslationFiles):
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
