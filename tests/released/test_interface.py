from tests.released.interface import offered, promised


def test_all_that_was_promised_is_still_there():
    assert sorted(set(promised()) - set(offered())) == []


def test_nothing_becomes_public_unnoticed():
    """If it is meant to, run: python -m tests.released.interface"""
    assert sorted(set(offered()) - set(promised())) == []
