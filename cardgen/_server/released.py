"""The addresses of the first release's preview. They are about the game that was named."""

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen._core.findings import OptionError
from cardgen._server.replies import (
    json_body,
    json_reply,
    png_reply,
    saved_as,
    studio_of,
    whole_number,
)
from cardgen._studio.pickers import vision_matrices
from cardgen._studio.released.preview import ReleasedPreview
from cardgen._studio.released.sheets import (
    download_name,
    sheet_png,
    sheets_json,
    sheets_pdf,
    sheets_request,
)


class _Body(msgspec.Struct):
    key: str = ""
    version: str | None = ""
    values: dict[str, str] = {}


def _preview(request: Request) -> ReleasedPreview:
    studio = studio_of(request)
    return ReleasedPreview(studio.game(studio.first or ""))


def _state(request: Request) -> Response:
    return json_reply(_preview(request).state(whole_number(request.query_params.get("after", "0"))))


def _face(request: Request) -> Response:
    dpi = max(30, min(600, whole_number(request.query_params.get("dpi", "150"))))
    return png_reply(_preview(request).game.images.png(request.path_params["name"], dpi))


def _sheets(request: Request) -> Response:
    sheets = sheets_request(request.query_params)
    return json_reply(sheets_json(_preview(request).game.checked(), sheets))


def _sheet(request: Request) -> Response:
    page, snapshot = whole_number(request.path_params["page"]), _preview(request).game.checked()
    image = sheet_png(snapshot, sheets_request(request.query_params), page)
    return png_reply(image, headers=None)


def _pdf(request: Request) -> Response:
    preview, sheets = _preview(request), sheets_request(request.query_params)
    if preview.has_errors and "force" not in request.query_params:
        raise OptionError("The game has errors. Mend them, or download it anyway.")
    snapshot = preview.game.checked()
    headers = saved_as(download_name(snapshot, sheets))
    return Response(sheets_pdf(snapshot, sheets), 200, headers, "application/pdf")


def _act(preview: ReleasedPreview, action: str, sent: bytes) -> object:
    try:
        body = msgspec.json.decode(sent, type=_Body)
    except msgspec.DecodeError:
        raise OptionError("A card's values must be text.") from None
    if action == "draft":
        return preview.draft(body.key, body.values)
    if action == "undo":
        preview.undo()
        return {}
    return {"key": preview.edit(action, body.key, body.version or "", body.values)}


async def _post(request: Request) -> Response:
    action, body = request.url.path.rpartition("/")[2], await json_body(request)
    return json_reply(await run_in_threadpool(_act, _preview(request), action, body))


RELEASED_ROUTES = [
    Route("/state", _state),
    Route("/face/{name}", _face),
    Route("/sheets", _sheets),
    Route("/sheet/{page}", _sheet),
    Route("/vision", lambda _: json_reply(vision_matrices())),
    Route("/charts", lambda request: json_reply(_preview(request).charts())),
    Route("/cards.pdf", _pdf),
    *(
        Route(f"/{action}", _post, methods=["POST"])
        for action in ("draft", "undo", "save", "add", "duplicate", "remove")
    ),
]
