"""resvg, in a worker: nothing else can stop it once it has started on a drawing."""

from typing import Any

from cardgen._workers.errors import WorkerDied
from cardgen._workers.pool import call_within


def draw(options: dict[str, Any], seconds: float) -> bytes | str | None:
    """A PNG, or resvg's complaint, or None if it ran out of time or memory."""
    try:
        return call_within(seconds, _png, options)
    except ValueError as error:
        return str(error)
    except WorkerDied:
        return None


def _png(options: dict[str, Any]) -> bytes:
    import resvg_py

    return resvg_py.svg_to_bytes(**options)
