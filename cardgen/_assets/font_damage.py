"""Whether a font file is whole. HarfBuzz reads what it can of one that is not, and says nothing."""

import struct
from collections.abc import Iterable, Mapping
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from PIL import Image

CUT_SHORT, DAMAGED = "is cut short", "is damaged"
MOST_FACES = 200
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_REQUIRED = {"cmap", "head", "hhea", "hmtx", "maxp"}
_DRAWN_FROM = {
    *_REQUIRED,
    *("glyf", "loca", "CFF ", "CFF2", "OS/2", "GDEF", "GPOS", "GSUB", "kern", "morx"),
    *("fvar", "avar", "gvar", "HVAR"),
}
_LEFT_OUT = (b"GSUB", b"GPOS", b"GDEF", b"COLR", b"CPAL", b"SVG ", b"MATH", b"BASE", b"STAT")
_MOST_GLYPHS_TRIED = 3000
_BYTE_VALUES = [byte << shift for shift in (24, 16, 8, 0) for byte in range(256)]


class _FontTable(NamedTuple):
    checksum: int
    offset: int
    length: int


def is_font(path: Path) -> bool:
    """Whether it starts as a TrueType or OpenType file does. So does one with nothing left."""
    with path.open("rb") as file:
        start = file.read(4)
    return any(signature.startswith(start) for signature in _SIGNATURES)


def is_cut_short(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(12)
    count = int.from_bytes(start[8:]) if start[:4] == b"ttcf" else 1
    return any(_lost_tables(path, index) for index in range(min(max(1, count), MOST_FACES)))


def _lost_tables(path: Path, index: int) -> set[str]:
    """Those that do not end before the file does."""
    size, tables = path.stat().st_size, _directory(path, index)
    if tables is None:
        return set(_REQUIRED)
    # Some tools count the last table's padding, and then leave it off.
    ends = {tag: table.offset + table.length for tag, table in tables.items()}
    return {tag for tag, end in ends.items() if end > size and (end > size + 3 or end % 4)}


def fails_checksums(path: Path, face: Any) -> bool:
    """A sign of damage, but no proof: some tools write wrong sums into sound fonts."""
    return any(
        _checksum(face.reference_table(tag).data) != table.checksum
        for tag, table in (_directory(path, face.index) or {}).items()
        if tag in _DRAWN_FROM and tag != "head"
    )


def _checksum(data: bytes) -> int:
    """The sum of its 32-bit words. Counting their bytes as pixels is many times as fast."""
    data += bytes(-len(data) % 4)
    counts = Image.frombuffer("RGBA", (len(data) // 4, 1), data, "raw", "RGBA", 0, 1).histogram()
    return int(sum(map(mul, counts, _BYTE_VALUES))) % 2**32


def damage_in(path: Path, face: Any) -> str | None:
    """What keeps this face from printing rightly, if anything does."""
    lost = _lost_tables(path, face.index)
    if lost & _DRAWN_FROM:
        return CUT_SHORT
    if _has_sound_tables(face) and can_embed(
        face, range(min(face.glyph_count, _MOST_GLYPHS_TRIED))
    ):
        return None
    return CUT_SHORT if lost else DAMAGED


def can_embed(face: Any, glyphs: Iterable[int]) -> bool:
    try:
        tables = subset(face, glyphs, {}).table_tags
    except RuntimeError:
        return False
    return "glyf" in tables or "CFF " in tables


def subset(face: Any, glyphs: Iterable[int], variations: Mapping[str, float]) -> Any:
    """What a PDF needs of a face, with the glyphs under their old ids."""
    plan, flags = hb.SubsetInput(), hb.SubsetFlags
    plan.glyph_set.update({0, *glyphs})
    plan.flags = (
        flags.RETAIN_GIDS
        | flags.NO_HINTING
        | flags.NOTDEF_OUTLINE
        | flags.NO_LAYOUT_CLOSURE
        | flags.DOWNGRADE_CFF2
        | flags.CFF_IDENTITY_CHARSET
    )
    plan.drop_table_tag_set.update({int.from_bytes(tag) for tag in _LEFT_OUT})
    if face.axis_infos:
        plan.pin_all_axes_to_default(face)
        for tag, value in variations.items():
            plan.pin_axis_location(face, tag, value)
    return hb.subset(face, plan)


def _has_sound_tables(face: Any) -> bool:
    if not (set(face.table_tags) >= _REQUIRED and len(face.unicodes)):
        return False
    head, hhea, hmtx = (face.reference_table(tag).data for tag in ("head", "hhea", "hmtx"))
    advances = int.from_bytes(hhea[34:36])
    if head[12:16] != b"\x5f\x0f\x3c\xf5" or not 0 < advances * 4 <= len(hmtx) or not any(hmtx):
        return False
    if "glyf" in face.table_tags:
        loca, glyf = (face.reference_table(tag) for tag in ("loca", "glyf"))
        if _end(loca.data, face.glyph_count, is_long=any(head[50:52])) > len(glyf) + 3:
            return False
    if "gvar" not in face.table_tags:
        return True
    gvar = face.reference_table("gvar").data
    if not face.axis_infos or gvar[:2] != b"\0\1" or len(gvar) < 20:
        return False
    count, flags, start = struct.unpack_from(">HHI", gvar, 12)
    return int(start) + _end(gvar[20:], count, is_long=flags % 2 == 1) <= len(gvar) + 3


def _end(offsets: bytes, count: int, is_long: bool) -> int:
    """Where the last of `count` glyphs ends. Short offsets are stored halved."""
    size = 4 if is_long else 2
    return int.from_bytes(offsets[count * size : (count + 1) * size]) * (1 if is_long else 2)


def _directory(path: Path, index: int) -> dict[str, _FontTable] | None:
    """None if the file ends within it."""
    with path.open("rb") as file:
        try:
            start = 0
            if file.read(4) == b"ttcf":
                file.seek(12 + 4 * index)
                (start,) = struct.unpack(">I", file.read(4))
            file.seek(start)
            (count,) = struct.unpack(">4xH6x", file.read(12))
            records = [struct.unpack(">4s3I", file.read(16)) for _ in range(count)]
        except struct.error:
            return None
    return {tag.decode("latin-1"): _FontTable(*numbers) for tag, *numbers in records}
