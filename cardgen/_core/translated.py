"""Text that has been put into another language."""

from collections.abc import Mapping
from typing import Any

from cardgen._core.values import Text


class Translated(Text):
    """Known by its type, so that it is not translated twice: Queen to Dame, and Dame to Lady."""

    source: str


def translated(text: str, source: str) -> Translated:
    marked = Translated(text)
    marked.source = source
    return marked


def as_quoted(value: Any, strings: Mapping[str, str]) -> Any:
    """A value from the data as running text gives it: translated, if `strings` has it."""
    if isinstance(value, list):
        return [as_quoted(item, strings) for item in value]
    if type(value) is Text and value in strings:
        return translated(strings[value], value)
    return value
