"""What every target is given, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen._core.progress import Progress
from cardgen._export.targets.destination import Destination
from cardgen._faces.copies import every_copy
from cardgen._faces.faces import CardFaces
from cardgen._files.names import NameBook, slug
from cardgen._layout.frame import Frame
from cardgen._model.game import Card, Deck, Game
from cardgen._paint.fingerprints import Fingerprints


class ExportedCard(NamedTuple):
    """One distinct card, token or board. Faces that look alike are the same object."""

    card: Card
    name: str
    stem: str
    """Safe in a file name, and distinct within its deck."""
    front: Frame
    back: Frame
    """Blank if the card has none, as on paper."""
    has_back: bool
    part: int = 1
    parts: int = 1


class Stack(NamedTuple):
    """The chosen pieces of one deck."""

    deck: Deck
    stem: str
    pieces: list[ExportedCard]

    @property
    def copies(self) -> list[ExportedCard]:
        return every_copy(self.pieces, lambda piece: piece.card)

    @property
    def starts_face_down(self) -> bool:
        return self.deck.format.kind == "card" and any(piece.has_back for piece in self.pieces)


@dataclass(frozen=True)
class ExportJob:
    game: Game
    stacks: list[Stack]
    credits: str
    destination: Destination
    fingerprints: Fingerprints
    progress: Progress
    notes: list[str] = field(default_factory=list)

    @property
    def stem(self) -> str:
        return slug(self.game.name, "game")


class Delivery(NamedTuple):
    what: str
    next_step: str


def stacks_of(game: Game, faces: list[CardFaces], fingerprints: Fingerprints) -> list[Stack]:
    by_deck: dict[str, list[CardFaces]] = {}
    for each in faces:
        by_deck.setdefault(each.card.deck, []).append(each)
    book = NameBook()
    return [
        Stack(deck, book.claim(slug(name, "deck"), ""), _pieces(deck, own, fingerprints))
        for name, own in by_deck.items()
        for deck in [game.decks[name]]
    ]


def shared_back(pieces: Sequence[ExportedCard]) -> Frame | None:
    return pieces[0].back if len({piece.back for piece in pieces}) == 1 else None


def _pieces(deck: Deck, faces: list[CardFaces], fingerprints: Fingerprints) -> list[ExportedCard]:
    book, blank = NameBook(), Frame(deck.format.size, faces[0].front.bleed, ())
    return [
        ExportedCard(
            each.card,
            deck.title_of(each.card) + f" ({each.part}/{each.parts})" * (each.parts > 1),
            book.claim(slug(each.card.id) + each.part_suffix, ""),
            fingerprints.of(each.front),
            fingerprints.of(each.back or blank),
            each.back is not None,
            each.part,
            each.parts,
        )
        for each in faces
    ]
