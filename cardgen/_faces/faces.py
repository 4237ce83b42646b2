"""Every card's front and back, laid out once for the validator and for every kind of output."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Finding, Problem
from cardgen._core.geometry import Rect
from cardgen._core.progress import Progress, unwatched
from cardgen._core.units import STANDARD_BLEED, Size
from cardgen._faces.blame import Blame
from cardgen._faces.leaving_off import with_what_fits
from cardgen._faces.sides import Side, SideReader
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._layout.context import LayoutContext
from cardgen._layout.elements import ELEMENTS
from cardgen._layout.engine import Engine
from cardgen._layout.finished_faces import finished_face
from cardgen._layout.frame import Frame
from cardgen._layout.placeholder import placeholder
from cardgen._layout.size_advice import is_ready_made, with_size_advice
from cardgen._model.game import Card, CardFormat, Deck, Game
from cardgen._template.elements import Element
from cardgen._template.layouts import Layouts
from cardgen._template.revision import Source
from cardgen._text.typesetter import Typesetter
from cardgen._workers.lookahead import Lookahead

_Caps = tuple[tuple[str, float], ...]
"""The largest size for the texts of each same-size group."""
Vetting = Callable[[Game], Callable[[Frame, CardFormat], list[Problem]]]
"""Makes the check that a game's frames are going to get."""


