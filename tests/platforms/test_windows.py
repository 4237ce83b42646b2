"""What Windows forbids and other systems allow. CI runs these under Wine too."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from cardgen._core.findings import OutputError
from cardgen._files import staging
from tests.support import ROOT

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows locks an open file")


def test_a_games_large_font_can_be_removed_while_the_studio_has_it_open(shop, open_game):
    shop.game(layout='<card font="fonts/own.ttf" padding="6"><text>Word</text></card>')
    Path("fonts").mkdir()
    font = (ROOT / "fonts/limelight/Limelight_400Regular.ttf").read_bytes()
    Path("fonts/own.ttf").write_bytes(font + bytes(3 * 2**20))
    open_game().checked()
    shop.run("pdf")
    Path("fonts/own.ttf").write_bytes(font)
    shutil.rmtree("fonts")
    assert not Path("fonts").exists()


@on_windows
def test_a_pdf_that_a_reader_has_open_is_named_and_nothing_changes(shop):
    shop.game().run("build", "-o", "out")
    before = {path: path.read_bytes() for path in Path("out").rglob("*.*")}
    (held,) = (
        path for path in before if path.name.endswith("-letter.pdf") and "box" not in path.name
    )
    with held.open("rb"):
        printed = shop.game("- name: Two").run("build", "-o", "out", status=1).output
    assert held.name in printed and "Close it" in printed
    assert {path: path.read_bytes() for path in Path("out").rglob("*.*")} == before


def test_a_game_builds_far_down_in_folders(shop):
    # Wine 8 cannot resolve a folder of over 260 characters, and nor can Windows as it comes.
    length = (180 if os.name == "nt" else 400) - len(str(shop.folder))
    deep = Path(("a long name/" * 40)[:length].strip(" /"))
    shop.write(deep / "cards.csv", "name\nOne")
    shop.run("build", deep / "cards.csv", "-o", deep / "out")
    assert list((deep / "out").rglob("*.png")) and list((deep / "out").rglob("*.pdf"))


def test_a_path_past_the_limit_of_windows_is_called_too_long(shop, monkeypatch):
    monkeypatch.setattr(staging, "_LONGEST_PATH", 259)
    long = str(shop.folder / ("x" * 250) / "cards.pdf")
    with pytest.raises(OutputError, match="too long for Windows"), staging.staged(shop.folder):
        raise FileNotFoundError(errno.ENOENT, "No such file or directory", long)
