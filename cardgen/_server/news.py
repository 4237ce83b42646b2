"""A game's state, sent to a tab as it changes.

This is a socket, as a browser has only six plain connections for all its tabs to share.
"""

import asyncio
from contextlib import suppress

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from cardgen._core.findings import CardgenError
from cardgen._server.protocol import VisibleCards
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import news_since
from cardgen._studio.messages import encoded

_GOING_AWAY, _NO_SUCH_GAME = 1001, 4404


async def send_news(socket: WebSocket) -> None:
    await socket.accept()
    try:
        game = await run_in_threadpool(socket.app.state.studio.game, socket.path_params["game"])
    except CardgenError:
        await socket.close(_NO_SUCH_GAME)
        return
    loop, posted = asyncio.get_running_loop(), asyncio.Event()
    with game.board.heard_by(lambda: loop.call_soon_threadsafe(posted.set)):
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(_send(socket, game, posted))
            with suppress(msgspec.DecodeError):
                async for text in socket.iter_text():
                    game.checker.show_first(msgspec.json.decode(text, type=VisibleCards).visible)
            sending.cancel()


async def _send(socket: WebSocket, game: OpenGame, posted: asyncio.Event) -> None:
    """A tab that is slow to read misses the states between, and holds up no other."""
    sent = None
    with suppress(WebSocketDisconnect):
        while not game.closed.is_set():
            posted.clear()
            if (state := game.state) is not sent:
                await socket.send_text(encoded(news_since(sent, state)).decode())
                sent = state
            await posted.wait()
        is_stopping = socket.app.state.studio.quitting.is_set()
        await socket.close(_GOING_AWAY if is_stopping else _NO_SUCH_GAME)
