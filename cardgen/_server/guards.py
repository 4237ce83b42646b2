"""Who may talk to the server.

Any page in the browser can send requests to loopback. So every address starts with a secret, and
the Host and Origin must be ours.
"""

import hmac

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

# The code editor and the handles write style elements of their own.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; font-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app, self._token = app, token
        self._hosts = [f"{host}:{port}" for host in ("127.0.0.1", "localhost")]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, token = headers.get("Host"), scope["path"].removeprefix("/").partition("/")[0]
        is_ours = host in self._hosts and headers.get("Origin") in (None, f"http://{host}")

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = MutableHeaders(scope=message)
                own["Content-Security-Policy"] = _POLICY.format(host=host)
                for name, value in _HEADERS.items():
                    own.setdefault(name, value)
            await send(message)

        if is_ours and hmac.compare_digest(token.encode(errors="replace"), self._token.encode()):
            await self._app({**scope, "root_path": f"/{token}"}, receive, send_guarded)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            refusal = PlainTextResponse("Open the whole address that cardgen printed.", 403)
            await refusal(scope, receive, send)
