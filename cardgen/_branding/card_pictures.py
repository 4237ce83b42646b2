"""Pictures of real cards: the frames that get printed, scaled and turned."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen._core.colors import WHITE, Color
from cardgen._core.cut_shapes import finished_outline
from cardgen._core.findings import Problem
from cardgen._core.geometry import (
    Outline,
    Rect,
    Transform,
    bounds_of,
)
from cardgen._core.values import Text
from cardgen._core.wording import excerpt, suggest
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Frame, Group, Item, Shape, Stroke, WholeFace
from cardgen._model.game import Card, Deck, Game

_EDGE = Color(0.35, 0.33, 0.3)
_FAN_DEGREES = 11
_FAN_PIVOT = 2.6  # In card heights below the cards' tops.


class PicturedFace(NamedTuple):
    frame: Frame
    deck: Deck
    card: Card

    @property
    def reference(self) -> Text:
        """What a `<face>` calls its card."""
        return Text(f"{self.card.deck}/{self.card.id}")

    @property
    def aspect(self) -> float:
        return self.frame.size.width / self.frame.size.height

    @property
    def whole(self) -> Item:
        return WholeFace(self.frame.items, frame=self.frame)

    @property
    def outline(self) -> Outline:
        form = self.deck.format
        return finished_outline(form.kind, form.shape, self.frame.trim)


def find_card(game: Game, reference: str) -> Card:
    """The card that 'deck/id' names."""
    deck_name, slash, name = (part.strip() for part in reference.partition("/"))
    if not slash:
        meant = filter(None, (deck.find(deck_name) for deck in game.decks.values()))
        example = next((f"{card.deck}/{card.id}" for card in (*meant, *game.cards)), "deck/id")
        message = f"{excerpt(reference)} does not name a deck and a card"
        raise Problem("bad-rulebook", message, f"Write both, as in {example}.")
    deck = game.deck(deck_name)
    if card := deck.find(name):
        return card
    message = f"there is no card {excerpt(name)} in '{deck.name}'"
    raise Problem("unknown-card", message, suggest(name, [card.id for card in deck]))


class CardPictures:
    def __init__(self, laid_out: LaidOutGame) -> None:
        self._game, self._asked = laid_out.game, laid_out.asked
        self._faces = {each.card: each for each in laid_out.faces if each.part == 1}

    def face(self, card: Card, side: str = "front") -> PicturedFace:
        faces = self._faces.get(card)
        frame = faces and (faces.front if side == "front" else faces.back)
        if not frame:
            lack = "has no back" if faces else "has no copies"
            message = f"the card {excerpt(card.id)} {lack}, so there is nothing to show"
            raise Problem("bad-rulebook", message, "Show another card, or another side.")
        deck = self._game.decks[card.deck]
        self._asked[deck.name, ("face", f"{deck.cards.index(card)} {side}")] = None
        return PicturedFace(frame, deck, card)

    def back_of(self, deck: Deck) -> PicturedFace | None:
        faces = (self._faces[card] for card in deck if card in self._faces)
        backed = (each.card for each in faces if each.back and not each.ends_on_back)
        return next((self.face(card, "back") for card in backed), None)

    def samples(self, decks: Sequence[Deck], most: int = 3) -> list[PicturedFace]:
        """Fronts from evenly spaced places in the decks."""
        cards = [card for deck in decks for card in deck if card in self._faces]
        count = min(most, len(cards))
        return [self.face(cards[(2 * n + 1) * len(cards) // (2 * count)]) for n in range(count)]


def picture(face: PicturedFace, box: Rect) -> Item:
    """The face as it is once cut out, as large as fits in the middle of `box`."""
    return fan([face], box)


def fan(faces: Sequence[PicturedFace], box: Rect) -> Item:
    """The faces spread as in a hand, as large as fits in the middle of `box`."""
    if not faces:
        return Group(())
    turns = [_turn(face, index - (len(faces) - 1) / 2) for index, face in enumerate(faces)]
    held = list(zip(faces, turns, strict=True))
    reach = bounds_of(turn.apply(at) for face, turn in held for at in face.frame.trim.corners)
    fit = Transform.between(reach, box.fitted(reach.width / reach.height))
    return Group(tuple(_cut_out(face, turn.then(fit)) for face, turn in held))


def _turn(face: PicturedFace, steps: float) -> Transform:
    width, height = face.frame.size
    about_pivot = Transform.about((0, _FAN_PIVOT * height), steps * _FAN_DEGREES)
    return Transform(e=-width / 2).then(about_pivot)


def _cut_out(face: PicturedFace, place: Transform) -> Item:
    scale, outline = abs(complex(place.a, place.b)) or 1, face.outline
    rim = Stroke(_EDGE, 0.4 / scale)
    # A layout without a fill counts on white card stock.
    stock = Shape(outline, face.frame.trim, WHITE, None, "art", face.deck.location)
    edge = Shape(outline, face.frame.trim, None, rim, "art", face.deck.location)
    return Group((stock, Group((face.whole,), clip=outline), edge), place)
