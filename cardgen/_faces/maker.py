"""The pure step: from a card, its layout and the files that these read, to its checked frames."""

from collections.abc import Callable, Hashable, Sequence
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
from cardgen._faces.inputs import Inputs
from cardgen._faces.made import Made
from cardgen._faces.packs import Pack
from cardgen._faces.parts import PartMaker, Printed, naming_parts
from cardgen._faces.showing import Drawn, Showing
from cardgen._faces.sides import Side, SideReader
from cardgen._files.picture_finder import is_picture_name
from cardgen._layout.card_engine import CardEngine
from cardgen._layout.context import LayoutContext
from cardgen._layout.elements import ELEMENTS
from cardgen._layout.frame import Frame, TextBlock, leaves
from cardgen._layout.placeholder import placeholder
from cardgen._layout.size_advice import is_ready_made, with_size_advice
from cardgen._model.game import Card, CardFormat, Deck, Game
from cardgen._paint.notes import REVISED, Notes, NoteTaker
from cardgen._preflight.checks import FrameChecks
from cardgen._template.elements import Element
from cardgen._template.layouts import Layouts, Part
from cardgen._template.reads import Question
from cardgen._text.typesetter import Typesetter

Caps = tuple[tuple[str, float], ...]
"""The largest size for the texts of each same-size group."""
_IN_A_ROW = 24


def for_showing(deck: str, caps: Caps) -> Caps:
    """A deck's caps as they are given to a card that shows one of its faces."""
    return tuple([(f"{deck}\0{group}", size) for group, size in caps])


