"""The preview's web server, on loopback only.

Any page in the browser can send requests to loopback. So every address starts with a secret, and
the Host and Origin must be ours. No address names a file: there is nothing to climb out of.
"""

import hmac
import json
import secrets
import socketserver
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, urlsplit

from cardgen._app import live_sheets
from cardgen._app.live import views
from cardgen._app.live.session import Session
from cardgen._app.previewing import page_files, vision_json
from cardgen._core.findings import CardgenError, OptionError

_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
_LARGEST_BODY = 2**20
_EDITS = ("save", "add", "duplicate", "remove")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Reply(NamedTuple):
    body: bytes
    type: str = "application/json"
    status: HTTPStatus = HTTPStatus.OK
    headers: tuple[tuple[str, str], ...] = (("Cache-Control", "no-store"),)


def _json(data: object, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(data).encode(), status=status)


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, session: Session, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.session = session
        self.token = secrets.token_urlsafe(18)

    def server_bind(self) -> None:
        # HTTPServer's own looks up the machine's name, which can take seconds offline.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/{self.token}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self._answer()

    def do_POST(self) -> None:
        self._answer()

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed, or scrolled past a picture.
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _answer(self) -> None:
        try:
            reply = self._route()
        except CardgenError as error:
            reply = _json({"error": str(error)}, HTTPStatus.CONFLICT)
        except (LookupError, ValueError):
            reply = _json({"error": "There is nothing at this address."}, HTTPStatus.NOT_FOUND)
        self.send_response(reply.status)
        headers = {**_HEADERS, "Content-Type": reply.type, "Content-Length": str(len(reply.body))}
        if reply.status != HTTPStatus.OK:
            headers["Connection"] = "close"  # Its body may be unread.
        for name, value in (*headers.items(), *reply.headers):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def _route(self) -> Reply:
        url = urlsplit(self.path)
        token, _, name = url.path.removeprefix("/").partition("/")
        if not (
            self._is_from_our_page()
            and hmac.compare_digest(token.encode(), self.server.token.encode())
        ):
            message = b"Open the whole address that `cardgen preview` printed."
            return Reply(message, "text/plain", HTTPStatus.FORBIDDEN)
        if self.command == "POST":
            return _post(self.server.session, name, self._body())
        return _get(self.server.session, name, dict(parse_qsl(url.query)))

    def _is_from_our_page(self) -> bool:
        hosts = [f"{host}:{self.server.server_port}" for host in ("127.0.0.1", "localhost")]
        host = self.headers.get("Host")
        return host in hosts and self.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def _body(self) -> dict[str, Any]:
        length = int(self.headers.get("Content-Length", 0))
        if self.headers.get_content_type() != "application/json" or not 0 < length <= _LARGEST_BODY:
            raise OptionError("The request must be JSON, and under a megabyte.")
        body = json.loads(self.rfile.read(length))
        values = body.get("values", {}) if isinstance(body, dict) else None
        texts = [*values.values(), body.get("key", "")] if isinstance(values, dict) else [None]
        if not all(isinstance(text, str) and "\0" not in text for text in texts):
            raise OptionError("A card's values must be text.")
        return {"key": "", "version": "", **body, "values": values}


def _get(session: Session, name: str, query: dict[str, str]) -> Reply:
    snapshot = session.snapshot
    match name.split("/"):
        case ["state"]:
            return _json(session.state(int(query.get("after", 0))))
        case ["face", picture]:
            dpi = max(30, min(600, int(query.get("dpi", 150))))
            # A picture's name is its content's fingerprint.
            forever = (("Cache-Control", "private, max-age=31536000, immutable"),)
            return Reply(session.picture(picture, dpi), "image/png", headers=forever)
        case ["sheets"]:
            return _json(live_sheets.sheets_json(snapshot, live_sheets.sheets_request(query)))
        case ["sheet", page]:
            request = live_sheets.sheets_request(query)
            return Reply(live_sheets.sheet_png(snapshot, request, int(page)), "image/png")
        case ["vision"]:
            return _json(vision_json())
        case ["charts"]:
            return _json(views.charts_json(snapshot))
        case ["cards.pdf"]:
            if session.has_errors and "force" not in query:
                raise OptionError("The game has errors. Mend them, or download it anyway.")
            request = live_sheets.sheets_request(query)
            file_name = quote(live_sheets.download_name(snapshot, request))
            saved_as = f"attachment; filename*=UTF-8''{file_name}"
            return Reply(
                live_sheets.sheets_pdf(snapshot, request),
                "application/pdf",
                headers=(("Content-Disposition", saved_as),),
            )
    path = page_files()[name or "index.html"]
    return Reply(path.read_bytes(), f"{_TYPES[path.suffix]}; charset=utf-8")


def _post(session: Session, name: str, body: dict[str, Any]) -> Reply:
    if name == "draft":
        return _json(session.draft(body["key"], body["values"]))
    if name == "undo":
        session.undo()
        return _json({})
    if name in _EDITS:
        return _json({"key": session.edit(name, body["key"], body["version"], body["values"])})
    raise KeyError(name)
