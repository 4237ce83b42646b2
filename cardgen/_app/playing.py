"""A person's seat among bots. All that they are told comes through their view."""

import random
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from cardgen._app.playtest_requests import PlayRequest
from cardgen._app.requests import sound
from cardgen._core.findings import OptionError
from cardgen._core.values import Record
from cardgen._data.role_finder import is_file, is_note
from cardgen._export.plain_text import plain_text
from cardgen._model.game import Game
from cardgen._validation.rules.tables import at_table_of
from cardgen.playtest import Bot, Piece, View
from cardgen.playtest import _watchdog as watchdog
from cardgen.playtest._match import Match, prepare
from cardgen.playtest._pieces import describe, open_to
from cardgen.playtest._simulation import ending

_ART_WORDS = {"art", "artist", "artwork", "illustration", "illustrator", "image", "img", "font"}
_COLOR_CODE = re.compile(r"#[0-9a-f]{6}([0-9a-f]{2})?|(rgb|hsl)a?\(.*\)", re.IGNORECASE)


class CardWords(NamedTuple):
    """A card for a player who cannot see it, under the designer's own headings."""

    name: str
    figures: dict[str, str]
    heading: str
    text: str


class SeenPile(NamedTuple):
    name: str
    owner: int | None
    size: int
    cards: list[tuple[str, int]]
    """Each with its copies. There are none if the player may not look."""


class Question(NamedTuple):
    text: str
    about: str
    moves: list[str]
    round: int
    piles: list[SeenPile]
    facts: list[tuple[str, str]]
    cards: list[CardWords]
    """Those in sight."""


class Sitting(NamedTuple):
    game: Game
    match: Match
    players: int
    seat: int
    """Counted from 0."""
    seed: int

    def play(self, hear: Callable[[str], None], answer: Callable[[Question], int]) -> None:
        """`answer` gives the index of a move."""

        def listen(line: str, to: int | None) -> None:
            if to in (None, self.seat):
                hear(line)

        bots = self.match.bots(self.seed)
        bots[self.seat] = partial(_Person, self.game, self.match.rules.facts_for_bots, answer)
        with watchdog.watching():
            hear(ending(self.match.play(self.seed, listen, bots)))


def take_seat(game: Game, request: PlayRequest) -> Sitting:
    played, bots, seat = sound(game, False).source or game, request.bots, request.seat - 1
    if len(bots) >= (seats := request.players or max(game.players, default=len(bots) + 1)):
        raise OptionError(f"With you, there are only {seats - 1} seats for bots.")
    # One more name than the person gave, for their own seat.
    match = prepare(game, request.players, [*bots, *bots[-1:]])
    players, others = match.components.players, match.lineup[:-1]
    if seat >= players:
        raise OptionError(f"There are only {players} seats.")
    match = replace(match, lineup=(*others[:seat], "random", *others[seat:]))
    seed = random.randrange(1_000_000) if request.seed is None else request.seed
    return Sitting(at_table_of(played, players), match, players, seat, seed)


class _Person(Bot):
    def __init__(
        self,
        game: Game,
        facts_for_bots: Collection[str],
        answer: Callable[[Question], int],
        rng: random.Random,
    ) -> None:
        super().__init__(rng)
        self._facts_for_bots = facts_for_bots
        self._answer = answer
        self._words = cache(partial(_card_words, game))

    def choose(self, view: View) -> Any:
        options = list({id(option): option for option in view.options}.values())  # Copies are one.
        seen = {each for each in (*options, *view.about.values()) if isinstance(each, Piece)}
        piles = []
        for pile in (pile for named in view._table._piles.values() for pile in named if pile):
            counts = Counter(sorted(pile, key=_box_order) if open_to(pile, view.seat) else ())
            seen.update(counts)
            cards = [(str(card), copies) for card, copies in counts.items()]
            piles.append(SeenPile(pile.name, pile.owner, len(pile), cards))
        about = describe(view.about).replace("_", " ") if view.about else ""
        moves, facts = list(map(describe, options)), list(_known_facts(view, self._facts_for_bots))
        words = [self._words(card) for card in sorted(seen, key=_box_order)]
        question = Question(view.question, about, moves, view.round, piles, facts, words)
        return options[self._answer(question)]


def _box_order(card: Piece) -> int:
    return card._order


def _known_facts(view: View, left_out: Collection[str]) -> Iterator[tuple[str, str]]:
    for name, fact in (*view.facts.items(), *view.secrets.items()):
        if name in left_out:
            continue
        if not isinstance(fact, list) or len(fact) != view.players:
            yield name, describe(fact)
        elif any(fact) and any(type(each) in (list, tuple) for each in fact):
            # Commas alone would not show where one seat's list ends.
            yield name, describe({f"Player {n}": each for n, each in enumerate(fact, 1)})
        elif any(fact):
            yield f"{name}, by seat", describe(fact)


def _card_words(game: Game, piece: Piece) -> CardWords:
    deck, name = game.decks[piece._key[0]], str(piece)
    card = next(card for card in deck if card.id == piece._key[1])
    title = plain_text(game, card, deck.roles.get("title"))
    text = plain_text(game, card, *deck.text_fields)
    keys = [deck.roles[role] for role in ("cost", "type") if role in deck.roles]
    # A map, such as a power, is for the rules to read. The text says the same to people.
    keys += [k for k in deck.shown if not is_note(k) and not (text and isinstance(card[k], Record))]
    values = {key: plain_text(game, card, key) for key in keys}
    figures = {
        deck.labels[key].replace("_", " "): value
        for key, value in values.items()
        if value and not _is_for_the_art(key, value)
    }
    heading = deck.labels[deck.text_fields[0]] if len(deck.text_fields) == 1 else "Text"
    return CardWords(name if title in name else f"{title} ({name})", figures, heading, text)


def _is_for_the_art(key: str, value: str) -> bool:
    """A colour's name is not: players may have to match Red with Red."""
    has_art_heading = not _ART_WORDS.isdisjoint(re.split(r"[\W_]+", key))
    return has_art_heading or is_file(value) or bool(_COLOR_CODE.fullmatch(value))
