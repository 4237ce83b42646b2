"""The Tab key, asked as each shell asks."""

import os
import shlex
import shutil
import subprocess
import sysconfig

import pytest
from click.testing import CliRunner

from cardgen._cli import cli
from cardgen._export.targets.registry import TARGETS
from tests.support import need

FILES = "(the shell's own files)"


def answer(**environment):
    result = CliRunner().invoke(cli, env=environment, prog_name="cardgen", catch_exceptions=False)
    assert result.exit_code == 0
    return result.stdout


def offered(shell, line):
    words = line.split(" ")
    lines = answer(
        _CARDGEN_COMPLETE=f"{shell}_complete",
        COMP_WORDS=line,
        COMP_CWORD=words[-1] if shell == "fish" else str(len(words) - 1),
    ).splitlines()
    if shell == "zsh":
        pairs = zip(lines[::3], lines[1::3], strict=True)
    else:
        pairs = (each.partition("\t")[0].split(",") for each in lines if each)
    return [value if kind == "plain" else FILES for kind, value in pairs]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cardgen p", ["pdf", "play", "png", "preview", "pull"]),
        ("cardgen diff --de", ["--deck"]),
        ("cardgen pdf --sides f", ["fronts", "fold"]),
        ("cardgen export ", list(TARGETS)),
        ("cardgen export tts shopgifting-m", ["shopgifting-mean"]),
        ("cardgen pdf sha", ["shanty", "sharewood", "sharks.csv"]),
        ("cardgen build sharewood shan", ["shanty"]),
        ("cardgen new mine --from share", ["sharewood"]),
        ("cardgen simulate --players 2-4 --bots a,b share", ["sharewood"]),
        ("cardgen pdf shark", [FILES]),
        ("cardgen pdf card_data/", [FILES]),
    ],
)
def test_commands_options_targets_and_games(shop, shell, line, expected):
    shop.write("card_data/shanty/game.yaml", "")
    shop.write("sharks.csv", "")
    assert offered(shell, line) == expected


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_each_shell_gets_its_script(shell):
    assert f"_CARDGEN_COMPLETE={shell}_complete" in answer(_CARDGEN_COMPLETE=f"{shell}_source")


def test_the_targets_are_those_of_the_exporter_and_of_the_help(shop):
    assert all(f"  {name} " in shop.run("export", "--help").stdout for name in TARGETS)


def test_the_set_up_line_works_in_bash(shop):
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    need(shutil.which("bash") and shutil.which("cardgen", path=path), "bash is not installed")
    script = """
        eval "$(_CARDGEN_COMPLETE=bash_source cardgen)"
        COMP_WORDS=(cardgen export mpc share) COMP_CWORD=3
        _cardgen_completion cardgen
        echo "${COMPREPLY[@]}"
    """
    done = subprocess.run(
        ["bash", "-c", script], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert shlex.split(done.stdout) == ["sharewood"]
