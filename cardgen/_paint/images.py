"""Pictures in the PDF: each stored once, and no larger than its largest use needs."""

import io
import math
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache

from PIL import Image

from cardgen._assets.pictures import Picture
from cardgen._core.cache import Cache
from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Rect, Transform, moved
from cardgen._core.units import INCH
from cardgen._layout.frame import Art
from cardgen._paint.document import Entries, stream
from cardgen._paint.looks import Looks, painter_version
from cardgen._paint.png import filtered_rows
from cardgen._paint.resources import Resources
from cardgen._paint.syntax import matrix, path, rgb

_WORTH_REDUCING = 1.25
_MOST_SVG_PIXELS = 40_000_000
_PREPARERS = 2
_UNIT = Rect(0, 0, 1000, 1000)

_Streams = tuple[bytes, bytes]
"""An image's colours, and its transparency if it has any."""


class ImagePainter:
    def __init__(self, resources: Resources, dpi: float, cache: Cache) -> None:
        self._resources = resources
        self._document = resources.document
        self._dpi = dpi
        self._cache = cache
        self._needs: dict[str, tuple[Picture, int]] = {}

    def paint(self, art: Art) -> str:
        picture, box, digest = art.picture, art.box, art.picture.digest
        if picture.svg and (shapes := picture.svg.shapes) is not None:
            form = self._resources.draw_form(digest, _UNIT, lambda: self._vectors(shapes))
            return f"q {matrix(Transform.between(_UNIT, box))} {form} Q"
        if size := art.pixels:
            return self._placed((digest, size), lambda: _exactly(picture, size), box)
        needed = math.ceil(max(box.width, box.height * picture.aspect) / INCH * self._dpi)
        if needed > self._needs.get(digest, (picture, 0))[1]:
            self._needs[digest] = (picture, needed)
        name = self._resources.use(
            "XObject",
            digest,
            lambda: self._document.add(lambda: self._joined(self._prepared.pop(digest))),
        )
        return _drawn(name, box)

    def paint_pixels(self, image: Image.Image, box: Rect) -> str:
        return self._placed(object(), lambda: _streams(image, True), box)

    def _placed(self, key: Hashable, streams: Callable[[], _Streams], box: Rect) -> str:
        name = self._resources.use(
            "XObject", key, lambda: self._document.add(self._joined(streams()))
        )
        return _drawn(name, box)

    def _joined(self, streams: _Streams) -> bytes:
        colors, alpha = streams
        return (
            b"<</SMask %b%b" % (self._document.add(alpha).encode(), colors[2:]) if alpha else colors
        )

    def _vectors(self, shapes: tuple[tuple[Outline, Color], ...]) -> str:
        scaled = Transform(_UNIT.width, 0, 0, _UNIT.height).apply
        return "\n".join(
            f"q {self._resources.opacity(color.alpha)}{rgb(color)} rg "
            f"{path(moved(outline, scaled))} f Q"
            for outline, color in shapes
            if outline
        )

    @cached_property
    def _prepared(self) -> dict[str, _Streams]:
        """First asked for when the document is saved, when every use of each picture is known."""
        with ThreadPoolExecutor(_PREPARERS) as pool:
            streams = pool.map(
                lambda need: _prepare(need[0], need[1], self._cache), self._needs.values()
            )
            return dict(zip(self._needs, streams, strict=True))


@lru_cache(maxsize=6)
def _exactly(picture: Picture, size: tuple[int, int]) -> _Streams:
    """Kept for the next batch, and for the next keystroke in the preview."""
    return _streams(picture.resized(size), False)


def _prepare(picture: Picture, needed: int, cache: Cache) -> _Streams:
    if picture.svg:
        needed = min(needed, int(math.sqrt(_MOST_SVG_PIXELS * picture.aspect)))
    width = needed if picture.svg or picture.width > needed * _WORTH_REDUCING else None
    if picture.plain_jpeg and not width:
        return _jpeg((round(picture.width), round(picture.height)), picture.path.read_bytes()), b""
    is_photo = picture.path.suffix.lower() in (".jpg", ".jpeg")
    key = Looks.digest(painter_version(), picture.digest, width, is_photo) if cache.folder else ""
    if stored := cache.get(key):
        split = 4 + int.from_bytes(stored[:4])
        return stored[4:split], stored[split:]
    image = picture.pixels(width)
    if is_photo and image.mode == "RGB":
        buffer = io.BytesIO()
        image.save(buffer, "JPEG", quality=93, subsampling=0)
        colors, alpha = _jpeg(image.size, buffer.getvalue()), b""
    else:
        colors, alpha = _streams(image, True)
    cache.put(key, len(colors).to_bytes(4) + colors + alpha)
    return colors, alpha


def _drawn(name: str, box: Rect) -> str:
    x, y, width, height = box
    return f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {-y - height:.3f} cm {name} Do Q"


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


def _streams(image: Image.Image, compress: bool) -> _Streams:
    if image.mode != "RGBA":
        return _lossless(image, compress), b""
    alpha = image.getchannel("A")
    is_opaque = alpha.getextrema()[0] == 255
    return _lossless(image.convert("RGB"), compress), b"" if is_opaque else _lossless(
        alpha, compress
    )


def _lossless(image: Image.Image, compress: bool) -> bytes:
    header = _header(image.size, "/DeviceRGB" if image.mode == "RGB" else "/DeviceGray")
    if not compress:
        return stream({**header, "Filter": "[]"}, image.tobytes())
    parameters = f"<</Predictor 15/Colors {len(image.mode)}/Columns {image.width}>>"
    return stream(
        {**header, "Filter": "/FlateDecode", "DecodeParms": parameters}, filtered_rows(image)
    )
