"""The pure step: from a card, its layout and the files that these read, to its checked frames."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._faces.blame import Fault
from cardgen._faces.inputs import Inputs, Reads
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
from cardgen._preflight.checks import FrameChecks
from cardgen._template.elements import Element
from cardgen._template.game_budget import Work
from cardgen._template.layouts import Layouts
from cardgen._text.typesetter import Typesetter

Caps = tuple[tuple[str, float], ...]
"""The largest size for the texts of each same-size group."""


class Made(NamedTuple):
    """All that is known of one card's faces. It holds no card, so it can be kept and sent."""

    front: Frame
    back: Frame | None
    revision: str
    shows_stamp: bool
    failed: bool
    faults: tuple[Fault, ...]
    preflight: tuple[Fault, ...]
    sizes: tuple[tuple[str, float], ...]
    """What the texts of each same-size group came out at."""
    work: Work
    reads: Reads


class FaceMaker:
    """It remembers what cards share, which changes only how long a card takes.

    The exception is what a game has only so much of: its budget, and advice on overflows. A maker
    for any order of cards gives no advice, and `faces.py` settles both in the cards' own order.
    """

    def __init__(self, game: Game, bleed: float, checked: bool, in_turn: bool = False) -> None:
        self.assets = Assets(game, None if in_turn else game.folders.pictures.copy())
        self.layouts = Layouts(game, ELEMENTS, assets=self.assets)
        self.inputs = Inputs(game, self.layouts, self.assets)
        self._game, self._cards, self._bleed, self._in_turn = game, game.cards, bleed, in_turn
        self._sides = SideReader(self.layouts, self.assets)
        self._typesetter = Typesetter(self.assets)
        self._checks = FrameChecks(game) if checked else None
        self._engines: Memo[tuple[Size, Caps], tuple[Engine, LayoutContext]] = Memo(self._engine)
        self._frames: dict[object, tuple[Frame, list[Problem]]] = {}
        self._findings: Memo[tuple[Frame, CardFormat], _Seen] = Memo(self._look_over)

    def __reduce__(self) -> tuple[object, ...]:
        game = replace(self._game, read_for=None)
        return FaceMaker, (game, self._bleed, self._checks is not None)

    def __call__(self, job: tuple[int, Caps]) -> Made:
        return self.make(self._cards[job[0]], job[1])

    def make(self, card: Card, caps: Caps) -> Made:
        self._sides.asked.clear()
        self.layouts.budget.lately.clear()
        deck, sides, revision, faults = self._what_fits(card, caps)
        frames, preflight, sizes = [], list[Fault](), list[tuple[str, float]]()
        for is_back, side in enumerate(sides):
            frame, problems = self._frame(side, deck.format.size, caps, bool(is_back))
            other = None if side.card is card else side.card.id
            image = (
                (frame.size, is_back, side.source.path) if type(side.source) is Picture else None
            )
            for problem in (*side.problems, *problems):
                is_plain = deck.lenient or is_ready_made(problem.location)
                if problem.code == "overflow" and is_plain and not is_back:
                    problem = with_size_advice(problem, frame.size, partial(self._fits, deck, card))
                faults.append(Fault(problem, side.location, other, image))
            seen = self._findings[frame, deck.format]
            frames.append(frame)
            place = side.location if image else deck.location
            preflight += [Fault(problem, place, None, image) for problem in seen.problems]
            sizes += seen.sizes
        return Made(
            frames[0],
            frames[1] if frames[1:] else None,
            revision,
            any(side.shows_stamp for side in sides),
            sides[0].source is None,
            tuple(faults),
            tuple(preflight),
            tuple(sizes),
            tuple(self.layouts.budget.lately.items()),
            self.inputs.reads(card, self._sides.asked, [fault.problem for fault in faults]),
        )

    def final_layout(
        self, card: Card, caps: Caps, is_back: bool
    ) -> tuple[Element, LayoutContext, Layouts] | None:
        """The tree that a side is drawn from. None for an image, or for no side."""
        deck, sides, *_ = self._what_fits(card, caps)
        if is_back >= len(sides) or not isinstance(root := sides[is_back].source, Element):
            return None
        return root, self._engines[deck.format.size, caps][1], self.layouts

    def can_advise(self, made: Made, caps: Caps) -> bool:
        overflows = [fault.problem for fault in made.faults if fault.problem.code == "overflow"]
        return any(self._engines[made.front.size, caps][1].advises(p.location) for p in overflows)

    def _what_fits(
        self, card: Card, caps: Caps, deck: Deck | None = None
    ) -> tuple[Deck, list[Side], str, list[Fault]]:
        """The deck with only the fields that this card has room for, and the card's sides."""
        deck = self._game.decks[card.deck] if deck is None else deck
        size, (sides, revision) = deck.format.size, self._sides.sides(deck, card)

        def front(showing: Deck) -> Frame:
            return self._frame(self._sides.front(showing, card), size, caps)[0]

        is_crowded = deck.is_ready_made and self._frame(sides[0], size, caps)[0].overflows
        if is_crowded and (fewer := with_what_fits(deck, card, front)):
            deck, sides, revision, faults = self._what_fits(card, caps, fewer[0])
            return deck, sides, revision, [Fault(fewer[1], card.location), *faults]
        return deck, sides, revision, []

    def _fits(self, deck: Deck, card: Card, size: Size) -> bool:
        resized = replace(deck, format=deck.format._replace(size=size))
        return not self._frame(self._what_fits(card, (), resized)[1][0], size, ())[0].overflows

    def _engine(self, key: tuple[Size, Caps]) -> tuple[Engine, LayoutContext]:
        trim, caps = Rect(0, 0, *key[0]), dict(key[1])
        context = LayoutContext(self.assets, self._typesetter, trim, self._bleed, caps)
        context.gives_advice = self._in_turn
        return Engine(context), context

    def _frame(
        self, side: Side, size: Size, caps: Caps, is_back: bool = False
    ) -> tuple[Frame, list[Problem]]:
        source, (engine, context) = side.source, self._engines[size, caps]
        if source is None:
            is_image = side.file.lower().endswith(IMAGE_SUFFIXES)
            stand_in = placeholder(
                side.file, side.problems[0], context.trim, side.location, context
            )
            return Frame(size, self._bleed, tuple(stand_in.items) if is_image else ()), []
        if isinstance(source, Picture):
            shape, origin = self._game.decks[side.card.deck].format.shape, Location(source.path)
            key: object = (source.digest, source.path, size, shape, is_back)
            make = partial(finished_face, source, size, shape, self._bleed, origin, is_back)
        else:
            key, make = (source, engine), partial(engine.frame, source)
        if key not in self._frames:
            self._frames[key] = make()
        return self._frames[key]

    def _look_over(self, key: tuple[Frame, CardFormat]) -> "_Seen":
        sizes = [(block.size_group, block.size) for block in key[0].texts if block.size_group]
        return _Seen(self._checks(*key) if self._checks else [], sizes)


class _Seen(NamedTuple):
    problems: list[Problem]
    sizes: list[tuple[str, float]]
