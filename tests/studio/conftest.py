from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.studio.driving import Studio, chromium_path

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright, request):
    path = chromium_path()
    request.getfixturevalue("bundled_page")
    return playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_studio(shop, chromium):
    """`open_studio(game, "cards?deck=items")` serves a game, or None, and shows that screen."""
    with ExitStack() as stack:

        def open_studio(game=shop.folder, screen="", **options):
            studio = stack.enter_context(Studio(chromium, game, **options))
            studio.show(screen)
            return studio

        yield open_studio
