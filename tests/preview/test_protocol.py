"""The studio's server, asked as its page asks it."""

import io
import json
import re
import socket
import threading
import zipfile
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from cardgen._files.staging import Staging, staged
from cardgen._server import routes
from cardgen._server.protocol import all_calls
from cardgen._server.typescript import typescript
from cardgen._studio import uploads
from cardgen._studio.jobs import JobResult
from cardgen._studio.live.open_game import OpenGame
from tests.editing import files


class Page:
    def __init__(self, server):
        self.server, self.game = server, server.studio.first

    def ask(self, name, body=None, status=200):
        with closing(HTTPConnection("127.0.0.1", self.server.server_port, timeout=60)) as http:
            method, path = "GET" if body is None else "POST", f"/{self.server.token}/{name}"
            http.request(method, path, body, {"Content-Type": "application/json"})
            reply = http.getresponse()
            self.headers, body = reply.headers, reply.read()
        assert reply.status == status, body
        return body

    def call(self, name, status=200, **request):
        return json.loads(self.ask(f"call/{name}", json.dumps(request), status))

    def edit(self, id, status=200, **change):
        return self.call("game.edit", status, game=self.game, id=id, what="it", changes=[change])

    def upload(self, data):
        return json.loads(self.ask("uploads?name=a.png", data))["id"]

    def news(self, game=None, **options):
        address = f"ws{self.server.url[4:]}games/{game or self.game}/news"
        return connect(address, proxy=None, **options)


@pytest.fixture
def page(shop, serve):
    shop.game("- {name: One, cost: 1}")
    return Page(serve())


def first_with(tab, part):
    while not (news := json.loads(tab.recv(60))).get(part):
        pass
    return news


def test_many_tabs_hear_of_an_edit_and_a_stale_one_gets_both_values(page):
    change = {"kind": "set_value", "card": "things/One", "path": ["cost"], "old": "1"}
    with ExitStack() as stack:
        tabs = [stack.enter_context(page.news()) for _ in range(8)]
        assert all(json.loads(tab.recv(60))["whole"] for tab in tabs)
        tabs[0].send(json.dumps({"visible": ["things/One"]}))
        revision = page.edit("a", **change, value="2")["revision"]
        for news in (first_with(tab, "cards") for tab in tabs):
            assert news["cards"]["things/One"]["values"]["cost"] == "2"
            assert news["revision"] >= revision and "decks" not in news
    conflict = {"card": "things/One", "path": ["cost"], "yours": "3", "theirs": "2"}
    assert page.edit("b", 409, **change, value="3")["conflicts"] == [conflict]


def test_a_drawn_card_is_an_image_at_any_dpi(page):
    values = [{"path": ["cost"], "value": "5"}]
    face = page.call("card.draw", game=page.game, card="things/One", values=values)
    image = page.ask(f"games/{page.game}/face/{face['front']}?dpi=20&bleed=0")
    assert Image.open(io.BytesIO(image)).size == (50, 70)
    assert "immutable" in page.headers["Cache-Control"]
    page.ask(f"games/{page.game}/face/unknown", status=404)


def test_a_tried_design_is_drawn_in_its_own_size_or_the_decks_and_nothing_is_written(shop, page):
    before, asked = files(shop), {"cards": ["things/One"], "design": "token", "takesTheme": True}
    own, kept = (
        page.call("design.try", game=page.game, **asked, keepsSize=keeps) for keeps in (False, True)
    )
    assert own["width"] == own["height"] and kept["width"] == pytest.approx(63.5)
    image = Image.open(io.BytesIO(page.ask(f"games/{page.game}/face/{own['fronts'][0]}?dpi=20")))
    assert image.width == image.height and files(shop) == before


def test_each_game_has_one_id_and_its_own_history(shop, page):
    shop.write("other/c.csv", "name\nOx")
    other = page.call("game.open", path="other/c.csv")["id"]
    assert page.call("game.open", path=".")["id"] == page.game != other
    page.edit("a", kind="add_cards", deck="things")
    assert "nothing to undo" in page.call("game.undo", 409, game=other, id="b")["error"]
    with page.news(other) as tab, pytest.raises(ConnectionClosed, match="4404"):
        page.server.studio.close_game(other)
        first_with(tab, "nothing")
    assert page.call("game.open", path="other/c.csv")["id"] == other


def test_bad_requests_and_bugs_are_told_apart(page, monkeypatch, caplog):
    assert "$.id" in page.call("game.undo", 400, game=page.game, id=1)["error"]
    assert page.call("game.undo", 404, game="none", id="a")["kind"] == "not-found"
    assert page.call("no.such", 404)["kind"] == "not-found"
    monkeypatch.setattr(OpenGame, "undo", lambda *_: {}["secret"])
    failure = page.call("game.undo", 500, game=page.game, id="a")
    assert failure["kind"] == "bug" and "secret" not in failure["error"]
    page.call("studio.info")
    assert "KeyError: 'secret'" in caplog.text


