"""Deflate and CRC-32 through ISA-L, which is several times faster, where it has a wheel."""

try:
    from isal.isal_zlib import compress as _compress
    from isal.isal_zlib import crc32
except ImportError:
    from zlib import compress as _compress
    from zlib import crc32

__all__ = ["crc32", "deflate_quickly"]


def deflate_quickly(data: bytes) -> bytes:
    return _compress(data, 2)
