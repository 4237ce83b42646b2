"""Turning what was typed into a field's declared type, and checking it."""

import re
from collections.abc import Callable
from typing import Any

from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._core.truths import truth_of
from cardgen._core.values import (
    EMPTY,
    Bool,
    Int,
    Record,
    Text,
    evident,
    evident_scalar,
    field_key,
    is_number,
    number_in,
    show,
    text_in,
)
from cardgen._core.wording import Worded, excerpt, suggest
from cardgen._data.trades import read_trade
from cardgen._files.folders import Folders
from cardgen._model.game import FieldSpec, match_key

_TICKS = {"1": True, "x": True, "s": True, "0": False}


class FieldReader:
    """Reads one card's values. A wrong value is kept as typed, and noted in `problems`."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.problems: list[Problem] = []

    def read(self, node: Node, spec: FieldSpec) -> Any:
        if node.is_empty and spec.default:
            node = spec.default
        if node.is_empty:
            if spec.required:
                hint = Worded(
                    "Fill it in, or declare the field with required: false.",
                    "Fill it in, or allow it to be empty.",
                )
                self._note(Problem("missing-value", f"'{spec.name}' is missing", hint), node)
            return EMPTY
        if isinstance(node.value, str) and node.value in spec.also:
            return Text(node.value)
        try:
            value = self._convert(node, spec)
        except Problem as problem:
            self._note(problem, node)
            return evident(node)
        for check in (_check_range, _check_choice):
            if fault := check(value, spec):
                self._note(fault, node)
        return value

    def _note(self, problem: Problem, node: Node) -> None:
        self.problems.append(problem.at(node.location))

    def _convert(self, node: Node, spec: FieldSpec) -> Any:
        if spec.type is None:
            return evident(node, yes_no=False)
        if spec.type == "trade":
            return read_trade(node)
        if spec.type == "list":
            return self._list(node, spec)
        if spec.type == "map":
            return self._map(node, spec)
        if not isinstance(node.value, str):
            hint = "If it is text with brackets, braces or a colon, put it in quotes."
            raise Problem("wrong-type", f"'{spec.name}' must be a single value", hint)
        if spec.type == "image":
            self.folders.file(node.value, "missing-image", "image")
        if spec.type in ("int", "number"):
            return _number(node, spec)
        return _SCALARS[spec.type](node.value, spec) if spec.type in _SCALARS else text_in(node)

    def _list(self, node: Node, spec: FieldSpec) -> list[Any]:
        if isinstance(node.value, str):
            parts = [Node(part.strip(), node.location) for part in re.split("[,;\n]", node.value)]
            parts = [part for part in parts if not part.is_empty]
        else:
            parts = node.value if isinstance(node.value, list) else [node]
        return [self.read(part, spec.of) if spec.of else evident(part, False) for part in parts]

    def _map(self, node: Node, spec: FieldSpec) -> Any:
        if not isinstance(node.value, dict):
            hint = "Write it as {key: value, key: value}."
            raise Problem("wrong-type", f"'{spec.name}' must hold keys and values", hint)
        if not spec.fields:
            return evident(node)
        given = {field_key(key): part for key, part in node.value.items()}
        for key in [key for key in given if key not in spec.fields]:
            message = f"'{spec.name}' has no part called {excerpt(key)}"
            self._note(Problem("unknown-field", message, suggest(key, spec.fields)), given[key])
        blank = Node("", node.location)
        parts = {key: self.read(given.get(key, blank), part) for key, part in spec.fields.items()}
        record = Record({key: value for key, value in parts.items() if value is not EMPTY})
        record.siblings = set(spec.fields)
        return record


def _number(node: Node, spec: FieldSpec) -> float:
    typed, value = str(node.value), number_in(node)
    if value is None or (spec.type == "int" and value != int(value)):
        kind = "a whole number" if spec.type == "int" else "a number"
        hint = f"Write {kind}, or allow this value by " + Worded(
            f"declaring the field with also: [{typed[:20]}].", "choosing Allow."
        )
        if re.fullmatch(r"[-+]?[0-9.]*,[0-9.,]+", typed):
            example = "1200" if spec.type == "int" else "1200 or 1.5"
            hint = f"A comma here could mark decimals or thousands. Write it as in {example}."
        raise Problem("wrong-type", f"'{spec.name}' must be {kind}, not {excerpt(typed)}", hint)
    return Int(value).spelled(value.typed) if spec.type == "int" else value


def _bool(typed: str, spec: FieldSpec) -> Bool:
    if (truth := _TICKS.get(typed.lower(), truth_of(typed))) is None:
        message = f"'{spec.name}' must be true or false, not {excerpt(typed)}"
        raise Problem("wrong-type", message, "Write true, false, yes or no.")
    return Bool(truth).spelled(typed.strip())


def _color(typed: str, spec: FieldSpec) -> Text:
    try:
        parse_color(typed)
    except Problem as problem:
        message = f"'{spec.name}' must be a colour, not {excerpt(typed)}"
        raise Problem("wrong-type", message, problem.hint) from None
    return Text(typed)


_SCALARS: dict[str, Callable[[str, FieldSpec], Any]] = {
    "bool": _bool,
    "color": _color,
    "choice": lambda typed, _spec: evident_scalar(typed, False),
}


def _check_range(value: Any, spec: FieldSpec) -> Problem | None:
    if spec.min is None and spec.max is None:
        return None
    if is_number(value):
        size, found = value, f"is {show(value)}"
    elif spec.type is None:
        hint = "Write a number, or declare the field's type."
        return Problem("wrong-type", f"'{spec.name}' must be a number, not {excerpt(value)}", hint)
    else:
        size = len(value)
        found = f"has {size} {'entries' if isinstance(value, list) else 'characters'}"
    if spec.min is not None and size < spec.min:
        bound = f"at least {spec.min}"
    elif spec.max is not None and size > spec.max:
        bound = f"at most {spec.max}"
    else:
        return None
    hint = Worded(
        f"Change the value, or the limit at {spec.location}.",
        "Change the value, or the column's limit in the game's settings file.",
    )
    return Problem("out-of-range", f"'{spec.name}' {found}, but must be {bound}", hint)


def _check_choice(value: Any, spec: FieldSpec) -> Problem | None:
    if not spec.choices:
        return None
    allowed = {*spec.choices, *(match_key(evident_scalar(c, False)) for c in spec.choices)}
    for item in value if isinstance(value, list) else [value]:
        if match_key(item) not in allowed:
            message = f"'{spec.name}' cannot be {excerpt(show(item))}"
            hint = suggest(show(item), spec.choices) + Worded(
                f" Or add it to the choices at {spec.location}."
            )
            return Problem("not-a-choice", message, hint)
    return None
