"""Options' values, read and refused in a designer's words."""

from collections.abc import Iterable
from typing import Any, NoReturn

import click

from cardgen._core.options import split_names
from cardgen._core.wording import excerpt


class Whole(click.ParamType):  # type: ignore[type-arg]  # Not generic in Click 8.2.
    """Click's own IntRange puts [x>=1] in the help, and calls 2-4 an invalid range."""

    name = "number"

    def __init__(self, least: int = 1, most: int | None = None, advice: str = "") -> None:
        self._least, self._most, self._advice = least, most, advice

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            number = int(value)
        except ValueError:
            self._refuse(value, self._advice, param, ctx)
        if number < self._least or (self._most is not None and number > self._most):
            self._refuse(value, "", param, ctx)
        return number

    def _refuse(
        self, value: object, advice: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> NoReturn:
        bounds = f"from {self._least} " + ("up" if self._most is None else f"to {self._most}")
        option = param.opts[-1] if param else "This"
        message = f"{option} takes one whole number {bounds}, not {excerpt(value)}. {advice}"
        raise click.UsageError(message.strip(), ctx)


class Number(click.ParamType):  # type: ignore[type-arg]  # Not generic in Click 8.2.
    name = "number"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return float(value)
        except ValueError:
            option = param.opts[-1] if param else "This"
            raise click.UsageError(f"{option} takes a number, not {excerpt(value)}.", ctx) from None


def at_commas(_context: object, _option: object, given: Iterable[str] | None) -> tuple[str, ...]:
    return split_names(given or ())
