"""A Windows of its own in a folder, as far as Wine is one."""

import os
import subprocess
from pathlib import Path
from typing import Self

# Libraries written in Rust import ProcessPrng, which Wine 8 has only under an older name.
_MISSING = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Wine:
    def __init__(self, folder: Path, user: str = "Zoë Designer") -> None:
        """A space and an accent in the user's name put both in every path."""
        self.drive = folder / "drive_c"
        self.home = self.drive / "users" / user
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "CARDGEN"))}
        self.environment = inherited | {
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Wine would start its desktop from any program, and hold that one's pipes open.
            "WINEDLLOVERRIDES": "explorer.exe,winemenubuilder.exe,mscoree,mshtml=",
            "USER": user,
            "LC_ALL": "C.UTF-8",
        }

    def __enter__(self) -> Self:
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.environment, check=True)
        for link in filter(Path.is_symlink, self.home.iterdir()):  # Into the real user's home.
            link.unlink()
            link.mkdir()
        system = self.drive / "windows" / "system32"
        (system / "missing.def").write_text(_MISSING)
        options = ("--shared", "-e", "0", "-o", "bcryptprimitives.dll", "missing.o", "missing.def")
        subprocess.run(["x86_64-w64-mingw32-as", "-o", "missing.o", os.devnull], cwd=system)
        subprocess.run(["x86_64-w64-mingw32-ld", *options], cwd=system, check=True)
        self.log_in()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def log_in(self) -> None:
        """Ends this folder's programs. The next ones see the PATH as it is now."""
        self._stop()
        # Started later, Wine's own services would hold that program's pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            subprocess.run(command, env=self.environment, check=True)

    def _stop(self) -> None:
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment)

    def run(self, *command: str | Path, cwd: Path | None = None, status: int = 0) -> str:
        """Through pipes, because a Python under Wine cannot use other streams."""
        done = subprocess.run(
            ["wine", *command],
            cwd=cwd or self.home,
            env=self.environment,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=3000,
        )
        printed = done.stdout.decode("cp437")  # As Windows' own programs write.
        if done.returncode != status:
            raise SystemExit(f"{command} ended with {done.returncode} under Wine:\n{printed}")
        return printed
