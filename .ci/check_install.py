"""Installs cardgen as users do, from a wheel and from git, and uses it in an empty folder."""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = ("sharewood", "shopgifting-kinder", "shopgifting-mean")
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command: str | Path, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def check(name: str, source: str | Path, scratch: Path) -> None:
    environment, empty = scratch / f"{name}-venv", scratch / f"{name}-work"
    venv.create(environment, with_pip=True)
    empty.mkdir()
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", *PIP, "install", "--only-binary", ":all:", source, cwd=empty)
    run(programs / "cardgen", "new", "starter", cwd=empty)
    run(programs / "cardgen", "build", "starter", *GAMES, "--paper", "a4", cwd=empty)
    for game in ("starter", *GAMES):
        if not (empty / "output" / game / f"{game}-a4.pdf").read_bytes().startswith(b"%PDF"):
            sys.exit(f"Installed from {name}, cardgen wrote no PDF for {game}.")
    print(f"Installed from {name}, cardgen builds every bundled game.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        run(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT, cwd=scratch)
        check("wheel", next(scratch.glob("cardgen-*.whl")), scratch)
        check("git", f"git+{ROOT.as_uri()}", scratch)


if __name__ == "__main__":
    main()
