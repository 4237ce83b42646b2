"""Reading requests, and the replies that all addresses share."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cardgen._core.findings import CardgenError, OptionError
from cardgen._server.protocol import Failure
from cardgen._studio.editing import Conflict
from cardgen._studio.messages import BUG, NotFound, encoded, error_words
from cardgen._studio.studio import Studio

NOTHING_HERE = "There is nothing at this address."
FOREVER = {"Cache-Control": "private, max-age=31536000, immutable"}
"""For whatever is named by its content."""
_LARGEST_BODY = 32 * 2**20


def studio_of(request: Request) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


async def json_body(request: Request) -> bytes:
    body = bytearray()
    is_json = request.headers.get("Content-Type", "").startswith("application/json")
    async for piece in request.stream():
        body += piece
        if len(body) > _LARGEST_BODY:
            break
    if not is_json or len(body) > _LARGEST_BODY:
        raise OptionError(f"The request must be JSON, and under {_LARGEST_BODY >> 20} MB.")
    return bytes(body)


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise NotFound(NOTHING_HERE)
    return int(text)


def json_reply(data: object, status: int = 200) -> Response:
    return Response(encoded(data), status, media_type="application/json")


def png_reply(image: bytes, headers: dict[str, str] | None = FOREVER) -> Response:
    return Response(image, headers=headers, media_type="image/png")


def saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}


def _failed(_request: Request, error: Exception) -> Response:
    match error:
        case Conflict():
            return json_reply(Failure("conflict", error_words(error), error.values), 409)
        case NotFound():
            return json_reply(Failure("not-found", error_words(error), []), 404)
        case HTTPException():
            return json_reply(Failure("not-found", NOTHING_HERE, []), 404)
        case CardgenError():
            return json_reply(Failure("refused", error_words(error), []), 409)
        case msgspec.DecodeError() | ClientDisconnect():
            return json_reply(Failure("invalid", f"The request is not valid. {error}", []), 400)
    return json_reply(Failure("bug", BUG, []), 500)


# Starlette raises a bug again once it has replied, and uvicorn then logs it.
FAILURES: dict[Any, Callable[[Request, Exception], Response]] = dict.fromkeys(
    (CardgenError, HTTPException, msgspec.DecodeError, ClientDisconnect, Exception), _failed
)
