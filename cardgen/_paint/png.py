"""PNG files, written several times faster than by Pillow's encoder and hardly larger.

Pillow tries five filters on every row. For cards, 'Up' alone is nearly always the best.
"""

import struct

from PIL import Image, ImageChops

from cardgen._files.deflate import crc32, deflate_quickly

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_FILTER_UP = 2
_INCHES_A_METRE = 1 / 0.0254


def filtered_rows(
    image: Image.Image, bands: str | None = None, lowered: Image.Image | None = None
) -> bytes:
    """An image as PNG's deflated rows, which a PDF can hold as they are.

    `bands` picks and orders the image's bands, if they are not to be stored as they stand.
    `lowered` is the image moved down by a row of zeros, for a caller who has that without copying.
    """
    bands = bands or image.mode
    above = lowered or image.crop((0, -1, image.width, image.height - 1))
    # A stride one byte too long leaves room for each row's filter byte at the end of the last.
    stride = image.width * len(bands) + 1
    rows = bytearray(1)
    rows += memoryview(ImageChops.subtract_modulo(image, above).tobytes("raw", bands, stride))[:-1]
    rows[::stride] = bytes([_FILTER_UP]) * image.height
    return deflate_quickly(rows)  # type: ignore[arg-type]


def png_head(
    size: tuple[int, int], dpi: float, note: tuple[str, str] | None = None, alpha: bool = False
) -> bytes:
    """All of a file that comes before its pixels. `note` is a keyword and ASCII text."""
    density = round(dpi * _INCHES_A_METRE)
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 6 if alpha else 2, 0, 0, 0)),
            _chunk(b"pHYs", struct.pack(">IIB", density, density, 1)),
            _chunk(b"tEXt", "\0".join(note).encode("ascii")) if note else b"",
        ]
    )


def png_body(
    image: Image.Image, bands: str | None = None, lowered: Image.Image | None = None
) -> bytes:
    return _chunk(b"IDAT", filtered_rows(image, bands, lowered)) + _chunk(b"IEND", b"")


def encode_png(image: Image.Image, dpi: float, note: tuple[str, str] | None = None) -> bytes:
    return png_head(image.size, dpi, note) + png_body(image)


def body_length(first_bytes: bytes) -> int:
    """How long a whole body is, given how it starts."""
    return int.from_bytes(first_bytes[:4]) + 24


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"".join([len(data).to_bytes(4), kind, data, crc32(data, crc32(kind)).to_bytes(4)])
