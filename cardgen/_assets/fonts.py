"""A game's fonts: the face for a family and style, and a stand-in for each character it lacks."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from pickle import UnpicklingError
from typing import NamedTuple

import uharfbuzz as hb

from cardgen._assets.font_files import (
    BUNDLED_FONTS,
    FONT_SUFFIXES,
    OTHER_FONT_SUFFIXES,
    FontFile,
    bundled_fonts,
    color_faces_of,
    faces_of,
    family_key,
    fonts_in,
    system_color_fonts,
    system_fonts,
)
from cardgen._assets.font_flaws import Flaw, damaged_font, flaw_of
from cardgen._assets.outlines import OutlinePen
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Rect
from cardgen._core.memo import Memo
from cardgen._core.wording import Worded, excerpt, nearest
from cardgen._files.folders import Folders

DEFAULT_FAMILY = "Source Sans 3"
_FALLBACK_FAMILIES = (DEFAULT_FAMILY, "Noto Sans Symbols 2", "Noto Sans Symbols", "Noto Emoji")
_EMOJI_FAMILY = "Noto Emoji"
FAUX_SLANT = 0.2
FAUX_BOLD_STROKE = 0.035


class Font:
    """A face at one weight and slant. What the family lacks is imitated, so emphasis shows."""

    def __init__(self, file: FontFile, weight: float, italic: bool) -> None:
        self.file = file
        self._style = (weight, italic)
        self.harfbuzz = hb.Font(file.face)
        self.units: int = file.face.upem
        self.inks: Memo[int, Rect | None] = Memo(self._ink)
        """The bounds of each glyph that draws something, in font units with y running down."""
        self.variations = {"wght": file.nearest_weight(weight)} if "wght" in file.axes else {}
        if italic and "ital" in file.axes:
            self.variations["ital"] = 1
        elif italic and "slnt" in file.axes:
            self.variations["slnt"] = file.axes["slnt"][0]
        if self.variations:
            self.harfbuzz.set_variations(self.variations)
        self.faux_bold = weight >= 600 and file.nearest_weight(weight) < 550
        self.faux_italic = italic and not (file.italic or self.variations.keys() - {"wght"})

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to another process, it becomes that one's own object for the same font."""
        return _font_in, (self.file.path, self.file.face.index, *self._style)

    @cached_property
    def cap_height(self) -> float:
        """In ems. Lines are centred on their capitals, which looks level in any font."""
        glyph = self.harfbuzz.get_nominal_glyph(ord("H"))
        extents = self.harfbuzz.get_glyph_extents(glyph) if glyph else None
        return extents.y_bearing / self.units if extents and extents.y_bearing else 0.7

    def advance(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.units)

    def _ink(self, glyph: int) -> Rect | None:
        extents = self.harfbuzz.get_glyph_extents(glyph)
        if not (extents and extents.width and extents.height):
            return None
        if not (self.file.is_bundled or self.outline(glyph)):
            return None
        return Rect(extents.x_bearing, -extents.y_bearing, extents.width, -extents.height)

    def outline(self, glyph: int) -> Outline:
        """In font units, with y running up."""
        return _outline(self, glyph)


@lru_cache(maxsize=1024)
def _outline(font: Font, glyph: int) -> Outline:
    pen = OutlinePen()
    font.harfbuzz.draw_glyph_with_pen(glyph, pen)
    return pen.outline


@lru_cache(maxsize=512)
def _font(file: FontFile, weight: float, italic: bool) -> Font:
    return Font(file, weight, italic)


def _font_in(path: Path, index: int, weight: float, italic: bool) -> Font:
    for file in faces_of(path):
        if file.face.index == index:
            return _font(file, weight, italic)
    raise UnpicklingError(f"{path} has changed")


def _styled(file: FontFile, weight: float, italic: bool) -> Font:
    # Requests that would draw alike share one Font, and so one subset in the PDF.
    real = file.nearest_weight(weight)
    return _font(file, 700 if weight >= 600 and real < 550 else real, italic)


class Found(NamedTuple):
    font: Font
    problem: Problem | None = None