def test_another_page_cannot_follow_the_news(page):
    with pytest.raises(InvalidStatus, match="403"), page.news(origin="http://other.example"):
        pass


def test_the_page_is_served_under_a_strict_policy_or_is_said_to_be_missing(shop, page, monkeypatch):
    monkeypatch.setattr(routes, "PAGE", shop.folder / "page")
    assert b"has not been built" in page.ask("", status=503)
    shop.write("page/index.html", "Hello"), shop.write("page/assets/a.js", "1")
    assert page.ask("") == b"Hello"
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert page.ask("assets/a.js") and page.headers["Content-Type"].startswith("text/javascript")
    page.ask("../game.yaml", status=404)


def test_an_upload_replaces_nothing_unasked_and_is_undone(shop, page):
    before, add = files(shop), {"kind": "add_file", "file": "art/a.png"}
    page.edit("a", **add, upload=page.upload(b"one"))
    other = page.upload(b"two")
    assert page.edit("b", 409, **add, upload=other)["kind"] == "conflict"
    assert Path("art/a.png").read_bytes() == b"one"
    page.edit("c", **add, upload=other, replace=True)
    assert Path("art/a.png").read_bytes() == b"two"
    page.call("game.undo", game=page.game, id="d"), page.call("game.undo", game=page.game, id="e")
    assert files(shop) == before


def test_an_upload_stays_in_the_game_and_within_the_limit(shop, page, monkeypatch):
    before, upload = files(shop), page.upload(b"one")
    beside = shop.folder.parent / "a.png"
    unportable = ("a?.png", "nul.png", "aux.front.png", "com1 .png")
    for name in ("../a.png", str(beside), "rules.py", ".git/a.png", *unportable, ""):
        page.edit(name, 409, kind="add_file", file=name, upload=upload)
    assert files(shop) == before and not beside.exists()
    monkeypatch.setattr(uploads, "LARGEST_UPLOAD", 2**20)
    assert b"larger than 1 MB" in page.ask("uploads?name=a.png", bytes(2**20 + 1), 409)


def test_a_job_shows_progress_and_is_downloaded_or_cancelled(page):
    jobs, reached, may_go = page.server.studio.jobs, threading.Semaphore(0), threading.Event()

    def work(folder, progress):
        progress("Counting", 1, 2)
        reached.release()
        may_go.wait(60)
        progress("Counting", 2, 2)
        (folder / "a.txt").write_text("done")
        return JobResult(folder)

    kept, dropped = (jobs.start("Count", work).id for _ in range(2))
    assert reached.acquire(timeout=60) and reached.acquire(timeout=60)
    state = page.call("job.state", job=kept)
    assert (state["status"], state["task"], state["done"]) == ("running", "Counting", 1)
    page.call("job.cancel", job=dropped)
    may_go.set()
    for job in jobs.all():
        job.thread.join()
    assert [job["status"] for job in page.call("job.list")["jobs"]] == ["done", "cancelled"]
    assert zipfile.ZipFile(io.BytesIO(page.ask(f"jobs/{kept}/download"))).read("a.txt") == b"done"
    page.ask(f"jobs/{dropped}/download", status=404)


def test_the_page_can_quit_the_command(shop, monkeypatch):
    def visit(url):
        with closing(HTTPConnection(url.split("/")[2], timeout=60)) as http:
            path = f"/{url.split('/')[3]}/call/studio.quit"
            http.request("POST", path, "{}", {"Content-Type": "application/json"})
            assert http.getresponse().status == 200

    monkeypatch.setattr("webbrowser.open", visit)
    assert "The studio is at" in shop.run("studio", "--port", 0).output


def test_a_busy_port_gets_a_plain_message(shop):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = shop.run("studio", "--no-open", "--port", busy.getsockname()[1], status=2)
    assert "another program has it" in result.output


def test_the_pages_types_cover_every_call():
    types = typescript()
    assert set(re.findall(r'^  "(.+)": \{ request', types, re.MULTILINE)) == set(all_calls())
    assert '  kind: "add_cards";\n  deck: string;\n  below?: string | null;\n' in types
    assert "  filesRevision: number;\n  checking: boolean;\n  summary?: GameSummary;\n" in types


def test_a_failure_is_told_in_the_studios_words(page, monkeypatch):
    def held_open(_staging):
        raise PermissionError(13, "Permission denied")

    def work(folder, _progress):
        with staged(folder):
            return JobResult()

    monkeypatch.setattr(Staging, "commit", held_open)
    refusal = page.edit("a", 409, kind="set_setting", path=["title"], value="Owls")
    jobs = page.server.studio.jobs
    (job := jobs.get(jobs.start("Work", work).id)).thread.join()
    for words in (refusal["error"], job.state.message):
        assert words.endswith("open elsewhere, or check the disk's space.")
