"""Adds a folder to the user's PATH, or removes it: on_path.py add|remove FOLDER.

The installer cannot do this itself, because NSIS cuts a long PATH short.
"""

import sys

assert sys.platform == "win32"
import winreg  # noqa: E402


def change(action: str, folder: str) -> None:
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        others = [each for each in path.split(";") if each.casefold() != folder.casefold()]
        entries = (others if path else []) + [folder] * (action == "add")
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries))


if __name__ == "__main__":
    change(*sys.argv[1:])
