"""Reading settings: unknown keys and wrong shapes become findings, and reading goes on."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, TypeVar

from cardgen._core.findings import Findings, Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location, Node
from cardgen._core.values import as_bool, as_number
from cardgen._core.wording import excerpt, nearest, suggest

if TYPE_CHECKING:
    from cardgen._sandbox.expressions import Expression

T = TypeVar("T")
_RANGE = lazy_pattern(r"(-?\d{1,9})\s*(?:-|–|\.\.|to)\s*(-?\d{1,9})")
# What other tools, or plain English, call a setting.
_OTHER_WORDS = {
    "keywords": "glossary",
    "template": "layout",
    "front": "layout",
    "data": "cards",
    "file": "cards",
    "columns": "fields",
    "variables": "params",
    "name": "title",
}


def expression_at(text: str, location: Location) -> "Expression":
    from cardgen._sandbox.expressions import Expression  # Most data can be read without Jinja.

    return Expression(text, location)


class Section:
    """A mapping in game.yaml with a fixed set of keys."""

    def __init__(
        self, node: Node | None, what: str, keys: Collection[str], findings: Findings
    ) -> None:
        self.what = what
        self.findings = findings
        self.location = node.heading if node else None
        self.nodes: dict[str, Node] = {}
        for key, value in entries(node, what, findings).items():
            if key not in keys:
                message = f"{excerpt(key)} is not a setting of {what}"
                findings.add("unknown-key", message, value.heading, _advice(key, value, keys))
            elif not value.is_empty:
                self.nodes[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def get(self, key: str) -> Node | None:
        return self.nodes.get(key)

    def require(self, key: str, example: str) -> Node | None:
        if key not in self.nodes:
            message = f"{self.what} needs '{key}'"
            self.findings.add("missing-key", message, self.location, f"Add {key}: {example}")
        return self.nodes.get(key)

    def parse(self, key: str, convert: Callable[[str], T]) -> T | None:
        """The converted value, or None if it is left out or wrong."""
        if node := self.nodes.get(key):
            with self.findings.catching(node.location):
                return convert(scalar(node, f"'{key}'"))
        return None

    def text(self, key: str) -> str | None:
        return self.parse(key, str)

    def choice(self, key: str, choices: Collection[str]) -> str | None:
        return self.parse(key, lambda text: read_choice(text, choices))

    def flag(self, key: str, default: bool) -> bool:
        value = self.parse(key, truth)
        return default if value is None else value

    def expression(self, key: str) -> "Expression | None":
        return self.parse(key, lambda text: expression_at(text, self.nodes[key].location))

    def entries(self, key: str) -> dict[str, Node]:
        return entries(self.nodes.get(key), f"'{key}'", self.findings)

    def texts(self, key: str) -> list[str]:
        """A list of words; one alone needs no brackets."""
        found = []
        for node in items(self.nodes.get(key)):
            with self.findings.catching(node.location):
                found.append(scalar(node, f"each entry of '{key}'"))
        return found


def _advice(key: str, value: Node, keys: Collection[str]) -> str:
    if " " in key and value.is_empty:
        return (
            "Between braces a comma ends the value. If this is part of a text, put that in quotes."
        )
    if key in ("size", "orientation", "shape") and "card" in keys:
        return f"It goes under card, as in card: {{{key}: …}}."
    meant = _OTHER_WORDS[key] if _OTHER_WORDS.get(key) in keys else key
    # A new setting does not raise the file's format, so this is all that tells of it.
    newer = "" if nearest(meant, keys) else " If a newer cardgen wrote this, install that version."
    return suggest(meant, keys) + newer


def entries(node: Node | None, what: str, findings: Findings) -> dict[str, Node]:
    if node is None or node.is_empty:
        return {}
    if isinstance(node.value, dict):
        return node.value
    hint = "Write key: value lines, indented under it and without dashes."
    findings.add("bad-setting", f"{what} must hold keys and values", node.location, hint)
    return {}


def items(node: Node | None) -> list[Node]:
    if node is None or node.is_empty:
        return []
    return node.value if isinstance(node.value, list) else [node]


def scalar(node: Node, what: str) -> str:
    if not isinstance(node.value, str):
        hint = "If it is text with brackets, braces or a colon, put it in quotes."
        raise Problem("bad-setting", f"{what} must be a single value", hint, node.location)
    return node.value


def read_choice(text: str, choices: Collection[str]) -> str:
    if text not in choices:
        raise Problem("bad-setting", f"{excerpt(text)} is not allowed here", suggest(text, choices))
    return text


def truth(text: str) -> bool:
    value = as_bool(text)
    if value is None:
        raise Problem(
            "bad-setting", f"{excerpt(text)} is not true or false", "Write true or false."
        )
    return bool(value)


def read_number(text: str) -> float:
    value = as_number(text)
    if value is None:
        raise Problem("bad-setting", f"{excerpt(text)} is not a number", "Write it in digits.")
    return value


def whole_range(text: str) -> range | None:
    """The numbers that '3-5' or '3..5' stands for, ends included."""
    match = _RANGE.fullmatch(text.strip())
    return range(int(match[1]), int(match[2]) + 1) if match else None
