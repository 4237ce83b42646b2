"""The studio, timed in Chromium: a drag's frames, and how long a change takes to be seen.

    python benchmarks/studio.py

A change is timed from the browser's own event until the browser begins the frame that shows the
engine's new picture. Warm Typst makes the PDF of the same deck after an edit to one card, in the
same run.
"""

import runpy
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from editing import studio_address, typst_seconds
from playwright.sync_api import Browser, Page, sync_playwright
from workloads import generate

EDITS = 15
MS_BETWEEN_CHANGES = 150
DRAG_FRAMES = 180
CARD_WIDTH = 63.5
FOOTER = (10, 83.5)
"""It is drawn last, so it can be seen wherever it is dragged."""

# It fails unless the pixels that were timed are new ones.
_WATCH = """(name) => {
  const canvas = document.querySelector('[data-card] canvas'), context = canvas.getContext('2d');
  const old = (window.pixels ??= canvas.toDataURL());
  window.seen = new Promise((resolve, reject) => addEventListener(name, (event) => {
    setTimeout(reject, 60000, new Error('No picture came.'));
    context.putImageData = async (...given) => {
      delete context.putImageData;
      context.putImageData(...given);
      do await new Promise(requestAnimationFrame); while (getComputedStyle(canvas).opacity < 1);
      const taken = performance.now() - event.timeStamp;
      window.pixels = canvas.toDataURL();
      window.pixels === old ? reject(new Error('The picture did not change.')) : resolve(taken);
    };
  }, { once: true, capture: true }));
}"""
# One move a frame, as a mouse gives. A frame counts only if the handles have moved in it.
_DRAG = """async ([x, y, frames]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const place = () => document.querySelector('.moveable-control-box').getBoundingClientRect().y;
  let [moved, last, start] = [0, place(), await frame()], now = start;
  for (let n = 1; n <= frames; n++) {
    const at = { clientX: x + 20 * Math.sin(n / 9), clientY: y - 20 - 2 * n, ctrlKey: true };
    dispatchEvent(new PointerEvent('pointermove', at));
    now = await frame();
    moved += last !== (last = place());
  }
  return (1000 * moved) / (now - start);
}"""
_STRIP = "[...document.querySelectorAll('[aria-label=\"Hardest cards\"] img')].map((i) => i.src)"
_UNTIL_NEW = f"""async (old) => {{
  while ({_STRIP}.some((each) => old.includes(each))) await new Promise(requestAnimationFrame);
}}"""


class Designer:
    """Works on the Design screen. `checked_at` is when the last whole check was seen to end."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.page: Page = browser.new_page(viewport={"width": 1440, "height": 900})
        self.page.set_default_timeout(600_000)
        self.is_checking, self.checked_at = True, 0.0
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        self.page.goto(url)
        self.page.get_by_role("link", name="Design").click()
        self.settle()

    def _hear(self, news: str | bytes) -> None:
        self.is_checking = '"checking":true' in str(news[:200])
        self.checked_at = time.perf_counter()

    def settle(self) -> None:
        self.page.wait_for_timeout(500)
        while self.is_checking:
            self.page.wait_for_timeout(20)
        self.page.locator("[data-picture=waiting]").first.wait_for(state="detached")
        self.page.wait_for_timeout(500)
        self.page.evaluate("delete window.pixels")

    def at(self, x: float, y: float) -> tuple[float, float]:
        card = self.page.locator("[data-card]").bounding_box()
        assert card
        scale = card["width"] / CARD_WIDTH
        return card["x"] + x * scale, card["y"] + y * scale

    def _seen(self) -> float:
        taken = float(self.page.evaluate("seen"))
        self.page.wait_for_timeout(MS_BETWEEN_CHANGES)
        return taken

    def typed(self) -> float:
        self.page.mouse.dblclick(*self.at(*FOOTER))
        self.settle()
        times = []
        for letter in "abcdefghijklmnopqrstuvwxyz"[:EDITS]:
            self.page.evaluate(_WATCH, "keydown")
            self.page.keyboard.press(letter)
            times.append(self._seen())
        self.page.keyboard.press("Enter")
        self.settle()
        return statistics.median(times)

    def dragged(self) -> tuple[float, float]:
        """The time to the true picture, and the handles' frames a second."""
        (x, y), times = self.at(*FOOTER), []
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.settle()
        for number in range(1, EDITS + 1):
            self.page.evaluate(_WATCH, "pointermove")
            self.page.mouse.move(x, y - 14 * number)
            times.append(self._seen())
        rate = self.page.evaluate(_DRAG, [x, y, DRAG_FRAMES])
        self.page.mouse.up()
        self.settle()
        return statistics.median(times), rate

    def visible_first(self) -> tuple[float, float]:
        """From a nudge until the strip's cards are all new, and until the whole deck is checked."""
        old, start = self.page.evaluate(_STRIP), time.perf_counter()
        self.page.keyboard.press("Shift+ArrowUp")
        self.page.evaluate(_UNTIL_NEW, old)
        strip = time.perf_counter()
        self.settle()
        return 1000 * (strip - start), 1000 * (self.checked_at - start)


def studio_figures(browser: Browser, deck: Path) -> list[float]:
    with studio_address(deck) as url:
        designer = Designer(browser, url)
        figures = [designer.typed(), *designer.dragged(), *designer.visible_first()]
        designer.page.close()
        return figures


def main() -> None:
    runpy.run_path(str(Path(__file__).parents[1] / "studio" / "build_page.py"))["build"]()
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    headings = ["Warm Typst, ms", "Typed, ms", "Dragged, ms", "Frames a second"]
    print(f"| Cards | {' | '.join(headings)} | Visible cards, ms | Whole deck, ms |")
    print("|---" * 7 + "|")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        for cards in map(int, sys.argv[1:] or (200, 2000)):
            typst = 1000 * typst_seconds(generate(Path(scratch, f"typst{cards}"), cards), EDITS)
            figures = [typst, *studio_figures(browser, generate(Path(scratch, str(cards)), cards))]
            print(f"| {cards:,} | {' | '.join(f'{each:,.0f}' for each in figures)} |", flush=True)


if __name__ == "__main__":
    main()
