"""PNG files, written several times faster than by Pillow's encoder and hardly larger.

Pillow tries five filters on every row. For cards, 'Up' alone is nearly always the best.
"""

import struct
from functools import reduce
from typing import Any

from PIL import Image, ImageChops

from cardgen._files.deflate import adler32, crc32, deflate_quickly

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_FILTER_UP = 2
_ADLER_BASE = 65521
_STRIP_HEAD = struct.Struct(">QI")
_INCHES_A_METRE = 1 / 0.0254


def filtered_rows(
    image: Image.Image, bands: str | None = None, lowered: Image.Image | None = None
) -> bytes:
    """An image as PNG's deflated rows, which a PDF can hold as they are.

    `bands` picks and orders the image's bands, if they are not to be stored as they stand.
    `lowered` is the image moved down by a row of zeros, for a caller who has that without copying.
    """
    return deflate_quickly(_filtered(image, bands or image.mode, lowered))  # type: ignore[arg-type]


def png_strip(image: Image.Image) -> bytes:
    """Some rows of a larger image, packed without regard to the others."""
    rows: Any = _filtered(image, image.mode, None)
    rows[0] = 0  # Its first row is stored as it is.
    return _STRIP_HEAD.pack(len(rows), adler32(rows)) + deflate_quickly(rows, as_piece=True)


def body_of_strips(strips: list[bytes]) -> list[bytes]:
    """In pieces, because joining them would double the memory."""
    low, high = 1, 0  # The halves of zlib's checksum, which follow from each strip's own.
    for length, own in map(_STRIP_HEAD.unpack_from, strips):
        high = (high + (own >> 16) + length * (low - 1)) % _ADLER_BASE
        low = (low + (own & 0xFFFF) - 1) % _ADLER_BASE
    rows: list[Any] = [memoryview(strip)[_STRIP_HEAD.size :] for strip in strips]
    pieces = [b"IDAT", b"\x78\x01", *rows, b"\x03\x00", struct.pack(">HH", high, low)]
    checksum = reduce(lambda so_far, piece: crc32(piece, so_far), pieces, 0).to_bytes(4)
    return [sum(map(len, pieces[1:])).to_bytes(4), *pieces, checksum, _chunk(b"IEND", b"")]


def _filtered(image: Image.Image, bands: str, lowered: Image.Image | None) -> bytearray:
    above = lowered or image.crop((0, -1, image.width, image.height - 1))
    # A stride one byte too long leaves room for each row's filter byte at the end of the last.
    stride = image.width * len(bands) + 1
    rows = bytearray(1)
    rows += memoryview(ImageChops.subtract_modulo(image, above).tobytes("raw", bands, stride))[:-1]
    rows[::stride] = bytes([_FILTER_UP]) * image.height
    return rows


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


def is_intact(body: bytes) -> bool:
    return body[-16:] == crc32(memoryview(body)[4:-16]).to_bytes(4) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return b"".join([len(data).to_bytes(4), kind, data, crc32(data, crc32(kind)).to_bytes(4)])
