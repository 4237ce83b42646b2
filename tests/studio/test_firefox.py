"""One short task in Firefox, over WebDriver BiDi. Playwright drives only a build of its own."""

import json
import re
import subprocess

import pytest
from websockets.sync.client import connect

from cardgen._server.running import running_studio
from tests.studio.driving import program
from tests.studio.herd import column, write_herd

_WAIT = """new Promise((found, fail) => {
  setTimeout(() => fail(Error('Not found')), 30000);
  setInterval(() => {
    const element = [...document.querySelectorAll(%s)].find((it) => it.textContent.includes(%s));
    if (element) found(element);
  }, 50);
})"""


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def find(self, selector, text=""):
        expression, tab = _WAIT % (json.dumps(selector), json.dumps(text)), {"context": self.tab}
        found = self.send("script.evaluate", expression=expression, target=tab, awaitPromise=True)
        assert found["type"] == "success", f"There is no {selector} with {text!r}."
        return found["result"]

    def click(self, selector, text=""):
        origin = {"type": "element", "element": {"sharedId": self.find(selector, text)["sharedId"]}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def type(self, text):
        self._act("key", [{"type": t, "value": key} for key in text for t in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])


@pytest.fixture
def firefox(request, tmp_path_factory):
    command = [program("firefox", "firefox-esr"), "--headless", "--remote-debugging-port", "0"]
    command += ["--no-remote", "--profile", tmp_path_factory.mktemp("firefox")]
    request.getfixturevalue("bundled_page")
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            printed = (re.search(r"ws://127\.0\.0\.1:\d+", line) for line in process.stderr)
            with connect(f"{next(filter(None, printed))[0]}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_card_is_edited_and_drawn_again(shop, firefox):
    write_herd(shop)
    with running_studio(shop.folder) as server:
        firefox.send("browsingContext.navigate", context=firefox.tab, url=server.url)
        firefox.click("[data-card]:has(img)", "Ox1")
        old = firefox.find("aside img")["value"]["attributes"]["src"]
        firefox.click("[data-field=text] [role=textbox]")
        firefox.type(" baa")
        firefox.click("[aria-label=Bold]")
        firefox.find(f"aside img[alt^=Front]:not([src='{old}'])")
        firefox.find("[aria-label=Saving]", "Saved")
        assert column(shop, "text") == ["Moo", "Moo **baa**", "Moo"]
