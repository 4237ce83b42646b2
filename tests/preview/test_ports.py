"""A restart has the port that the browser kept its unsaved edits for."""

import socket

import pytest

from cardgen._server import ports
from cardgen._studio import memory


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "_file", lambda: tmp_path / "studio.json")
    listeners = []

    def started(game):
        listener, warning = ports.listen(None, game)
        listeners.append(listener)
        return listener, listener.getsockname()[1], warning

    with socket.create_server(("127.0.0.1", 0)) as other_program:
        monkeypatch.setattr(ports, "_USUAL_PORT", other_program.getsockname()[1])
        yield started
    for listener in listeners:
        listener.close()


def test_each_studio_comes_back_on_its_port_though_the_usual_one_is_taken(start):
    (fox, fox_port, _), (owl, owl_port, _) = start("fox"), start("owl")
    with socket.create_connection(("127.0.0.1", fox_port)):
        fox.accept()[0].close()  # Which leaves the port in TIME_WAIT.
    fox.close(), owl.close()
    assert start("fox")[1:] == (fox_port, None)
    assert start("")[1:] == (owl_port, None)


def test_a_start_that_cannot_have_its_port_says_how_to_get_the_edits(start):
    _, port, _ = start("fox")
    _, other, warning = start("fox")
    assert other != port and f"--port {port}" in warning
