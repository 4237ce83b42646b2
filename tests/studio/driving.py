"""The studio in a real browser: its server, its tabs, and ways to make the network misbehave."""

import io
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from cardgen._server.running import running_studio
from tests.support import need

STUDIO = Path(__file__).resolve().parents[2] / "studio"
_AXE = STUDIO / "node_modules" / "axe-core" / "axe.min.js"
_DROP = """(files) => {
  const data = new DataTransfer();
  for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
  const event = new DragEvent('drop', {dataTransfer: data, bubbles: true, cancelable: true});
  document.querySelector('main h2').dispatchEvent(event);
}"""
_PICTURES_SHOWN = """() => [...document.querySelectorAll('[data-picture]')].every((holder) => {
  const {top, bottom, width} = holder.getBoundingClientRect();
  return !width || bottom < 0 || top > innerHeight || holder.dataset.picture === 'shown';
})"""


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    need(found, f"{names[0]} is not installed")
    return found


def chromium_path():
    return program("chromium", "chromium-browser", "google-chrome")


class Studio:
    """On leaving, it fails if a page threw an error or asked any other server for something."""

    def __init__(self, browser, game, size=(1280, 800), **options):
        viewport = {"width": size[0], "height": size[1]}
        options.setdefault("locale", "en-GB")  # The region chooses the paper.
        self.context = browser.new_context(viewport=viewport, **options)
        self._game, self._serving, self.strays = game, ExitStack(), []
        self.server = self._serving.enter_context(running_studio(game))
        self._origin = f"http://127.0.0.1:{self.server.server_port}/"
        self.page = self.new_tab()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        with self._serving:
            self.context.close()
        assert not self.strays, self.strays

    def new_tab(self, address=None):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.strays.append(error.stack))
        page.on("request", self._note_stray)
        page.on("dialog", lambda dialog: dialog.accept())
        if address:
            page.goto(address)
        return page

    def _note_stray(self, request):
        if not request.url.startswith((self._origin, "data:", "blob:")):
            self.strays.append(request.url)

    def show(self, screen=""):
        """As in "print" or "cards?deck=items"."""
        game = self.server.studio.first
        self.page.goto(self.server.url + (f"#/{game}/{screen}" if screen and game else ""))
        if game:
            self.saved()

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def choose(self, label, choice):
        self.page.get_by_role("combobox", name=label, exact=True).click()
        self.page.locator(".floating").get_by_role("option", name=choice, exact=True).click()

    def drop(self, files):
        """On Home. `files` has the bytes of each, by its name."""
        self.page.evaluate(_DROP, [[name, list(data)] for name, data in files.items()])

    @property
    def status(self):
        return self.page.get_by_role("status", name="Saving")

    def saved(self):
        """Waits until every edit is in the files."""
        expect(self.status).to_have_text("Saved")

    def pictures_shown(self):
        self.page.wait_for_function(_PICTURES_SHOWN)

    def screenshot(self, path):
        self.pictures_shown()
        self.page.screenshot(path=path, animations="disabled")

    def colour_of(self, element):
        """At its middle, as it is on the screen."""
        self.pictures_shown()
        with Image.open(io.BytesIO(element.screenshot())) as image:
            return image.convert("RGB").getpixel((image.width // 2, image.height // 2))

    @contextmanager
    def held(self, call):
        """Those calls wait until the block ends. Gives the list of those that are waiting."""
        routes, is_holding = [], True
        self.page.route(
            f"**/call/{call}", lambda r: routes.append(r) if is_holding else r.fallback()
        )
        yield routes
        is_holding = False
        for route in routes:
            route.fallback()

    def lose_reply(self, call):
        """The next such call reaches the server, but the page never hears of it."""
        self.page.route(f"**/call/{call}", lambda route: (route.fetch(), route.abort()), times=1)

    @contextmanager
    def stopped(self):
        """The server stops, and at the block's end starts again on the same port."""
        self._serving.close()
        yield
        again = running_studio(self._game, port=self.server.server_port)
        self.server = self._serving.enter_context(again)

    def check_accessible(self):
        """No serious finding of axe, in light or in dark."""
        self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            serious = [
                (scheme, each["id"], node["html"], node["failureSummary"])
                for each in found
                for node in each["nodes"]
                if each["impact"] in ("serious", "critical")
            ]
            assert not serious, "\n".join(map(str, serious))
