"""A deck's `cards:` as rows, from files, a list written in place, or combinations."""

import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardgen._core import limits
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.urgency import give_way
from cardgen._core.values import field_key
from cardgen._core.wording import excerpt
from cardgen._data.image_folder import read_image_folder
from cardgen._data.section import items, whole_range
from cardgen._data.shapes import CARD_EXAMPLE, combination
from cardgen._data.sources import is_folder, read_source
from cardgen._files.folders import Folders


@dataclass(slots=True)
class Row:
    nodes: dict[str, Node]
    location: Location


class RowReader:
    def __init__(self, folders: Folders, findings: Findings, cell_colors: bool = False) -> None:
        self._cell_colors = cell_colors
        self.folders = folders
        self.findings = findings
        self.labels: dict[str, str] = {}
        self.complete = True
        self.has_faces = False
        """Whether the rows come from a folder of finished images."""

    def read(self, source: Node) -> list[Row]:
        rows: list[Row] = []
        for entry in items(source):
            try:
                rows += self._file(entry) if isinstance(entry.value, str) else self._entry(entry)
            except Problem as problem:
                self._fail(problem.at(entry.location))
            if len(rows) > limits.ROWS:
                hint = "Split the deck."
                self._fail(limits.over_limit("cards in a deck", limits.ROWS, hint, entry.location))
                return []
        return rows

    def _fail(self, problem: Problem) -> None:
        self.complete = False
        self.findings.report(problem)

    def _file(self, entry: Node) -> list[Row]:
        name = str(entry.value)
        if is_folder(name, self.folders):
            self.has_faces = True
            nodes = read_image_folder(name.replace("\\", "/"), self.folders, self.findings)
        else:
            nodes = read_source(entry, self.folders, self.findings, cell_colors=self._cell_colors)
        rows = (row for node in nodes for row in self._entry(node))
        return list(itertools.islice(rows, limits.ROWS + 1))

    def _entry(self, node: Node) -> Iterator[Row]:
        if not isinstance(node.value, dict):
            if not node.is_empty:
                self._fail(Problem("bad-cards", "this is not a card", CARD_EXAMPLE, node.location))
        elif (axes := combination(node)) is not None:
            shared = {name: value for name, value in node.value.items() if name != "combine"}
            yield from self._combine(axes, shared, node.location)
        else:
            yield self._row(node.value, node.location)

    def _row(self, fields: dict[str, Node], location: Location) -> Row:
        give_way()
        nodes: dict[str, Node] = {}
        for name, node in fields.items():
            key = field_key(name)
            if key not in self.labels:
                self.labels[key] = name.strip().lstrip(":@")
            if key not in nodes:
                nodes[key] = node
            elif node.key_location:
                message = f"{excerpt(name)} is the same field as another on this card"
                self.findings.add("duplicate-key", message, node.heading, "Remove or rename one.")
        return Row(nodes, location)

    def _combine(
        self, axes: dict[str, Node], shared: dict[str, Node], location: Location
    ) -> Iterator[Row]:
        if not axes:
            hint = "Give it fields with lists of values, as in rank: [1..10]."
            self._fail(Problem("bad-cards", "'combine' has nothing to combine", hint, location))
            return
        options = [[shared]]
        for name, axis in axes.items():
            options.append([_fields(name, node) for node in axis_values(axis)])
            if not options[-1]:
                message = f"{excerpt(name)} has no values, so 'combine' makes no cards"
                self._fail(Problem("bad-cards", message, "List some, or remove it.", axis.heading))
        count, hint = math.prod(map(len, options)), "Combine fewer values."
        if count > limits.ROWS:
            raise limits.over_limit("combinations", limits.ROWS, hint, location)
        if count * sum(max(map(len, axis), default=0) for axis in options) > limits.CELLS:
            raise limits.over_limit("values in combinations", limits.CELLS, hint, location)
        for parts in itertools.product(*options):
            yield self._row({key: node for part in parts for key, node in part.items()}, location)


def axis_values(axis: Node) -> list[Node]:
    """The entries of a list, with each unquoted range such as 2..10 written out."""
    values = []
    for node in items(axis):
        numbers = whole_range(node.value) if isinstance(node.value, str) else None
        if numbers is None or node.quoted:
            values.append(node)
        elif not numbers:
            message = f"the range {node.value} runs backwards"
            raise Problem("bad-setting", message, "Put the lower number first.", node.location)
        elif len(values) + len(numbers) > limits.ROWS:
            raise limits.over_limit("values", limits.ROWS, "Shorten the range.", node.location)
        else:
            padded = re.match(r"\s*(0[0-9]+)", str(node.value))  # 01..12 keeps its zeros.
            digits = len(padded[1]) if padded else 1
            values += [Node(f"{number:0{digits}}", node.location) for number in numbers]
    return values


def _fields(name: str, option: Node) -> dict[str, Node]:
    return option.value if isinstance(option.value, dict) else {name: option}
