"""What the table asks for, beside the game's state."""

from cardgen._app.changes.columns import AddColumn, RemoveColumn, RenameColumn
from cardgen._app.changes.decks import AddDeck, RenameDeck
from cardgen._app.changes.kept_elsewhere import MoveCards, open_workbook, pulled_sheet
from cardgen._app.changes.mentions import Consequences
from cardgen._app.live.open_game import OpenGame
from cardgen._app.live.studio import Studio
from cardgen._app.messages import GameRequest, Message, Nothing
from cardgen._app.uploads import Upload
from cardgen._server.protocol import call


class ForeseeRequest(GameRequest, frozen=True):
    change: AddColumn | RenameColumn | RemoveColumn | AddDeck | RenameDeck | MoveCards


class Foreseen(Message, frozen=True):
    files: list[str]
    """Those that it would write."""
    consequences: Consequences


@call("table.foresee")
def foresee(game: OpenGame, request: ForeseeRequest) -> Foreseen:
    editing, written = game.on_trial()
    consequences = request.change.plan(editing)
    return Foreseen([*map(editing.reading.file_name, written)], consequences)


class CardSourceRequest(GameRequest, frozen=True):
    source: str
    """As a deck's `cards` has it."""


@call("table.open_workbook")
def open_in_its_program(game: OpenGame, request: CardSourceRequest) -> Nothing:
    open_workbook(game.reading, request.source)
    return Nothing()


@call("table.pull")
def pull(studio: Studio, request: CardSourceRequest) -> Upload:
    return pulled_sheet(studio.game(request.game).reading, request.source, studio.uploads)
