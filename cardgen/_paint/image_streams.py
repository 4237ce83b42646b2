"""Pixels as a PDF's image objects: lossless, or as JPEG."""

import io
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen._paint.document import stream
from cardgen._paint.png import filtered_rows
from cardgen._paint.syntax import Entries

_SAMPLES = 64
_BUSY_SHARE = 0.2


class Streams(NamedTuple):
    colors: bytes
    alpha: bytes = b""
    is_photograph: bool = False


def uncompressed(image: Image.Image) -> Streams:
    colors, alpha = _split(image)
    return Streams(_raw(colors), _raw(alpha) if alpha else b"")


def compressed(image: Image.Image, quality: int | None) -> Streams:
    """With a `quality`, a photograph's colours are a JPEG. Nothing else loses anything."""
    colors, alpha = _split(image)
    stored, is_photograph = _lossless(colors), _is_photograph(colors)
    if quality and is_photograph:
        stored = min(stored, as_jpeg(colors, quality), key=len)
    return Streams(stored, _lossless(alpha) if alpha else b"", is_photograph)


def as_jpeg(image: Image.Image, quality: int) -> bytes:
    if max(image.size) > 65_500:  # More than a JPEG can hold.
        return _lossless(image)
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality, subsampling=0)
    return jpeg_stream(image.size, buffer.getvalue())


def jpeg_stream(size: tuple[int, int], data: bytes) -> bytes:
    return stream({**_header(size, "RGB"), "Filter": "/DCTDecode"}, data)


def _is_photograph(image: Image.Image) -> bool:
    """In flat art, nearly every pixel is like the one above it or the one beside it."""
    width, height = image.width - 1, image.height - 1
    if not (width and height):
        return False
    here, beside, above = (
        image.resize((_SAMPLES, _SAMPLES), Image.Resampling.NEAREST, (x, y, x + width, y + height))
        for x, y in ((1, 1), (0, 1), (1, 0))
    )
    across, down = (
        ImageChops.difference(here, other).point([0, *[255] * 255] * 3).convert("L")
        for other in (beside, above)
    )
    return ImageChops.darker(across, down).histogram()[0] < (1 - _BUSY_SHARE) * _SAMPLES**2


def _split(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    if image.mode != "RGBA":
        return image, None
    alpha = image.getchannel("A")
    return image.convert("RGB"), None if alpha.getextrema()[0] == 255 else alpha


def _header(size: tuple[int, int], mode: str) -> Entries:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": str(size[0]),
        "Height": str(size[1]),
        "ColorSpace": "/DeviceRGB" if mode == "RGB" else "/DeviceGray",
        "BitsPerComponent": "8",
    }


def _raw(image: Image.Image) -> bytes:
    return stream({**_header(image.size, image.mode), "Filter": "[]"}, image.tobytes())


def _lossless(image: Image.Image) -> bytes:
    parameters = f"<</Predictor 15/Colors {len(image.mode)}/Columns {image.width}>>"
    entries = {"Filter": "/FlateDecode", "DecodeParms": parameters}
    return stream({**_header(image.size, image.mode), **entries}, filtered_rows(image))
