"""Real cards of games that are not open."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

from cardgen._app.requests import Loader
from cardgen._core.findings import CardgenError
from cardgen._faces.drafts import DraftPipeline
from cardgen._faces.faces import FacePipeline
from cardgen._model.game import Card, Game
from cardgen._studio.live.deck_states import deck_states
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.state import DeckState
from cardgen._studio.messages import Message, error_words

_ON_A_COVER = 3


class ShownCard(Message, frozen=True):
    deck: str
    title: str
    copies: int
    front: str
    """The name of a picture at `previews/NAME`."""
    back: str | None
    problems: list[str]


class GameCover(Message, frozen=True):
    title: str
    count: int
    """Of its cards, with their copies."""
    decks: list[DeckState]
    cards: list[ShownCard]
    problem: str | None = None
    """Why it cannot be read."""


def preview_cards(
    game: Game, cards: Sequence[Card], images: FaceImages, pipeline: FacePipeline | None = None
) -> list[ShownCard]:
    """By default no other card is laid out, even to give a deck's texts one size."""
    pipeline, shown = pipeline or DraftPipeline(game, ()), []
    for card in cards:
        laid_out = pipeline.one_card(card)
        face, title = images.face(laid_out.faces), game.decks[card.deck].title_of(card)
        problems = [each.message for each in laid_out.findings if each.severity != "note"]
        shown.append(ShownCard(card.deck, title, card.copies, face.front, face.back, problems))
    images.keep_only(())
    return shown


def cover_of(path: Path, images: FaceImages, most: int = _ON_A_COVER) -> GameCover:
    try:
        game = Loader().read(path)
    except CardgenError as error:
        return GameCover("", 0, [], [], error_words(error))
    errors = (each.message for each in game.findings if each.severity == "error")
    problem = None if game.complete else next(errors, "it has no decks")
    cards = preview_cards(game, _varied(game)[:most], images)
    count = sum(deck.count for deck in game.decks.values())
    return GameCover(game.title, count, deck_states(game), cards, problem)


def _varied(game: Game) -> list[Card]:
    """From each deck in turn, and from its start, middle and end. Boards come last."""
    decks = sorted(game.decks.values(), key=lambda deck: (deck.format.kind != "card", -len(deck)))
    spread = (deck.cards[:: max(1, len(deck) // _ON_A_COVER)] for deck in decks)
    in_turn = (card for card in chain(*zip_longest(*spread)) if card is not None)
    return list(islice(in_turn, _ON_A_COVER))
