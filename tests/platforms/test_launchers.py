"""The files that open the studio on a double click."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has the installer")


def double_click(shop, launcher, **programs):
    """On a computer that has only these programs. The clone's run.py prints what it was asked."""
    shop.write("my clone/run.py", "import sys; print('run.py', *sys.argv[1:])")
    for each in ROOT.glob("open-studio.*"):
        shutil.copy(each, "my clone")
    usual = {name: f'exec {shutil.which(name)} "$@"' for name in ("dirname", "sh", "uname")}
    unusable = {f"python3{version}": "exit 1" for version in ("", ".11", ".12", ".13", ".14")}
    for name, script in (usual | unusable | programs).items():
        shop.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
    path = {"PATH": str(shop.folder / "bin")}
    command = [shop.folder / "my clone" / launcher]
    return subprocess.run(command, env=path, input="\n", capture_output=True, text=True).stdout


def test_it_passes_over_a_python_that_is_too_old(shop):
    python = {"python3.12": f'exec "{sys.executable}" "$@"'}
    assert double_click(shop, "open-studio.command", **python) == "run.py studio\n"


@pytest.mark.parametrize(("system", "advice"), [("Darwin", "python.org"), ("Linux", "apt install")])
def test_without_python_it_says_what_to_install_and_waits(shop, system, advice):
    printed = double_click(shop, "open-studio.command", uname=f"echo {system}")
    assert advice in printed and "Press Enter" in printed


def test_on_linux_it_opens_a_terminal(shop):
    programs = {"konsole": 'echo "konsole $1"; shift; "$@"', "python3": f'"{sys.executable}" "$@"'}
    assert double_click(shop, "open-studio.sh", **programs) == "konsole -e\nrun.py studio\n"
