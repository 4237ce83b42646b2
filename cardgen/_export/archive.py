"""A build as one ZIP file to hand to playtesters, with the licences of its fonts."""

import re
import shutil
import zipfile
from pathlib import Path

from cardgen._export.credits import fonts_used
from cardgen._export.own_files import is_our_archive, refuse_to_replace
from cardgen._faces.faces import LaidOutGame
from cardgen._files.names import slug
from cardgen._files.staging import Staging

_LICENCE = re.compile(r"(ofl|licen[cs]e|copying).*", re.IGNORECASE)
_PLAIN_ZIP_BYTES = 2_000_000_000


def write_archive(laid_out: LaidOutGame, folder: Path, files: list[Path], staging: Staging) -> Path:
    name, folders = slug(laid_out.game.name, "game"), laid_out.game.folders
    members = {path.relative_to(folder).as_posix(): staging.latest(path) for path in files}
    for font in fonts_used(laid_out):
        for path in sorted(font.path.parent.iterdir()):
            if _LICENCE.fullmatch(path.name) and path.is_file() and folders.contains(path):
                members[f"licences/{slug(font.family, 'font')}-{slug(path.stem)}.txt"] = path
    target = folder / f"{name}.zip"
    refuse_to_replace(target, is_our_archive)
    with zipfile.ZipFile(
        staging.path_for(target), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for member, path in sorted(members.items()):
            # A member opened by name has a fixed date, so the same build gives the same bytes.
            inside, is_huge = f"{name}/{member}", path.stat().st_size > _PLAIN_ZIP_BYTES
            with path.open("rb") as source, archive.open(inside, "w", force_zip64=is_huge) as copy:
                shutil.copyfileobj(source, copy)
            archive.getinfo(inside).external_attr = 0o644 << 16
    return target
