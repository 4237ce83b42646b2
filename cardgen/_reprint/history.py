"""A game's files as they were at a git revision."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from cardgen._core.findings import OptionError
from cardgen._files.folders import Folders

# Only plumbing that runs nothing named in a repository's own settings, and fetches nothing.
_SAFELY = ("-c", "protocol.allow=never", "-c", "core.fsmonitor=false", "--literal-pathspecs")
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}


@contextmanager
def as_it_was(path: Path, revision: str) -> Iterator[Path]:
    """Where `path`, a game's file or folder, is in a temporary copy of that revision."""
    folders = Folders(path if path.is_dir() else path.parent)
    root = folders.project or folders.game
    _git(root, "rev-parse", "--git-dir", failure=f"'{root}' is not in a git repository.")
    failure = f"git knows no revision '{revision}'. Try HEAD, a tag or a branch."
    commit = _git(
        root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}", failure=failure
    )
    listing = _git(root, "ls-tree", "-r", "-z", commit.decode().strip())
    files = {}
    for line in filter(None, listing.split(b"\0")):
        details, _, name = os.fsdecode(line).partition("\t")
        parts = PurePosixPath(name.replace("\\", "/")).parts
        stays_inside = not {"..", "/"} & set(parts) and ":" not in name
        if details.startswith("100") and stays_inside and parts[0] != "output":
            files[Path(*parts)] = details.split()[2]
    with TemporaryDirectory() as temporary:
        copy = Path(temporary).resolve() / root.name
        for relative, content in zip(files, _contents(root, list(files.values())), strict=True):
            (copy / relative).parent.mkdir(parents=True, exist_ok=True)
            (copy / relative).write_bytes(content)
        old = copy / path.relative_to(root)
        if not old.with_name(old.name.partition("#")[0]).exists():
            raise OptionError(f"At {revision}, git has no {path.name}. Was it committed?")
        yield old


def _contents(root: Path, objects: list[str]) -> Iterator[bytes]:
    data, at = _git(root, "cat-file", "--batch", given="".join(f"{o}\n" for o in objects)), 0
    for _ in objects:
        start = data.index(b"\n", at) + 1
        size = data[at:start].split()[-1]
        if not size.isdigit():
            raise OptionError(
                "This clone lacks some files of that revision. Check it out once first."
            )
        yield data[start : start + int(size)]
        at = start + int(size) + 1


def _installed_git() -> Path:
    """Windows and shutil.which also look in the working folder, which may be a downloaded game."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for entry in os.get_exec_path():
        program = Path(entry.strip('"'), name)
        if program.is_absolute() and os.access(program, os.X_OK) and program.is_file():
            return program
    raise OptionError("--since needs git, which is not installed.")


def _git(folder: Path, *arguments: str, failure: str = "", given: str = "") -> bytes:
    command = [str(_installed_git()), *_SAFELY, "-C", str(folder), *arguments]
    try:
        done = subprocess.run(
            command,
            input=given.encode(),
            capture_output=True,
            env=os.environ | _OFFLINE,
            # From the Start menu's studio, each call would flash a console.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise OptionError(f"--since needs git, which does not start: {error.strerror}.") from None
    if done.returncode:
        raise OptionError(failure or f"git failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
