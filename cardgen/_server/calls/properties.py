"""The property panel and the code editor of the Design screen."""

from typing import Annotated

import msgspec

from cardgen._server.protocol import call
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message
from cardgen._studio.properties import design_trials, fonts, layout_texts, themes, vocabulary
from cardgen._studio.studio import Studio


@call("layout.vocabulary")
def layout_vocabulary(game: OpenGame, request: GameRequest) -> vocabulary.LayoutVocabulary:
    return vocabulary.layout_vocabulary(game.reading.game)


class LayoutsRequest(GameRequest, frozen=True):
    files: Annotated[list[str], msgspec.Meta(max_length=50)]


@call("layout.texts")
def texts(game: OpenGame, request: LayoutsRequest) -> layout_texts.LayoutTexts:
    return layout_texts.layout_texts(game.reading, request.files)


@call("fonts.list")
def list_fonts(game: OpenGame, request: GameRequest) -> fonts.FontChoices:
    return fonts.font_choices(game.reading.game)


class FontUpload(Message, frozen=True):
    upload: str


class FontFamily(Message, frozen=True):
    family: str


@call("fonts.family")
def font_family(studio: Studio, request: FontUpload) -> FontFamily:
    uploads, id = studio.uploads, request.upload
    return FontFamily(fonts.family_in(uploads.path(id), uploads.name(id)))


class ThemeRequest(GameRequest, frozen=True):
    card: str
    types: Annotated[list[str], msgspec.Meta(max_length=200)]


@call("theme.state")
def theme_state(game: OpenGame, request: ThemeRequest) -> themes.ThemeState:
    reading = game.reading
    return themes.theme_state(reading.source, reading.cards.get(request.card), request.types)


@call("design.try")
def try_design(game: OpenGame, request: design_trials.TrialRequest) -> design_trials.DesignTrial:
    return design_trials.try_design(game, request)
