"""The `box` section of game.yaml, which the tuck box and the booklet both follow."""

from dataclasses import dataclass

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location
from cardgen._core.units import MM, Size, parse_length
from cardgen._core.wording import excerpt
from cardgen._data.section import Section, items, scalar
from cardgen._model.game import Deck, Game

BOX_KEYS = ("thickness", "decks", "layout", "front", "booklet")
USUAL_THICKNESS = 0.32 * MM
CLEARANCE = 2 * MM
"""Added to the stack's width, height and depth: the walls take some, and fingers need the rest."""


@dataclass(frozen=True)
class BoxSettings:
    thickness: float
    decks: dict[Size, list[Deck]]
    """By the size of the cards whose boxes they go in."""
    layout: str | None
    front: str | None
    has_booklet: bool
    location: Location | None
    places: dict[str, Location]
    """Of every key. One that is left out has that of the section, or of the game."""

    @property
    def booklet_size(self) -> Size | None:
        """The booklet lies among the largest cards."""
        return max(self.decks, key=lambda size: size.width * size.height, default=None)


def read_box_settings(game: Game, findings: Findings) -> BoxSettings:
    section = Section(game.settings.get("box"), "'box'", BOX_KEYS, findings)
    thickness = section.parse("thickness", _thickness) or USUAL_THICKNESS
    boxed = {
        size: decks
        for size, decks in _by_size(_decks(game, section)).items()
        # Tokens with no cards to lie among get a box only when asked for.
        if "decks" in section or any(deck.format.kind == "card" for deck in decks)
    }
    places = dict.fromkeys(BOX_KEYS, section.location or game.location)
    return BoxSettings(
        thickness,
        boxed,
        section.text("layout"),
        section.text("front"),
        section.flag("booklet", False),
        section.location,
        places | {key: node.location for key, node in section.nodes.items()},
    )


def has_booklet(game: Game) -> bool:
    return read_box_settings(game, Findings()).has_booklet


def _by_size(decks: list[Deck]) -> dict[Size, list[Deck]]:
    """Cards of one size share boxes, and tokens join the first cards that are larger than they."""
    groups: dict[Size, list[Deck]] = {}
    for deck in sorted(decks, key=lambda deck: deck.format.kind != "card"):
        size = deck.format.size.portrait()
        if deck.format.kind != "card":
            hosts = (s for s in groups if s.width >= size.width and s.height >= size.height)
            size = next(hosts, size)
        groups.setdefault(size, []).append(deck)
    return groups


def _decks(game: Game, section: Section) -> list[Deck]:
    if "decks" not in section:
        return [deck for deck in game.decks.values() if deck.count and deck.format.kind != "board"]
    decks = []
    for node in items(section.get("decks")):
        with section.findings.catching(node.location):
            decks.append(game.deck(scalar(node, "each entry of 'decks'")))
    return [deck for deck in dict.fromkeys(decks) if deck.count]


def _thickness(text: str) -> float:
    thickness = parse_length(text)
    if not 0.05 * MM <= thickness <= 5 * MM:
        hint = "Measure 20 cards and divide by 20. Card stock is about 0.32 mm, or 0.6 in sleeves."
        message = f"{excerpt(text)} is not the thickness of one card (0.05 to 5 mm)"
        raise Problem("bad-setting", message, hint)
    return thickness
