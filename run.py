"""Run cardgen from a clone, setting up .venv/ first if it is missing or out of date.

python3 run.py build      any cardgen command
python3 run.py test       the tests; further arguments go to pytest
"""

import hashlib
import os
import runpy
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: str) -> None:
    # The editable install records this folder, so a moved clone is set up again.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv (needed once; it takes a minute)...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not PYTHON.exists() or subprocess.run([*pip, "-V"], capture_output=True).returncode:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    if subprocess.call([*pip, "install", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The libraries could not be installed. Check the connection and try again.")
    # pip compiles what it copies, but an editable install copies nothing.
    subprocess.call([str(PYTHON), "-m", "compileall", "-q", "cardgen"], cwd=ROOT)
    stamp.write_text(wanted)


def bundle_page() -> None:
    script = ROOT / "studio" / "build_page.py"
    if not runpy.run_path(str(script))["is_up_to_date"]():
        set_up("[page]")
        print("Building the studio's page...", file=sys.stderr)
        if subprocess.call([str(PYTHON), str(script)]):
            sys.exit("The page could not be built. Check the connection and try again.")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python meets)
        sys.exit("cardgen needs Python 3.11 or newer: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    set_up("")
    if arguments[:1] in (["studio"], ["preview"]):
        bundle_page()
    return subprocess.call([str(PYTHON), "-m", "cardgen", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
