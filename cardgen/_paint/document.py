"""A ReportLab document that takes ready-made forms, fonts and images, and writes as it goes.

ReportLab's public API drops opacity and gradients inside forms, refuses CFF and variable fonts,
garbles copied text at ligatures, and holds the whole file in memory. So cardgen makes those objects
itself and hands them to ReportLab's object layer. That layer is private: this module alone touches
it, and pyproject.toml bounds the version.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from cardgen._core.findings import OutputError
from cardgen._core.units import Size
from cardgen._core.wording import Worded
from cardgen._files.deflate import deflate_quickly
from cardgen._paint.syntax import Entries, dictionary, numbers

_VERSION = (1, 7)
_MOST_BYTES = 10**10  # The table of objects has ten digits for each one's place.
_PROFILE_DATE = slice(24, 36)


def stream(entries: Entries, data: bytes) -> bytes:
    """A stream object, deflated unless `entries` names the filter that `data` is in."""
    if "Filter" not in entries:
        entries, data = {**entries, "Filter": "/FlateDecode"}, deflate_quickly(data)
    return encoded_stream(dictionary(entries)[2:-2], data)


def encoded_stream(entries: str, data: bytes) -> bytes:
    """`entries` is the inside of its dictionary, all but the length."""
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode("ascii"), len(data), data)


class _Object(pdfdoc.PDFObject):
    def __init__(self, body: bytes | Callable[[], bytes]) -> None:
        self.body = body

    def format(self, document: Any) -> bytes:
        body, self.body = self.body, b""  # It is written once, and ReportLab keeps the object.
        return body() if callable(body) else body


class _StreamingDocument(pdfdoc.PDFDocument):
    """Sends each object to the file, where ReportLab would collect them all."""

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(invariant=1, pdfVersion=_VERSION)
        output: Any = pdfdoc.PDFFile(_VERSION)
        file.writelines(output.strings)
        output.write = file.write
        self._output = output

    def write(self, number: int) -> None:
        name = self.numberToId[number]
        if isinstance(content := self.idToObject[name], _Object):
            data = b"%d 0 obj\n%b\nendobj\n" % (number, content.format(self))
        else:
            data = pdfdoc.PDFIndirectObject(name, content).format(self)
        self.idToOffset[name] = self._output.add(data)
        if self._output.offset >= _MOST_BYTES:
            raise OutputError(
                "The PDF would be larger than 10 GB, which is all that a PDF can hold. "
                "Print a part at a time"
                + Worded(
                    " with --deck or --only, or add --jpeg 85.",
                    ", or give the photographs a quality of 85.",
                )
            )

    def format(self: Any) -> bytes:
        """Writes what is left. Writing an object may add others."""
        number = 0
        while (number := number + 1) in self.numberToId:
            if self.numberToId[number] not in self.idToOffset:
                self.write(number)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(self.numberToId.values()))
        trailer = pdfdoc.PDFTrailer(
            self._output.add(table.format(self)),
            Size=number,
            Root=self.Reference(self.Catalog),
            Info=self.Reference(self.info),
            ID=self.ID(),
        )
        self._output.add(trailer.format(self))
        return b""


class Document:
    def __init__(self, file: BinaryIO, title: str = "", tagged: bool = True) -> None:
        """With `tagged`, it says that its colours are sRGB."""
        objects: Any = _StreamingDocument(file)
        self._objects = objects
        info = objects.info
        info.title, info.creator, info.author, info.subject = title, "cardgen", "", ""
        self._page_tree = self._register(objects.Pages)
        self._forms: dict[str, str] = {}
        self._forms_on_page: dict[str, str] = {}
        self._drawing: list[str] = []
        self.common_resources: dict[str, str] = {}
        """What every page and form must list among its resources."""
        if tagged:
            self._tag()

    def add(self, body: bytes | Callable[[], bytes]) -> str:
        """Adds an object and returns a reference to it. Functions are called in turn, last."""
        reference = self._register(_Object(body))
        if isinstance(body, bytes):
            self._objects.write(self._objects.objectcounter)
        return reference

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
        resources = {**self.common_resources, "XObject": dictionary(self._forms_on_page)}
        page = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "MediaBox": f"[0 0 {numbers(*size, digits=4)}]",
            "Resources": dictionary(resources),
            "Contents": self.add(stream({}, "\n".join(self._drawing).encode("ascii"))),
        }
        self._objects.addPage(_Object(dictionary(page).encode("ascii")))
        self._forms_on_page, self._drawing = {}, []

    def ask_viewer(self, **preferences: str) -> None:
        names = {key: f"/{value}" for key, value in preferences.items()}
        self._objects.Catalog.ViewerPreferences = dictionary(names)

    def finish(self) -> None:
        self._objects.GetPDFData(None)

    def _register(self, pdf_object: pdfdoc.PDFObject) -> str:
        self._objects.Reference(pdf_object)
        return f"{self._objects.objectcounter} 0 R"

    def _tag(self) -> None:
        profile = self.add(stream({"N": "3"}, _srgb_profile()))
        self.common_resources["ColorSpace"] = dictionary({"DefaultRGB": f"[/ICCBased {profile}]"})
        intent = {
            "Type": "/OutputIntent",
            "S": "/GTS_PDFA1",
            "OutputConditionIdentifier": "(sRGB IEC61966-2.1)",
            "RegistryName": "(http://www.color.org)",
            "DestOutputProfile": profile,
        }
        catalog = self._objects.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # The keys it writes.
        catalog.OutputIntents = f"[{dictionary(intent)}]"


@cache
def _srgb_profile() -> bytes:
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    # It is dated now, and the same game must give the same bytes.
    profile[_PROFILE_DATE] = b"".join(part.to_bytes(2) for part in (2000, 1, 1, 0, 0, 0))
    return bytes(profile)
