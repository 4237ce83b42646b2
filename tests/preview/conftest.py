from contextlib import ExitStack

import pytest

from cardgen._server.running import running_studio


@pytest.fixture
def serve(shop):
    """Starts a studio on the game in the working folder."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(running_studio(shop.folder))
