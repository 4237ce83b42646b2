"""The canvas of the Design screen."""

from cardgen._server.protocol import call
from cardgen._studio.canvas.drawing import SideRequest, side_state
from cardgen._studio.canvas.lifting import Lifted, LiftRequest, lifted
from cardgen._studio.canvas.palette import PaletteState, palette
from cardgen._studio.canvas.state import SideState
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest


@call("design.side")
def side(game: OpenGame, request: SideRequest) -> SideState:
    return side_state(game, request)


@call("design.lift")
def lift(game: OpenGame, request: LiftRequest) -> Lifted:
    return lifted(game, request)


class PaletteRequest(GameRequest, frozen=True):
    card: str


@call("design.palette")
def offer(game: OpenGame, request: PaletteRequest) -> PaletteState:
    reading = game.reading
    return palette(reading.source, reading.card(request.card))
