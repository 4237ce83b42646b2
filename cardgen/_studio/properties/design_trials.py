"""A deck's own cards in a ready-made design, with nothing written."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import msgspec

from cardgen._core.findings import Findings
from cardgen._core.units import MM
from cardgen._core.values import as_node
from cardgen._data.deck_settings import read_card_format
from cardgen._data.section import Section
from cardgen._data.theme import read_theme
from cardgen._faces.drafts import DraftPipeline
from cardgen._model.game import Card, FaceChoice, Game
from cardgen._project.designs.catalogue import Design, design_called
from cardgen._project.designs.fitting import FRAME
from cardgen._studio.changes.redesign import design_theme, fitted_design
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message

_FRONT, _BACK = "tried-front.xml.j2", "tried-back.xml.j2"


class TrialRequest(GameRequest, frozen=True):
    cards: Annotated[list[str], msgspec.Meta(min_length=1, max_length=6)]
    """The keys of some cards of one deck."""
    design: str
    takes_theme: bool
    keeps_size: bool = False


class DesignTrial(Message, frozen=True):
    fronts: list[str]
    back: str | None
    width: float
    """In mm."""
    height: float
    shape: str
    not_shown: list[str]


def try_design(open_game: OpenGame, request: TrialRequest) -> DesignTrial:
    reading, design = open_game.reading, design_called(request.design)
    cards = [reading.card(key) for key in request.cards]
    return in_design(
        reading.source,
        cards,
        design,
        open_game.images,
        takes_theme=request.takes_theme,
        keeps_size=request.keeps_size,
    )


def in_design(
    game: Game,
    cards: Sequence[Card],
    design: Design,
    images: FaceImages,
    *,
    takes_theme: bool,
    keeps_size: bool,
) -> DesignTrial:
    deck, folder = game.decks[cards[0].deck], game.folders.game
    frame = (design.folder / FRAME).as_posix()
    fitted = fitted_design(design, game, deck, frame, keeps_size)
    size = as_node(fitted.card, deck.location) if fitted.card else None
    form = read_card_format(size, deck.format, Findings())
    front, back = (FaceChoice(deck.location, name) for name in (_FRONT, _BACK))
    tried = replace(deck, layout=front, back=back, format=form)
    theme = game.theme
    if settings := design_theme(game, fitted, takes_theme):
        root = as_node({"theme": settings}, game.location)
        theme = read_theme(Section(root, "", ["theme"], Findings()))
    pipeline = DraftPipeline(replace(game, decks=game.decks | {deck.name: tried}, theme=theme), ())
    pipeline.use_layouts({folder / _FRONT: fitted.front, folder / _BACK: fitted.back})
    faces = [images.face(pipeline.one_card(card).faces) for card in cards]
    width, height = (side / MM for side in form.size)
    left_out = [deck.labels.get(key) or key for key in fitted.not_shown]
    return DesignTrial([f.front for f in faces], faces[0].back, width, height, form.shape, left_out)
