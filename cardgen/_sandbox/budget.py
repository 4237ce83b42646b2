"""The work and output that one template or expression may use. Jinja's sandbox counts neither."""

import threading
from collections.abc import Iterable, Iterator
from typing import TypeVar

from cardgen._core import limits
from cardgen._core.values import Decimal, Int
from cardgen._model.game import Deck

T = TypeVar("T")
_HINT = "Look for a loop, a macro or a multiplication that runs away."
_CHARACTERS_A_STEP = 100
NUMBERS = frozenset((int, float, bool, Int, Decimal))
"""For a quick look at a value's exact type."""
_HOLDERS = (list, tuple, dict)
_COUNTED = (range, Deck)


class Budget(threading.local):
    steps = 0
    written = 0

    def reset(self) -> None:
        self.steps = self.written = 0

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise limits.over_limit("steps of work", limits.TEMPLATE_STEPS, _HINT)

    def write(self, characters: int) -> None:
        self.written += characters
        if self.written > limits.TEMPLATE_OUTPUT:
            self.allow(self.written)

    def allow(self, size: int) -> None:
        """Refuse a value of this size before it is made."""
        if size > limits.TEMPLATE_OUTPUT:
            raise limits.over_limit("characters of output", limits.TEMPLATE_OUTPUT, _HINT)

    def weigh(self, value: object, depth: int = 0) -> int:
        """Charge for a value and all that it holds, and return its rough printed size."""
        if isinstance(value, _HOLDERS):
            if depth > limits.NESTING:
                raise limits.over_limit("lists inside each other", limits.NESTING, _HINT)
            items = [*value, *value.values()] if isinstance(value, dict) else value
            size, steps = len(items), len(value) // 4 + 1
            # Nearly all are numbers and short words, which are not worth a call each.
            for item in items:
                if type(item) in NUMBERS:
                    size += 1
                elif isinstance(item, str) and len(item) < _CHARACTERS_A_STEP:
                    size += len(item)
                else:
                    size += self.weigh(item, depth + 1)
        elif isinstance(value, str):
            size = len(value)
            steps = size // _CHARACTERS_A_STEP
        elif isinstance(value, _COUNTED):
            size = len(value)
            steps = size // 4
        else:
            return 1
        if steps:
            self.steps = steps = self.steps + steps
            if steps > limits.TEMPLATE_STEPS:
                self.spend(0)
        if size > limits.TEMPLATE_OUTPUT:
            self.allow(size)
        return size

    def each(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.spend()
            yield item


BUDGET = Budget()
