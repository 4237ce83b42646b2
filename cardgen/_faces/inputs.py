"""What a face depends on, as content that can be compared from one run to the next."""

import hashlib
import os
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import fields, is_dataclass
from functools import cached_property
from pathlib import Path, PurePath

from cardgen._assets.font_files import faces_of, system_color_fonts, system_fonts
from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.source import display_path
from cardgen._core.values import Int, Text
from cardgen._faces.shown_cards import shown_card
from cardgen._files.folders import BUNDLED
from cardgen._model.game import Card, Deck, Game, with_left_out
from cardgen._sandbox.lookup import look_up
from cardgen._template.layouts import Layouts
from cardgen._template.reads import Question

Reads = tuple[tuple[Question, Hashable], ...]
"""What was asked beyond the card's values and the game's settings, each with its answer."""

# Any other attribute is part of the key, so one that is added later cannot be forgotten.
_UNREAD = {
    Game: {
        *("decks", "settings", "source", "shelved", "read_for", "read_again"),
        *("silences", "findings", "guesses"),
    },
    Deck: {"cards", "left_out", "settings", "guesses", "_indexes", "_by_name", "_longest"},
    Card: {"location", "nodes", "repeats", "merged", "number", "deck_fields", "fields"},
}
_READ = {kind: [f.name for f in fields(kind) if f.name not in _UNREAD[kind]] for kind in _UNREAD}


class Inputs:
    def __init__(self, game: Game, layouts: Layouts, assets: Assets) -> None:
        self._game, self._layouts, self._assets = game, layouts, assets
        self._shared: Memo[tuple[str, Question], tuple[Question, Hashable]] = Memo(
            lambda key: (key[1], self._answer(game.decks[key[0]], *key[1]))
        )

    @cached_property
    def of_game(self) -> str:
        game, fonts = self._game, self._assets.fonts
        decks = [(_settings(deck), deck.is_ready_made) for deck in game.decks.values()]
        own_fonts = [(path, [face.digest for face in faces_of(path)]) for path in fonts.own_paths]
        own_fonts += [(face.path, [face.digest]) for face in fonts.own_in_color]
        more = [game.settings.get("preflight"), game.source and game.source.glossary]
        here = [*map(display_path, (game.folders.game, BUNDLED))]  # As hints name their files.
        return digest(_settings(game), decks, own_fonts, fonts.flaws, more, here)

    def of_card(self, card: Card) -> bytes:
        content = *[getattr(card, name) for name in _READ[Card]], _content(card.fields)
        return hashlib.blake2b(ascii(content).encode(), digest_size=16).digest()

    def reads(self, card: Card, asked: Iterable[Question], problems: list[Problem]) -> Reads:
        questions = [*asked, ("place", "")] if problems else [*asked]
        questions += [("font", name) for name in self._assets.fonts.files_named]
        questions += about_system_fonts(problems)
        return tuple([self._read(card, question) for question in questions])

    def answer(self, deck: str, question: Question) -> Hashable:
        """To a question that is not about any one card."""
        return self._shared[deck, question][1]

    def still_hold(self, card: Card, reads: Reads) -> bool:
        return all(self._read(card, read[0]) == read for read in reads)

    def _read(self, card: Card, question: Question) -> tuple[Question, Hashable]:
        if question[0] == "number":
            return question, card.number
        if question[0] == "place":
            return question, (card.location, *[node.location for node in card.nodes.values()])
        if question[0] == "shown":
            name, kind, asked = question[1].split("\0", 2)
            try:
                return question, self._read(shown_card(self._game, card.deck, name), (kind, asked))
            except Problem:
                return question, None
        return self._shared[card.deck, question]

    def _answer(self, deck: Deck, kind: str, name: str) -> Hashable:
        try:
            match kind:
                case "layout":
                    return digest(self._layouts.source(name))
                case "picture":
                    picture = self._assets.picture(name)
                    return str(picture.path), picture.digest, picture.changes
                case "font":
                    return digest(self._assets.fonts.own_digests(name))
                case "truth":
                    return digest(self._layouts.truths.mixture(deck, name))
                case "deck":
                    return digest(look_up(deck, name))
                case "card":
                    return self.of_card(shown_card(self._game, deck.name, name))
                case "system fonts":
                    files = (*system_fonts(), *system_color_fonts())
                    return digest([(file.path, _last_change(file.path)) for file in files])
                case "cards":
                    cards = with_left_out(deck)
                    return digest([(self.of_card(c), self._read(c, ("place", ""))) for c in cards])
                case _:
                    return os.urandom(16)  # A side that failed is always tried again.
        except Problem as problem:
            return problem.code, problem.message, problem.hint if kind == "card" else None


def about_system_fonts(problems: Iterable[Problem]) -> dict[Question, None]:
    """A text that uses a font of this computer, or could, always has a problem that says so."""
    is_concerned = any("font" in each.code or "glyph" in each.code for each in problems)
    return {("system fonts", ""): None} if is_concerned else {}


def asked_of(name: str, questions: Iterable[Question]) -> dict[Question, None]:
    """What a shown card's face depends on, as questions of the card that shows it."""
    return {("shown", "\0".join((name, *question))): None for question in questions}


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(_content(parts)).encode()).hexdigest()


def _last_change(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # Fonts are listed once, and one may be removed while the studio runs.
        return None


def _settings(owner: Game | Deck) -> list[object]:
    return [getattr(owner, name) for name in _READ[type(owner)]]


def _content(value: object) -> Hashable:
    """Equal only for values that print and act alike, which 7, 007 and '7' do not."""
    if type(value) is Text:
        return value
    if type(value) is Int:
        return int(value), value.typed
    inside: Hashable
    if isinstance(value, Mapping):
        inside = (*value, *map(_content, value.values()))
    elif value is None or isinstance(value, str | bytes | int | float | range | PurePath):
        inside = repr(value)
    elif isinstance(value, list | tuple | set | frozenset):
        inside = tuple(map(_content, value if isinstance(value, list | tuple) else sorted(value)))
    elif isinstance(value, Problem):
        return _content((value.message, value.hint, value.location))
    elif is_dataclass(value) and type(value) not in _READ:
        return _content([type(value).__name__, *(getattr(value, f.name) for f in fields(value))])
    else:
        return os.urandom(16)  # A computed field can hold anything. Such a card is never reused.
    marks = getattr(value, "__dict__", None)
    return type(value).__name__, inside, _content(marks) if marks else None
