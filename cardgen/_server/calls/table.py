"""What the table asks for, beside the game's state."""

from cardgen._server.protocol import call
from cardgen._studio.changes.columns import AddColumn, RemoveColumn, RenameColumn
from cardgen._studio.changes.decks import RenameDeck
from cardgen._studio.changes.kept_elsewhere import MoveCards, open_workbook, pulled_sheet
from cardgen._studio.changes.mentions import Consequences
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message, Nothing
from cardgen._studio.reading.other_words import OtherWord, other_words
from cardgen._studio.studio import Studio
from cardgen._studio.uploads import Upload


class ForeseeRequest(GameRequest, frozen=True):
    change: AddColumn | RenameColumn | RemoveColumn | RenameDeck | MoveCards


class Foreseen(Message, frozen=True):
    files: list[str]
    """Those that it would write."""
    consequences: Consequences


@call("table.foresee")
def foresee(game: OpenGame, request: ForeseeRequest) -> Foreseen:
    editing, written = game.on_trial()
    consequences = request.change.plan(editing)
    return Foreseen([*map(editing.reading.file_name, written)], consequences)


class OtherWords(Message, frozen=True):
    files_revision: int
    words: list[OtherWord]


@call("table.words")
def words(game: OpenGame, _request: GameRequest) -> OtherWords:
    revision, reading = game.state.files_revision, game.reading
    each = (other_words(reading.source, own) for own in reading.translations.values())
    return OtherWords(revision, [word for found in each for word in found])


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
