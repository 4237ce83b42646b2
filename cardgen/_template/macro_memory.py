"""Remembers what imported macros yield, since most draw the same ornament on every card."""

from collections.abc import Hashable
from typing import Any

from jinja2.runtime import Context, Macro

from cardgen._core.sandbox import Sandbox

_MOST_CHARACTERS = 20_000_000


class _NotPlain(Exception):
    pass


class RememberingSandbox(Sandbox):
    """An imported macro cannot see the card, so its arguments settle its result.

    It is known by outliving a render: any other macro is made anew for each card.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.card_reads = 0
        """To be raised by whatever looks at the card behind a macro's back."""
        self._earlier: set[Macro] = set()
        self._current: set[Macro] = set()
        self._results: dict[Hashable, str] = {}
        self._characters = 0

    def start_render(self) -> None:
        self._earlier |= self._current
        self._current = set()
        if self._characters > _MOST_CHARACTERS or len(self._earlier) > 10_000:
            self._earlier, self._results, self._characters = set(), {}, 0

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        key = self._key(function, args, kwargs) if type(function) is Macro else None
        if key is not None and key in self._results:
            return self._results[key]
        reads = self.card_reads
        result = super().call(context, function, *args, **kwargs)
        if key is not None and reads == self.card_reads:
            self._results[key] = result
            self._characters += len(result) + 100
        return result

    def _key(self, macro: Macro, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Hashable | None:
        if macro not in self._earlier:
            self._current.add(macro)
            return None
        named = [(name, value) for name, value in kwargs.items() if not name.endswith("_vars")]
        try:
            return macro, _plain(args), _plain(named)
        except _NotPlain:
            return None


def _plain(value: object) -> Hashable:
    # 7, 007 and '7' are equal, but do not print or act alike.
    if value is None or isinstance(value, str | int | float):
        return type(value).__name__, value, str(value)
    if type(value) is list or type(value) is tuple:
        return type(value).__name__, *map(_plain, value)
    raise _NotPlain
