"""The container of an xls file: a little file system of chained sectors."""

import struct
from collections.abc import Sequence

SIGNATURE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_LAST_SECTOR = 0xFFFFFFFA
_SMALL_STREAM, _SMALL_SECTOR, _ENTRY = 4096, 64, 128


def read_stream(content: bytes, names: Sequence[str]) -> bytes:
    """The first stream with one of these names. Raises KeyError if there is none."""
    (shift,) = struct.unpack_from("<H", content, 30)
    if shift not in (9, 12):
        raise ValueError("not a sector size")
    size = 1 << shift
    sectors = content[size:]
    links = _links(content, size)
    directory_start, _, _, small_links_start = struct.unpack_from("<4I", content, 48)
    directory = _chain(sectors, size, links, directory_start)
    for offset in range(0, len(directory), _ENTRY):
        name = directory[offset : offset + 64].decode("utf-16-le", "replace").partition("\0")[0]
        start, length = struct.unpack_from("<2I", directory, offset + 116)
        if name in names and length >= _SMALL_STREAM:
            return _chain(sectors, size, links, start)[:length]
        if name in names:
            small = _chain(sectors, size, links, struct.unpack_from("<I", directory, 116)[0])
            small_links = _numbers(_chain(sectors, size, links, small_links_start))
            return _chain(small, _SMALL_SECTOR, small_links, start)[:length]
    raise KeyError(names[0])


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 4}I", data)


def _links(content: bytes, size: int) -> tuple[int, ...]:
    """For each sector, the one that follows it."""
    places, (more,) = list(_numbers(content[76:512])), struct.unpack_from("<I", content, 68)
    while more < _LAST_SECTOR:
        *further, more = _numbers(content[(more + 1) * size : (more + 2) * size])
        places += further
        if len(places) * size > len(content):
            raise ValueError("the sectors run in a circle")
    used = (place for place in places if place < _LAST_SECTOR)
    return _numbers(b"".join(content[(place + 1) * size : (place + 2) * size] for place in used))


def _chain(sectors: bytes, size: int, links: Sequence[int], sector: int) -> bytes:
    pieces: list[bytes] = []
    while sector < _LAST_SECTOR:
        if len(pieces) * size > len(sectors):
            raise ValueError("the sectors run in a circle")
        pieces.append(sectors[sector * size : (sector + 1) * size])
        sector = links[sector]
    return b"".join(pieces)
