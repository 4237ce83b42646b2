"""From a change to one card to that card's new 300 dpi image from a running studio, beside a warm
Typst compiler making its PDF after the same edit. The change is typed, dragged, or saved elsewhere.

    python benchmarks/edit_loop.py
"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from editing import studio_address, typst_seconds
from websockets.sync.client import ClientConnection, connect
from workloads import edit_one_card, generate

EDITS = 11
SECONDS_BETWEEN_KEYS = 0.15
LAYOUT = "card.xml.j2"


class Page:
    """Asks the studio what the page in a browser asks it."""

    def __init__(self, url: str, deck: Path) -> None:
        self._url, self._deck = urlsplit(url), deck
        self._saving = ThreadPoolExecutor(1)
        self.game = self.call("studio.info")["first"]
        self.news: ClientConnection
        self.state: dict[str, Any] = {"checking": True, "faces": {}, "cards": {}}

    def ask(self, name: str, body: object = None) -> bytes:
        with closing(HTTPConnection(self._url.netloc)) as connection:
            sent = None if body is None else json.dumps(body).encode()
            headers = {"Content-Type": "application/json"}
            connection.request("POST" if sent else "GET", self._url.path + name, sent, headers)
            reply = connection.getresponse()
            assert reply.status == 200, reply.read()
            return reply.read()

    def call(self, name: str, **request: object) -> Any:
        return json.loads(self.ask(f"call/{name}", request))

    def follow(self, until: Callable[[], object]) -> None:
        while not until():
            news = json.loads(self.news.recv())
            merged = {part: self.state[part] | news.get(part, {}) for part in ("faces", "cards")}
            self.state |= news | merged

    def settle(self) -> None:
        revision = self._saving.submit(self._save, []).result()["revision"]
        self.follow(
            lambda: self.state.get("revision", 0) >= revision and not self.state["checking"]
        )
        time.sleep(0.5)

    def typed(self, number: int) -> bytes:
        key = self.state["order"][99]
        old = f"Typed {number - 1}" if number else self.state["cards"][key]["values"]["footer"]
        value = {"path": ["footer"], "value": f"Typed {number}"}
        return self._draw({"kind": "set_value", "card": key, "old": old, **value}, values=[value])

    def dragged(self, number: int) -> bytes:
        old = (self._deck / LAYOUT).read_text("utf-8")
        text = old.replace("</card>", f'<box x="{number}" width="1" height="1" fill="red"/></card>')
        change = {"kind": "write_text", "file": LAYOUT, "old": old, "text": text}
        return self._draw(change, changes=[change])

    def saved(self, number: int) -> bytes:
        old = self.state["faces"][key := self.state["order"][99]]
        edit_one_card(self._deck, number)
        self.follow(lambda: self.state["faces"][key] != old)
        return self._picture(self.state["faces"][key])

    def _draw(self, change: object, **draft: object) -> bytes:
        """The change is saved as well, while the next one is drawn."""
        face = self.call(
            "card.draw", game=self.game, card=self.state["order"][99], dpi=300, **draft
        )
        picture = self._picture(face)
        self._saving.submit(self._save, [change])
        return picture

    def _save(self, changes: list[object]) -> Any:
        return self.call("game.edit", game=self.game, id=str(time.time()), what="", changes=changes)

    def _picture(self, face: Any) -> bytes:
        return self.ask(f"games/{self.game}/face/{face['front']}?dpi=300")


def cardgen_times(deck: Path) -> list[float]:
    with studio_address(deck) as url:
        page = Page(url, deck)
        address = f"ws{url.removeprefix('http')}games/{page.game}/news"
        with connect(address, max_size=None, max_queue=None, proxy=None) as page.news:
            return [_median(page, change) for change in (page.saved, page.typed, page.dragged)]


def _median(page: Page, change: Callable[[int], bytes]) -> float:
    page.settle()
    times, pictures = [], set()
    for number in range(EDITS):
        start = time.perf_counter()
        pictures.add(change(number))
        times.append(time.perf_counter() - start)
        time.sleep(0.5 if change == page.saved else SECONDS_BETWEEN_KEYS)
    assert len(pictures) == EDITS
    return statistics.median(times)


def main() -> None:
    print("| Cards | Saved elsewhere, ms | Typed, ms | Dragged, ms | Warm Typst, ms |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for cards in (200, 2000):
            typst = typst_seconds(generate(Path(scratch, f"typst{cards}"), cards), EDITS)
            times = [*cardgen_times(generate(Path(scratch, str(cards)), cards)), typst]
            print(f"| {cards:,} | {' | '.join(f'{each * 1e3:.0f}' for each in times)} |")


if __name__ == "__main__":
    main()
