"""Giving each <face> of a side the other card's face that it shows."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.codes import CODES
from cardgen._core.cut_shapes import finished_outline
from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt
from cardgen._faces.inputs import about_system_fonts, asked_of
from cardgen._faces.shown_cards import shown_card
from cardgen._faces.sides import Side, SideReader
from cardgen._layout.elements.face import SHOWN, ShownFace
from cardgen._layout.frame import Frame
from cardgen._model.game import Card, Game
from cardgen._template.elements import Element
from cardgen._template.reads import Question
from cardgen._template.rewriting import with_children

Drawn = tuple[Side, Frame, list[Problem]]
_Wanted = tuple[Card, bool]
"""A card, and whether its back is meant."""


class _Found(NamedTuple):
    face: ShownFace
    revision: str
    problems: tuple[Problem, ...]
    asked: dict[Question, None]
    faces: int
    """Itself, and all that it shows in turn."""


class _Endless(Problem):
    """It is reported at the outermost <face>, as no face on the way can be drawn."""


class Showing:
    """For one card, as what a face shows may change from one run to the next."""

    def __init__(
        self, game: Game, reader: SideReader, draw: Callable[[Card, bool], Drawn | None]
    ) -> None:
        self._game, self._reader, self._draw = game, reader, draw
        self._found: dict[_Wanted, _Found] = {}
        self._open: list[_Wanted] = []
        self._count = 0
        self.sized_decks: dict[str, None] = {}
        """Those whose same-size texts are shown."""

    def filled(self, side: Side) -> Side:
        if not (lineages := self._reader.lineages_with("card", side)):
            return side
        self._count, problems = 0, list[Problem]()
        on_the_way = {element for lineage in lineages for element in lineage}

        def rebuilt(element: Element) -> Element:
            if "card" in element.attrs:
                return self._face(element, side.card, problems)
            children = (rebuilt(c) if c in on_the_way else c for c in element.elements)
            return with_children(element, tuple(children))

        return side._replace(source=rebuilt(lineages[0][0])).with_problems(*problems)

    def _face(self, element: Element, host: Card, problems: list[Problem]) -> Element:
        name, is_back = element.attrs["card"], element.attrs.get("side") == "back"
        shown: ShownFace | Problem
        try:
            self._reader.asked["card", name] = None
            found = self._find((shown_card(self._game, host.deck, name), is_back), name)
            shown, revision = found.face, found.revision
            problems += [problem.at(element.origin) for problem in found.problems]
        except Problem as problem:
            if isinstance(problem, _Endless) and self._open:
                raise
            shown, revision = problem.at(None), problem.code
        # What the revision is taken from names the face by what it shows.
        attrs, written = {SHOWN: shown}, {"card": revision}
        old = element.start
        start = replace(old, attrs={**old.attrs, **attrs}, written={**old.written, **written})
        return Element(start, (), element.origin, element.problems)

    def _find(self, wanted: _Wanted, name: str) -> _Found:
        self._refuse_endless(wanted)
        if wanted not in self._found:
            asked, count = self._reader.asked, self._count
            self._reader.asked, self._count = {}, 0
            self._open.append(wanted)
            try:
                self._found[wanted] = self._made(*wanted, name)
            finally:
                asked |= asked_of(name, self._reader.asked)
                self._reader.asked, self._count = asked, count
                self._open.pop()
        found = self._found[wanted]
        self._reader.asked |= asked_of(name, found.asked)
        self._count += found.faces
        self._refuse_too_many()
        return found

    def _made(self, card: Card, is_back: bool, name: str) -> _Found:
        if not (drawn := self._draw(card, is_back)):
            message = f"the card {excerpt(card.id)} has no back to show"
            hint = "Show its front, or give its deck a back."
            raise Problem("unknown-card", message, hint, culprit=name)
        side, frame, problems = drawn
        form = self._game.decks[card.deck].format
        self._reader.asked |= about_system_fonts([*side.problems, *problems])
        if any(block.size_group for block in frame.texts):
            self.sized_decks[card.deck] = None
        # A card with no copies is not laid out for itself, so its errors are told here.
        errors = (p for p in (*side.problems, *problems) if CODES[p.code] == "error")
        told = () if card.copies else tuple([_on_shown(problem, card) for problem in errors])
        return _Found(
            ShownFace(frame, finished_outline(form.kind, form.shape, frame.trim)),
            self._reader.revisions.of(form, [side.source]),
            told,
            self._reader.asked,
            self._count + 1,
        )

    def _refuse_endless(self, wanted: _Wanted) -> None:
        if wanted in self._open:
            first, *rest = (_named(*each) for each in self._open[self._open.index(wanted) :])
            chain = ", which shows ".join([*rest, first]) if rest else "itself"
            hint = "Show another card or side on one of them."
            raise _Endless("face-loop", f"{first} shows {chain}, without end", hint)
        if len(self._open) >= limits.FACE_DEPTH:
            message = f"more than {limits.FACE_DEPTH} faces lie one inside another"
            raise _Endless("over-limit", message, "Show a card that shows no other.")
        self._refuse_too_many()

    def _refuse_too_many(self) -> None:
        if self._count > limits.SHOWN_FACES:
            message = f"more than {limits.SHOWN_FACES:,} faces are shown on one side"
            raise _Endless("over-limit", message, "Show fewer cards, or cards that show no others.")


def _named(card: Card, is_back: bool) -> str:
    return f"{'the back of ' * is_back}{excerpt(card.id)}"


def _on_shown(problem: Problem, card: Card) -> Problem:
    message = f"on the shown card {excerpt(card.id)}, {problem.message}"
    return Problem(problem.code, message, problem.hint, problem.location)
