"""The canvas of the Design screen."""

from cardgen._app.canvas.drawing import SideRequest, side_state
from cardgen._app.canvas.states import SideState
from cardgen._app.live.open_game import OpenGame
from cardgen._server.protocol import call


@call("design.side")
def side(game: OpenGame, request: SideRequest) -> SideState:
    return side_state(game, request)
