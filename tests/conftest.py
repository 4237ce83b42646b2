import pytest

from tests.support import Workshop


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """An empty working folder, with helpers to write a game into it and run cardgen on it."""
    monkeypatch.chdir(tmp_path)
    return Workshop(tmp_path)
