import pytest

from cardgen._workers import pool


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    """These games are too small to gain from workers, and test_coverage.py must see all reading."""
    monkeypatch.setattr(pool, "usable_cores", lambda: 1)
