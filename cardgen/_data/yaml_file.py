"""YAML as a tree of `Node`s that keep their spelling and their place."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from cardgen._core import limits
from cardgen._core.accents import as_read
from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._core.urgency import give_way
from cardgen._core.wording import excerpt
from cardgen._data.yaml_advice import (
    comment_in_value,
    explain_yaml_error,
    key_without_colon,
    swallowed_text,
)
from cardgen._files.textfile import read_data_text, unfenced

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Long text counts as several values, or aliases of it could fill the memory.
_CHARACTERS_A_VALUE = 40
_COLON = re.compile(r"\s*:")
_CORE_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")


def read_yaml(path: Path, findings: Findings) -> Node:
    return parse_yaml(read_data_text(path, findings), path, findings)


def parse_yaml(text: str, path: Path, findings: Findings) -> Node:
    """Raises a Problem if the text is not YAML; lesser faults go to `findings`."""
    text = unfenced(text)
    lines, stand_ins = text.split("\n"), _stand_ins(text)
    builder = _Builder(path, lines, findings, {new: old for old, new in stand_ins.items()})
    text = text.translate(stand_ins) if stand_ins else text
    try:
        for event in yaml.parse(text, Loader=_LOADER):
            builder.take(event)
    except yaml.YAMLError as error:
        raise explain_yaml_error(error, path, [line[:500] for line in lines]) from None
    return builder.root or Node("", Location(path, 1))


def _stand_ins(text: str) -> dict[int, int]:
    """YAML breaks lines at three characters that arrive in pasted text and that no editor breaks
    at. Unused characters take their places while it reads, so that lines and columns stay true."""
    present = [ord(character) for character in "\x85\u2028\u2029" if character in text]
    used = set(text) if present else set()
    unused = (code for code in range(0xF0000, 0xFFFFE) if chr(code) not in used)
    return dict(zip(present, unused, strict=False))


@dataclass(eq=False, repr=False)
class _Open:
    """A list or mapping whose end has not come yet."""

    node: Node
    anchor: str | None
    inline: bool
    values_before: int
    key: Node | None = None
    merged: tuple[Node, ...] = ()
    height: int = 1
    last_entry: tuple[Node, Node] | None = None
    """The latest key that had a colon, and its value."""
    bare_keys: list[tuple[tuple[Node, Node] | None, list[Node]]] = field(default_factory=list)
    """Each run of keys without a colon, with the entry before it."""


class _Builder:
    """Builds from events, because PyYAML's own composer recurses and has no limits."""

    def __init__(
        self, path: Path, lines: list[str], findings: Findings, originals: dict[int, int]
    ) -> None:
        self.originals = originals
        self.path = path
        self.lines = lines
        self.findings = findings
        self.root: Node | None = None
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            before = self.values
            self.values += len(event.value) // _CHARACTERS_A_VALUE
            self._finish(self._scalar(event), event.anchor, before, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_tag(event)
            self._check_depth(1, self._place(event))
            node = Node({} if isinstance(event, yaml.MappingStartEvent) else [], self._place(event))
            self.open.append(_Open(node, event.anchor, bool(event.flow_style), self.values))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            self._finish(self._close(done, event), done.anchor, done.values_before, done.height)
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _place(self, event: Any) -> Location:
        start, end = event.start_mark, event.end_mark
        return Location(self.path, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def _scalar(self, event: Any) -> Node:
        self._check_tag(event)
        quoted = bool(event.style) or (event.tag or "").endswith(":str")
        text = event.value.rstrip("\n") if event.style in ("|", ">") else event.value
        text = as_read(text.translate(self.originals) if self.originals else text, self.path)
        node = Node(
            "" if not quoted and text in ("~", "null") else text, self._place(event), quoted
        )
        line = event.end_mark.line
        if not quoted and line < len(self.lines):
            rest = self.lines[line][event.end_mark.column : event.end_mark.column + 200]
            if "#" in rest and (problem := swallowed_text(text, rest)):
                self.findings.report(problem, node.location)
        if (
            "//" in text
            and self.open
            and not quoted
            and (slip := comment_in_value(node, self.lines))
        ):
            self.findings.report(slip, severity="warning")
        return node

    def _alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            message = (
                f"*{event.anchor} refers to an anchor &{event.anchor}, and there is none above"
            )
            hint = "If this is text that starts with *, put it in quotes."
            raise Problem("yaml-syntax", message, hint, self._place(event))
        node, size, height = self.anchors[event.anchor]
        self._check_depth(height, self._place(event))
        self.values += size
        self._finish(replace(node), None, self.values, height)

    def _close(self, done: _Open, event: Any) -> Node:
        give_way()
        node, end = done.node, event.end_mark
        node.location = node.location._replace(end_line=end.line + 1, end_column=end.column + 1)
        if not isinstance(node.value, dict):
            return node
        if done.inline and len(node.value) == 1 and node.location.line == end.line + 1:
            # YAML reads {coin} and {coin:3} as mappings; a designer means an icon.
            typed = self.lines[end.line][(node.location.column or 1) - 1 : end.column]
            if re.fullmatch(r"\{[\w.-]+(:[^\s}]+)?\}", typed):
                return Node(typed, node.location, quoted=True)
        for entry, keys in done.bare_keys:
            self.findings.report(self._cut_at_comma(entry, keys), keys[0].location)
        for source in done.merged:
            if not isinstance(source.value, dict):
                hint = "Point it at a mapping, as in <<: *base."
                raise Problem("yaml-syntax", "<< can only merge mappings", hint, source.heading)
            for key, value in source.value.items():
                node.value.setdefault(key, value)
        return node

    def _finish(self, node: Node, anchor: str | None, values_before: int, height: int) -> None:
        self.values += 1
        if self.values > limits.YAML_VALUES:
            hint = "Split the file, or use fewer aliases inside aliases."
            raise limits.over_limit("values in a file", limits.YAML_VALUES, hint, node.location)
        if anchor:
            self.anchors[anchor] = (node, self.values - values_before, height)
        if self.open:
            self.open[-1].height = max(self.open[-1].height, height + 1)
            self._attach(self.open[-1], node)
        elif self.root is None or self.root.is_empty:
            self.root = node
        elif not node.is_empty:
            hint = "Remove the --- line above."
            raise Problem("yaml-syntax", "a second YAML document starts here", hint, node.location)

    def _attach(self, parent: _Open, node: Node) -> None:
        container = parent.node.value
        if isinstance(container, list):
            container.append(node)
        elif parent.key is None:
            if not isinstance(node.value, str):
                hint = "If this is text with braces or brackets, put it in quotes."
                raise Problem("yaml-syntax", "a key must be plain text", hint, node.location)
            parent.key = node
        elif isinstance(container, dict):
            if parent.inline:
                self._note_colon(parent, parent.key, node)
            key, node.key_location = str(parent.key.value), parent.key.location
            is_merge, parent.key = key == "<<" and not parent.key.quoted, None
            if is_merge:
                parent.merged += tuple(node.value) if isinstance(node.value, list) else (node,)
            elif key in container:
                first = container[key].heading.line
                message = f"{excerpt(key)} is given twice, here and on line {first}"
                hint = "Remove one. If a new card starts here, it needs a dash in front."
                self.findings.add("duplicate-key", message, node.heading, hint)
            else:
                container[key] = node

    def _note_colon(self, parent: _Open, key: Node, value: Node) -> None:
        """Between braces a comma ends the value, and YAML takes what follows for a key."""
        line, column = key.location.end_line or 1, (key.location.end_column or 1) - 1
        if value.value != "" or _COLON.match(self._line(line), column):
            parent.last_entry = key, value
        elif parent.bare_keys and parent.bare_keys[-1][0] is parent.last_entry:
            parent.bare_keys[-1][1].append(key)
        else:
            parent.bare_keys.append((parent.last_entry, [key]))

    def _cut_at_comma(self, entry: tuple[Node, Node] | None, keys: list[Node]) -> Problem:
        rest = [str(key.value) for key in keys]
        if entry is None or not isinstance(entry[1].value, str):
            return key_without_colon(rest[0], None)
        key, value = entry
        start, end = value.location, keys[-1].location
        if start.line == end.end_line and start.column and end.end_column and not value.quoted:
            typed = self._line(start.line or 1)[start.column - 1 : end.end_column - 1]
        else:
            typed = ", ".join([str(value.value), *rest])
        return key_without_colon(rest[0], (str(key.value), typed))

    def _line(self, number: int) -> str:
        return self.lines[number - 1] if number <= len(self.lines) else ""

    def _check_tag(self, event: Any) -> None:
        if event.tag and not _CORE_TAG.fullmatch(event.tag):
            message = "YAML reads a value that starts with ! as a tag, and cardgen has no tags"
            raise Problem("yaml-syntax", message, "Put the text in quotes.", self._place(event))

    def _check_depth(self, more: int, location: Location) -> None:
        if len(self.open) + more > limits.NESTING:
            raise limits.over_limit("levels of nesting", limits.NESTING, "Flatten it.", location)
