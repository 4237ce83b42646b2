"""A translation must say what its source says in icons, values and numbers."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.values import field_key, show
from cardgen._core.wording import Worded, excerpt, listed
from cardgen._data.languages import Overlay, read_overlay
from cardgen._data.translated_texts import DeckTranslation
from cardgen._data.translation_sources import SourcePair, read_sources
from cardgen._faces.blame import Blame, Fault
from cardgen._model.game import Card, Deck, Game
from cardgen._template.rich import replaced, tokens
from cardgen._template.rich_marks import Token

_DIGITS = re.compile(r"\d{1,18}")
_SEPARATOR = re.compile(r"(?<=\d)[.,'’\s](?=\d)")
_HINT = "Correct the translation, or bring it up to date if the source has changed."
_STALE_HINT = "Bring the translation up to date. If it is still right, " + Worded(
    "say so in the studio's table, or run `cardgen mark-translated`.", "choose Still right."
)


def check_translation(game: Game, source: Game, findings: Findings) -> None:
    checker = _Checker(game, source)
    blame = Blame(game.silences)
    for name, deck in game.decks.items():
        written = {card.id: card for card in source.decks[name]}
        for card in deck:
            for problem in checker.on_card(card, written.get(card.id, card), deck):
                blame.add(Fault(problem, card.location), card, deck)
    findings.extend(blame.findings())
    for problem in checker.elsewhere():
        findings.report(problem)
    _check_sources(source, game.language or "", findings)


def _check_sources(game: Game, code: str, findings: Findings) -> None:
    sources = read_sources(game, code, findings)
    if not sources.pairs:
        return
    overlay = read_overlay(game, code, Findings())
    for deck in game.decks.values():
        own = DeckTranslation(game, deck, code, overlay, Findings())
        keys = [key for key in deck.labels if key in own.keys]
        for card, text in ((each, text) for each in deck for text in own.texts(each, keys)):
            was = sources.older_source(SourcePair.of(deck.name, text))
            if was is not None and text.home in ("column", "cards"):
                message = (
                    f"'{deck.labels[text.path[0]]}' was translated from {excerpt(was, 60)}, "
                    f"and now reads {excerpt(text.source, 60)}"
                )
                findings.add("stale-translation", message, text.place, _STALE_HINT, card=card)


class _Checker:
    def __init__(self, game: Game, source: Game) -> None:
        self._game, self._source = game, source
        self._on_cards: set[tuple[str, str]] = set()

    def on_card(self, card: Card, written: Card, deck: Deck) -> Iterator[Problem]:
        for key, value in card.fields.items():
            for old, new in _pairs(written.fields.get(key), value):
                self._on_cards.add((old, new))
                if message := _difference(old, new, deck.replacements, self._game.icons):
                    is_string = self._game.strings.get(old) == new and not isinstance(value, str)
                    place = self._place_of(old) if is_string else card.location_of(key)
                    yield Problem("translation-mismatch", message, _HINT, place)

    def elsewhere(self) -> Iterator[Problem]:
        """The texts of layouts, the box and the glossary."""
        for old, new in self._game.strings.items():
            message = _difference(old, new, {}, self._game.icons)
            if message and (old, new) not in self._on_cards:
                yield Problem("translation-mismatch", message, _HINT, self._place_of(old))

    def _place_of(self, text: str) -> Location:
        node = self._overlay.strings.get(text)
        return node.location if node else self._game.location

    @cached_property
    def _overlay(self) -> Overlay:
        """A game does not keep the lines of its strings, so they are read again for a fault."""
        return read_overlay(self._source, self._game.language or "", Findings())


def _pairs(old: object, new: object) -> Iterator[tuple[str, str]]:
    """Each text that was translated, with its translation."""
    if old is new:
        return
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _pairs(*pair)
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _pairs(old[key], new[key])
    elif old and isinstance(old, str | list | dict):
        yield show(old), show(new)


class _Content(NamedTuple):
    marks: Counter[str]
    """Icons and values, as they are written."""
    words: str

    @classmethod
    def of(cls, text: str, icons: Collection[str]) -> "_Content":
        found = tokens(text, icons)
        drawn = [_written(token, icons) for token in found if token.kind == "icon"]
        # A name may give way to a pronoun, but two coins are not one.
        values = dict.fromkeys(_written(token) for token in found if token.kind == "value")
        words = " / ".join(token.text for token in found if token.kind == "text")
        return cls(Counter([*drawn, *values]), words)


def _written(token: Token, icons: Collection[str] = ()) -> str:
    label = token.label if _is_fixed(token.label) else "…"
    parts = (token.text, label) if token.label else (token.text,)
    folded = [".".join(map(field_key, part.split("."))) for part in parts]
    # W and w may be two icons. Where they are not, either spelling will do.
    alike = [name for name in icons if field_key(name) == field_key(token.text)]
    name = token.text if len(alike) > 1 else folded[0]
    return "{" + ":".join([name, *folded[1:]]) + "}"


def _is_fixed(label: str) -> bool:
    """A word on an icon, as in {coin:all}, may itself be translated."""
    return len(label) == 1 or not label.isalpha()


def _difference(
    old: str, new: str, replacements: Mapping[str, str], icons: Collection[str]
) -> str | None:
    source, translation = (_Content.of(replaced(text, replacements), icons) for text in (old, new))
    lacking, added = source.marks - translation.marks, translation.marks - source.marks
    if not (lacking or added):
        lacking, added = _other_numbers(source.words, translation.words)
    subject = f"the translation of {excerpt(old)}"
    if lacking and added:
        has, had = listed(added.elements()), listed(lacking.elements())
        return f"{subject} has {has} where the source has {had}"
    if lacking:
        return f"{subject} leaves out {listed(lacking.elements())}"
    return f"{subject} adds {listed(added.elements())}" if added else None


def _other_numbers(old: str, new: str) -> tuple[Counter[str], Counter[str]]:
    """Only one number in place of another: 2 may become 'deux', and 1,000 may become 1000."""
    for texts in ((old, new), (_SEPARATOR.sub("", old), _SEPARATOR.sub("", new))):
        before, after = (Counter(str(int(n)) for n in _DIGITS.findall(text)) for text in texts)
        if not (before - after and after - before):
            return Counter(), Counter()
    return before - after, after - before
