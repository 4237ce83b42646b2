"""cardgen pull, against a stand-in for Google on this machine."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cardgen._data.download import GOOGLE, SERVER_VARIABLE, may_follow
from cardgen._data.sheet_links import parse_link
from tests.data.samples import CARDS, as_csv, printed, read, said, write_table

LINK = "https://docs.google.com/spreadsheets/d/KEY/edit?gid=1#gid=7"
CSV, HTML = {"Content-Type": "text/csv"}, {"Content-Type": "text/html; charset=utf-8"}
GOOD = (200, CSV, as_csv().encode())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.replies.pop(0)
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def google(shop, monkeypatch):
    shop.write("game.yaml", f"format: 1\ndecks:\n  all:\n    cards: {LINK}")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies = [], []
        monkeypatch.setenv(SERVER_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_only_pull_goes_online(shop, google):
    assert said(shop.load(force=True)) == [("not-pulled", 4)]
    assert "cardgen pull" in shop.run("pdf", LINK, status=2).stderr
    google.replies = [(307, {"Location": "/file"}, b""), GOOD]
    shop.run("pull")
    assert printed(shop.load()) == CARDS
    assert google.asked == ["/spreadsheets/d/KEY/export?format=csv&gid=7", "/file"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((200, HTML, b"Sign in"), "private"),
        ((200, CSV, b"\n<!DOCTYPE html><html>Sign in"), "private"),
        ((401, HTML, b""), "private"),
        ((404, HTML, b""), "no such sheet"),
        ((500, HTML, b""), "HTTP 500"),
        ((200, CSV, b""), "no cards"),
        ((200, {**CSV, "Content-Length": 999}, b"name\nA\n"), "broke off"),
    ],
)
def test_a_failed_fetch_keeps_the_good_file(shop, google, reply, cause):
    google.replies = [GOOD, reply]
    shop.run("pull")
    refusal = shop.run("pull", status=1).stderr
    assert cause in refusal and "game.yaml:4" in refusal
    assert [path.read_bytes() for path in (shop.folder / "sheets").iterdir()] == [GOOD[2]]


def test_a_link_can_be_pulled_into_any_file(shop, google):
    google.replies = [(200, {}, write_table(shop.folder / "source.xlsx").read_bytes())]
    shop.run("pull", LINK, "-o", "all.xlsx")
    assert printed(read(shop.folder / "all.xlsx")) == CARDS
    assert google.asked == ["/spreadsheets/d/KEY/export?format=xlsx"]


def test_other_links_are_not_fetched(shop, google):
    link = f"http://127.0.0.1:{google.server_port}/spreadsheets/d/KEY"
    shop.write("game.yaml", f"format: 1\ndecks: {{all: {{cards: '{link}'}}}}")
    assert "bad-link" in shop.run("pull", status=1).stderr
    assert google.asked == []


def test_a_copy_is_never_written_outside_the_game(shop, google, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    try:
        (shop.folder / "sheets").symlink_to(elsewhere)
    except OSError:
        pytest.skip("links cannot be made here")
    assert "outside-game" in shop.run("pull", status=1).stderr
    assert (google.asked, list(elsewhere.iterdir())) == ([], [])


def test_addresses_are_judged_as_text():
    published = parse_link(f"{GOOGLE}/spreadsheets/d/e/2PACX-1/pubhtml?gid=3")
    assert published.export_path("csv").endswith("/e/2PACX-1/pub?output=csv&gid=3&single=true")
    assert may_follow("https://doc-1.googleusercontent.com/x", GOOGLE)
    assert not may_follow("https://googleusercontent.com.invalid/x", GOOGLE)
    assert not may_follow("http://doc-1.googleusercontent.com/x", GOOGLE)


@pytest.mark.parametrize(
    "link",
    [
        "https://docs.google.com/a/studio.example/spreadsheets/d/KEY/edit#gid=7",
        "https://docs.google.com/a/studio.example/spreadsheets/u/1/d/KEY/htmlview?gid=7",
        "https://docs.google.com/u/0/spreadsheets/d/KEY?gid=7",
        "https://docs.google.com/a/studio.example/spreadsheet/ccc?hl=en&key=KEY&gid=7",
        "https://drive.google.com/open?id=KEY#gid=7",
        "docs.google.com/spreadsheets/d/KEY/edit#gid=7",
    ],
)
def test_every_form_of_link_asks_for_the_same_sheet(shop, google, link):
    shop.write("game.yaml", f"format: 1\ndecks: {{all: {{cards: '{link}'}}}}")
    google.replies = [GOOD]
    shop.run("pull")
    assert printed(shop.load()) == CARDS
    assert google.asked == ["/spreadsheets/d/KEY/export?format=csv&gid=7"]
