"""Follows docs/tutorial.md from top to bottom, as a reader would."""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import cardgen
from tests.support import ROOT

STEP = re.compile(r"(?:`(?P<file>[\w./]+)`:)?\n\n```(?P<kind>\w+)\n(?P<body>.*?)```", re.DOTALL)


def follow(shop):
    """Saves and edits each file that the text names, and runs each command. Returns their names."""
    commands = set()
    for step in STEP.finditer((ROOT / "docs/tutorial.md").read_text(encoding="utf-8")):
        if step["kind"] == "console":
            for session in step["body"].split("$ cardgen ")[1:]:
                line, *shown = session.splitlines()
                commands.add(line.split()[0])
                run(shop, shlex.split(line), shown)
        elif step["kind"] == "diff":
            edit(Path(step["file"]), step["body"].splitlines())
        else:
            shop.write(step["file"], step["body"])
    return commands


def edit(path, lines):
    old, new = ("\n".join(x[1:] for x in lines if x[0] in kept) for kept in (" -", " +"))
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def run(shop, arguments, shown):
    if arguments == ["preview"]:
        return look_at_the_preview()
    output = shop.run(*arguments, status=int(any("error[" in line for line in shown))).output
    assert [line for line in shown if line not in output.replace("\\", "/")] == [], output
    assert "warning[" not in output or "ships.csv" in arguments, output
    return None


def look_at_the_preview():
    command = [sys.executable, "-m", "cardgen", "preview", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as page:
                assert page.status == 200
        finally:
            server.terminate()


@pytest.mark.slow
def test_the_tutorial_works_as_written(shop, monkeypatch, bundled_page):
    shop.folder /= "lighthouse"
    shop.folder.mkdir()
    monkeypatch.chdir(shop.folder)
    assert follow(shop) == {
        *("pdf", "validate", "preview", "build", "mark-printed", "diff", "export", "simulate")
    }
    assert [finding for finding in cardgen.validate(".") if finding.severity != "note"] == []
