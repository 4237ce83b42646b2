"""Fetching a Google Sheet: the only code that goes online, and only `cardgen pull` calls it."""

import http.client
import os
import time
import urllib.error
import urllib.request
from typing import Any
from urllib.parse import urlsplit

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._data.sheet_links import SheetLink

GOOGLE = "https://docs.google.com"
SERVER_VARIABLE = "CARDGEN_SHEETS_SERVER"
"""Names a server that stands in for Google's, as the tests' does."""
_PATIENCE_SECONDS = 30
_MOST_SECONDS = 300


def download(link: SheetLink, file_format: str) -> bytes:
    server = os.environ.get(SERVER_VARIABLE, GOOGLE).rstrip("/")
    proxies = urllib.request.ProxyHandler(None if server == GOOGLE else {})
    opener = urllib.request.build_opener(proxies, _Redirects(server))
    try:
        with opener.open(server + link.export_path(file_format), None, _PATIENCE_SECONDS) as reply:
            if reply.headers.get_content_type() == "text/html":
                raise _private()
            content = _whole(reply)
    except urllib.error.HTTPError as error:
        error.close()
        raise _refusal(error.code) from None
    except (OSError, ValueError, http.client.HTTPException) as error:
        message = f"the sheet could not be fetched: {getattr(error, 'reason', error)}"
        raise Problem("pull-failed", message, "Check the connection, and try again.") from None
    if content.lstrip(b"\xef\xbb\xbf \r\n\t")[:9].lower().startswith((b"<!doctype", b"<html")):
        raise _private()
    return content


def may_follow(address: str, server: str) -> bool:
    """Google hands the file over from a host of its own. Nowhere else is visited."""
    target, origin = urlsplit(address), urlsplit(server)
    if (target.scheme, target.netloc) == (origin.scheme, origin.netloc):
        return True
    is_googles = (target.hostname or "").endswith(".googleusercontent.com")
    return server == GOOGLE and target.scheme == "https" and is_googles


class _Redirects(urllib.request.HTTPRedirectHandler):
    def __init__(self, server: str) -> None:
        self.server = server

    def redirect_request(
        self, req: urllib.request.Request, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> urllib.request.Request | None:
        if not may_follow(newurl, self.server):
            fp.close()
            raise _private()
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _whole(reply: http.client.HTTPResponse) -> bytes:
    content, deadline = bytearray(), time.monotonic() + _MOST_SECONDS
    while chunk := reply.read1(2**16):
        content += chunk
        if len(content) > limits.TEXT_FILE_BYTES:
            raise limits.over_limit("bytes in a sheet", limits.TEXT_FILE_BYTES, "Split the sheet.")
        if time.monotonic() > deadline:
            raise TimeoutError("it took too long")
    if reply.length:
        raise ConnectionError("the download broke off")
    return bytes(content)


def _private() -> Problem:
    message = "Google sent a sign-in page instead of the sheet, so the sheet is probably private"
    hint = (
        "In Google Sheets choose Share, and let anyone with the link view it. If your "
        "organisation forbids that, download the sheet as a file."
    )
    return Problem("pull-failed", message, hint)


def _refusal(status: int) -> Problem:
    if status in (401, 403):
        return _private()
    if status in (400, 404, 410):
        hint = "Open the right tab, and copy the link from the browser again."
        return Problem("pull-failed", f"Google has no such sheet or tab (HTTP {status})", hint)
    return Problem("pull-failed", f"Google answered with HTTP {status}", "Try again in a while.")
