"""Deflate and CRC-32 through ISA-L, which is several times faster, where it has a wheel."""

from zlib import Z_FINISH, Z_SYNC_FLUSH

try:
    from isal.isal_zlib import adler32, compressobj, crc32
except ImportError:
    from zlib import adler32, compressobj, crc32  # type: ignore[assignment]

__all__ = ["adler32", "crc32", "deflate_quickly"]

_OPENING = 16


def deflate_quickly(data: bytes, as_piece: bool = False) -> bytes:
    """The same data gives the same bytes in every run.

    A piece has no header and no end, so that pieces can follow each other in one stream.
    """
    # When ISA-L's fast loop begins a stream, it hashes a memory address in place of data, and
    # the output then varies now and then. Flushing a few bytes first keeps it from beginning one.
    compressor, view = compressobj(2, wbits=-15 if as_piece else 15), memoryview(data)
    opening = compressor.compress(view[:_OPENING]) + compressor.flush(Z_SYNC_FLUSH)
    rest = compressor.compress(view[_OPENING:])
    return b"".join([opening, rest, compressor.flush(Z_SYNC_FLUSH if as_piece else Z_FINISH)])
