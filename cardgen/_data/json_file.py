"""JSON as a tree of `Node`s. The standard parser keeps neither places nor spellings."""

import bisect
import json
import re
from pathlib import Path

from cardgen._core import limits
from cardgen._core.accents import as_read
from cardgen._core.findings import Findings, Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Location, Node
from cardgen._core.wording import excerpt
from cardgen._files.textfile import read_data_text, unfenced

_GAP = lazy_pattern(r"(?:\s+|//[^\n]*|/\*.*?\*/)*+", re.DOTALL)
_STRING = lazy_pattern(r'"(?:[^"\\\n]+|\\.)*+"')
_WORD = lazy_pattern(r"true|false|null|NaN|-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_HALF_CHARACTER = lazy_pattern("[\ud800-\udfff]")


def read_json(path: Path, findings: Findings) -> Node:
    return parse_json(read_data_text(path, findings), path, findings)


def parse_json(text: str, path: Path, findings: Findings) -> Node:
    return _Parser(unfenced(text), path, findings).document()


class _Parser:
    """Lets comments and trailing commas pass, since they can mean only one thing."""

    def __init__(self, text: str, path: Path, findings: Findings) -> None:
        self.text = text
        self.path = path
        self.findings = findings
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", text))]
        self.at = 0
        self.values = 0

    def document(self) -> Node:
        """Several values in a row, as in JSON Lines, make a list."""
        nodes = []
        while self._peek():
            nodes.append(self._value(0))
        return nodes[0] if len(nodes) == 1 else Node(nodes, Location(self.path, 1))

    def _peek(self) -> str:
        if gap := _GAP.match(self.text, self.at):
            self.at = gap.end()
        return self.text[self.at : self.at + 1]

    def _span(self, start: int) -> Location:
        first, last = (bisect.bisect(self.line_starts, offset) for offset in (start, self.at))
        column = start - self.line_starts[first - 1] + 1
        return Location(self.path, first, column, last, self.at - self.line_starts[last - 1] + 1)

    def _expected(self, what: str, hint: str) -> Problem:
        rest = self.text[self.at : self.at + 20].partition("\n")[0]
        found = excerpt(rest) if rest else "the end of the file"
        message = f"{what} should come here, not {found}"
        return Problem("json-syntax", message, hint, self._span(self.at))

    def _value(self, depth: int) -> Node:
        first, start = self._peek(), self.at
        self.values += 1
        if self.values > limits.YAML_VALUES:
            hint = "Split the file."
            raise limits.over_limit("values in a file", limits.YAML_VALUES, hint, self._span(start))
        if first == '"':
            return self._string()
        if first in ("[", "{"):
            if depth >= limits.NESTING:
                place = self._span(start)
                raise limits.over_limit("levels of nesting", limits.NESTING, "Flatten it.", place)
            self.at += 1
            content = self._list(depth + 1) if first == "[" else self._mapping(depth + 1)
            return Node(content, self._span(start))
        if not (word := _WORD.match(self.text, start)):
            raise self._expected("a value", 'Put text in "double quotes", and close every bracket.')
        self.at = word.end()
        return Node("" if word[0] in ("null", "NaN") else word[0], self._span(start))

    def _string(self) -> Node:
        start = self.at
        if not (match := _STRING.match(self.text, start)):
            message = "a quote is opened here and not closed on this line"
            hint = 'End the text with ", and write a line break as \\n.'
            raise Problem("json-syntax", message, hint, self._span(start))
        self.at = match.end()
        try:
            text = json.loads(match[0], strict=False) if "\\" in match[0] else match[0][1:-1]
        except ValueError:
            message = "a backslash is special in JSON"
            raise Problem("json-syntax", message, "Write it twice.", self._span(start)) from None
        if _HALF_CHARACTER.search(text):
            message = "a \\u escape here is only half of a character"
            raise Problem("json-syntax", message, "Type the character itself.", self._span(start))
        return Node(as_read(text, self.path), self._span(start), quoted=True)

    def _list(self, depth: int) -> list[Node]:
        nodes: list[Node] = []
        while self._goes_on("]", is_first=not nodes):
            nodes.append(self._value(depth))
        return nodes

    def _mapping(self, depth: int) -> dict[str, Node]:
        nodes: dict[str, Node] = {}
        while self._goes_on("}", is_first=not nodes):
            if self._peek() != '"':
                raise self._expected("a key", 'Put each key in "double quotes".')
            key = self._string()
            if self._peek() != ":":
                raise self._expected("a colon", 'Write "key": value.')
            self.at += 1
            node = self._value(depth)
            node.key_location = key.location
            if nodes.setdefault(str(key.value), node) is not node:
                message = f"{excerpt(key.value)} is given twice"
                self.findings.add("duplicate-key", message, key.location, "Remove one.")
        return nodes

    def _goes_on(self, closer: str, is_first: bool) -> bool:
        if not is_first and self._peek() != closer:
            if self._peek() != ",":
                hint = 'Put a comma between entries, and write a quote inside text as \\".'
                raise self._expected(f"a comma or {closer}", hint)
            self.at += 1
        if self._peek() != closer:
            return True
        self.at += 1
        return False
