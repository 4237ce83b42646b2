"""A ReportLab document that takes ready-made forms, fonts and images.

ReportLab's public API drops opacity and gradients inside forms, refuses CFF and variable fonts,
and garbles copied text at ligatures. So cardgen writes those objects itself and hands them to
ReportLab's object layer. That layer is private: this module alone touches it, and pyproject.toml
bounds the version.
"""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from cardgen.core.units import Size

_SMALL_STREAM = 4096

Entries = Mapping[str, str]
"""A PDF dictionary whose values are already in PDF's syntax."""


def dictionary(entries: Entries) -> str:
    return "<<" + "".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def stream(entries: Entries, data: bytes) -> bytes:
    """A stream object, deflated unless `entries` names the filter that `data` is in."""
    if "Filter" not in entries:
        entries, data = {**entries, "Filter": "/FlateDecode"}, _deflated(data)
    head = dictionary({**entries, "Length": str(len(data))})
    return b"%b\nstream\n%b\nendstream" % (head.encode("ascii"), data)


def _deflated(data: bytes) -> bytes:
    if len(data) > _SMALL_STREAM:
        return zlib.compress(data)
    # For one card's drawing, clearing zlib's usual tables takes longer than compressing it.
    small = zlib.compressobj(6, zlib.DEFLATED, 12, 5)
    return small.compress(data) + small.flush()


class _Object(pdfdoc.PDFObject):
    def __init__(self, body: bytes | Callable[[], bytes]) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        return self.body() if callable(self.body) else self.body


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        # ReportLab's own names Helvetica, which would be listed as a font that is not embedded.
        self._preamble = ""


class Document:
    def __init__(self, title: str = "") -> None:
        self._canvas = _Canvas("", invariant=1, pageCompression=0, pdfVersion=(1, 7))
        self._canvas.setTitle(title)
        self._canvas.setCreator("cardgen")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._objects: Any = self._canvas._doc  # type: ignore[attr-defined]

    def add(self, body: bytes | Callable[[], bytes], name: str | None = None) -> str:
        """Adds an object and returns a reference to it. A function is called when saving."""
        reference = self._objects.Reference(_Object(body), name)
        return str(reference.format(self._objects).decode("ascii"))

    def add_placeable(self, name: str, body: bytes) -> None:
        """Adds a form that pages can `place`."""
        self.add(body, self._objects.getXObjectName(name))

    def place(self, name: str, x: float, y: float, upside_down: bool = False) -> None:
        """Draws a form with its origin at (x, y), measured from the page's bottom left."""
        turn = -1 if upside_down else 1
        self._canvas.addLiteral(f"q {turn} 0 0 {turn} {x:.4f} {y:.4f} cm")
        self._canvas.doForm(name)
        self._canvas.addLiteral("Q")

    def end_page(self, size: Size) -> None:
        self._canvas.setPageSize(size)
        self._canvas.showPage()

    def ask_viewer(self, **preferences: str) -> None:
        for key, value in preferences.items():
            self._canvas.setViewerPreference(key, value)

    def to_bytes(self) -> bytes:
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]