class FontBook:
    def __init__(
        self,
        folders: Folders,
        language: str | None = None,
        substitutes: Mapping[str, str] | None = None,
    ) -> None:
        self.substitutes = substitutes or {}
        """For the fonts that SVGs name and that are not here."""
        self.language = language or "und"
        """Chooses letter forms. Left unsaid, HarfBuzz would take the computer's."""
        self._folders = folders
        self.files_named: dict[str, None] = {}
        """The fonts that have been asked for by a path, which may lead to any folder."""

    @cached_property
    def own_paths(self) -> list[Path]:
        game, *others = self._folders.search_path("fonts")
        suffixes = (*FONT_SUFFIXES, *OTHER_FONT_SUFFIXES)
        folders = [folder for folder in (game, *others) if not folder.is_relative_to(BUNDLED_FONTS)]
        return [p for folder in folders for p in fonts_in(folder, folder != game, suffixes)]

    @cached_property
    def files(self) -> list[FontFile]:
        return [*(face for path in self._own_usable for face in faces_of(path)), *bundled_fonts()]

    @cached_property
    def own_in_color(self) -> list[FontFile]:
        return [face for path in self._own_usable for face in color_faces_of(path)]

    @cached_property
    def _installed(self) -> list[FontFile]:
        return system_fonts()

    @cached_property
    def _installed_in_color(self) -> list[FontFile]:
        return system_color_fonts()

    @cached_property
    def _own_usable(self) -> list[Path]:
        paths = (path for path in self.own_paths if path.suffix.lower() in FONT_SUFFIXES)
        return list(filter(self._folders.contains, paths))

    def in_color(self, name: str) -> list[FontFile]:
        """The faces of this family, or of the file so named, that have glyphs in colour."""
        own = [face for face in self.own_in_color if face.path.name == Path(name).name]
        if own := own or _family(self.own_in_color, name):
            return own
        is_here = name.lower().endswith(FONT_SUFFIXES) or _family(self.files, name)
        return [] if is_here else _family(self._installed_in_color, name)

    def not_in_color(self, name: str) -> Problem:
        families = sorted({face.family for face in (*self.own_in_color, *self._installed_in_color)})
        hint = f"Use one of: {', '.join(families)}." if families else ""
        hint = hint or "Put one, such as the free Noto Color Emoji, in the game's fonts/ folder."
        message = f"emoji-font in game.yaml is {excerpt(name)}, which is not a colour font here"
        return Problem("missing-font", message, hint)

    @cached_property
    def flaws(self) -> list[Flaw]:
        """Of the game's own files, as far as shows without reading each one through."""
        usable = {path.stem for path in self.own_paths if path.suffix.lower() in FONT_SUFFIXES}
        usable |= {face.path.stem for face in bundled_fonts()}
        # A font is often shipped for the web too, under the same name.
        paths = (
            p for p in self.own_paths if p.suffix.lower() in FONT_SUFFIXES or p.stem not in usable
        )
        return [flaw for path in paths if (flaw := flaw_of(path, self._folders))]

    def named(self, name: str, weight: float, italic: bool) -> Found:
        """The font that a layout asks for; if there is none, the default and a problem."""
        try:
            return self._named(name, weight, italic)
        except Problem as problem:
            faces = [face for face in _family(self.files, DEFAULT_FAMILY) if face.is_bundled]
            best = min(faces, key=lambda face: face.distance(weight, italic))
            return Found(_styled(best, weight, italic), problem)

    def _named(self, name: str, weight: float, italic: bool) -> Found:
        own = self._by_file_name(name) or _family(self.files, name)
        if not (faces := own or _family(self._installed, name)):
            if not self.in_color(name):
                raise self._missing(name)
            return self._named(DEFAULT_FAMILY, weight, italic)  # It has emoji, and no letters.
        nearest_style = min(face.distance(weight, italic) for face in faces)
        alike = [face for face in faces if face.distance(weight, italic) == nearest_style]
        best = next((face for face in alike if not (face.damage or face.is_bundled)), alike[0])
        if best.damage:
            raise damaged_font(best.path, best.damage).problem()
        return Found(_styled(best, weight, italic), None if own else system_note(best, ""))

    def own_digests(self, name: str) -> list[str]:
        """Of the files for this font that are the game's own."""
        faces = self._by_file_name(name) or _family(self.files, name)
        return sorted(face.digest for face in faces if not face.is_bundled)

    def has(self, family: str) -> bool:
        return bool(_family(self.files, family) or _family(self._installed, family))

    def covering(self, cluster: str, weight: float, italic: bool) -> Found | None:
        """A font that has all of one user-perceived character."""
        families = (_EMOJI_FAMILY,) if is_emoji(cluster) else ()
        own = [face for face in self.files if not face.is_bundled]
        tiers = [_family(self.files, name) for name in (*families, *_FALLBACK_FAMILIES)]
        for faces in (*tiers, own, self.files):
            if best := _best_covering(faces, cluster, weight, italic):
                return Found(_styled(best, weight, italic and cluster.isalnum()))
        for face in own:
            if covers(face, cluster) and face.damage:
                font = self.named(DEFAULT_FAMILY, weight, italic).font
                return Found(font, damaged_font(face.path, face.damage).problem())
        if best := _best_covering(self._installed, cluster, weight, italic):
            note = system_note(best, " for characters that the game's fonts lack")
            return Found(_styled(best, weight, italic), note)
        return None

    def _by_file_name(self, name: str) -> list[FontFile]:
        if not name.lower().endswith((*FONT_SUFFIXES, *OTHER_FONT_SUFFIXES)):
            return []
        self.files_named[name] = None
        path = self._folders.find(name, self._folders.search_path("fonts"))
        if path and not faces_of(path) and (flaw := flaw_of(path, self._folders)):
            raise flaw.problem()
        return list(faces_of(path)) if path else []

    def _missing(self, name: str) -> Problem:
        families = sorted({face.family for face in self.files})
        match = nearest(name, families) or nearest(name, {f.family for f in self._installed}, 0.8)
        # A file that cannot be read does not say which family it holds.
        named = [flaw for flaw in self.flaws if family_key(name) in family_key(flaw.path.stem)]
        unnamed = [flaw for flaw in self.flaws if not self._tells_its_family(flaw.path)]
        if suspects := named or ([] if nearest(name, families, 0.8) else unnamed):
            problem = suspects[0].problem()
            problem.message = f"there is no font {excerpt(name)}: {problem.message}"
            return problem
        hint: str = Worded(
            "Put its .ttf or .otf file in a fonts/ folder beside game.yaml, or use one of: ",
            "Drop its .ttf or .otf file on the design, or use one of: ",
        )
        hint = f"Did you mean '{match}'?" if match else hint + ", ".join(families) + "."
        own = (file for file in self.files if not file.is_bundled)
        if same := next((f for f in own if family_key(f.path.stem) == family_key(name)), None):
            hint = f"Write the family that is in '{same.path.name}', which is '{same.family}'."
        return Problem("missing-font", f"there is no font {excerpt(name)}", hint, culprit=name)

    def _tells_its_family(self, path: Path) -> bool:
        files = [file for file in self.files if file.path == path and file.family != path.stem]
        return bool(files) and len(files) == files[0].face.count


