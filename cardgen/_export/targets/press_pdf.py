"""A PDF with the entries of PDF/X-1a:2003, written as it goes.

ReportLab would hold every page's picture in memory, and has no way to add these entries.
"""

import hashlib
from datetime import UTC, datetime
from typing import BinaryIO

from PIL import Image

from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._paint.document import stream
from cardgen._paint.png import filtered_rows
from cardgen._paint.syntax import Entries, dictionary, numbers, utf16

_OUTPUT_INTENT = {
    "Type": "/OutputIntent",
    "S": "/GTS_PDFX",
    "OutputConditionIdentifier": "(CGATS TR 001)",
    "OutputCondition": "(SWOP coated)",
    "Info": "(U.S. Web Coated \\(SWOP\\) v2)",
    "RegistryName": "(http://www.color.org)",
}
_PAGE_TREE = 1


class PressPdf:
    def __init__(self, file: BinaryIO, trim: Size, bleed: float) -> None:
        self._file = file
        self._bleed = bleed
        self._paper = Rect(0, 0, trim.width + 2 * bleed, trim.height + 2 * bleed)
        self._offsets = {_PAGE_TREE: 0}
        self._pages: list[str] = []
        self._digest = hashlib.blake2b(digest_size=16)
        file.write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")

    def store_face(self, picture: Image.Image, area: Rect, drawing: str) -> Entries:
        """A CMYK picture of `area` with a drawing over it, both from the trim's top left."""
        width, height = map(str, picture.size)
        rows = {"Predictor": "15", "Colors": "4", "Columns": width}
        image = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": width,
            "Height": height,
            "ColorSpace": "/DeviceCMYK",
            "BitsPerComponent": "8",
            "Filter": "/FlateDecode",
            "DecodeParms": dictionary(rows),
        }
        origin = numbers(1, 0, 0, 1, self._bleed, self._paper.height - self._bleed)
        place = numbers(area.width, 0, 0, area.height, area.x, -area.bottom)
        content = f"q {origin} cm q {place} cm /Picture Do Q\n{drawing}\nQ"
        pictures = dictionary({"Picture": self._add(stream(image, filtered_rows(picture)))})
        return {
            "Resources": dictionary({"XObject": pictures}),
            "Contents": self._add(stream({}, content.encode("ascii"))),
        }

    def add_page(self, face: Entries) -> None:
        paper, trim = _box(self._paper), _box(self._paper.grown(-self._bleed))
        boxes = {"MediaBox": paper, "BleedBox": paper, "TrimBox": trim}
        page = {"Type": "/Page", "Parent": f"{_PAGE_TREE} 0 R", **boxes, **face}
        self._pages.append(self._add_dictionary(page))

    def finish(self, title: str) -> None:
        kids, count = f"[{' '.join(self._pages)}]", str(len(self._pages))
        tree = self._add_dictionary({"Type": "/Pages", "Kids": kids, "Count": count}, _PAGE_TREE)
        intents = f"[{dictionary(_OUTPUT_INTENT)}]"
        root = self._add_dictionary({"Type": "/Catalog", "Pages": tree, "OutputIntents": intents})
        info = self._add_dictionary(_info(title))
        start, size = self._file.tell(), len(self._offsets) + 1
        identity = f"<{self._digest.hexdigest()}>"
        trailer = {"Size": str(size), "Root": root, "Info": info, "ID": f"[{identity * 2}]"}
        lines = [
            *("xref", f"0 {size}", "0000000000 65535 f "),
            *(f"{offset:010} 00000 n " for offset in self._offsets.values()),
            *("trailer", dictionary(trailer), "startxref", str(start), "%%EOF\n"),
        ]
        self._file.write("\n".join(lines).encode("ascii"))

    def _add_dictionary(self, entries: Entries, number: int | None = None) -> str:
        return self._add(dictionary(entries).encode("ascii"), number)

    def _add(self, body: bytes, number: int | None = None) -> str:
        number = number or len(self._offsets) + 1
        self._offsets[number] = self._file.tell()
        self._file.writelines((b"%d 0 obj\n" % number, body, b"\nendobj\n"))
        self._digest.update(body)
        return f"{number} 0 R"


def _box(box: Rect) -> str:
    return f"[{numbers(box.x, box.y, box.right, box.bottom)}]"


def _info(title: str) -> Entries:
    now = datetime.now(UTC).strftime("(D:%Y%m%d%H%M%SZ)")
    return {
        "Title": f"<feff{utf16(title)}>",
        "Creator": "(cardgen)",
        "Producer": "(cardgen)",
        "CreationDate": now,
        "ModDate": now,
        "Trapped": "/False",
        "GTS_PDFXVersion": "(PDF/X-1a:2003)",
    }
