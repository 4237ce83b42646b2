import pytest

from tests.released.interface import offered, promised
from tests.released.json_keys import json_keys

KEYS = {line for line in promised() if line.startswith("json ")}


def test_all_that_was_promised_is_still_there():
    assert sorted(set(promised()) - KEYS - offered()) == []


def test_nothing_becomes_public_unnoticed():
    """If it is meant to, run: python -m tests.released.interface"""
    assert sorted(offered() - set(promised())) == []


@pytest.mark.slow
def test_the_keys_of_json_are_just_those_that_were_promised():
    """A new one is recorded by the same command."""
    assert set(json_keys()) == KEYS
