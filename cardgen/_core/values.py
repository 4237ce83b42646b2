"""Values that print as they were typed and act as what they are."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Self

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location, Node
from cardgen._core.truths import TRUTH_WORDS as TRUTH_WORDS
from cardgen._core.truths import truth_of

_INT = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?(?:[0-9]{0,18}\.[0-9]+(?:[eE][-+][0-9]{1,2})?|[0-9][eE][-+][0-9]{2})")
# A typographer's minus, and the wide figures of a Japanese or Chinese keyboard.
_PLAIN_FIGURES = str.maketrans("−－＋．０１２３４５６７８９", "--+.0123456789")
_ACCENTS = lazy_pattern("[\u0300-\u036f]")


class Text(str):
    """Text from a data file. Unlike a layout's own strings, it refuses arithmetic."""

    __slots__ = ()


EMPTY = Text("")


class Formatted(Text):
    """Text from a cell with formatting of its own, which only the `rich` filter shows."""

    markup: str


def text_in(node: Node) -> Text:
    if node.markup is None:
        return Text(node.value)
    text = Formatted(node.value)
    text.markup = node.markup
    return text


class AsTyped:
    """A number that remembers its spelling, and equals that spelling too."""

    typed: str

    def spelled(self, typed: str) -> Self:
        self.typed = typed
        return self

    def __str__(self) -> str:
        return self.typed

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.typed != other if isinstance(other, str) else super().__ne__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class Int(AsTyped, int):
    pass


class Decimal(AsTyped, float):
    pass


class Bool(AsTyped, int):
    def __hash__(self) -> int:
        # A layout looks Y or ja up under that word, but true under true.
        return int.__hash__(self) if self.typed.lower() in TRUTH_WORDS else hash(self.typed)


class Record(dict[str, Any]):
    """A mapping from a data file, whose keys match as loosely as field names do.

    `siblings` holds the keys that the same field has on the deck's other cards: those read as
    empty here, and any other key is a mistake.
    """

    siblings: set[str] | frozenset[str] = frozenset()

    def __missing__(self, name: object) -> Any:
        wanted = field_key(show(name))
        for key, value in self.items():
            if field_key(key) == wanted:
                return value
        if wanted in self.siblings:
            return EMPTY
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(show(name))


@lru_cache(maxsize=8192)
def field_key(name: str) -> str:
    """The one spelling of a field's name: ' @Coût Total' is 'cout_total'."""
    plain = name if name.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", name))
    words = unicodedata.normalize("NFC", plain).casefold().strip().lstrip(":@").split()
    return "_".join(words) or name.strip()


def as_number(typed: str) -> Int | Decimal | None:
    digits = typed.strip() if typed.isascii() else typed.strip().translate(_PLAIN_FIGURES)
    if _INT.fullmatch(digits):
        return Int(digits).spelled(typed.strip())
    if _DECIMAL.fullmatch(digits):
        return Decimal(digits).spelled(typed.strip())
    return None


def as_bool(typed: str) -> Bool | None:
    truth = TRUTH_WORDS.get(typed.strip().lower())
    return None if truth is None else Bool(truth).spelled(typed.strip())


@lru_cache(maxsize=4096)
def evident_scalar(typed: str, yes_no: bool = True) -> Any:
    """The number or truth that `typed` plainly is, else text."""
    if not typed.strip():
        return EMPTY
    if (number := as_number(typed)) is not None:
        return number
    truth = as_bool(typed)
    if truth is not None and (yes_no or truth.typed.lower() in ("true", "false")):
        return truth
    return Text(typed)


def number_in(node: Node) -> Int | Decimal | None:
    typed = node.value if isinstance(node.value, str) else ""
    if node.number is None:
        return as_number(typed)
    return (Int if node.number.is_integer() else Decimal)(node.number).spelled(typed)


def evident(node: Node, yes_no: bool | None = None) -> Any:
    """`yes_no` says whether the node's column is one of truths. Outside any column, the English
    yes and no are truths, but Y or ja are not."""
    if isinstance(node.value, str):
        if node.number is not None:
            return number_in(node)
        if node.quoted or node.markup:
            return text_in(node)
        if yes_no and (truth := truth_of(node.value)) is not None:
            return Bool(truth).spelled(node.value.strip())
        return evident_scalar(node.value, yes_no is not False)
    inside = False if yes_no is False else None
    if isinstance(node.value, list):
        return [evident(item, inside) for item in node.value]
    return Record({key: evident(item, inside) for key, item in node.value.items()})


def as_node(value: object, place: Location) -> Node:
    """As if it had been typed at `place`."""
    if isinstance(value, dict):
        return Node({show(key): as_node(item, place) for key, item in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([as_node(item, place) for item in value], place)
    return Node(show(value), place)


def is_number(value: object) -> bool:
    return isinstance(value, (int, float))  # A union would be built anew at each call.


def is_filled(value: object) -> bool:
    """True of anything but an empty cell, list or mapping; 0 and false are filled."""
    return is_number(value) or bool(value)


def show(value: object) -> str:
    """A value as it prints on a card."""
    if isinstance(value, (str, AsTyped)):
        return str(value)
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{round(value, 10) + 0.0:.15g}" if abs(value) >= 1e-4 else _tiny(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items())
    if isinstance(value, Iterable):
        return ", ".join(show(item) for item in value)
    return str(value)


def _tiny(value: float) -> str:
    return f"{round(value, 10) + 0.0:.10f}".rstrip("0").rstrip(".")


def to_json(value: object) -> Any:
    """Plain data. A number stays text where JSON would change its spelling (007, +1, 1.50)."""
    if isinstance(value, Bool):
        return bool(value) if value.typed.lower() in ("true", "false") else value.typed
    if isinstance(value, Int | Decimal):
        number = int(value) if isinstance(value, int) else float(value)
        return number if str(number) == value.typed.replace(",", ".") else value.typed
    if isinstance(value, float):
        return round(value, 10)
    if isinstance(value, int):
        return value
    if isinstance(value, Mapping):
        return {show(key): to_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [to_json(item) for item in value]
    return show(value)
