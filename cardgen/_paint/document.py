"""A ReportLab document that takes ready-made forms, fonts and images.

ReportLab's public API drops opacity and gradients inside forms, refuses CFF and variable fonts,
and garbles copied text at ligatures. So cardgen writes those objects itself and hands them to
ReportLab's object layer. That layer is private: this module alone touches it, and pyproject.toml
bounds the version.
"""

from collections.abc import Callable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen._core.deflate import deflate_quickly
from cardgen._core.units import Size
from cardgen._paint.syntax import numbers

Entries = Mapping[str, str]
"""A PDF dictionary whose values are already in PDF's syntax."""


def dictionary(entries: Entries) -> str:
    return "<<" + "".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def stream(entries: Entries, data: bytes) -> bytes:
    """A stream object, deflated unless `entries` names the filter that `data` is in."""
    if "Filter" not in entries:
        entries, data = {**entries, "Filter": "/FlateDecode"}, deflate_quickly(data)
    head = dictionary({**entries, "Length": str(len(data))})
    return b"%b\nstream\n%b\nendstream" % (head.encode("ascii"), data)


class _Object(pdfdoc.PDFObject):
    def __init__(self, body: bytes | Callable[[], bytes]) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        return self.body() if callable(self.body) else self.body


class Document:
    def __init__(self, title: str = "") -> None:
        objects: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._objects = objects
        info = objects.info
        info.title, info.creator, info.author, info.subject = title, "cardgen", "", ""
        self._page_tree = self._register(self._objects.Pages)
        self._forms: dict[str, str] = {}
        self._forms_on_page: dict[str, str] = {}
        self._drawing: list[str] = []

    def add(self, body: bytes | Callable[[], bytes]) -> str:
        """Adds an object and returns a reference to it. A function is called when saving."""
        return self._register(_Object(body))

    def add_placeable(self, body: bytes) -> str:
        """Adds a form, and returns the name by which pages can `place` it."""
        name = f"face{len(self._forms)}"
        self._forms[name] = self.add(body)
        return name

    def place(self, name: str, x: float, y: float, upside_down: bool = False) -> None:
        """Draws a form with its origin at (x, y), measured from the page's bottom left."""
        turn = -1 if upside_down else 1
        self._forms_on_page[name] = self._forms[name]
        self._drawing.append(f"q {turn} 0 0 {turn} {x:.4f} {y:.4f} cm /{name} Do Q")

    def end_page(self, size: Size) -> None:
        page = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "MediaBox": f"[0 0 {numbers(*size, digits=4)}]",
            "Resources": dictionary({"XObject": dictionary(self._forms_on_page)}),
            "Contents": self.add(stream({}, "\n".join(self._drawing).encode("ascii"))),
        }
        self._objects.addPage(_Object(dictionary(page).encode("ascii")))
        self._forms_on_page, self._drawing = {}, []

    def ask_viewer(self, **preferences: str) -> None:
        names = {key: f"/{value}" for key, value in preferences.items()}
        self._objects.Catalog.ViewerPreferences = dictionary(names)

    def to_bytes(self) -> bytes:
        return bytes(self._objects.GetPDFData(None))

    def _register(self, pdf_object: pdfdoc.PDFObject) -> str:
        self._objects.Reference(pdf_object)
        return f"{self._objects.objectcounter} 0 R"