class CardFaces(NamedTuple):
    card: Card
    front: Frame
    back: Frame | None
    sources: tuple[Source, ...] = ()
    """What the card's revision is taken from. Empty if another process laid out its front."""

    @property
    def frames(self) -> tuple[Frame, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def failed(self) -> bool:
        """Whether the front's layout or image could not be read."""
        return self.sources[:1] == (None,)


class _Bench(NamedTuple):
    """Where the cards of one size are laid out, and what has been laid out there."""

    context: LayoutContext
    engine: Engine
    frames: dict[object, tuple[Frame, list[Problem]]]


class FaceMaker:
    """Up to the standard bleed the layout does not change, so all outputs show the same card."""

    def __init__(self, game: Game, bleed: float = 0) -> None:
        self.assets = Assets(game)
        self._game = game
        self._bleed = max(bleed, STANDARD_BLEED)
        self._sides = SideReader(Layouts(game, ELEMENTS), self.assets)
        self._typesetter = Typesetter(self.assets)
        self._benches: dict[tuple[Size, _Caps], _Bench] = {}
        self._caps: dict[str, _Caps] = {}

    def revision(self, faces: CardFaces) -> str:
        deck = self._game.decks[faces.card.deck]
        sources = faces.sources or self._sides.sides(deck, faces.card)[1]
        return self._sides.revisions.of(deck.format, sources)

    def shows_stamp(self, card: Card) -> bool:
        sides, _ = self._sides.sides(self._game.decks[card.deck], card)
        return any(side and side.shows_stamp for side in sides)

    def faultless_front(self, card: Card) -> Frame | None:
        """A helper process's part. Faults are left for the main one to find, in their order."""
        deck = self._game.decks[card.deck]
        side = self._sides.front(deck, card)
        if side is None or side.problems or not isinstance(side.source, Element):
            return None
        frame, problems = self._frame(side, self._bench(deck.format.size, ()))
        return None if problems else frame

    def whole_deck(
        self, deck: Deck, blame: Blame, fronts: Iterator[Frame | None]
    ) -> list[CardFaces]:
        """`fronts` has an entry for each card in turn: its front, if that is laid out already."""
        faces = [
            self._with_front(front, deck, card, blame)
            if front
            else self._faces(deck, card, (), blame)
            for card, front in zip(deck, fronts, strict=False)
        ]
        sizes = _group_sizes(faces)
        self._caps[deck.name] = caps = tuple((group, min(found)) for group, found in sizes.items())
        if any(len(found) > 1 for found in sizes.values()):
            # The first pass has reported the problems; smaller text adds none.
            faces = [self._faces(deck, card, caps, None) for card in deck]
        return faces

    def one_card(self, card: Card, blame: Blame) -> CardFaces:
        deck = self._game.decks[card.deck]
        faces = self._faces(deck, card, self._caps.get(deck.name, ()), blame)
        if deck.name not in self._caps and _group_sizes([faces]):
            self.whole_deck(deck, Blame(self._game.silences), itertools.repeat(None))
            faces = self._faces(deck, card, self._caps[deck.name], None)
        return faces

    def _faces(self, deck: Deck, card: Card, caps: _Caps, blame: Blame | None) -> CardFaces:
        (front, back), sources = self._sides.sides(deck, card)
        assert front  # Only a back can be left out.
        bench = self._bench(deck.format.size, caps)
        frame, problems = self._frame(front, bench)
        if frame.overflows and deck.is_ready_made and (fewer := self._fewer(deck, card, caps)):
            if blame:
                blame.add(fewer[1], card, deck, card.location)
            return self._faces(fewer[0], card, caps, blame)
        if blame:
            for problem in (*front.problems, *problems):
                if problem.code == "overflow" and (deck.lenient or is_ready_made(problem.location)):
                    problem = with_size_advice(problem, frame.size, partial(self._fits, deck, card))
                blame.add(problem, card, deck, front.location)
        return CardFaces(card, frame, back and self._back(back, deck, bench, blame), sources)

    def _fewer(self, deck: Deck, card: Card, caps: _Caps) -> tuple[Deck, Problem] | None:
        def front(showing: Deck) -> Frame:
            side = self._sides.front(showing, card)
            assert side
            return self._frame(side, self._bench(deck.format.size, caps))[0]

        return with_what_fits(deck, card, front)

    def _with_front(self, front: Frame, deck: Deck, card: Card, blame: Blame) -> CardFaces:
        back, bench = self._sides.back(deck, card), self._bench(deck.format.size, ())
        return CardFaces(card, front, back and self._back(back, deck, bench, blame))

    def _back(self, side: Side, deck: Deck, bench: _Bench, blame: Blame | None) -> Frame:
        frame, problems = self._frame(side, bench, is_back=True)
        if blame:
            for problem in (*side.problems, *problems):
                blame.add(problem, side.card, deck, side.location)
        return frame

    def _bench(self, size: Size, caps: _Caps) -> _Bench:
        if (size, caps) not in self._benches:
            context = LayoutContext(
                self.assets, self._typesetter, Rect(0, 0, *size), self._bleed, dict(caps)
            )
            self._benches[size, caps] = _Bench(context, Engine(context), {})
        return self._benches[size, caps]

    def _frame(
        self, side: Side, bench: _Bench, is_back: bool = False
    ) -> tuple[Frame, list[Problem]]:
        source, context = side.source, bench.context
        size = Size(*context.trim[2:])
        if source is None:
            is_image = side.file.lower().endswith(IMAGE_SUFFIXES)
            stand_in = placeholder(
                side.file, side.problems[0], context.trim, side.location, context
            )
            return Frame(size, context.bleed, tuple(stand_in.items) if is_image else ()), []
        shape = self._game.decks[side.card.deck].format.shape
        key = (
            (source.digest, source.path, shape, is_back) if isinstance(source, Picture) else source
        )
        if key not in bench.frames:
            if isinstance(source, Picture):
                bench.frames[key] = finished_face(
                    source, size, shape, context.bleed, side.location, is_back
                )
            else:
                bench.frames[key] = bench.engine.frame(source)
        return bench.frames[key]

    def _fits(self, deck: Deck, card: Card, size: Size) -> bool:
        resized = replace(deck, format=deck.format._replace(size=size))
        return not self._faces(resized, card, (), None).front.overflows


@dataclass
class LaidOutGame:
    game: Game
    assets: Assets
    faces: list[CardFaces] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    maker: FaceMaker = field(kw_only=True, repr=False)
    vetted: set[Frame] = field(default_factory=set, repr=False)
    """Frames in which the `vetting` has already found nothing."""


def lay_out(
    game: Game, bleed: float = 0, progress: Progress = unwatched, vetting: Vetting | None = None
) -> LaidOutGame:
    """If this takes long, helper processes lay out some of the fronts, and vet them."""
    maker, blame = FaceMaker(game, bleed), Blame(game.silences)
    count, vetted = len(game.cards), set[Frame]()
    lookahead = Lookahead(count, partial(_travelling_light, game), partial(_Helper, bleed, vetting))

    def each_front(results: Iterator[tuple[Frame, bool] | None]) -> Iterator[Frame | None]:
        for done, result in enumerate(results, 1):
            progress("Laying out cards", done, count)
            if result and result[1]:
                vetted.add(result[0])
            yield result[0] if result else None

    with closing(lookahead.results()) as results:
        fronts, decks = each_front(results), game.decks.values()
        faces = [each for deck in decks for each in maker.whole_deck(deck, blame, fronts)]
    findings = list(blame.findings())
    return LaidOutGame(game, maker.assets, faces, findings, maker=maker, vetted=vetted)


def lay_out_card(game: Game, card: Card, bleed: float) -> tuple[CardFaces, list[Finding]]:
    blame = Blame(game.silences)
    return FaceMaker(game, bleed).one_card(card, blame), list(blame.findings())


def _travelling_light(game: Game) -> Game:
    """A helper reports no faults and reads no data, so it need not know where values stand."""
    decks = {
        name: deck.with_cards([replace(card, nodes={}) for card in deck])
        for name, deck in game.decks.items()
    }
    return replace(game, decks=decks, read_for=None)


class _Helper:
    def __init__(self, bleed: float, vetting: Vetting | None, game: Game) -> None:
        self._decks, self._cards = game.decks, game.cards
        self._maker = FaceMaker(game, bleed)
        self._check = vetting and vetting(game)

    def __call__(self, index: int) -> tuple[Frame, bool] | None:
        card = self._cards[index]
        if front := self._maker.faultless_front(card):
            form = self._decks[card.deck].format
            return front, self._check is not None and not self._check(front, form)
        return None


def _group_sizes(faces: list[CardFaces]) -> dict[str, set[float]]:
    """The sizes that the texts of each same-size group came out at."""
    sizes: dict[str, set[float]] = {}
    for frame in dict.fromkeys(frame for each in faces for frame in each.frames):
        for block in frame.texts:
            if block.size_group:
                sizes.setdefault(block.size_group, set()).add(block.size)
    return sizes
