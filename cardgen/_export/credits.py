"""The credit that a printed game owes for its icons and fonts."""

import hashlib
import itertools
import re
from pathlib import Path

from cardgen._assets.font_files import FONT_SUFFIXES, FontFile, color_faces_of
from cardgen._assets.icons import icon_credit
from cardgen._export.own_files import refuse_to_replace
from cardgen._faces.faces import LaidOutGame
from cardgen._files.names import NameBook
from cardgen._files.staging import Staging
from cardgen._layout.frame import Art, Frame, leaves

_KEEP = "Keep this credit with any copy that you share."
_OWED = re.compile(rf"(\n\nIcons made by (.+\n)+{_KEEP})?(\n\nFonts: .*\.)?\n\Z")


def credits_text(laid_out: LaidOutGame) -> str:
    parts = [laid_out.game.title, laid_out.game.credits]
    if laid_out.shows_credited_icons:
        parts.append(icon_credit().strip() + f"\n{_KEEP}")
    if families := sorted({font.family for font in fonts_used(laid_out)}):
        parts.append(f"Fonts: {', '.join(families)}.")
    return "\n\n".join(part for part in parts if part) + "\n"


def credits_checksum(text: str) -> str:
    """A build keeps this in its contact sheet, since plain text has nowhere to hide it."""
    return "credits " + hashlib.sha256("\n".join(text.splitlines()).encode()).hexdigest()


def make_way_for_credits(path: Path, text: str, note: str | None, staging: Staging) -> list[Path]:
    """Refuses to replace a user's file. `note` is that of the contact sheet beside it.

    The first release kept no checksum. If its credits may have been edited, they are put aside,
    and their new path is returned.
    """
    put_aside = []

    def may_go(path: Path) -> bool:
        old = path.read_text(encoding="utf-8", errors="replace")
        if note == credits_checksum(old):
            return True
        # What is owed for icons and fonts changes with the cards.
        was, now = (_OWED.sub("", each, 1).splitlines() for each in (old, text))
        if was == now and not note:
            return True
        was_added_to = set(now) <= set(was)
        if note != "" or was_added_to or was == old.splitlines():
            return old == text
        book = NameBook(each.name for each in path.parent.iterdir())
        put_aside.append(path.with_name(book.claim("credits-earlier", ".txt")))
        staging.path_for(put_aside[0]).write_bytes(path.read_bytes())
        return True

    refuse_to_replace(path, may_go)
    return put_aside


def fonts_used(laid_out: LaidOutGame) -> list[FontFile]:
    frames = dict.fromkeys(frame for each in laid_out.faces for frame in each.frames)
    paths = dict.fromkeys(path for frame in frames for path in _color_fonts(frame))
    emoji = (color_faces_of(path)[:1] for path in paths)
    letters = (font.file for frame in frames for font in frame.fonts)
    return list(dict.fromkeys(itertools.chain(letters, *emoji)))


def _color_fonts(frame: Frame) -> list[Path]:
    if "color fonts" not in frame.notes:
        paths = (item.picture.path for item in leaves(frame.items) if isinstance(item, Art))
        frame.notes["color fonts"] = [p for p in paths if p.suffix.lower() in FONT_SUFFIXES]
    return list(frame.notes["color fonts"])