class FaceMaker:
    """It remembers what cards share, which changes only how long a card takes.

    The exception is what a game has only so much of: its budget, and advice on overflows. A maker
    for any order of cards gives no advice, and `faces.py` settles both in the cards' own order.
    """

    bundle = Pack
    """How a worker sends its results back."""

    def __init__(
        self, game: Game, bleed: float, checked: bool, in_turn: bool = False, notes: Notes = REVISED
    ) -> None:
        self._notes, self.take_notes = notes, NoteTaker(notes)
        self.assets = Assets(game, None if in_turn else game.folders.pictures.copy())
        self.layouts = Layouts(game, ELEMENTS, assets=self.assets)
        self.inputs = Inputs(game, self.layouts, self.assets)
        self._game, self._cards, self._bleed, self._in_turn = game, game.cards, bleed, in_turn
        self._sides = SideReader(self.layouts, self.assets)
        self._typesetter = Typesetter(self.assets)
        self._checks = FrameChecks(game) if checked else None
        self._engines: Memo[tuple[CardFormat, Caps], tuple[CardEngine, LayoutContext]] = Memo(
            self._engine
        )
        self._frames: dict[object, tuple[Frame, list[Problem]]] = {}
        self._showing: Showing
        self._findings: Memo[tuple[Frame, CardFormat], _Seen] = Memo(self._look_over)
        self.is_hurried = False
        """While it is, frames go unchecked."""

    def __reduce__(self) -> tuple[object, ...]:
        game = replace(self._game, read_for=None)
        return FaceMaker, (game, self._bleed, self._checks is not None, False, self._notes)

    def __call__(self, job: tuple[int, Caps]) -> Made:
        return self._with_notes(self.make(self._cards[job[0]], job[1]), job[1])

    def many(self, jobs: Sequence[tuple[int, Caps]]) -> list[Made]:
        """Each stage takes a few cards in a row, while its code is in the processor's cache."""
        done: list[Made] = []
        for start in range(0, len(jobs), _IN_A_ROW):
            row = jobs[start : start + _IN_A_ROW]
            begun = [self._begun(self._cards[at], caps) for at, caps in row]
            frames = [key for each in begun for key in self._frames_of(each)]
            for frame, form in frames:
                if not frame.overflows:  # Or it may yet give way to one with fewer fields.
                    self._findings[frame, form]
            made = list(map(self._finished, begun))
            done += map(self._with_notes, made, [caps for _, caps in row])
        return done

    def _with_notes(self, made: Made, caps: Caps) -> Made:
        if caps or not (made.sizes or made.sized_decks):  # Or it may yet be made again, smaller.
            self.take_notes(frame for part in made.parts for frame in part if frame)
        return made

    def make(self, card: Card, caps: Caps) -> Made:
        return self._finished(self._begun(card, caps))

    def _begun(self, card: Card, caps: Caps) -> "_Begun":
        self._begin(caps)
        deck = self._game.decks[card.deck]
        printed = self._part_maker(deck, caps).printed(deck, card)
        return _Begun(
            card, caps, printed, self._sides.asked, self.layouts.budget.lately, self._showing
        )

    def _frames_of(self, begun: "_Begun") -> list[tuple[Frame, CardFormat]]:
        form = self._game.decks[begun.card.deck].format
        return [
            (self._frame(side, form, begun.caps, bool(is_back))[0], form)
            for part in begun.printed[0]
            for is_back, side in enumerate(part.sides)
            if side.source
        ]

    def _finished(self, begun: "_Begun") -> Made:
        card, caps, printed, self._sides.asked, self.layouts.budget.lately, self._showing = begun
        deck, parts, revision, left_off = self._what_fits(card, caps, printed=printed)
        faults: list[tuple[Part | None, Fault]] = [(None, fault) for fault in left_off]
        preflight: list[tuple[Part | None, Fault]] = []
        frames, sizes = [], list[tuple[str, float]]()
        for each in parts:
            drawn = []
            for is_back, side in enumerate(each.sides):
                frame, problems = self._frame(side, deck.format, caps, bool(is_back))
                other = None if side.card is card else side.card.id
                source = side.source
                image = (frame.size, is_back, source.path) if type(source) is Picture else None
                for problem in (*side.problems, *problems):
                    is_plain = deck.lenient or is_ready_made(problem.location)
                    if problem.code == "overflow" and is_plain and not is_back:
                        fits = partial(self._fits, deck, card)
                        problem = with_size_advice(problem, frame.size, fits)
                    faults.append((side.part, Fault(problem, side.location, other, image)))
                key = frame, deck.format
                seen = _Seen([], _group_sizes(frame)) if self.is_hurried else self._findings[key]
                drawn.append(frame)
                place = side.location if image else deck.location
                preflight += [(side.part, Fault(p, place, None, image)) for p in seen.problems]
                sizes += seen.sizes
            frames.append((drawn[0], drawn[1] if each.back else None))
        front, back = parts[0]
        ends_on_back = bool(back and back.part)
        return Made(
            tuple(frames),
            revision,
            any(side.shows_stamp for each in parts for side in each.sides),
            front.source is None,
            ends_on_back,
            naming_parts(faults, ends_on_back),
            naming_parts(preflight),
            tuple(sizes),
            tuple(self._showing.sized_decks),
            tuple(self.layouts.budget.lately.items()),
            self.inputs.reads(card, self._sides.asked, [fault.problem for _, fault in faults]),
        )

    def final_layout(
        self, card: Card, caps: Caps, is_back: bool, part: int = 1
    ) -> tuple[Element, LayoutContext, Layouts] | None:
        """The tree that a side is drawn from. None for an image, or for no side."""
        self._begin(caps)
        deck, parts, *_ = self._what_fits(card, caps)
        side = parts[part - 1][is_back] if 1 <= part <= len(parts) else None
        if not (side and isinstance(side.source, Element)):
            return None
        return side.source, self._engines[deck.format, caps][1], self.layouts

    def can_advise(self, card: Card, made: Made, caps: Caps) -> bool:
        overflows = [fault.problem for fault in made.faults if fault.problem.code == "overflow"]
        form = self._game.decks[card.deck].format
        return any(self._engines[form, caps][1].advises(p.location) for p in overflows)

    def _begin(self, caps: Caps) -> None:
        self._sides.asked, self.layouts.budget.lately = {}, {}
        self._showing = Showing(self._game, self._sides, partial(self._shown, caps))

    def _part_maker(self, deck: Deck, caps: Caps) -> PartMaker:
        engine, _ = self._engines[deck.format, caps]
        return PartMaker(self._sides, engine, self._showing.filled, "revision" in self._notes)

    def _what_fits(
        self,
        card: Card,
        caps: Caps,
        deck: Deck | None = None,
        printed: tuple[list[Printed], str] | None = None,
    ) -> tuple[Deck, list[Printed], str, list[Fault]]:
        """The deck with only the fields that this card has room for, and the card's parts."""
        deck = self._game.decks[card.deck] if deck is None else deck
        maker = self._part_maker(deck, caps)
        parts, revision = printed or maker.printed(deck, card)
        if fewer := self._with_fewer_fields(deck, parts[0].front, maker.front, caps):
            deck, parts, revision, faults = self._what_fits(card, caps, fewer[0])
            return deck, parts, revision, [Fault(fewer[1], card.location), *faults]
        return deck, parts, revision, []

    def _with_fewer_fields(
        self, deck: Deck, full: Side, front: Callable[[Deck, Card], Side], caps: Caps
    ) -> tuple[Deck, Problem] | None:
        form, card = deck.format, full.card
        if not (deck.is_ready_made and self._frame(full, form, caps)[0].overflows):
            return None
        from cardgen._faces.leaving_off import with_what_fits

        return with_what_fits(deck, card, lambda d: self._frame(front(d, card), form, caps)[0])

    def _shown(self, all_caps: Caps, card: Card, is_back: bool) -> Drawn | None:
        """Without its stamp, which may depend on the very side that shows it."""
        deck, start = self._game.decks[card.deck], f"{card.deck}\0"
        caps = tuple([(g.removeprefix(start), size) for g, size in all_caps if g.startswith(start)])
        maker = self._part_maker(deck, caps)
        side = (maker.unstamped_back if is_back else maker.unstamped_front)(deck, card)
        if side and not is_back:
            fewer = self._with_fewer_fields(deck, side, maker.unstamped_front, caps)
            side = maker.unstamped_front(fewer[0], card) if fewer else side
        return side and (side, *self._frame(side, deck.format, caps, is_back))

    def _fits(self, deck: Deck, card: Card, size: Size) -> bool:
        resized = replace(deck, format=deck.format._replace(size=size))
        front = self._what_fits(card, (), resized)[1][0].front
        return not self._frame(front, resized.format, ())[0].overflows

    def _engine(self, key: tuple[CardFormat, Caps]) -> tuple[CardEngine, LayoutContext]:
        form, caps = key[0], dict(key[1])
        trim = Rect(0, 0, *form.size)
        context = LayoutContext(self.assets, self._typesetter, trim, self._bleed, caps)
        context.gives_advice, context.cut, context.safe = self._in_turn, form.shape, form.safe
        return CardEngine(context), context

    def _frame(
        self, side: Side, form: CardFormat, caps: Caps, is_back: bool = False
    ) -> tuple[Frame, list[Problem]]:
        source, size, (engine, context) = side.source, form.size, self._engines[form, caps]
        if source is None:
            is_image = is_picture_name(side.file)
            stand_in = placeholder(
                side.file, side.problems[0], context.trim, side.location, context
            )
            return Frame(size, self._bleed, tuple(stand_in.items) if is_image else ()), []
        if isinstance(source, Picture):
            from cardgen._layout.finished_faces import finished_face

            shape, origin = self._game.decks[side.card.deck].format.shape, Location(source.path)
            key: object = (source.digest, source.path, size, shape, is_back)
            make = partial(finished_face, source, size, shape, self._bleed, origin, is_back)
        else:
            key, make = (source, engine), partial(engine.frame, source)
        if key not in self._frames:
            self._frames[key] = make()
        return self._frames[key]

    def _look_over(self, key: tuple[Frame, CardFormat]) -> "_Seen":
        return _Seen(self._checks(*key) if self._checks else [], _group_sizes(key[0]))


def _group_sizes(frame: Frame) -> list[tuple[str, float]]:
    texts = (item for item in leaves(frame.items, own=True) if isinstance(item, TextBlock))
    return [(block.size_group, block.size) for block in texts if block.size_group]


class _Begun(NamedTuple):
    """A card whose layouts have been run, with what has been noted about it so far."""

    card: Card
    caps: Caps
    printed: tuple[list[Printed], str]
    asked: dict[Question, None]
    work: dict[Hashable, int]
    showing: Showing


class _Seen(NamedTuple):
    problems: list[Problem]
    sizes: list[tuple[str, float]]
