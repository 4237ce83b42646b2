"""A new game folder, copied from the starter or from another game."""

import os
import re
from pathlib import Path

from cardgen.core.findings import OptionError
from cardgen.core.folders import BUNDLED, Folders
from cardgen.core.wording import listed
from cardgen.data.locate import GAME_FILE, locate
from cardgen.export.staging import staged

STARTER = BUNDLED / "templates" / "starter"
SCHEMA = BUNDLED / "templates" / "game.schema.json"


def new_game(folder: Path, source: str | None = None) -> list[Path]:
    originals = _files_of(_game_folder(source)) if source else _files_in(STARTER, Path())
    files = {name: path.read_bytes() for name, path in originals.items()}
    files[Path(SCHEMA.name)] = SCHEMA.read_bytes()
    files[Path(GAME_FILE)] = _with_schema_line(files[Path(GAME_FILE)])
    if taken := [name.as_posix() for name in files if os.path.lexists(folder / name)]:
        raise OptionError(f"'{folder}' already has {listed(taken)}. Choose another folder.")
    with staged(folder) as staging:
        for name, content in files.items():
            staging.path_for(folder / name).write_bytes(content)
    return [folder / name for name in files]


def _with_schema_line(game_yaml: bytes) -> bytes:
    """The comment that makes editors complete and check game.yaml as one types."""
    rest = re.sub(rb"\A(\xef\xbb\xbf)?(# yaml-language-server:.*\n)?", b"", game_yaml)
    return f"# yaml-language-server: $schema={SCHEMA.name}\n".encode() + rest


def _game_folder(source: str) -> Path:
    path = locate(source)
    if path.name != GAME_FILE:
        raise OptionError(f"'{source}' is not a game's folder or the name of a bundled game.")
    return path.parent


def _files_of(game: Path) -> dict[Path, Path]:
    """The game's own files, and the layouts that its project keeps under its name."""
    folders, layouts = Folders(game), Path("templates", game.name)
    files = _files_in(folders.project / layouts, layouts) if folders.project else {}
    files |= _files_in(game, Path())
    return {name: path for name, path in files.items() if folders.contains(path)}


def _files_in(folder: Path, under: Path) -> dict[Path, Path]:
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        under / name: folder / name
        for name in names
        if name.parts[0] != "output" and not any(p.startswith((".", "__")) for p in name.parts)
    }
