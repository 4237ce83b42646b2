"""A game that no page watches lets go of all that it can, and wakes as it was."""

import json
import threading
import weakref
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from cardgen._server import running
from cardgen._server.calls import print_desk
from cardgen._studio.studio import Studio
from tests.preview.test_protocol import Page, first_with

RENAME = {"kind": "set_value", "card": "d/Ox", "path": ["name"], "old": "Ox", "value": "Yak"}


@pytest.fixture
def page(shop, serve):
    """It has a second game open, with a picture that is missing."""
    shop.game()
    shop.write("other/c.csv", "name,name (fr),art\nOx,Bœuf,ox.png\n")
    shop.write("other/game.yaml", "format: 1\ndecks:\n  d:\n    cards: c.csv\n")
    page = Page(serve())
    page.game = page.call("game.open", path="other")["id"]
    return page


def rest(page):
    studio = page.server.studio
    studio.rest_unwatched()
    studio.rest_unwatched()
    assert list(studio.games) == [studio.first]


def test_its_threads_end_and_its_cards_are_freed(page):
    assert page.call("print.preview", game=page.game, product="sheets")["pages"]
    game = page.server.studio.game(page.game)
    kept = [weakref.ref(each) for each in (game, game.reading, game.checked())]
    threads = {game.checker.thread, game._watcher}
    del game
    rest(page)
    assert [each() for each in kept] == [None] * 3
    assert threads.isdisjoint(threading.enumerate())


def test_a_game_that_is_watched_or_asked_about_stays_awake(page):
    studio = page.server.studio
    game = studio.game(page.game)
    for _ in range(3):
        studio.rest_unwatched()
        page.call("print.choices", game=page.game)
    with page.news() as tab:
        tab.recv(60)
        for _ in range(3):
            studio.rest_unwatched()
    assert studio.game(page.game) is game


def test_a_page_that_comes_back_finds_its_keys_its_language_and_its_history(page):
    before = Path("other/c.csv").read_bytes()
    edited = page.edit("a", **RENAME)
    page.call("game.set_language", game=page.game, language="fr")
    rest(page)
    with page.news() as tab:
        news = json.loads(tab.recv(60))
    assert news["revision"] > edited["revision"] and news["history"]["undo"] == "it"
    assert news["cards"]["d/Ox"]["id"] == "Yak" and news["summary"]["language"] == "fr"
    assert page.edit("a", **RENAME) == edited  # Its reply may have been lost.
    page.call("game.undo", game=page.game, id="b")
    assert Path("other/c.csv").read_bytes() == before


def test_it_wakes_to_its_files_as_they_are_now_and_follows_them(shop, page):
    page.call("game.set_language", game=page.game, language="fr")
    rest(page)
    shop.write("other/c.csv", "name\nElk\n")
    with page.news() as tab:
        assert [card["id"] for card in first_with(tab, "cards")["cards"].values()] == ["Elk"]
        shop.write("other/c.csv", "name\nElk\nEmu\n")
        assert len(first_with(tab, "order")["order"]) == 2


def test_a_page_is_told_if_the_folder_has_moved_and_undo_waits_for_it(page):
    page.edit("a", **RENAME)
    rest(page)
    Path("other").rename("moved")
    with page.news() as tab, pytest.raises(ConnectionClosed, match="4404"):
        tab.recv(60)
    page.call("game.undo", 404, game=page.game, id="b")
    Path("moved").rename("other")
    page.call("game.open", path="other")
    page.call("game.undo", game=page.game, id="b")


def test_a_job_goes_on(page, monkeypatch):
    has_rested, make = threading.Event(), print_desk.make
    monkeypatch.setattr(print_desk, "make", lambda *given: has_rested.wait(60) and make(*given))
    job = page.call("print.make", game=page.game, product="sheets", force=True)["id"]
    rest(page)
    has_rested.set()
    page.server.studio.jobs.get(job).thread.join()
    assert page.ask(f"jobs/{job}/download").startswith(b"%PDF")


def test_a_running_studio_rests_its_games_unasked(shop, serve, monkeypatch):
    has_looked = threading.Event()
    monkeypatch.setattr(running, "_SECONDS_BETWEEN_RESTS", 0.01)
    monkeypatch.setattr(Studio, "rest_unwatched", lambda _: has_looked.set())
    shop.game(), serve()
    assert has_looked.wait(60)
