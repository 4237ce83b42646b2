"""What to tell a designer about a font file that cannot be used."""

from pathlib import Path
from typing import NamedTuple

from cardgen._assets.font_damage import CUT_SHORT, DAMAGED, MOST_FACES, is_cut_short, is_font
from cardgen._assets.font_files import OTHER_FONT_SUFFIXES, color_faces_of, faces_of
from cardgen._core.findings import Problem
from cardgen._core.wording import Worded
from cardgen._files.folders import Folders

COPY_AGAIN = "Download or copy the font file again."
_OTHER_KIND = "Put the font's .ttf or .otf file in its place."


class Flaw(NamedTuple):
    path: Path
    what: str
    hint: str
    code: str = "missing-font"

    def problem(self) -> Problem:
        return Problem(self.code, f"the font file '{self.path.name}' {self.what}", self.hint)


def damaged_font(path: Path, how: str) -> Flaw:
    return Flaw(path, how, COPY_AGAIN, "bad-font")


def flaw_of(path: Path, folders: Folders) -> Flaw | None:
    if not folders.contains(path):
        hint = "Copy the font itself into fonts/" + Worded(
            ", or allow its folder with --allow FOLDER.", "."
        )
        return Flaw(path, "is a link that leads outside the game's folder", hint)
    if path.suffix.lower() in OTHER_FONT_SUFFIXES:
        return Flaw(path, f"is a {path.suffix[1:].upper()} font, which cannot be used", _OTHER_KIND)
    try:
        return _flaw_inside(path) if path.is_file() or path.is_symlink() else None
    except OSError:
        return Flaw(path, "cannot be opened", COPY_AGAIN, "bad-font")


def _flaw_inside(path: Path) -> Flaw | None:
    faces = faces_of(path) or color_faces_of(path)
    if not (faces or is_font(path)):
        return Flaw(path, "is damaged, or is not a TTF or OTF font", _OTHER_KIND)
    if is_cut_short(path):
        return damaged_font(path, CUT_SHORT)
    if not faces or len(faces) < min(faces[0].face.count, MOST_FACES):
        hint = f"Use a font with outlines. If this should be one, {COPY_AGAIN.lower()}"
        return Flaw(path, f"{DAMAGED}, or has only pictures for its letters", hint, "bad-font")
    return None
