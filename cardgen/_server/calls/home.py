"""The home screen: recent games, folders, designs and new games."""

from cardgen._app.requests import path_of
from cardgen._server.protocol import call
from cardgen._studio.home import browsing, new_games, shelf
from cardgen._studio.home.browsing import FolderListing, chosen_place, typed_path
from cardgen._studio.home.covers import GameCover, cover_of
from cardgen._studio.home.gallery import (
    DesignSummary,
    ThemeSummary,
    design_cover,
    list_designs,
    list_themes,
)
from cardgen._studio.home.shelf import ShelfGame, Standing
from cardgen._studio.importing.store import unfinished_imports
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import GameSummary
from cardgen._studio.memory import forget_game
from cardgen._studio.messages import GameRequest, Message, Nothing, checked_value
from cardgen._studio.studio import Studio


class UnfinishedImport(Message, frozen=True):
    id: str
    first: str
    """The name of its spreadsheet, or of a picture."""
    files: int


class HomeState(Message, frozen=True):
    recent: list[ShelfGame]
    bundled: list[ShelfGame]
    imports: list[UnfinishedImport]


@call("home.state")
def home_state(studio: Studio, request: Nothing) -> HomeState:
    imports = [UnfinishedImport(i.id, i.first_name, len(i.names)) for i in unfinished_imports()]
    return HomeState(shelf.recent_shelf(), shelf.bundled_shelf(), imports)


class PathRequest(Message, frozen=True):
    path: str


@call("home.cover")
def cover(studio: Studio, request: PathRequest) -> GameCover:
    return cover_of(path_of(checked_value(request.path)), studio.previews)


@call("home.forget")
def forget(studio: Studio, request: PathRequest) -> Nothing:
    forget_game(request.path)
    return Nothing()


@call("home.show_folder")
def show_folder(studio: Studio, request: PathRequest) -> Nothing:
    shelf.show_in_folder(request.path)
    return Nothing()


class GameStanding(Message, frozen=True):
    standing: Standing


@call("home.standing")
def standing(game: OpenGame, request: GameRequest) -> GameStanding:
    return GameStanding(shelf.standing_of(game.reading.game))


class FolderRequest(Message, frozen=True):
    path: str | None = None
    """By default where new games go."""
    or_nearest: bool = False


@call("folders.list")
def list_folder(studio: Studio, request: FolderRequest) -> FolderListing:
    path = chosen_place(request.path)
    return browsing.list_folder(browsing.nearest_folder(path) if request.or_nearest else path)


class NewFolderRequest(PathRequest, frozen=True):
    name: str


@call("folders.make")
def make_folder(studio: Studio, request: NewFolderRequest) -> FolderListing:
    return browsing.list_folder(browsing.make_folder(typed_path(request.path), request.name))


class PlaceRequest(Message, frozen=True):
    title: str
    place: str | None
    """The folder that the game's folder is made in. By default the last that was used."""


class GamePlace(Message, frozen=True):
    place: str
    folder: str


@call("home.place")
def place(studio: Studio, request: PlaceRequest) -> GamePlace:
    parent = chosen_place(request.place)
    return GamePlace(str(parent), str(new_games.free_folder(parent, request.title)))


class DesignCatalogue(Message, frozen=True):
    designs: list[DesignSummary]
    themes: list[ThemeSummary]


@call("gallery.list")
def gallery(studio: Studio, request: Nothing) -> DesignCatalogue:
    return DesignCatalogue(list_designs(), list_themes())


class DesignPick(Message, frozen=True):
    design: str
    theme: str | None


@call("gallery.sample")
def sample(studio: Studio, request: DesignPick) -> GameCover:
    return design_cover(request.design, request.theme, studio.scratch, studio.previews)


class NewGameRequest(PlaceRequest, frozen=True):
    source: DesignPick | str
    """A design, or the path of a game to copy."""


@call("home.new_game")
def new_game(studio: Studio, request: NewGameRequest) -> GameSummary:
    parent = chosen_place(request.place)
    title, source = " ".join(checked_value(request.title).split()) or "My game", request.source
    if isinstance(source, str):
        folder = new_games.copy_of_game(parent, title, path_of(checked_value(source)))
    else:
        folder = new_games.game_from_design(parent, title, source.design, source.theme)
    return new_games.open_new(studio, folder)
