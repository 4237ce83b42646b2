"""Builds the installer for Windows into dist/, with Python and every library inside.

python packaging/windows.py [WHEEL]

It runs on Linux, macOS or Windows, and needs micromamba and NSIS. Without a wheel it builds one.
"""

import io
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = "3.11"
"""The newest that Wine 8 can run, so that what is shipped is what was tested."""
_TOOLS = {
    "micromamba": "https://mamba.readthedocs.io",
    "makensis": "NSIS, from https://nsis.sourceforge.io or your package manager",
}
_WANTED = (
    *("python*.exe", "python*.dll", "msvcp*.dll", "vcruntime*.dll", "zlib.dll", "DLLs/*.pyd"),
    *("Library/bin/ffi*.dll", "Library/bin/lib*.dll", "Library/bin/sqlite3.dll"),
)
_NOT_SHIPPED = ("pip", "setuptools", "wheel", "packaging", "tk", "ucrt", "vcomp14")
_UNUSED_MODULES = ("test", "idlelib", "tkinter", "turtledemo", "lib2to3", "ensurepip")
_SCRIPT = "from cardgen.__main__ import main\nmain()\n"


def run(*command: str | Path) -> None:
    if subprocess.call(command):
        sys.exit(f"{Path(command[0]).name} failed, so there is no installer.")


def conda_python(folder: Path, *options: str) -> Path:
    channel = ("--override-channels", "--channel", "conda-forge", f"python={PYTHON}")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *options, *channel)
    return folder


def windows_python(folder: Path, scratch: Path) -> None:
    """conda-forge's, as far as cardgen needs it, and deaf to any other Python on the computer."""
    source = conda_python(scratch / "windows", "--platform", "win-64")
    unused = shutil.ignore_patterns("__pycache__", "site-packages", *_UNUSED_MODULES)
    shutil.copytree(source / "Lib", folder / "Lib", ignore=unused)
    for file in (file for pattern in _WANTED for file in source.glob(pattern)):
        if not file.name.startswith(("_test", "_tkinter")):
            shutil.copy(file, folder)
    (folder / f"python{PYTHON.replace('.', '')}._pth").write_text(".\nLib\nLib\\site-packages\n")
    for record in source.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        if package["name"] not in _NOT_SHIPPED and licences.is_dir():
            shutil.copytree(licences, folder / "licences" / package["name"])


def add_libraries(folder: Path, *requirements: str | Path) -> None:
    """uv, unlike pip, picks a library's dependencies for Windows on any system."""
    target = folder / "Lib" / "site-packages"
    platform = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
    options = ("--quiet", "--target", target, "--only-binary", ":all:", "--link-mode", "copy")
    run(sys.executable, "-m", "uv", "pip", "install", *platform, *options, *requirements)
    for scripts in ("bin", "Scripts"):  # They name the Python that built them.
        shutil.rmtree(target / scripts, ignore_errors=True)
    for record in target.glob("*.dist-info/direct_url.json"):
        record.unlink()


def drop_gpl_dictionaries(folder: Path) -> None:
    from cardgen._text.hyphenation import GPL_ONLY

    for language in GPL_ONLY:
        for file in folder.glob(f"Lib/site-packages/pyphen/dictionaries/*hyph_{language}[._]*"):
            file.unlink()


def compile_modules(folder: Path, scratch: Path) -> None:
    """Or else the first start would take many seconds. An installer changes the files' times."""
    host = conda_python(scratch / "host") / ("python.exe" if os.name == "nt" else "bin/python")
    options = ("-q", "-j0", "--invalidation-mode", "unchecked-hash", "-s", folder)
    run(host, "-W", "ignore", "-m", "compileall", *options, folder / "Lib")


def write_command(file: Path) -> None:
    """As pip makes one, but it finds its Python wherever it is installed."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", _SCRIPT)
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    file.parent.mkdir()
    file.write_bytes(launcher + b"#!<launcher_dir>\\..\\python\\python.exe\r\n" + script.getvalue())


def write_icon(file: Path) -> None:
    import resvg_py
    from PIL import Image

    logo = str(ROOT / "studio" / "src" / "frame" / "logo.svg")
    Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=logo, width=256)))).save(file)


def build_wheel(folder: Path) -> Path:
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("cardgen-*.whl"))


def build_installer(wheel: Path, folder: Path) -> Path:
    version = wheel.name.split("-")[1]
    installer = folder.resolve() / f"cardgen-{version}-windows-x64.exe"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        program = scratch / "program"
        windows_python(python := program / "python", scratch)
        add_libraries(python, wheel)
        drop_gpl_dictionaries(python)
        compile_modules(python, scratch)
        shutil.copy(HERE / "on_path.py", python)
        shutil.copy(ROOT / "LICENSE", python / "licences" / "cardgen.txt")
        write_command(program / "bin" / "cardgen.exe")
        write_icon(program / "bin" / "cardgen.ico")
        values = {"PROGRAM": program, "VERSION": version, "INSTALLER": scratch / installer.name}
        defined = [f"-D{name}={value}" for name, value in values.items()]
        run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, HERE / "windows.nsi")
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(scratch / installer.name, installer)
    return installer


def main(arguments: list[str]) -> int:
    if missing := [f"{tool} ({where})" for tool, where in _TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"Building the installer needs {' and '.join(missing)}.")
    clone = runpy.run_path(str(ROOT / "run.py"))
    clone["set_up"]("[installer]")
    if Path(sys.prefix).resolve() != clone["VENV"].resolve():
        return subprocess.call([clone["PYTHON"], __file__, *arguments])
    with tempfile.TemporaryDirectory() as scratch:
        wheel = Path(arguments[0]) if arguments else build_wheel(Path(scratch))
        print(f"Wrote {build_installer(wheel, ROOT / 'dist')}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
