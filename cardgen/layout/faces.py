"""Every card's front and back, laid out once for the validator and for every kind of output."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.assets.library import Assets
from cardgen.assets.pictures import SUFFIXES, Picture
from cardgen.core.findings import Finding, Problem
from cardgen.core.geometry import Rect
from cardgen.core.model import Card, Deck, Game
from cardgen.core.progress import Progress, unwatched
from cardgen.core.units import CARD_SIZES, STANDARD_BLEED, Size, parse_size
from cardgen.layout.artwork import finished_face
from cardgen.layout.blame import Blame
from cardgen.layout.context import Stage
from cardgen.layout.engine import Engine
from cardgen.layout.frame import Frame
from cardgen.layout.placeholder import placeholder
from cardgen.layout.sides import Side, SideReader
from cardgen.template.layouts import Layouts
from cardgen.template.revision import Source
from cardgen.text.typesetter import Typesetter

_Caps = tuple[tuple[str, float], ...]
"""The largest size for the texts of each same-size group."""


@dataclass(frozen=True, slots=True)
class Faces:
    card: Card
    front: Frame
    back: Frame | None
    sources: tuple[Source, ...] = ()
    """What the card's revision is taken from."""


class _Bench(NamedTuple):
    """Where the cards of one size are laid out, and what has been laid out there."""

    stage: Stage
    engine: Engine
    frames: dict[object, tuple[Frame, list[Problem]]]


class FaceMaker:
    """Up to the standard bleed the layout does not change, so all outputs show the same card."""

    def __init__(self, game: Game, bleed: float = 0) -> None:
        self.assets = Assets(game)
        self._game = game
        self._bleed = max(bleed, STANDARD_BLEED)
        self._sides = SideReader(Layouts(game), self.assets)
        self._typesetter = Typesetter(self.assets)
        self._benches: dict[tuple[Size, _Caps], _Bench] = {}
        self._caps: dict[str, _Caps] = {}

    def revision(self, faces: Faces) -> str:
        return self._sides.revisions.of(self._game.decks[faces.card.deck].format, faces.sources)

    def whole_deck(self, deck: Deck, blame: Blame, on_card: Callable[[], None]) -> list[Faces]:
        faces = []
        for card in deck:
            faces.append(self._faces(deck, card, (), blame))
            on_card()
        sizes = _group_sizes(faces)
        self._caps[deck.name] = caps = tuple((group, min(found)) for group, found in sizes.items())
        if any(len(found) > 1 for found in sizes.values()):
            # The first pass has reported the problems; smaller text adds none.
            faces = [self._faces(deck, card, caps, None) for card in deck]
        return faces

    def one_card(self, card: Card, blame: Blame) -> Faces:
        deck = self._game.decks[card.deck]
        faces = self._faces(deck, card, self._caps.get(deck.name, ()), blame)
        if deck.name not in self._caps and _group_sizes([faces]):
            self.whole_deck(deck, Blame(self._game.silences), lambda: None)
            faces = self._faces(deck, card, self._caps[deck.name], None)
        return faces

    def _faces(self, deck: Deck, card: Card, caps: _Caps, blame: Blame | None) -> Faces:
        sides, sources = self._sides.sides(deck, card)
        bench, frames = self._bench(deck.format.size, caps), []
        for side in filter(None, sides):
            frame, problems = self._frame(side, bench)
            frames.append(frame)
            if blame is None:
                continue
            for problem in (*side.problems, *problems):
                if problem.code == "overflow" and deck.lenient and side is sides[0]:
                    problem = self._with_size_advice(problem, deck, card)
                blame.add(problem, side.card, deck, side.location)
        return Faces(card, frames[0], frames[1] if frames[1:] else None, sources)

    def _bench(self, size: Size, caps: _Caps) -> _Bench:
        if (size, caps) not in self._benches:
            stage = Stage(self.assets, self._typesetter, Rect(0, 0, *size), self._bleed, dict(caps))
            self._benches[size, caps] = _Bench(stage, Engine(stage), {})
        return self._benches[size, caps]

    def _frame(self, side: Side, bench: _Bench) -> tuple[Frame, list[Problem]]:
        source, stage = side.source, bench.stage
        size = Size(*stage.trim[2:])
        if source is None:
            is_image = side.file.lower().endswith(SUFFIXES)
            stand_in = placeholder(side.file, side.problems[0], stage.trim, side.location, stage)
            return Frame(size, stage.bleed, tuple(stand_in.items) if is_image else ()), []
        key = source.digest if isinstance(source, Picture) else source
        if key not in bench.frames:
            if isinstance(source, Picture):
                bench.frames[key] = (finished_face(source, size, stage.bleed, side.location), [])
            else:
                bench.frames[key] = bench.engine.frame(source)
        return bench.frames[key]

    def _with_size_advice(self, problem: Problem, deck: Deck, card: Card) -> Problem:
        """Someone who has written no layout cannot resize a box, but can choose a larger card."""
        advised = problem.at(None)
        advised.hint = "Shorten the text, or leave out fields with --hide. No named size holds it."
        for name, size in _larger_sizes(deck.format.size):
            larger = replace(deck, format=replace(deck.format, size=size))
            if not self._faces(larger, card, (), None).front.overflows:
                advised.hint = (
                    f"Shorten the text, or use {name} cards ({size}), which hold it: "
                    f"--card-size {name}, or card: {{size: {name}}} in game.yaml."
                )
                break
        return advised


@dataclass
class LaidOutGame:
    game: Game
    assets: Assets
    faces: list[Faces] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    maker: FaceMaker = field(kw_only=True, repr=False)


def lay_out(
    game: Game, bleed: float = 0, progress: Progress = unwatched, only: Card | None = None
) -> LaidOutGame:
    maker, blame = FaceMaker(game, bleed), Blame(game.silences)
    counter, total = itertools.count(1), len(game.cards)

    def on_card() -> None:
        progress("Laying out cards", next(counter), total)

    if only:
        faces = [maker.one_card(only, blame)]
    else:
        faces = [
            each for deck in game.decks.values() for each in maker.whole_deck(deck, blame, on_card)
        ]
    return LaidOutGame(game, maker.assets, faces, list(blame.findings()), maker=maker)


def _group_sizes(faces: list[Faces]) -> dict[str, set[float]]:
    """The sizes that the texts of each same-size group came out at."""
    sizes: dict[str, set[float]] = {}
    for frame in dict.fromkeys(
        frame for each in faces for frame in (each.front, each.back) if frame
    ):
        for block in frame.texts:
            if block.size_group:
                sizes.setdefault(block.size_group, set()).add(block.size)
    return sizes


def _larger_sizes(size: Size) -> list[tuple[str, Size]]:
    named = ((name, parse_size(name, CARD_SIZES)) for name in CARD_SIZES)
    turned = ((n, s.landscape() if size.width > size.height else s) for n, s in named)
    larger = (pair for pair in turned if math.prod(pair[1]) > math.prod(size))
    return sorted(larger, key=lambda pair: math.prod(pair[1]))
