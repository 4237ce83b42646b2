"""From saving a one-card edit to having that card's new 300 dpi image from a running preview,
beside a warm Typst compiler making its PDF after the same edit.

    python benchmarks/edit_loop.py
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from typst_deck import compiler
from workloads import edit_one_card, generate

EDITS = 11


class Page:
    """Asks the preview what the page in a browser asks it."""

    def __init__(self, url: str) -> None:
        self._url = urlsplit(url)
        self._connection = HTTPConnection(self._url.netloc)
        self.revision = 0

    def get(self, name: str) -> bytes:
        self._connection.request("GET", self._url.path + name)
        return self._connection.getresponse().read()

    def news(self) -> Any:
        state = json.loads(self.get(f"state?after={self.revision}"))
        self.revision = state["revision"]
        return state

    def picture_of(self, card: Any) -> bytes:
        return self.get(f"face/{card['front']}?dpi=300")


def cardgen_times(deck: Path) -> float:
    """Seconds until the new image, which comes with the whole game checked again."""
    command = [sys.executable, "-m", "cardgen", "preview", str(deck), "--no-open"]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            page = Page(process.stdout.readline().split()[-1])
            old = page.picture_of(page.news()["cards"][99])
            for number in range(EDITS):
                start = time.perf_counter()
                edit_one_card(deck, number)
                new = page.picture_of(page.news()["cards"][99])
                times.append(time.perf_counter() - start)
                assert new != old
                old = new
                time.sleep(0.5)
        finally:
            process.terminate()
    return statistics.median(times)


def typst_time(deck: Path) -> float:
    warm, times = compiler(deck, "pdf"), []
    warm.compile(format="pdf")
    for number in range(EDITS):
        start = time.perf_counter()
        edit_one_card(deck, EDITS + number)
        warm.compile(format="pdf")
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main() -> None:
    print("| Cards | New image, ms | Warm Typst, ms | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for cards in (200, 2000):
            deck = generate(Path(scratch, str(cards)), cards)
            ours, typst = cardgen_times(deck), typst_time(deck)
            print(f"| {cards:,} | {ours * 1e3:.0f} | {typst * 1e3:.0f} | **{ours / typst:.2f}** |")


if __name__ == "__main__":
    main()
