"""What the page asks before it adds decks, sheets or pictures to an open game."""

from cardgen._server.protocol import call
from cardgen._studio.changes.mentions import Consequences
from cardgen._studio.growing.new_pictures import AddPictures, PictureShelf
from cardgen._studio.growing.new_sheets import BringSheets, BroughtSheet
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message
from cardgen._studio.reading.unprinted import UnprintedColumn, every_unprinted_column


class SheetsRequest(GameRequest, frozen=True):
    change: BringSheets


class BroughtSheets(Message, frozen=True):
    sheets: list[BroughtSheet]


@call("sheets.foresee")
def foresee_sheets(game: OpenGame, request: SheetsRequest) -> BroughtSheets:
    return BroughtSheets(request.change.foresee(game.on_trial()[0]))


class PicturesRequest(GameRequest, frozen=True):
    change: AddPictures


@call("pictures.foresee")
def foresee_pictures(game: OpenGame, request: PicturesRequest) -> Consequences:
    return request.change.plan(game.on_trial()[0])


class NewPicture(GameRequest, frozen=True):
    upload: str


class PicturePlace(Message, frozen=True):
    name: str


@call("pictures.place")
def place_picture(game: OpenGame, request: NewPicture) -> PicturePlace:
    return PicturePlace(PictureShelf(game.on_trial()[0]).add(request.upload))


class UnprintedColumns(Message, frozen=True):
    columns: list[UnprintedColumn]


@call("columns.unprinted")
def unprinted(game: OpenGame, request: GameRequest) -> UnprintedColumns:
    return UnprintedColumns(every_unprinted_column(game.reading.source))
