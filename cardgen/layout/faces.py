"""Every card's front and back, laid out once for the validator and for every kind of output."""

import math
from dataclasses import dataclass, field, replace

from cardgen.assets.library import Assets
from cardgen.assets.pictures import SUFFIXES
from cardgen.core.findings import Finding, Problem
from cardgen.core.geometry import Rect
from cardgen.core.model import Card, Deck, FaceChoice, Game
from cardgen.core.progress import Progress, unwatched
from cardgen.core.silences import Silences
from cardgen.core.source import Location
from cardgen.core.units import CARD_SIZES, STANDARD_BLEED, Size, parse_size
from cardgen.core.values import show
from cardgen.core.wording import excerpt, suggest
from cardgen.layout.artwork import finished_face
from cardgen.layout.blame import Blame
from cardgen.layout.context import Stage
from cardgen.layout.engine import Engine
from cardgen.layout.frame import Frame
from cardgen.layout.placeholder import placeholder
from cardgen.template.layouts import Layouts
from cardgen.text.typesetter import Typesetter

DEFAULT_LAYOUT = "default.xml.j2"


@dataclass(frozen=True, slots=True)
class Faces:
    card: Card
    front: Frame
    back: Frame | None


@dataclass
class LaidOutGame:
    game: Game
    assets: Assets
    faces: list[Faces] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


def lay_out(
    game: Game, bleed: float = 0, progress: Progress = unwatched, only: Card | None = None
) -> LaidOutGame:
    """Up to the standard bleed the layout does not change, so all outputs show the same card."""
    assets, layouts, blame = Assets(game), Layouts(game), Blame(game.silences)
    typesetter = Typesetter(assets)
    result = LaidOutGame(game, assets)
    total = len(game.cards)
    shared: dict[Size, _FaceMaker] = {}
    for deck in [game.decks[only.deck]] if only else game.decks.values():
        size = deck.format.size
        stage = Stage(assets, typesetter, Rect(0, 0, *size), max(bleed, STANDARD_BLEED))
        maker = shared.setdefault(size, _FaceMaker(stage, layouts, blame))
        cards = [only] if only else deck.cards
        faces = []
        for card in cards:
            faces.append(maker.faces(deck, card))
            progress("Laying out cards", len(result.faces) + len(faces), total)
        sizes = _group_sizes(faces)
        if only and sizes:
            quiet = _FaceMaker(stage, layouts, Blame(game.silences))
            sizes = _group_sizes([quiet.faces(deck, card) for card in deck])
        if caps := {group: min(found) for group, found in sizes.items() if len(found) > 1}:
            # The first pass has reported the problems; smaller text adds none.
            evened = _FaceMaker(replace(stage, size_caps=caps), layouts, Blame(game.silences))
            faces = [evened.faces(deck, card) for card in cards]
        result.faces += faces
    result.findings = list(blame.findings())
    return result


def _group_sizes(faces: list[Faces]) -> dict[str, set[float]]:
    """The sizes that the texts of each same-size group came out at."""
    sizes: dict[str, set[float]] = {}
    for frame in {frame for each in faces for frame in (each.front, each.back) if frame}:
        for block in frame.texts:
            if block.size_group:
                sizes.setdefault(block.size_group, set()).add(block.size)
    return sizes


