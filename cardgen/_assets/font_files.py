"""Finding font files, and reading which family and style each holds."""

import hashlib
import os
import re
import sys
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from cardgen._assets.font_damage import MOST_FACES, damage_in
from cardgen._files.folders import BUNDLED

BUNDLED_FONTS = BUNDLED / "fonts"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
OTHER_FONT_SUFFIXES = (".woff", ".woff2", ".eot", ".pfb", ".dfont", ".fon")
_SYMBOL_AREA = 0xF000
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_BITMAP_TABLES = {"CBDT", "sbix"}
_COLOR_TABLES = {*_BITMAP_TABLES, "COLR", "SVG "}


@dataclass(frozen=True, eq=False)
class FontFile:
    """One face in a font file."""

    path: Path
    face: Any
    family: str
    names: frozenset[str]
    weight: float
    italic: bool
    width: float

    @cached_property
    def axes(self) -> dict[str, tuple[float, float]]:
        return {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}

    @cached_property
    def has_outlines(self) -> bool:
        tables = set(self.face.table_tags)
        return bool(tables & _OUTLINE_TABLES and not tables & _BITMAP_TABLES)

    @cached_property
    def has_colors(self) -> bool:
        """A font whose letters are bitmaps does not count: it cannot print those."""
        is_colored = not _COLOR_TABLES.isdisjoint(self.face.table_tags)
        return is_colored and (self.has_outlines or ord("A") not in self.face.unicodes)

    @cached_property
    def is_bundled(self) -> bool:
        return self.path.is_relative_to(BUNDLED_FONTS)

    @cached_property
    def damage(self) -> str | None:
        return None if self.is_bundled else damage_in(self.path, self.face)

    @cached_property
    def symbol_keys(self) -> dict[int, int]:
        """In a font such as Wingdings, the private character that each typed one stands for."""
        known, glyph_of = self.face.unicodes, hb.Font(self.face).get_nominal_glyph
        # HarfBuzz answers for a character that is not listed only if the font is of that kind.
        codes = [c for c in range(32, 256) if _SYMBOL_AREA + c in known and c not in known]
        return {
            ord(bytes([code]).decode("cp1252", "ignore") or chr(code)): _SYMBOL_AREA + code
            for code in codes
            if glyph_of(code)
        }

    @cached_property
    def characters(self) -> Any:
        return {*self.face.unicodes, *self.symbol_keys} if self.symbol_keys else self.face.unicodes

    @cached_property
    def has_ascii(self) -> bool:
        return all(code in self.characters for code in range(32, 127))

    @cached_property
    def digest(self) -> str:
        with self.path.open("rb") as file:
            return f"{hashlib.file_digest(file, 'sha256').hexdigest()}#{self.face.index}"

    def nearest_weight(self, weight: float) -> float:
        low, high = self.axes.get("wght", (self.weight, self.weight))
        return float(max(low, min(high, weight)))  # 700 and 700.0 would be fingerprinted apart.

    def distance(self, weight: float, italic: bool) -> tuple[float, bool, float, float]:
        slant_differs = self.italic != italic and not self.axes.keys() & {"ital", "slnt"}
        gap = self.nearest_weight(weight) - weight
        return abs(self.width - 100), slant_differs, abs(gap), gap if weight < 500 else -gap


def family_key(name: str) -> str:
    return re.sub(r"[\s_-]+", "", name).casefold()


def fonts_in(
    folder: Path, deep: bool = True, suffixes: tuple[str, ...] = FONT_SUFFIXES
) -> list[Path]:
    paths = folder.rglob("*.*") if deep else folder.glob("*.*")
    # A Mac leaves a ._name beside each file that it copies to another kind of disk.
    return sorted(p for p in paths if p.suffix.lower() in suffixes and not p.name.startswith("._"))


def faces_of(path: Path) -> tuple[FontFile, ...]:
    """The faces in a file that have outlines. See each one's `damage` before using it."""
    return tuple([file for file in _all_faces(path) if file.has_outlines])


def color_faces_of(path: Path) -> tuple[FontFile, ...]:
    """Those that have glyphs in colour, with or without outlines."""
    return tuple([file for file in _all_faces(path) if file.has_colors])


def _all_faces(path: Path) -> tuple[FontFile, ...]:
    try:
        stat = path.stat()
        return _faces_of(path, stat.st_mtime_ns, stat.st_size)
    except (OSError, hb.HarfBuzzError):
        return ()


@lru_cache(maxsize=4096)
def _faces_of(path: Path, _modified: int, _size: int) -> tuple[FontFile, ...]:
    blob = hb.Blob.from_file_path(str(path)) if _may_be_mapped(path) else hb.Blob(path.read_bytes())
    faces = (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, MOST_FACES)))
    return tuple(_describe(path, face) for face in faces if face.glyph_count)


def _may_be_mapped(path: Path) -> bool:
    """That spares memory, but is only for files that a designer leaves alone.

    Windows refuses to replace a mapped file. Elsewhere, overwriting one can end this process.
    """
    if os.name == "nt":
        return path.parent in _system_folders() and str(path).isascii()
    return any(map(path.is_relative_to, (BUNDLED_FONTS, *_system_folders())))


def _describe(path: Path, face: Any) -> FontFile:
    ids = hb.OTNameIdPredefined
    found = (face.get_name(i) for i in (ids.TYPOGRAPHIC_FAMILY, ids.FONT_FAMILY, ids.FULL_NAME))
    names = [name for name in found if name] or [path.stem]
    style = hb.Font(face).get_style_value
    return FontFile(
        path,
        face,
        family=names[0],
        names=frozenset(map(family_key, names)),
        weight=style(hb.StyleTag.WEIGHT),
        italic=bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)),
        width=style(hb.StyleTag.WIDTH),
    )


@cache
def bundled_fonts() -> list[FontFile]:
    return [face for path in fonts_in(BUNDLED_FONTS) for face in faces_of(path)]


def system_fonts() -> list[FontFile]:
    return [face for face in _installed() if face.has_outlines]


def system_color_fonts() -> list[FontFile]:
    return [face for face in _installed() if face.has_colors]


def has_read_system_fonts() -> bool:
    return _installed_faces.cache_info().currsize > 0


def _installed() -> list[FontFile]:
    """The folders are listed each time, as a font may be installed while the studio runs."""
    walks = (step for folder in _system_folders() for step in os.walk(folder))
    return _installed_faces(tuple([(folder, *names) for folder, _, names in walks]))


@lru_cache(maxsize=1)
def _installed_faces(_listing: object) -> list[FontFile]:
    return [
        face for folder in _system_folders() for p in fonts_in(folder) for face in _all_faces(p)
    ]


def _system_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    by_platform = {
        "win32": [
            Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
            Path(os.environ.get("LOCALAPPDATA", home), "Microsoft/Windows/Fonts"),
        ],
        "darwin": [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")],
    }
    data_home = Path(os.environ.get("XDG_DATA_HOME", home / ".local/share"))
    shared = [Path("/usr/local/share/fonts"), Path("/usr/share/fonts")]
    return by_platform.get(sys.platform, [data_home / "fonts", home / ".fonts", *shared])
