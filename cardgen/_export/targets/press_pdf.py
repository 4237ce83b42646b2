"""A PDF with the entries of PDF/X-1a:2003."""

from datetime import UTC, datetime
from typing import BinaryIO

from PIL import Image

from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._paint.pdf_file import Entries, PdfFile, dictionary, stream
from cardgen._paint.png import filtered_rows
from cardgen._paint.syntax import numbers, utf16

_OUTPUT_INTENT = {
    "Type": "/OutputIntent",
    "S": "/GTS_PDFX",
    "OutputConditionIdentifier": "(CGATS TR 001)",
    "OutputCondition": "(SWOP coated)",
    "Info": "(U.S. Web Coated \\(SWOP\\) v2)",
    "RegistryName": "(http://www.color.org)",
}


class PressPdf:
    def __init__(self, file: BinaryIO, trim: Size, bleed: float) -> None:
        self._pdf = PdfFile(file, "1.4")
        self._bleed = bleed
        self._paper = Rect(0, 0, trim.width + 2 * bleed, trim.height + 2 * bleed)
        self._page_tree = self._pdf.reserve()
        self._pages: list[str] = []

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
        pictures = dictionary({"Picture": self._pdf.add(stream(image, filtered_rows(picture)))})
        return {
            "Resources": dictionary({"XObject": pictures}),
            "Contents": self._pdf.add(stream({}, content.encode("ascii"))),
        }

    def add_page(self, face: Entries) -> None:
        paper, trim = _box(self._paper), _box(self._paper.grown(-self._bleed))
        boxes = {"MediaBox": paper, "BleedBox": paper, "TrimBox": trim}
        page = {"Type": "/Page", "Parent": self._page_tree, **boxes, **face}
        self._pages.append(self._pdf.add(page))

    def finish(self, title: str) -> None:
        kids, count = f"[{' '.join(self._pages)}]", str(len(self._pages))
        tree = self._pdf.put(self._page_tree, {"Type": "/Pages", "Kids": kids, "Count": count})
        intents = f"[{dictionary(_OUTPUT_INTENT)}]"
        self._pdf.finish({"Pages": tree, "OutputIntents": intents}, _info(title))


def _box(box: Rect) -> str:
    return f"[{numbers(box.x, box.y, box.right, box.bottom)}]"


def _info(title: str) -> Entries:
    now = datetime.now(UTC).strftime("(D:%Y%m%d%H%M%SZ)")
    return {
        "Title": f"<feff{utf16(title)}>",
        "CreationDate": now,
        "ModDate": now,
        "Trapped": "/False",
        "GTS_PDFXVersion": "(PDF/X-1a:2003)",
    }
