"""Where the `cardgen` program starts."""

import atexit
import gc
import os
import sys


def main() -> None:
    # A build makes millions of small objects and hardly a cycle. At Python's usual pace, looking
    # for cycles would take a quarter of the time.
    gc.set_threshold(500_000, 10, 10)
    atexit.register(_leave_at_once)  # It is the first, so it runs last.
    from cardgen._cli import main as run

    is_done = False
    try:
        run()
    except SystemExit as end:
        is_done = not end.code
        raise
    finally:
        gc.freeze()  # Nor is there any point in a last look on the way out.
        # A game's own Python may have left files open, for the interpreter to close.
        if not is_done or "cardgen.playtest" in sys.modules:
            atexit.unregister(_leave_at_once)


def _leave_at_once() -> None:
    """Without freeing every object in turn."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
