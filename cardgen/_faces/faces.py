"""Every card's front and back, laid out once for the validator and for every kind of output."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from cardgen._assets.grounds import is_credited
from cardgen._assets.library import Assets
from cardgen._core import limits
from cardgen._core.findings import Finding, Findings, Problem
from cardgen._core.progress import Progress, unwatched
from cardgen._core.units import STANDARD_BLEED
from cardgen._faces.blame import Blame
from cardgen._faces.cache import FaceCache
from cardgen._faces.inputs import Reads, digest
from cardgen._faces.made import Made
from cardgen._faces.maker import Caps, FaceMaker, for_showing
from cardgen._layout.frame import Frame, Symbol, leaves
from cardgen._model.game import Card, Game
from cardgen._paint.notes import REVISED, Notes
from cardgen._preflight.thresholds import read_thresholds
from cardgen._template.reads import Question
from cardgen._workers.pool import parallel_map


class CardFaces(NamedTuple):
    """One printed card. A card whose text continues on further cards has one for each part."""

    card: Card
    front: Frame
    back: Frame | None
    revision: str
    shows_stamp: bool
    failed: bool
    """Whether the front's layout or image could not be read."""
    ends_on_back: bool = False
    """Whether the back holds the rest of the front's text."""
    part: int = 1
    parts: int = 1

    @property
    def frames(self) -> tuple[Frame, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def part_suffix(self) -> str:
        """For a file's name. It sorts in order, and is empty for a card in one part."""
        digits = len(str(self.parts))
        return f"-{self.part:0{digits}}-of-{self.parts}" if self.parts > 1 else ""


@dataclass
class LaidOutGame:
    game: Game
    assets: Assets
    faces: list[CardFaces]
    findings: list[Finding]
    """What laying out turned up."""
    preflight: list[Finding]
    """What the checks of each frame found, if they were asked for."""
    pipeline: "FacePipeline" = field(repr=False)
    asked: dict[tuple[str, Question], Hashable] = field(default_factory=dict, repr=False)
    """What the rulebook or the box has read, by deck, with the answer if a file gave it.

    A "face" is one that it shows.
    """

    @cached_property
    def by_card(self) -> dict[Card, list[CardFaces]]:
        """Each card's parts."""
        return {card: list(parts) for card, parts in groupby(self.faces, attrgetter("card"))}

    @property
    def shows_credited_icons(self) -> bool:
        return any(_has_credited_icon(frame) for each in self.faces for frame in each.frames)

    @cached_property
    def printed_counts(self) -> Counter[str]:
        """How many cards each deck prints as, with its copies and further cards."""
        counts: Counter[str] = Counter()
        for each in self.faces:
            counts[each.card.deck] += each.card.copies
        return counts


def lay_out(game: Game, bleed: float = 0, progress: Progress = unwatched) -> LaidOutGame:
    return FacePipeline(game, bleed).all_cards(progress)


class FacePipeline:
    """Takes each card's faces from the cache or has them made, then settles what spans cards.

    Up to the standard bleed the layout does not change, so all outputs show the same card.
    """

    def __init__(
        self,
        game: Game,
        bleed: float = 0,
        checked: bool = False,
        cache: FaceCache | None = None,
        notes: Notes = REVISED,
    ) -> None:
        """`notes` are what the output will ask of every frame."""
        self._game, self._checked, self._cache = game, checked, cache
        self._revised = "revision" in notes
        self._bleed = max(bleed, STANDARD_BLEED)
        self.maker = FaceMaker(game, self._bleed, checked, notes=notes)
        self._key = digest(self.maker.inputs.of_game, self._bleed, checked) if cache else ""
        self._known = cache.of(self._key) if cache else {}
        self._used: dict[Hashable, Made] = {}
        self._identities: dict[Card, tuple[Hashable, Reads]] = {}
        self._caps: dict[str, Caps] = {}
        self._has_stopped = False
        self.tightest: set[tuple[str, str]] = set()
        """The deck and id of a card for each same-size group, which needs its smallest size."""

    def all_cards(self, progress: Progress = unwatched) -> LaidOutGame:
        cards = self._game.cards
        first = self._made(dict.fromkeys(range(len(cards)), ()), progress)
        uneven = self._find_caps(first)
        jobs = {
            at: self.caps_for(card, first[card])
            for at, card in enumerate(cards)
            if (card.deck in uneven and first[card].sizes)
            or not uneven.isdisjoint(first[card].sized_decks)
        }
        # The first pass has reported the problems; smaller text adds none.
        laid_out = self._report(first, first | self._made(jobs, progress))
        if self._cache:
            self._cache.keep(self._key, self._used)
            self._known, self._used = self._used, {}
        return laid_out

    def one_card(self, card: Card) -> LaidOutGame:
        """It need not be one of the game's. Its texts are no larger than those of its deck."""
        first = final = self._one(card, self._caps.get(card.deck, ()))
        if (first.sizes and card.deck not in self._caps) or first.sized_decks:
            final = self._one(card, self.caps_for(card, first))
        return self._report({card: first}, {card: final})

    def identity(self, card: Card) -> str:
        """A digest of all that its faces were made from, after `all_cards` with a cache."""
        return digest(self._key, ascii(self._identities[card]))

    def caps_for(self, card: Card, made: Made) -> Caps:
        """Those of its deck, and of the decks whose faces it shows."""
        own = self._caps_of(card.deck) if made.sizes else ()
        return sum((for_showing(deck, self._caps_of(deck)) for deck in made.sized_decks), own)

    def _caps_of(self, deck: str) -> Caps:
        if deck not in self._caps:
            own = (at for at, card in enumerate(self._game.cards) if card.deck == deck)
            self._find_caps(self._made(dict.fromkeys(own, ()), unwatched))
        return self._caps.get(deck, ())

    def _one(self, card: Card, caps: Caps) -> Made:
        key, made = self._look_up(card, caps)
        self._known[key] = made = made or self.maker.make(card, caps)
        return self._settled(card, caps, made)

    def _made(self, jobs: dict[int, Caps], progress: Progress) -> dict[Card, Made]:
        cards, done = self._game.cards, {}
        found = {at: self._look_up(cards[at], caps) for at, caps in jobs.items()}
        lacking = [job for job in jobs.items() if not found[job[0]][1]]
        with closing(parallel_map(self.maker, lacking)) as fresh:
            for at, (key, made) in found.items():
                if not made:
                    made = next(fresh)
                    if self._cache:
                        self._cache.expect(made)
                # Known at once, so that a run that is broken off is not lost.
                self._known[key] = self._used[key] = made
                done[cards[at]] = made = self._settled(cards[at], jobs[at], made)
                self._identities[cards[at]] = key, made.reads
                progress("Laying out cards", len(done), len(jobs))
        return done

    def _look_up(self, card: Card, caps: Caps) -> tuple[Hashable, Made | None]:
        if not self._cache:
            return None, None
        made = self._known.get(key := (self.maker.inputs.of_card(card), caps))
        if not made or _stops(made) or (self._revised and not made.revision):
            return key, None
        return key, made if self.maker.inputs.still_hold(card, made.reads) else None

    @cached_property
    def _in_turn(self) -> FaceMaker:
        return FaceMaker(self._game, self._bleed, self._checked, in_turn=True)

    def _settled(self, card: Card, caps: Caps, made: Made) -> Made:
        """A card that draws on the game's budget or advice is made again, in its turn."""
        if self._has_stopped or made.faults or made.work:
            maker = self._in_turn
            is_over = not maker.layouts.budget.affords(made.work) or _stops(made)
            if self._has_stopped or is_over or maker.can_advise(card, made, caps):
                made = maker.make(card, caps)
                self._has_stopped |= _stops(made)
        return made

    def _find_caps(self, made: dict[Card, Made]) -> set[str]:
        """Returns the decks in which the texts of some same-size group differ."""
        sizes: dict[str, dict[str, dict[float, str]]] = {card.deck: {} for card in made}
        for card, each in made.items():
            for group, size in each.sizes:
                sizes[card.deck].setdefault(group, {})[size] = card.id
        for deck, groups in sizes.items():
            self._caps[deck] = tuple((group, min(found)) for group, found in groups.items())
            self.tightest.update((deck, found[min(found)]) for found in groups.values())
        return {deck for deck in sizes if any(len(found) > 1 for found in sizes[deck].values())}

    def _report(self, first: dict[Card, Made], final: dict[Card, Made]) -> LaidOutGame:
        game, preflight = self._game, Findings()
        of_layout, of_frames = Blame(game.silences), Blame(game.silences, alike_by_place=True)
        for card, made in first.items():
            deck, missing = game.decks[card.deck], dict(self._missing_pictures(made))
            for fault in made.faults:
                if (now := missing.get(fault.problem.culprit)) and now.code == fault.problem.code:
                    fault = fault._replace(problem=fault.problem.at(None))
                    fault.problem.hint = now.hint
                of_layout.add(fault, card, deck)
            for fault in final[card].preflight:
                of_frames.add(fault, card, deck)
        if self._checked:
            read_thresholds(game, preflight)
        preflight.extend(of_frames.findings())
        faces = [
            _printed(card, made, number)
            for card, made in final.items()
            for number in range(1, len(made.parts) + 1)
        ]
        findings = of_layout.findings()
        if len(faces) > len(final) and sum(each.card.copies for each in faces) > limits.COPIES:
            hint = "Print fewer copies of the cards whose text continues."
            findings.report(limits.over_limit("printed cards", limits.COPIES, hint, game.location))
        return LaidOutGame(game, Assets(game), faces, [*findings], [*preflight], self)

    def _missing_pictures(self, made: Made) -> Iterator[tuple[str | None, Problem]]:
        """The game's finder hears of each name in turn, as it notes guesses and rations hints."""
        for (kind, name), _ in made.reads:
            try:
                if kind == "picture" and "://" not in name:
                    self._game.folders.pictures.find(name)
            except Problem as problem:
                yield name, problem


def _printed(card: Card, made: Made, part: int) -> CardFaces:
    of_card = made.revision, made.shows_stamp, made.failed, made.ends_on_back
    front, back = made.parts[part - 1]
    return CardFaces(card, front, back, *of_card, part, len(made.parts))


def _has_credited_icon(frame: Frame) -> bool:
    if "credited" not in frame.notes:
        symbols = (item for item in leaves(frame.items) if isinstance(item, Symbol))
        frame.notes["credited"] = any(is_credited(symbol.icon) for symbol in symbols)
    return bool(frame.notes["credited"])


def _stops(made: Made) -> bool:
    """Whether it has a fault after which its layout may not be run for any other card."""
    return any(fault.problem.code == "over-limit" for fault in made.faults)
