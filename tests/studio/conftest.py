import runpy
import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.studio.driving import STUDIO, Studio
from tests.support import need

expect.set_options(timeout=30_000)


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    need(found, f"{names[0]} is not installed")
    return found


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def bundled_page(tmp_path_factory):
    # The workers of one run share this folder's parent.
    with FileLock(tmp_path_factory.getbasetemp().parent / f"page-{STUDIO.stat().st_ino}.lock"):
        runpy.run_path(str(STUDIO / "build_page.py"))["build"]()


@pytest.fixture(scope="session")
def chromium(playwright, request):
    path = program("chromium", "chromium-browser", "google-chrome")
    request.getfixturevalue("bundled_page")
    return playwright.chromium.launch(executable_path=path)


@pytest.fixture
def firefox(playwright, request):
    path = program("firefox", "firefox-esr")
    request.getfixturevalue("bundled_page")
    # This channel drives an ordinary Firefox, where the default needs Playwright's own build.
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as browser:
        yield browser


@pytest.fixture
def open_studio(shop, request):
    """`open_studio(game, "cards?deck=items")` serves a game, or None, and shows that screen."""
    with ExitStack() as stack:

        def open_studio(game=shop.folder, screen="", browser="chromium", **options):
            studio = stack.enter_context(Studio(request.getfixturevalue(browser), game, **options))
            studio.show(screen)
            return studio

        yield open_studio
