"""A game as it was read from its files at one moment, with nothing laid out."""

import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._core.source import Location, Node, typed_value
from cardgen._core.urgency import give_way
from cardgen._core.values import field_key
from cardgen._data.locate import GAME_FILE
from cardgen._edit.card_edits import FORMATS
from cardgen._edit.history import content_of
from cardgen._edit.source_text import Refusal
from cardgen._files.folders import BUNDLED
from cardgen._model.game import Card, Deck, Game, with_left_out
from cardgen._studio.messages import Value
from cardgen._studio.reading.card_keys import CardKeys
from cardgen._studio.reading.card_locks import CardLocks
from cardgen._studio.reading.layout_files import is_bundled
from cardgen._studio.reading.translations import GameTranslation

_ATTEMPTS = 3
_CLOCK_TICK = 0.02
"""By how many seconds a file's time may lag."""


class Reading:
    contents: dict[Path, bytes | None]
    """The bytes that its settings and its editable cards were read from."""

    def __init__(self, load: Callable[[], Game], keys: CardKeys, last: "Reading | None") -> None:
        self.game, self.contents = _settled(load, list(last.contents) if last else [])
        self.source = self.game.source or self.game
        """The game in the language that it is written in, which is the one that is edited."""
        pairs = zip(self.source.decks.values(), self.game.decks.values(), strict=True)
        shown = {
            a: b
            for one, other in pairs
            for a, b in zip(with_left_out(one), with_left_out(other), strict=True)
        }
        repeats = {
            _repeat(card, *row): _repeat(shown[card], *row) for card in shown for row in card.merged
        }
        self.repeats = {(card.deck, card.location): card for card in repeats}
        """A row that is the same as an earlier one stays a card to edit, with no copies."""
        shown |= repeats
        self.typed = {card: _typed(card) for card in shown}
        decks = [_in_order(deck, repeats) for deck in self.source.decks.values()]
        self.cards = keys.of([[(card, self.typed[card]) for card in cards] for cards in decks])
        """By their keys, in the source language, with those that have no copies."""
        self.shown = {key: shown[card] for key, card in self.cards.items()}
        """The same cards in the language that is shown."""

    @property
    def is_whole(self) -> bool:
        # A translation that cannot be read leaves every deck complete, but in the wrong language.
        is_unread = any(finding.code == "yaml-syntax" for finding in self.game.findings)
        return self.game.complete and not is_unread

    @property
    def game_file(self) -> Path | None:
        """None for a lone spreadsheet or a folder of images."""
        file = self.game.location.file
        return file if file.name == GAME_FILE or not self.game.is_bare else None

    @property
    def is_current(self) -> bool:
        return self.contents == _contents(list(self.contents))

    @cached_property
    def locks(self) -> CardLocks:
        return CardLocks(self.source, self.contents)

    @cached_property
    def translations(self) -> dict[str, GameTranslation]:
        """By language. Their files are read when this is first asked for."""
        game = self.source
        return {code: GameTranslation(game, code, self.cards) for code in game.languages}

    @cached_property
    def keys(self) -> dict[tuple[str, str], str]:
        """Each card's key, by its deck and id."""
        return {(card.deck, card.id): key for key, card in reversed(self.cards.items())}

    @cached_property
    def keys_of_repeats(self) -> dict[tuple[str | None, Location | None], str]:
        """By their decks and places."""
        places = (((card.deck, card.location), key) for key, card in self.cards.items())
        return {place: key for place, key in places if place in self.repeats}

    def card(self, key: str) -> Card:
        if key not in self.cards:
            raise Refusal(
                "That card is no longer in the game."
                if self.is_whole
                else "The game's files cannot be read for now. Mend the error, and try again."
            )
        return self.cards[key]

    def file_name(self, path: Path) -> str:
        """As the page knows a file: from the game's folder if it is inside, and else in full."""
        folder = self.game.folders.game
        return (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()

    def layout_name(self, path: Path) -> str:
        """The page knows a bundled layout by the name that its copy in the game will have."""
        return path.relative_to(BUNDLED).as_posix() if is_bundled(path) else self.file_name(path)


def value_at(card: Card, path: Sequence[str]) -> Value:
    """As typed, and empty if there is none. A list's items count from 1."""
    node: Node | None = Node(dict(card.nodes), card.location)
    for name in path:
        inside = node.value if node else ""
        if isinstance(inside, list):
            inside = {str(number): item for number, item in enumerate(inside, 1)}
        parts = inside.items() if isinstance(inside, dict) else ()
        node = next((part for key, part in parts if field_key(key) == field_key(name)), None)
    return typed_value(node) if node else ""


def _repeat(card: Card, place: Location, nodes: Mapping[str, Node]) -> Card:
    return replace(card, location=place, nodes=nodes, copies=0, repeats=[], merged=())


def _in_order(deck: Deck, repeats: Iterable[Card]) -> list[Card]:
    """Cards with no copies stand where they are written."""
    cards = [*with_left_out(deck), *(card for card in repeats if card.deck == deck.name)]
    if len(cards) == len(deck.cards):
        return cards
    files = list(dict.fromkeys(card.location.file for card in cards))
    return sorted(
        cards, key=lambda c: (files.index(c.location.file), *(n or 0 for n in c.location[1:3]))
    )


def _typed(card: Card) -> Hashable:
    give_way()
    values = ((key, node.value, node) for key, node in card.nodes.items())
    return tuple([(k, v if type(v) is str else repr(typed_value(n))) for k, v, n in values if v])


def _settled(load: Callable[[], Game], known: list[Path]) -> tuple[Game, dict[Path, bytes | None]]:
    """Reads again if a file was saved meanwhile, as an edit relies on the cards' places."""
    for _ in range(_ATTEMPTS):
        began, before = time.time() - _CLOCK_TICK, _contents(known)
        game = load()
        files = {card.location.file for deck in game.decks.values() for card in with_left_out(deck)}
        known = [f for f in {game.location.file, *files} if f.suffix.lower() in FORMATS]
        after = _contents(known)
        if all(before[f] == after[f] if f in before else _is_older(f, began) for f in known):
            return game, after
    return game, {path: before.get(path) for path in known}  # So it is not current.


def _contents(paths: list[Path]) -> dict[Path, bytes | None]:
    found: dict[Path, bytes | None] = dict.fromkeys(paths)
    for path in paths:
        with suppress(Problem):
            found[path] = content_of(path)
    return found


def _is_older(path: Path, moment: float) -> bool:
    try:
        return path.stat().st_mtime < moment
    except OSError:
        return True
