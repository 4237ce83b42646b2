"""Which layout or image each side of a card is made from."""

from contextlib import suppress
from typing import NamedTuple

from cardgen._assets.library import Assets
from cardgen._core.findings import Problem
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._core.wording import Worded, excerpt, suggest
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import DEFAULT_LAYOUT, Card, Deck, FaceChoice
from cardgen._template.elements import Element
from cardgen._template.layouts import Layouts, Part, Rendered
from cardgen._template.reads import Question
from cardgen._template.revision import Revisions, Source
from cardgen._template.rewriting import Lineage, lineages_with


class Side(NamedTuple):
    source: Source
    """None if it could not be made."""
    card: Card
    """Whose data it shows."""
    file: str
    location: Location
    problems: tuple[Problem, ...] = ()
    shows_stamp: bool = False
    part: Part | None = None
    """Set if it shows only a part of its text."""

    def with_problems(self, *more: Problem) -> "Side":
        return self._replace(problems=(*self.problems, *more))


class SideReader:
    def __init__(self, layouts: Layouts, assets: Assets) -> None:
        self._layouts = layouts
        self._assets = assets
        self.revisions = Revisions(assets)
        self.asked: dict[Question, None] = {}
        """What the sides have depended on, since this was last cleared."""

    def front(self, deck: Deck, card: Card, stamp: str, part: Part | None = None) -> Side:
        choice = deck.layout or FaceChoice(deck.location, DEFAULT_LAYOUT)
        front = self._side(deck, card, choice, False, stamp, part)
        assert front  # Only a back can be left out.
        return front

    def back(self, deck: Deck, card: Card, stamp: str, part: Part | None) -> Side | None:
        choice = card.own_back or deck.back
        return self._side(deck, card, choice, True, stamp, part) if choice else None

    def lineages_with(self, attribute: str, side: Side) -> list[Lineage]:
        """A game that never uses the attribute is spared the search."""
        if attribute in self._layouts.attributes_met and isinstance(side.source, Element):
            return list(lineages_with(attribute, side.source))
        return []

    def _side(
        self,
        deck: Deck,
        card: Card,
        choice: FaceChoice,
        is_back: bool,
        stamp: str,
        part: Part | None,
    ) -> Side | None:
        name, location = "", choice.location
        try:
            if choice.card_field:
                self.asked["cards", ""] = None
                other = _other_card(deck, card, choice.card_field)
                return self.front(deck, other, stamp) if other else None
            name, location = chosen_file(deck, card, choice, is_back)
            if not name:
                return None
            if is_picture_name(name) or self._is_bare_picture(name):
                self.asked["picture", name] = None
                if choice.by_field:
                    self.asked["place", ""] = None
                return Side(self._assets.picture(name), card, name, location)
            root, problems, shows_stamp = self._rendered(name, card, deck, stamp, part)
            self.asked |= self._layouts.asked(deck) | self.revisions.pictures_in(root)
            return Side(root, card, name, location, problems, shows_stamp)
        except Problem as problem:
            self.asked["anything", ""] = None
            return Side(None, card, name, location, (problem,))

    def _rendered(
        self, name: str, card: Card, deck: Deck, stamp: str, part: Part | None
    ) -> Rendered:
        """A layout that does without `part` may have its own use for that name."""
        if not part:
            with suppress(Problem):
                return self._layouts.render(name, card, deck, stamp)
        return self._layouts.render(name, card, deck, stamp, part or Part(1, 1))

    def _is_bare_picture(self, name: str) -> bool:
        if "." not in name:
            self.asked["picture", name] = None
        return "." not in name and self._assets.has_picture(name)


def chosen_file(deck: Deck, card: Card, choice: FaceChoice, is_back: bool) -> tuple[str, Location]:
    if not choice.by_field:
        return choice.file or "", choice.location
    value, place = show(card[deck.key(choice.by_field)]), card.location_of(choice.by_field)
    if choice.files is not None and value in choice.files:
        node = choice.files[value]
        value, place = node.value if isinstance(node.value, str) else "", node.location
    elif choice.files is not None and value:
        message: str = Worded(
            f"the map at {choice.location} has no entry for {excerpt(value)}",
            f"the deck has no design for {excerpt(value)}",
        )
        raise Problem("missing-layout", message, suggest(value, choice.files), place)
    if not value and choice.file:
        return choice.file, choice.location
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
