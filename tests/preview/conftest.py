from contextlib import ExitStack

import pytest

import cardgen
from cardgen._server.running import running_preview


@pytest.fixture
def serve(shop):
    """Starts a preview of the game in the working folder."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            running_preview(lambda: cardgen.load(shop.folder, force=True))
        )