class _FaceMaker:
    def __init__(self, stage: Stage, layouts: Layouts, blame: Blame) -> None:
        self._stage = stage
        self._layouts = layouts
        self._blame = blame
        self._engine = Engine(stage)
        self._size = Size(stage.trim.width, stage.trim.height)
        self._blank = Frame(self._size, stage.bleed, ())
        self._frames: dict[object, tuple[Frame, list[Problem]]] = {}

    def faces(self, deck: Deck, card: Card) -> Faces:
        back = self._face(deck, card, deck.back, is_back=True) if deck.back else None
        return Faces(card, self._front(deck, card), back)

    def _front(self, deck: Deck, card: Card) -> Frame:
        choice = deck.layout or FaceChoice(deck.location, DEFAULT_LAYOUT)
        return self._face(deck, card, choice, is_back=False) or self._blank

    def _face(self, deck: Deck, card: Card, choice: FaceChoice, is_back: bool) -> Frame | None:
        location = choice.location
        try:
            if choice.card_field:
                other = _other_card(deck, card, choice.card_field)
                return self._front(deck, other) if other else None
            name, location = _chosen_file(deck, card, choice, is_back)
            if not name:
                return None
            frame, problems = self._frame(name, deck, card, location)
        except Problem as problem:
            frame, problems = self._blank, [problem]
        if frame.overflows and deck.lenient and not is_back:
            problems = [self._with_size_advice(found, deck, card) for found in problems]
        for found in problems:
            self._blame.add(found, card, deck, location)
        return frame

    def _with_size_advice(self, problem: Problem, deck: Deck, card: Card) -> Problem:
        """Someone who has written no layout cannot resize a box, but can choose a larger card."""
        if problem.code != "overflow":
            return problem
        hint = (
            "Shorten the text, or leave out some fields with --hide. No named card size holds it."
        )
        for name, size in _larger_sizes(self._size):
            larger = replace(deck, format=replace(deck.format, size=size))
            stage = replace(self._stage, trim=Rect(0, 0, *size), proses={})
            trial = _FaceMaker(stage, self._layouts, Blame(Silences()))
            if not trial._front(replace(larger, lenient=False), card).overflows:
                hint = (
                    f"Shorten the text, or use {name} cards ({size}), which hold it: "
                    f"--card-size {name}, or card: {{size: {name}}} in game.yaml."
                )
                break
        return Problem(problem.code, problem.message, hint, problem.location, problem.culprit)

    def _frame(
        self, name: str, deck: Deck, card: Card, location: Location
    ) -> tuple[Frame, list[Problem]]:
        if name.lower().endswith(SUFFIXES):
            try:
                picture = self._stage.assets.picture(name)
            except Problem as problem:
                stand_in = placeholder(name, problem, self._stage.trim, location, self._stage)
                return replace(self._blank, items=tuple(stand_in.items)), [problem]
            if picture.digest not in self._frames:
                frame = finished_face(picture, self._size, self._stage.bleed, location)
                self._frames[picture.digest] = (frame, [])
            return self._frames[picture.digest]
        root = self._layouts.render(name, card, deck)
        if root not in self._frames:
            self._frames[root] = self._engine.frame(root)
        return self._frames[root]


def _larger_sizes(size: Size) -> list[tuple[str, Size]]:
    named = ((name, parse_size(name, CARD_SIZES)) for name in CARD_SIZES)
    turned = ((n, s.landscape() if size.width > size.height else s) for n, s in named)
    larger = (pair for pair in turned if math.prod(pair[1]) > math.prod(size))
    return sorted(larger, key=lambda pair: math.prod(pair[1]))


def _chosen_file(deck: Deck, card: Card, choice: FaceChoice, is_back: bool) -> tuple[str, Location]:
    if not choice.by_field:
        return choice.file or "", choice.location
    value, place = show(card[deck.key(choice.by_field)]), card.location_of(choice.by_field)
    if choice.files is not None and value in choice.files:
        node = choice.files[value]
        value, place = node.value if isinstance(node.value, str) else "", node.location
    elif choice.files is not None and value:
        message = f"the map at {choice.location} has no entry for {excerpt(value)}"
        raise Problem("missing-layout", message, suggest(value, choice.files), place)
    if not value and not is_back:
        message = f"'{choice.by_field}' names no layout for this card"
        raise Problem("missing-layout", message, "Fill it in, or give the deck a default.", place)
    return value, place


def _other_card(deck: Deck, card: Card, field_name: str) -> Card | None:
    wanted = show(card[deck.key(field_name)])
    if not wanted:
        return None
    if other := deck.find(wanted):
        return other
    message = f"the back is to be the card {excerpt(wanted)}, which is not in '{deck.name}'"
    hint = suggest(wanted, [other.id for other in deck])
    raise Problem("unknown-card", message, hint, card.location_of(field_name))
