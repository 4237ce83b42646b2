"""What every screen does with a game: opening it, editing it, and drawing one of its cards."""

from typing import Annotated

import msgspec

from cardgen._server.protocol import call
from cardgen._studio.changes import AnyChange
from cardgen._studio.growing.new_decks import AddDesignedDeck
from cardgen._studio.growing.new_pictures import AddPictures
from cardgen._studio.growing.new_sheets import BringSheets
from cardgen._studio.live.finding_states import boxes_of, finding_state
from cardgen._studio.live.lasting import Edited
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import FaceState, FindingState, GameSummary
from cardgen._studio.messages import GameRequest, Message, Nothing, Value, checked_value
from cardgen._studio.studio import Studio


class OpenRequest(Message, frozen=True):
    path: str
    """Whatever the command line takes for GAME."""


@call("game.open")
def open_game(studio: Studio, request: OpenRequest) -> GameSummary:
    return studio.open(checked_value(request.path)).state.summary


class LanguageRequest(GameRequest, frozen=True):
    language: str | None


@call("game.set_language")
def set_language(game: OpenGame, request: LanguageRequest) -> Nothing:
    game.set_language(request.language)
    return Nothing()


class StepRequest(GameRequest, frozen=True):
    id: str
    """Made up by the page. A request that comes again with the same id is done only once."""


class EditRequest(StepRequest, frozen=True):
    what: str
    """Its name in the history, to follow "Undo"."""
    changes: list[AnyChange | AddDesignedDeck | BringSheets | AddPictures]
    group: str | None = None
    """Edits of one group that follow each other are undone as one."""


@call("game.edit")
def edit(game: OpenGame, request: EditRequest) -> Edited:
    return game.edit(request.id, request.what, request.changes, request.group)


@call("game.undo")
def undo(game: OpenGame, request: StepRequest) -> Edited:
    return game.undo(request.id)


@call("game.redo")
def redo(game: OpenGame, request: StepRequest) -> Edited:
    return game.redo(request.id)


class DraftValue(Message, frozen=True):
    path: Annotated[list[str], msgspec.Meta(min_length=1)]
    value: Value


class DrawRequest(GameRequest, frozen=True):
    card: str
    values: tuple[DraftValue, ...] = ()
    changes: tuple[AnyChange, ...] = ()
    """Only what they do to layouts is drawn."""
    dpi: int | None = None
    """If given, the front's image at this dpi is ready when the reply comes."""


class DrawnFinding(Message, frozen=True):
    finding: FindingState
    front: list[list[float]]
    """Where it is on that side: each box as x, y, width and height, in mm."""
    back: list[list[float]]


class Drawn(FaceState, frozen=True):
    findings: list[DrawnFinding]


@call("card.draw")
def draw(game: OpenGame, request: DrawRequest) -> Drawn:
    values = {tuple(each.path): checked_value(each.value) for each in request.values}
    with game.draft(request.card, values, request.changes) as draft:
        face, first = game.images.face(draft.parts), draft.parts[0]
        findings = [
            DrawnFinding(
                finding_state(finding, game.reading),
                *(boxes_of(finding, side) for side in (first.front, first.back)),
            )
            for finding in draft.findings
        ]
        if request.dpi:
            game.images.png(face.front, request.dpi)
    return Drawn(face.front, face.back, face.further, face.failed, findings)
