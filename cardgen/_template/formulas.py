"""Formulas: the parts of a layout whose result follows from the names that they read.

Most of them work out the same length or colour on many cards, and so are worked out once.
"""

from collections.abc import Callable
from typing import Any

from jinja2.environment import TemplateModule
from jinja2.utils import Namespace, missing
from markupsafe import Markup

from cardgen._core import limits
from cardgen._core.values import Bool, Decimal, Int, Record, Text
from cardgen._model.game import Card, Deck, Game
from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS
from cardgen._sandbox.lookup import look_up

_PLAIN = frozenset((str, Text, Markup, float, int, bool))
_SPELLED = frozenset((Int, Decimal, Bool))
_UNCHANGING = (str, int, float, range, Record, Deck, Game, type(None), type(missing))
_TRIES = 60
"""How much oftener than it is reused a formula may be worked out, before that is given up."""
_MOST_BYTES = 20_000_000

_Key = tuple[object, ...]


class FormulaResults:
    def __init__(self, card_reads: Callable[[], int]) -> None:
        self.card_reads = card_reads
        """A count that rises whenever something looks at the card unasked."""
        self.known: dict[_Key, tuple[object, int, int, list[Any], object]] = {}
        """Each result, with the steps, output and doubts that it took, and its inputs."""
        self._identities: set[int] = set()
        self._bytes = 0

    def formula(self) -> "Formula":
        return Formula(self)

    def forget_if_full(self) -> None:
        if self._bytes > _MOST_BYTES:
            self.known.clear()
            self._identities, self._bytes = set(), 0

    def can_keep(self, inputs: tuple[object, ...]) -> bool:
        """A list may hold a namespace, which can change, unless the list is itself a result."""
        return self._bytes <= _MOST_BYTES and all(
            # 0.0 equals -0.0, but need not print alike.
            each != 0 if type(each) is float else self._is_unchanging(each)
            for each in inputs
        )

    def keep(
        self,
        key: _Key,
        inputs: tuple[object, ...],
        result: object,
        steps: int,
        written: int,
        doubts: list[Any],
    ) -> None:
        self.known[key] = result, steps, written, doubts, inputs
        self._identities.add(id(result))
        texts = [len(each) for each in (result, *inputs) if isinstance(each, str)]
        self._bytes += 400 + 100 * steps + sum(texts)

    def _is_unchanging(self, value: object) -> bool:
        return isinstance(value, _UNCHANGING) or id(value) in self._identities


class Formula:
    """A layout runs `formula.result if formula.knows(*inputs) else formula.keep(…)`.

    A known result is charged what it first took, so that a card fares alike either way.
    """

    __slots__ = ("_begun", "_results", "_tries", "result")

    def __init__(self, results: FormulaResults) -> None:
        self.result: object = None
        self._results, self._tries = results, _TRIES
        self._begun: tuple[_Key, tuple[object, ...], int, int, int, int] | None = None

    def knows(self, *inputs: Any) -> bool:
        self._begun = None
        if not self._tries:
            return False
        parts: list[object] = [self]
        for each in inputs:
            # 7, 7.0, 007 and '7' may be equal, but do not print or act alike.
            if (kind := type(each)) in _PLAIN:
                parts += kind, each
            else:
                parts += kind, (each.typed, each.real) if kind in _SPELLED else id(each)
        results, key = self._results, tuple(parts)
        if (known := results.known.get(key)) is None:
            self._tries -= 1
            if results.can_keep(inputs):
                marks = BUDGET.steps, BUDGET.written, len(DOUBTS.raised), results.card_reads()
                self._begun = key, inputs, *marks
            return False
        self.result, steps, written, doubts, _ = known
        steps, written = steps + BUDGET.steps, written + BUDGET.written
        if steps > limits.TEMPLATE_STEPS or written > limits.TEMPLATE_OUTPUT:
            return False  # Working it out finds the very line where the budget ends.
        BUDGET.steps, BUDGET.written = steps, written
        if doubts:
            DOUBTS.raised += doubts
        self._tries += 1
        return True

    def keep(self, result: object) -> object:
        if self._begun:
            (key, inputs, steps, written, doubts, reads), self._begun = self._begun, None
            if reads == self._results.card_reads():
                taken = BUDGET.steps - steps, BUDGET.written - written, DOUBTS.raised[doubts:]
                self._results.keep(key, inputs, result, *taken)
        return result


def input_in(owner: object, name: str) -> object:
    """What settles `owner.name`: the value itself, where its owner differs or can change."""
    if type(owner) is Card:
        return owner.fields[name] if name in owner.fields else look_up(owner, name)
    if type(owner) is Namespace or type(owner) is TemplateModule:
        return getattr(owner, name, owner)
    return owner
