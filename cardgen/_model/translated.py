"""Text that has been put into another language."""

from collections.abc import Callable, Mapping
from typing import Any

from cardgen._core.values import Text, show
from cardgen._model.game import Game


class Translated(Text):
    """Known by its type, so that it is not translated twice: Queen to Dame, and Dame to Lady."""

    source: str


def translated(text: str, source: str) -> Translated:
    marked = Translated(text)
    marked.source = source
    return marked


def untranslated(value: object) -> object:
    """As the source language writes it. A number is text too, so it can be looked up as one."""
    if isinstance(value, list):
        return [untranslated(item) for item in value]
    return Text(show(getattr(value, "source", value)))


def by_strings(value: object, game: Game, lacking: Callable[[str], object]) -> object:
    """The value in the game's language. If words have no translation, `lacking` hears of them."""
    text = show(value)
    if game.source is None or isinstance(value, Translated):
        return value
    if text in game.strings:
        return translated(game.strings[text], text)
    if any(map(str.isalpha, text)):
        lacking(text)
    return value


def as_quoted(value: Any, strings: Mapping[str, str]) -> Any:
    """A value from the data as running text gives it: translated, if `strings` has it."""
    if isinstance(value, list):
        return [as_quoted(item, strings) for item in value]
    if type(value) is Text and value in strings:
        return translated(strings[value], value)
    return value
