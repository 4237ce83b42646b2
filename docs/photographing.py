"""Taking the manual's pictures of the studio."""

import io
import os
import runpy
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Locator, expect, sync_playwright

from tests.studio.driving import STUDIO, Studio, chromium_path

PINK = "#f0148c"
_PATIENCE = 120_000


@contextmanager
def chromium() -> Iterator[Browser]:
    """The studio's page is built afresh, and your own settings and imports stay out of it."""
    runpy.run_path(str(STUDIO / "build_page.py"))["build"]()
    expect.set_options(timeout=_PATIENCE)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["CARDGEN_CONFIG_DIR"] = str(Path(folder, "settings"))
        os.environ["CARDGEN_CACHE_DIR"] = str(Path(folder, "cache"))
        yield playwright.chromium.launch(executable_path=chromium_path())


def box_of(thing: Locator) -> tuple[float, float, float, float]:
    box = thing.bounding_box()
    assert box, f"{thing} is not on the screen"
    return box["x"], box["y"], box["width"], box["height"]


def photograph(studio: Studio, *ringed: Locator, height: int | None = None) -> Image.Image:
    """The window's top `height` pixels, with a ring round each thing to click."""
    page = studio.page
    page.set_default_timeout(_PATIENCE)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1500)  # Pictures that are out of date still count as shown.
    studio.pictures_shown()
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    for each in ringed:
        x, y, width, tall = box_of(each)
        ring = (x - 5, y - 5, x + width + 4, y + tall + 4)
        ImageDraw.Draw(picture).rounded_rectangle(ring, 10, outline=PINK, width=3)
    return picture.crop((0, 0, picture.width, height or picture.height))
