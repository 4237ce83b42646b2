"""Remembers what imported macros yield, since most draw the same ornament on every card."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from jinja2 import Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.utils import Namespace

from cardgen._sandbox.budget import BUDGET
from cardgen._sandbox.doubts import DOUBTS
from cardgen._sandbox.environment import Sandbox, named_values
from cardgen._template.compiling import LayoutCompiler
from cardgen._template.formulas import FormulaResults, input_in

T = TypeVar("T")
_MOST_CHARACTERS = 20_000_000


class _NotPlain(Exception):
    pass


class _Traces(NamedTuple):
    """What a run leaves besides its result, so that a card fares alike if that is remembered."""

    doubts: list[Any]
    used: dict[str, None]


class _MacroCall(NamedTuple):
    result: str
    steps: int
    written: int
    traces: _Traces


class _Importable(Template):
    environment: "RememberingSandbox"

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        return self.environment.imported(self)


class RememberingSandbox(Sandbox):
    """An imported macro cannot see the card, so its arguments settle its result.

    It is known by outliving a render: any other macro is made anew for each card. But a file can
    keep a count in a namespace. Once a card has changed one, the next imports everything afresh.
    """

    template_class = _Importable
    code_generator_class = LayoutCompiler
    input_in = staticmethod(input_in)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.card_reads = 0
        """To be raised by whatever looks at the card behind a macro's back."""
        self.results = FormulaResults(lambda: self.card_reads)
        self.steps_spared = 0
        """Those of this render that were charged, but did not have to be taken again."""
        self.used: dict[str, None] = {}
        """The names of the files that this render has used."""
        self._renders = 0
        self._calls: dict[Hashable, _MacroCall] = {}
        self._characters = 0
        self._modules: dict[Template, tuple[TemplateModule, _Traces]] = {}
        self._importing: list[Template] = []
        self.is_marked = False
        """Whether this card has left its mark on an imported file."""
        self.globals["namespace"] = self._namespace

    def start_render(self, name: str) -> None:
        self.used = {name: None}
        self.results.forget_if_full()
        self._renders, self.steps_spared = self._renders + 1, 0
        if self.is_marked or self._characters > _MOST_CHARACTERS:
            self._calls, self._characters = {}, 0
        if self.is_marked:
            self._modules, self.is_marked = {}, False

    def imported(self, template: Template) -> TemplateModule:
        if known := self._modules.get(template):
            self._leave(known[1])
            return known[0]
        reads = self.card_reads
        self._importing.append(template)
        try:
            self._modules[template] = self._traced(template.make_module)
        finally:
            self._importing.pop()
        self.is_marked |= reads != self.card_reads
        return self._modules[template][0]

    def _traced(self, run: Callable[[], T]) -> tuple[T, _Traces]:
        doubts, used_before, self.used = len(DOUBTS.raised), self.used, {}
        try:
            return run(), _Traces(DOUBTS.raised[doubts:], self.used)
        finally:
            self.used = used_before | self.used

    def _leave(self, traces: _Traces) -> None:
        DOUBTS.raised += traces.doubts
        self.used |= traces.used

    def _namespace(self, /, *values: Any, **named: Any) -> Namespace:
        if not self._importing:
            return Namespace(*values, **named)
        maker = self._importing[-1]

        def changed() -> None:
            self.is_marked |= maker not in self._importing

        return _watched_namespace(changed)(*values, **named)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        key = self._key(function, args, kwargs) if type(function) is Macro else None
        if key is None:
            return super().call(context, function, *args, **kwargs)
        if known := self._calls.get(key):
            self.steps_spared += known.steps
            BUDGET.spend(known.steps)
            BUDGET.write(known.written)
            self._leave(known.traces)
            return known.result
        reads, steps, written = self.card_reads, BUDGET.steps, BUDGET.written
        result, traces = self._traced(partial(super().call, context, function, *args, **kwargs))
        if reads == self.card_reads:
            spent = (BUDGET.steps - steps, BUDGET.written - written)
            self._calls[key] = _MacroCall(result, *spent, traces)
            self._characters += len(result) + 100
        return result

    def _key(self, macro: Macro, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Hashable | None:
        # Noted on the macro, as a set of them would keep all that each card's macros can see.
        first_render = vars(macro).setdefault("_first_render", self._renders)
        if self.is_marked or first_render == self._renders:
            return None
        try:
            return macro, _plain(args), _plain([*named_values(kwargs).items()])
        except _NotPlain:
            return None


def _watched_namespace(changed: Callable[[], None]) -> type[Namespace]:
    class Watched(Namespace):
        def __setitem__(self, name: str, value: Any) -> None:
            changed()
            super().__setitem__(name, value)

    return Watched


def _plain(value: object) -> Hashable:
    # 7, 007 and '7' are equal, but do not print or act alike. Nor do two words translated alike.
    if value is None or isinstance(value, str | int | float):
        return type(value).__name__, value, str(value), getattr(value, "source", None)
    if type(value) is list or type(value) is tuple:
        return type(value).__name__, *map(_plain, value)
    raise _NotPlain
