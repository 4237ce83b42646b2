"""Uses the Windows installer under Wine as a designer would, and runs tests with its Python.

python .ci/check_windows.py INSTALLER
"""

import json
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wine import Wine

ROOT = Path(__file__).resolve().parent.parent
TESTS = """
    cli core export/test_files.py export/test_own_files.py export/test_places.py
    assets/test_font_files.py data/test_encodings.py data/test_finding_pictures.py
    data/test_image_folders.py edit/test_steps.py faces/test_any_cores.py faces/test_cache.py
    paint/test_cache_and_workers.py platforms preview/test_editing.py preview/test_home.py
    preview/test_importing.py preview/test_protocol.py preview/test_server.py
    preview/test_usual_studio.py preview/test_watching.py released reprint workers
"""
"""Those that touch files, processes and paths."""
_NOT_STARTED = "[WinError 1359]"
"""Very rarely, Wine itself fails to start a process. Only then do failed tests run again."""
_LONG_PATH = ";".join(f"C:\\Another program {number}" for number in range(100))
"""Longer than NSIS can hold."""
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def check(claim: str, holds: object) -> None:
    if not holds:
        sys.exit(f"Under Wine it is not true that {claim}.")
    print(f"Under Wine, {claim}.", flush=True)


def soon(condition: Callable[[], object]) -> bool:
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.2)
    return False


def call(address: str, name: str, **fields: object) -> Any:
    body, headers = json.dumps(fields).encode(), {"Content-Type": "application/json"}
    return json.load(_DIRECT.open(urllib.request.Request(f"{address}call/{name}", body, headers)))


def contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Computer:
    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        self.program = wine.home / "AppData/Local/Programs/cardgen"
        menu = wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / "cardgen studio.lnk"
        self._visited = wine.drive / "visited.txt"
        self._visited.touch()
        (wine.drive / "browser.bat").write_text("@echo %1>> C:\\visited.txt\n")
        wine.environment["BROWSER"] = "C:\\browser.bat"

    @property
    def path(self) -> str:
        printed = self.wine.run("reg", "query", "HKCU\\Environment", "/v", "Path")
        return printed.split("_SZ")[1].strip()

    def type(self, command: str) -> str:
        return self.wine.run("cmd", "/c", command)

    def open_studio(self) -> str:
        """The address that the browser is sent to."""
        before = self._visited.read_text()
        nowhere: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        command = ["wine", "start", "/unix", str(self.shortcut)]
        subprocess.run(command, env=self.wine.environment, check=True, **nowhere)
        if not soon(lambda: self._visited.read_text().removeprefix(before).endswith("\n")):
            sys.exit("Under Wine, the shortcut opened no browser.")
        return self._visited.read_text().split()[-1].removesuffix("#/")

    def pythons(self) -> set[str]:
        """Those that are running."""
        names = self.wine.run("wmic", "process", "get", "Caption").replace("\0", "")
        return set(re.findall(r"python\w*", names))


def install_and_print(computer: Computer, installer: Path) -> None:
    wine = computer.wine
    wine.run(installer, "/S")
    wine.log_in()
    computer.type("cardgen new Documents\\Forêt")
    computer.type("cardgen build Documents\\Forêt sharewood -o Documents\\Printed --paper a4")
    printed = list((wine.home / "Documents/Printed").glob("*/*-a4.pdf"))
    folders = {path.parent for path in printed if path.read_bytes().startswith(b"%PDF")}
    check("the command makes and prints a game", len(folders) == 2)


def use_studio(computer: Computer) -> None:
    address = computer.open_studio()
    check("the shortcut opens the studio", b"<script" in _DIRECT.open(address).read())
    check("the studio has no console", computer.pythons() == {"pythonw"})
    check("a second start opens the running studio", computer.open_studio() == address)
    game = call(address, "game.open", path="Documents\\Forêt")["id"]
    job = call(address, "print.make", game=game, product="archive")
    soon(lambda: call(address, "job.state", job=job["id"])["status"] != "running")
    download = _DIRECT.open(f"{address}jobs/{job['id']}/download").read()
    check("the studio builds a game, with its workers", b".pdf" in download)
    call(address, "studio.quit")
    check("the page can quit the studio", soon(lambda: not computer.pythons()))


def upgrade(computer: Computer, installer: Path) -> None:
    computer.open_studio()
    (outdated := computer.program / "python/Lib/site-packages/outdated.py").touch()
    path = f"{_LONG_PATH};{computer.path}"
    computer.wine.run("reg", "add", "HKCU\\Environment", "/v", "Path", "/d", path, "/f")
    computer.wine.run(installer, "/S")
    check("an upgrade stops the studio", not computer.pythons())
    check("an upgrade leaves no old module", not outdated.exists())
    check("an upgrade leaves a long PATH as it was", computer.path == path)
    listed = computer.wine.run(computer.program / "bin/cardgen.exe", "list", "Documents\\Forêt")
    check("the game still opens", "cards" in listed)


def uninstall(computer: Computer) -> None:
    wine, documents = computer.wine, computer.wine.home / "Documents"
    # Someone will keep a game in the program's own folder.
    misplaced = shutil.copytree(documents / "Forêt", computer.program / "Forêt")
    games = contents(documents) | contents(misplaced)
    wine.run(computer.program / "Uninstall.exe", "/S")  # It goes on as a copy of itself.
    gone = soon(lambda: list(computer.program.iterdir()) == [misplaced])
    check("uninstalling removes the program", gone and not computer.shortcut.exists())
    check("uninstalling restores the PATH", computer.path == _LONG_PATH)
    check("uninstalling touches no game", contents(documents) | contents(misplaced) == games)


def python_for_tests(computer: Computer) -> Path:
    """The installed one, with the tests' libraries, and this clone in place of its cardgen."""
    folder = shutil.copytree(computer.program / "python", computer.wine.drive / "python")
    shutil.rmtree(folder / "Lib/site-packages/cardgen")
    with next(folder.glob("*._pth")).open("a") as paths:
        paths.write(f"Z:{ROOT}\n")
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = set(extras["optional-dependencies"]["test"]) - {"cardgen[page]", "playwright"}
    add_libraries = runpy.run_path(str(ROOT / "packaging" / "windows.py"))["add_libraries"]
    add_libraries(folder, "--no-binary", "odfpy", *wanted)
    return folder / "python.exe"


def run_tests(wine: Wine, python: Path) -> str:
    tests = [f"tests/{name}" for name in TESTS.split()]
    command = ("-m", "pytest", "-q", "-n2", "-m", "slow or not slow", *tests)
    try:
        return wine.run(python, *command, cwd=ROOT)
    except SystemExit as failure:
        if _NOT_STARTED not in str(failure):
            raise
        print(failure)
        return wine.run(python, *command, "--last-failed", cwd=ROOT)


def main(installer: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch, Wine(Path(scratch)) as wine:
        computer = Computer(wine)
        install_and_print(computer, installer)
        use_studio(computer)
        upgrade(computer, installer)
        python = python_for_tests(computer)
        uninstall(computer)
        print(run_tests(wine, python))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
