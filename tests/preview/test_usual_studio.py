"""A second start joins the studio that is running."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from cardgen import _windowless
from cardgen._server.running import running_studio
from cardgen._server.usual_studio import UsualStudio
from cardgen._studio.memory import address_file
from cardgen._studio.studio import game_id


@contextmanager
def started(*arguments):
    command = [sys.executable, "-m", "cardgen", "studio", "--no-open", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def usual():
    with UsualStudio() as usual, running_studio() as server:
        assert usual.running_address() is None
        usual.announce(server.url)
        yield server


def test_a_second_start_opens_its_game_in_the_running_studio(shop, usual, monkeypatch):
    monkeypatch.setattr("webbrowser.open", (opened := []).append)
    shop.game().run("studio", ".")
    shop.run("studio")
    id = game_id(shop.folder / "game.yaml")
    assert opened == [f"{usual.url}#/{id}/cards", f"{usual.url}#/"]
    assert list(usual.studio.games) == [id]
    if os.name == "posix":
        assert address_file().stat().st_mode & 0o777 == 0o600


def test_a_variant_gets_a_studio_of_its_own(shop, usual):
    shop.game()
    with started(".", "--card-size", "tarot") as other:
        assert other.stdout.readline().startswith("The studio is at")
    assert not usual.studio.games and address_file().read_text() == usual.url


def test_two_starts_at_once_make_one_studio_which_quit_stops(shop, own_config):
    (own_config / "studio.address").write_text("left by a crash")
    with started() as one, started() as two:
        addresses = [each.stdout.readline().split()[-1].removesuffix("#/") for each in (one, two)]
        assert addresses[0] == addresses[1]
        assert "has stopped" in shop.run("studio", "--quit").output
        assert (one.wait(60), two.wait(60)) == (0, 0)
    assert "No studio is running" in shop.run("studio", "--quit").output
    assert not address_file().exists()


def test_without_a_terminal_a_failure_is_shown_in_the_log(shop):
    script = f"import click, os, {_windowless.__name__} as w; "
    script += "click.launch = lambda path: os.write(1, path.encode()); w.main()"
    done = subprocess.run([sys.executable, "-c", script, "nowhere"], capture_output=True)
    log = address_file().with_name("studio.log")
    assert (done.returncode, done.stdout.decode(), done.stderr) == (2, str(log), b"")
    assert "nowhere" in log.read_text(encoding="utf-8")
