import os
import runpy

import pytest
from filelock import FileLock

from tests.support import ROOT, Workshop

# A test's other processes must run this clone too, and not a cardgen that is installed. An image
# notes which installation drew it, so their files would differ though their pixels do not.
os.environ["PYTHONPATH"] = str(ROOT)


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """An empty working folder, with helpers to write a game into it and run cardgen on it."""
    monkeypatch.chdir(tmp_path)
    return Workshop(tmp_path)


@pytest.fixture(scope="session")
def bundled_page(tmp_path_factory):
    studio = ROOT / "studio"
    # The workers of one run share this folder's parent.
    with FileLock(tmp_path_factory.getbasetemp().parent / f"page-{studio.stat().st_ino}.lock"):
        runpy.run_path(str(studio / "build_page.py"))["build"]()


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """No test sees the user's cache, or another test's."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def own_config(tmp_path_factory, monkeypatch):
    """No test sees the user's saved printers, or another test's."""
    folder = tmp_path_factory.mktemp("config")
    monkeypatch.setenv("CARDGEN_CONFIG_DIR", str(folder))
    return folder


@pytest.fixture
def open_game(shop):
    """Opens the game in the working folder afresh, as the studio does but with no server."""
    from cardgen._app.requests import Loader
    from cardgen._studio.studio import Studio

    studio = Studio()

    def opened(name=".", **options):
        for id in studio.games:
            studio.close_game(id)
        return studio.open(name, Loader.of(**options))

    yield opened
    studio.close()
