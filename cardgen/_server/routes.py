"""The server's addresses. None names a file of a game, so there is nothing to climb out of."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute

from cardgen._server.news import send_news
from cardgen._server.protocol import all_calls
from cardgen._server.released import RELEASED_ROUTES
from cardgen._server.replies import (
    FAILURES,
    FOREVER,
    NOTHING_HERE,
    json_body,
    json_reply,
    png_reply,
    studio_of,
    whole_number,
)
from cardgen._studio.importing.steps import import_thumbnail
from cardgen._studio.messages import NotFound
from cardgen._studio.pickers import picker_image
from cardgen._studio.print_desk.desk import desk_of
from cardgen._studio.studio import Studio

PAGE = Path(__file__).with_name("page")
# Windows takes these from its registry, where scripts are often plain text.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".md": "text/plain"}
_NOT_BUILT = (
    "The studio's page has not been built. In a clone of cardgen, run: python3 run.py studio"
)


async def _call(request: Request) -> Response:
    if not (call := all_calls().get(request.path_params["name"])):
        raise NotFound(NOTHING_HERE)
    body = await run_in_threadpool(call.answer, studio_of(request), await json_body(request))
    return Response(body, media_type=call.media_type)


def _face(request: Request) -> Response:
    game, query = studio_of(request).game(request.path_params["game"]), request.query_params
    dpi, bleed = whole_number(query.get("dpi", "150")), query.get("bleed") != "0"
    return png_reply(game.images.png(request.path_params["name"], dpi, bleed))


def _preview(request: Request) -> Response:
    dpi = whole_number(request.query_params.get("dpi", "150"))
    return png_reply(studio_of(request).previews.png(request.path_params["name"], dpi))


def _import_thumbnail(request: Request) -> Response:
    image = import_thumbnail(request.path_params["id"], request.query_params.get("name", ""))
    return png_reply(image, headers=None)


def _thumbnail(request: Request) -> Response:
    game = studio_of(request).game(request.path_params["game"])
    return png_reply(picker_image(game, request.path_params["id"]))


def _printed_page(request: Request) -> Response:
    game, index = studio_of(request).game(request.path_params["game"]), request.path_params["index"]
    dpi = whole_number(request.query_params.get("dpi", "100"))
    image = desk_of(game).page_png(request.path_params["name"], whole_number(index), dpi)
    return png_reply(image)


async def _upload(request: Request) -> Response:
    uploads = studio_of(request).uploads
    with uploads.receiving(request.query_params.get("name", "The file")) as (upload, take):
        async for piece in request.stream():
            take(piece)
    return json_reply(upload)


def _download(request: Request) -> Response:
    job = studio_of(request).jobs.get(request.path_params["job"])
    if not (job.state.download and job.file.is_file()):
        raise NotFound("That work has nothing to download.")
    return FileResponse(job.file, filename=job.state.download)


def _page(request: Request) -> Response:
    name = request.path_params["name"] or "index.html"
    files = {path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*.*")}
    if name not in files:
        if name == "index.html":
            return PlainTextResponse(_NOT_BUILT, 503)
        raise NotFound(NOTHING_HERE)
    headers = FOREVER if name.startswith("assets/") else None
    return FileResponse(files[name], headers=headers, media_type=_TYPES.get(files[name].suffix))


def application(studio: Studio) -> Starlette:
    routes = [
        Route("/call/{name}", _call, methods=["POST"]),
        WebSocketRoute("/games/{game}/news", send_news),
        Route("/games/{game}/face/{name}", _face),
        Route("/games/{game}/thumbnail/{id}", _thumbnail),
        Route("/previews/{name}", _preview),
        Route("/games/{game}/page/{name}/{index}", _printed_page),
        Route("/imports/{id}/thumbnail", _import_thumbnail),
        Route("/uploads", _upload, methods=["POST"]),
        Route("/jobs/{job}/download", _download),
        *RELEASED_ROUTES,
        Route("/{name:path}", _page),
    ]
    all_calls()
    app = Starlette(routes=routes, exception_handlers=FAILURES)
    app.state.studio = studio
    return app
