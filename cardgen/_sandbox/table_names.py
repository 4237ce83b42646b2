"""What the designer calls a table. It does not know that itself, so it is searched for."""

from collections import deque
from collections.abc import Mapping

from cardgen._model.game import Card


def name_of_table(table: object, scope: Mapping[str, object]) -> str | None:
    """The shortest way to it from the names in `scope`, such as params.cargo_icons."""
    waiting, seen = deque(scope.items()), set[int]()
    while waiting:
        path, value = waiting.popleft()
        if value is table:
            return path
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, list):
            waiting.extend((f"{path}[{index}]", item) for index, item in enumerate(value))
        elif isinstance(value, dict | Card):
            held = value.fields if isinstance(value, Card) else value
            waiting.extend((path + _step(key), item) for key, item in held.items())
    return None


def _step(key: object) -> str:
    return f".{key}" if str(key).isidentifier() else f"[{key!r}]"
