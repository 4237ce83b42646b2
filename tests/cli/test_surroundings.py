"""Odd names, locales, outputs and search paths."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.pdf_reading import text_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these faults are Linux's")
CAFE = os.fsdecode(b"caf\xe9") if sys.platform == "linux" else ""


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([sys.executable, "-m", "cardgen", *arguments], check=False, **options)


@pytest.mark.parametrize("game", [f"{CAFE}/{CAFE}.csv", CAFE])
def test_latin_1_names(shop, game):
    shop.write(f"{CAFE}/{CAFE}.csv", "name\nOx")
    shop.image(f"{CAFE}/{CAFE}.png", (750, 1050))
    for command in ("build --zip --paper a4", "export vtt", "mark-printed"):
        shop.run(*command.split(), game)
    assert "café" in text_of(f"output/{CAFE}/café-a4.pdf")
    assert "Nothing has changed" in shop.run("diff", game, "--html").stdout


def test_an_ascii_locale(shop):
    shop.image("épée.png")
    shop.write("cards.csv", "name,art\nÉpée,épée.png")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = run("png", "cards.csv", "-o", "été", env=os.environ | ascii_only)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [path.name for path in Path("été").iterdir()] == ["cards-épée.png"]


@pytest.mark.parametrize("command", ["--help", "list", "list --json"])
def test_a_full_output_is_named(shop, command):
    shop.game()
    with Path("/dev/full").open("wb") as full:
        done = run(*command.split(), stdout=full)
    (line,) = done.stderr.decode().splitlines()
    assert done.returncode == 1 and "Cannot write to standard output: No space" in line


def test_a_broken_pipe_or_a_closed_output_ends_quietly(shop):
    shop.game()
    reading, writing = os.pipe()
    os.close(reading)
    broken = run("list", stdout=writing)
    os.close(writing)
    closed = run("list", preexec_fn=lambda: os.close(1))
    assert [(done.returncode, done.stderr) for done in (broken, closed)] == [(1, b""), (0, b"")]


@pytest.mark.parametrize("entry", ["", ".", "bin"])
def test_git_is_not_taken_from_the_working_folder(shop, monkeypatch, entry):
    shop.game().write(Path(entry, "git"), "#!/bin/sh\n: > ran").chmod(0o755)
    monkeypatch.setenv("PATH", entry + os.pathsep)
    assert "not installed" in shop.run("diff", "--since", "HEAD", status=2).stderr
    assert not Path("ran").exists()


def test_what_a_windows_pipe_lacks_is_spelled_plainly(shop):
    shop.game("- {name: CO₂ → é Ж}")
    done = run("list", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "CO2 -> é ?" in done.stdout.decode("cp1252")
