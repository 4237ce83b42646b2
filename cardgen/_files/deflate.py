"""Deflate and CRC-32 through ISA-L, which is several times faster, where it has a wheel."""

from zlib import Z_SYNC_FLUSH

try:
    from isal.isal_zlib import compressobj, crc32
except ImportError:
    from zlib import compressobj, crc32  # type: ignore[assignment]

__all__ = ["crc32", "deflate_quickly"]

_OPENING = 16


def deflate_quickly(data: bytes) -> bytes:
    """The same data gives the same bytes in every run."""
    # When ISA-L's fast loop begins a stream, it hashes a memory address in place of data, and
    # the output then varies now and then. Flushing a few bytes first keeps it from beginning one.
    compressor, view = compressobj(2), memoryview(data)
    opening = compressor.compress(view[:_OPENING]) + compressor.flush(Z_SYNC_FLUSH)
    return b"".join([opening, compressor.compress(view[_OPENING:]), compressor.flush()])
