"""Pictures in the PDF: each stored once, and no larger than its largest use needs."""

import io
import math
import struct

from PIL import Image

from cardgen.assets.pictures import Picture
from cardgen.core.colors import Color
from cardgen.core.geometry import Outline, Rect, Transform, moved
from cardgen.core.units import INCH
from cardgen.paint.document import Document, Entries, stream
from cardgen.paint.resources import Resources
from cardgen.paint.syntax import matrix, numbers, path, rgb

_WORTH_REDUCING = 1.25
_MOST_SVG_PIXELS = 40_000_000
_UNIT = Rect(0, 0, 1000, 1000)


class ImagePainter:
    def __init__(self, resources: Resources, dpi: float) -> None:
        self._resources = resources
        self._dpi = dpi
        self._widths: dict[str, int] = {}

    def paint(self, picture: Picture, box: Rect) -> str:
        if picture.svg and (shapes := picture.svg.shapes) is not None:
            form = self._resources.draw_form(picture.digest, _UNIT, lambda: self._vectors(shapes))
            return f"q {matrix(Transform.between(_UNIT, box))} {form} Q"
        needed = math.ceil(max(box.width, box.height * picture.aspect) / INCH * self._dpi)
        self._widths[picture.digest] = max(needed, self._widths.get(picture.digest, 1))
        document = self._resources.document
        name = self._resources.use(
            "XObject", picture.digest, lambda: document.add(lambda: self._encoded(picture))
        )
        return _placed(name, box)

    def paint_pixels(self, image: Image.Image, box: Rect) -> str:
        document = self._resources.document
        name = self._resources.use(
            "XObject", object(), lambda: document.add(_lossless(image, document))
        )
        return _placed(name, box)

    def _vectors(self, shapes: tuple[tuple[Outline, Color], ...]) -> str:
        scaled = Transform(_UNIT.width, 0, 0, _UNIT.height).apply
        return "\n".join(
            f"q {self._resources.opacity(color.alpha)}{rgb(color)} rg {path(moved(outline, scaled))} f Q"
            for outline, color in shapes
        )

    def _encoded(self, picture: Picture) -> bytes:
        needed = self._widths[picture.digest]
        if picture.svg:
            needed = min(needed, int(math.sqrt(_MOST_SVG_PIXELS * picture.aspect)))
        reduce = picture.svg or picture.width > needed * _WORTH_REDUCING
        if picture.plain_jpeg and not reduce:
            return _jpeg((round(picture.width), round(picture.height)), picture.path.read_bytes())
        image = picture.pixels(needed if reduce else None)
        if picture.path.suffix.lower() in (".jpg", ".jpeg") and image.mode == "RGB":
            buffer = io.BytesIO()
            image.save(buffer, "JPEG", quality=93, subsampling=0)
            return _jpeg(image.size, buffer.getvalue())
        return _lossless(image, self._resources.document)


def _placed(name: str, box: Rect) -> str:
    return f"q {numbers(box.width, 0, 0, box.height, box.x, -box.bottom)} cm {name} Do Q"


def _header(size: tuple[int, int], colors: str) -> Entries:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": str(size[0]),
        "Height": str(size[1]),
        "ColorSpace": colors,
        "BitsPerComponent": "8",
    }


def _jpeg(size: tuple[int, int], data: bytes) -> bytes:
    return stream({**_header(size, "/DeviceRGB"), "Filter": "/DCTDecode"}, data)


def _lossless(image: Image.Image, document: Document) -> bytes:
    extra = {}
    if image.mode == "RGBA":
        alpha, image = image.getchannel("A"), image.convert("RGB")
        if alpha.getextrema()[0] != 255:
            extra["SMask"] = document.add(_lossless(alpha, document))
    channels = len(image.getbands())
    entries = {
        **_header(image.size, "/DeviceRGB" if channels == 3 else "/DeviceGray"),
        "Filter": "/FlateDecode",
        "DecodeParms": f"<</Predictor 15/Colors {channels}/Columns {image.width}>>",
    }
    return stream(entries | extra, _png_rows(image))


def _png_rows(image: Image.Image) -> bytes:
    """PDF reads PNG's filtered, deflated rows as they are."""
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    data, at, parts = buffer.getbuffer(), 8, []
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            parts.append(bytes(data[at + 8 : at + 8 + length]))
        at += length + 12
    return b"".join(parts)
