"""`theme`, as a layout sees it."""

from collections.abc import Callable, Iterable
from typing import Any

from cardgen._core.values import Record, Text, show
from cardgen._model.theme import Theme, ThemeColor


class _ByType(Record):
    """Lists the types that game.yaml names, and has an answer for any other."""

    def __init__(self, listed: Iterable[str], answer: Callable[[str], Text]) -> None:
        super().__init__({kind: answer(kind) for kind in listed})
        self._answer = answer
        self._known: dict[str, Text] = {}

    def __getitem__(self, value: object) -> Any:
        # A translated card keeps its colour, and one of several types goes by the first.
        value = value[0] if isinstance(value, list) and value else value
        kind = show(getattr(value, "source", value))
        if kind not in self._known:
            self._known[kind] = self._answer(kind)
        return self._known[kind]


def theme_names(theme: Theme) -> Record:
    def color(text: str) -> ThemeColor:
        return ThemeColor(text).within(theme)

    return Record(
        fonts=Record({name: Text(family) for name, family in theme.fonts.items()}),
        weights=Record({name: Text(weight) for name, weight in theme.weights.items()}),
        colors=Record({name: color(text) for name, text in theme.colors.items()}),
        palette=[color(text) for text in theme.palette],
        types=_ByType(theme.types, lambda kind: color(theme.color_of(kind))),
        emblems=_ByType(theme.emblems, lambda kind: Text(theme.emblem_of(kind))),
    )
