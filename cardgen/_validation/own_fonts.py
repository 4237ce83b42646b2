"""The game's font files that are amiss, though no card has failed for it."""

from functools import lru_cache
from pathlib import Path

from cardgen._assets.font_damage import fails_checksums
from cardgen._assets.font_flaws import COPY_AGAIN
from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._faces.faces import LaidOutGame


def check_own_fonts(laid_out: LaidOutGame, findings: Findings) -> None:
    book = laid_out.assets.fonts
    flaws = {flaw.path: (flaw.what, flaw.hint) for flaw in book.flaws}
    if book.own_paths:
        frames = dict.fromkeys(frame for each in laid_out.faces for frame in each.frames)
        for file in dict.fromkeys(font.file for frame in frames for font in frame.fonts):
            if file.path in book.own_paths and _is_damaged(file.path, file.face, file.digest):
                hint = f"Look at how its letters print. If any is wrong, {COPY_AGAIN.lower()}"
                flaws.setdefault(file.path, ("may be damaged: its checksums are wrong", hint))
    said = [f.message for f in laid_out.findings if f.code in ("bad-font", "missing-font")]
    for path, (what, hint) in flaws.items():
        if not any(f"'{path.name}'" in message for message in said):
            message = f"the font file '{path.name}' {what}"
            findings.add("bad-font", message, Location(path), hint, severity="warning")


@lru_cache
def _is_damaged(path: Path, face: int, _digest: str) -> bool:
    return fails_checksums(path, face)