def is_emoji(cluster: str) -> bool:
    return "\ufe0f" in cluster or 0x1F300 <= ord(cluster[0]) <= 0x1FAFF


def _is_invisible(character: str) -> bool:
    """Joiners, direction marks and variation selectors need no glyph of their own."""
    return unicodedata.category(character) in ("Cf", "Cc") or "\ufe00" <= character <= "\ufe0f"


def covers(file: FontFile, text: str) -> bool:
    known = file.characters
    return any(
        all(ord(c) in known or _is_invisible(c) for c in form)
        for form in (text, unicodedata.normalize("NFC", text))
    )


def _family(faces: list[FontFile], name: str) -> list[FontFile]:
    key = family_key(name)
    named = [face for face in faces if key in face.names]
    return [face for face in faces if family_key(face.family) == key] or named


def _best_covering(
    faces: list[FontFile], cluster: str, weight: float, italic: bool
) -> FontFile | None:
    # macOS's LastResort claims every character, and draws a box for each.
    able = [f for f in faces if "lastresort" not in family_key(f.family) and covers(f, cluster)]
    able.sort(key=lambda face: face.distance(weight, italic))
    return next((face for face in able if not face.damage), None)


def system_note(face: FontFile, purpose: str) -> Problem:
    message = f"the font '{face.family}' of this computer is used{purpose}"
    hint = f"So that the game builds alike elsewhere, copy {face.path.name} into its fonts/ folder."
    return Problem("system-font", message, hint)
