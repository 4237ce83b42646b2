"""A card as it is printed: once, or in several parts if its text continues."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.wording import Worded
from cardgen._faces.blame import Fault
from cardgen._faces.sides import Side, SideReader
from cardgen._layout.card_engine import CardEngine
from cardgen._model.game import Card, Deck
from cardgen._template.elements import Element
from cardgen._template.layouts import Part
from cardgen._template.revision import STAMP_LENGTH
from cardgen._template.rewriting import Lineage


class Printed(NamedTuple):
    """One printed card."""

    front: Side
    back: Side | None

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.front, self.back) if self.back else (self.front,)


class _Undividable(Exception):
    def __init__(self, problems: tuple[Problem, ...]) -> None:
        self.problems = problems


class PartMaker:
    def __init__(
        self, reader: SideReader, engine: CardEngine, fill: Callable[[Side], Side], revised: bool
    ) -> None:
        """`fill` puts into a side the faces of other cards that it shows."""
        self._reader, self._engine, self._fill = reader, engine, fill
        self._revised = revised

    def printed(self, deck: Deck, card: Card) -> tuple[list[Printed], str]:
        """With the revision of them all, which is taken with the stamp left blank."""
        parts = self._printed(deck, card, "")
        shows_stamp = any(side.shows_stamp for each in parts for side in each.sides)
        if not (self._revised or shows_stamp):
            return parts, ""
        sources = [side and side.source for each in parts for side in each]
        revision = self._reader.revisions.of(deck.format, sources)
        if shows_stamp:
            parts = self._printed(deck, card, revision[:STAMP_LENGTH])
        return parts, revision

    def front(self, deck: Deck, card: Card) -> Side:
        front = self.unstamped_front(deck, card)
        return self.printed(deck, card)[0][0].front if front.shows_stamp else front

    def unstamped_front(self, deck: Deck, card: Card) -> Side:
        return self._fronts(deck, card, "")[0]

    def unstamped_back(self, deck: Deck, card: Card) -> Side | None:
        """The front is made only if it must be, as it may be what shows this back."""
        if self._goes_to_back(self._reader.front(deck, card, "")):
            return self._printed(deck, card, "")[0].back
        return self._back(deck, card, "", None)

    def _printed(self, deck: Deck, card: Card, stamp: str) -> list[Printed]:
        fronts = self._fronts(deck, card, stamp)
        if len(fronts) > 1 and self._goes_to_back(fronts[0]):
            front, back = fronts
            return [Printed(front, back.with_problems(*_hidden_back(deck, card)))]
        return [Printed(front, self._back(deck, card, stamp, front.part)) for front in fronts]

    def _back(self, deck: Deck, card: Card, stamp: str, part: Part | None) -> Side | None:
        back = self._reader.back(deck, card, stamp, part)
        return back and self._fill(back)

    def _goes_to_back(self, front: Side) -> bool:
        texts = self._reader.lineages_with("overflow", front)
        return bool(texts) and texts[0][-1].attrs["overflow"] == "back"

    def _fronts(self, deck: Deck, card: Card, stamp: str) -> list[Side]:
        first = self._reader.front(deck, card, stamp)
        if not self._reader.lineages_with("overflow", first):
            return [self._fill(first)]
        from cardgen._faces.dividing import TextDivider

        sides: Memo[Part, Side] = Memo(
            lambda part: self._fill(self._reader.front(deck, card, stamp, part))
        )
        whole = sides[Part(1, 1)]
        most = 2 if self._goes_to_back(first) else limits.PARTS
        try:
            text = self._text_on(whole, first)[-1]
            divider = TextDivider(
                text, lambda part: self._text_on(sides[part], first), self._engine
            )
            roots = divider.roots(most)
        except _Undividable as failure:
            return [whole.with_problems(*failure.problems)]
        parts = [Part(number, len(roots)) for number in range(1, len(roots) + 1)]
        return [sides[p]._replace(source=roots[p.number - 1], part=p) for p in parts] or [whole]

    def _text_on(self, side: Side, first: Side) -> Lineage:
        if not isinstance(side.source, Element):
            raise _Undividable(side.problems)
        texts = self._reader.lineages_with("overflow", side)
        if len(texts) == 1:
            return texts[0]
        if texts:
            message = "only one <text> on a card can have overflow"
            hint = "Put all that may continue into one <text>, with <br/> between its paragraphs."
        else:
            texts = self._reader.lineages_with("overflow", first)
            message = (
                "the layout leaves this <text> off a further part, so it cannot continue there"
            )
            hint = "Move it out of the {% if %}, or give the other branch a <text> with overflow."
        raise _Undividable((Problem("bad-attribute", message, hint, texts[-1][-1].origin),))


def _hidden_back(deck: Deck, card: Card) -> list[Problem]:
    """A back that all cards share is no loss, but one that was chosen for this card is."""
    choice = card.own_back or deck.back
    key = choice and (choice.card_field or choice.by_field)
    if not (card.own_back or (key and key in card)):
        return []
    message = "the text continues on the back, in place of this card's own back"
    hint = 'Shorten the text, or write overflow="cards" to keep the back.'
    return [Problem("no-room", message, hint, card.location)]


def naming_parts(
    found: list[tuple[Part | None, Fault]], on_back: bool = False
) -> tuple[Fault, ...]:
    """Each fault of a card once. It names its part, unless every part has it."""
    if not any(part for part, _ in found):
        return tuple([fault for _, fault in found])
    alike: dict[object, tuple[Fault, list[Part]]] = {}
    for part, fault in found:
        key = (fault.problem.code, fault.problem.message, fault.problem.location)
        alike.setdefault(key, (fault, []))[1].extend([part] if part else [])
    return tuple([_named(fault, sorted(set(parts)), on_back) for fault, parts in alike.values()])


def _named(fault: Fault, parts: list[Part], on_back: bool) -> Fault:
    if not parts or len(parts) == parts[0].total:
        return fault
    problem, (number, total) = fault.problem.at(None), parts[0]
    problem.message = f"on part {number} of {total}, " + problem.message
    if problem.code == "overflow" and number == limits.PARTS:
        problem.hint = f"A text can take {limits.PARTS} cards at most. " + (problem.hint or "")
    elif problem.code == "overflow" and number == total and on_back:
        problem.hint = (problem.hint or "") + Worded(
            ' With overflow="cards" it can take further cards.',
            " The design can also let it continue on further cards.",
        )
    return fault._replace(problem=problem)
