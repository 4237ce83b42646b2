import json
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest


def request(server, path, headers=None, body=None):
    with closing(HTTPConnection("127.0.0.1", server.server_port, timeout=30)) as connection:
        sent = {"Content-Type": "application/json", **(headers or {})}
        connection.request(
            "POST" if body else "GET",
            path.replace("TOKEN", server.token),
            body and json.dumps(body),
            sent,
        )
        response = connection.getresponse()
        return response.status, response.read()


@pytest.fixture
def server(shop, serve):
    shop.game()
    return serve()


def test_it_listens_on_loopback_and_answers_its_own_page(server):
    assert server.url.startswith("http://127.0.0.1:")
    assert (
        request(server, "/TOKEN/state", {"Origin": f"http://127.0.0.1:{server.server_port}"})[0]
        == 200
    )


@pytest.mark.parametrize(
    ("start", "headers"),
    [
        ("", {}),
        ("/wrong", {}),
        ("/TOKEN", {"Host": "other.example"}),
        ("/TOKEN", {"Origin": "http://other.example"}),
        ("/TOKEN", {"Origin": "null"}),
        ("/TOKEN", {"Origin": "http://127.0.0.1:1"}),
    ],
)
def test_other_pages_can_neither_read_nor_write(server, start, headers):
    (card,) = json.loads(request(server, "/TOKEN/state")[1])["cards"]
    status, body = request(server, f"{start}/state", headers)
    assert status == 403 and server.token.encode() not in body
    assert request(server, f"{start}/remove", headers, card)[0] == 403
    assert "One" in Path("cards.yaml").read_text()


@pytest.mark.parametrize(
    "name",
    [
        "game.yaml",
        "../macros.xml.j2",
        "..%2Fmacros.xml.j2",
        "face/../x",
        "changes.html.j2",
        "sheet/9",
        "sheet/x",
    ],
)
def test_no_address_names_a_file(server, name):
    assert request(server, f"/TOKEN/{name}")[0] == 404


@pytest.mark.parametrize(
    "body",
    [
        [1],
        {"values": [1]},
        {"key": 1},
        {"key": "things/One", "values": {"name": 1}},
        {"key": "none"},
    ],
)
def test_a_malformed_edit_is_refused(server, body):
    assert request(server, "/TOKEN/save", body=body)[0] == 409


def test_the_command_prints_an_address_that_works(shop):
    from urllib.request import ProxyHandler, build_opener

    shop.game()
    command = [sys.executable, "-m", "cardgen", "preview", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            with build_opener(ProxyHandler({})).open(f"{url}state") as page:
                assert b"things/One" in page.read()
        finally:
            process.terminate()


def test_its_pdf_takes_the_options_of_the_command(shop, serve):
    shop.game("- name: One\n- name: Two")
    server = serve()
    status, served = request(server, "/TOKEN/cards.pdf?paper=a5&bleed=6&only=card.name=='Two'")
    shop.run("pdf", "-o", "out.pdf", "--paper", "a5", "--bleed", 6, "--only", "card.name=='Two'")
    assert status == 200 and served == Path("out.pdf").read_bytes()
    for query, words in (("gap=wide", b"is not a length"), ("output=x.pdf", b"no option output")):
        status, body = request(server, f"/TOKEN/cards.pdf?{query}")
        assert status == 409 and words in body
