"""What the page's pickers offer."""

from typing import Annotated

import msgspec

from cardgen._server.protocol import call
from cardgen._studio import pickers
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message, Nothing
from cardgen._studio.studio import Studio


@call("pictures.list")
def list_pictures(game: OpenGame, request: GameRequest) -> pickers.PictureChoices:
    return pickers.picture_choices(game)


class IconSearch(GameRequest, frozen=True):
    query: Annotated[str, msgspec.Meta(max_length=100)] = ""
    page: Annotated[int, msgspec.Meta(ge=0)] = 0


@call("icons.search")
def search_icons(game: OpenGame, request: IconSearch) -> pickers.IconChoices:
    return pickers.icon_choices(game, request.query, request.page)


class IconNames(GameRequest, frozen=True):
    names: Annotated[list[str], msgspec.Meta(max_length=100)]


class NamedIcons(Message, frozen=True):
    icons: list[pickers.IconChoice]


@call("icons.called")
def icons_called(game: OpenGame, request: IconNames) -> NamedIcons:
    return NamedIcons(pickers.icons_called(game, request.names))


class KeywordChoices(Message, frozen=True):
    keywords: list[pickers.KeywordChoice]


@call("keywords.list")
def list_keywords(game: OpenGame, request: GameRequest) -> KeywordChoices:
    return KeywordChoices(pickers.keyword_choices(game))


class VisionViews(Message, frozen=True):
    matrices: dict[str, list[list[float]]]
    """For each kind of colour vision, what it makes of linear red, green and blue."""


@call("vision.views")
def vision_views(studio: Studio, request: Nothing) -> VisionViews:
    return VisionViews(pickers.vision_matrices())
