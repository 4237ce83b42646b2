"""A build as one ZIP file to hand to playtesters, with the licences of its fonts."""

import re
import zipfile
from pathlib import Path

from cardgen._export.credits import fonts_used
from cardgen._export.names import slug
from cardgen._export.staging import Staging
from cardgen._layout.faces import LaidOutGame

_LICENCE = re.compile(r"(ofl|licen[cs]e|copying).*", re.IGNORECASE)


def write_archive(laid_out: LaidOutGame, folder: Path, files: list[Path], staging: Staging) -> Path:
    name, folders = slug(laid_out.game.name, "game"), laid_out.game.folders
    members = {path.relative_to(folder).as_posix(): staging.latest(path) for path in files}
    for font in fonts_used(laid_out):
        for path in sorted(font.path.parent.iterdir()):
            if _LICENCE.fullmatch(path.name) and path.is_file() and folders.contains(path):
                members[f"licences/{slug(font.family, 'font')}-{slug(path.stem)}.txt"] = path
    target = folder / f"{name}.zip"
    with zipfile.ZipFile(staging.path_for(target), "w") as archive:
        for member, path in sorted(members.items()):
            # A ZipInfo has a fixed date, so the same build gives the same bytes.
            info = zipfile.ZipInfo(f"{name}/{member}")
            info.external_attr = 0o644 << 16
            archive.writestr(info, path.read_bytes(), zipfile.ZIP_DEFLATED, 1)
    return target
