"""Setting, adding and removing any value of a YAML or JSON file, by the smallest splice.

The result is read back, and kept only if nothing else has changed.
"""

import copy
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node, typed_value
from cardgen._core.values import field_key
from cardgen._data.json_file import parse_json
from cardgen._data.yaml_file import parse_yaml
from cardgen._edit.source_text import Refusal, SourceText, Splice
from cardgen._edit.tree_spelling import (
    after_key,
    as_block,
    as_json,
    needs_block,
    on_one_line,
    plain_or_quoted,
)

Steps = list[str | int]
_PROPERTIES = re.compile(r"(?:[&!]\S+\s+)*")
ANCHOR = re.compile(r"(?<=[:-] )&[\w-]+(?: |$)", re.MULTILINE)
"""A copy must lose these, or it would take over every alias below it."""
_BEFORE_CONTENT = re.compile(r"(?:[&!]\S+\s+|#.*\s+)*")
_ALIAS = re.compile(r"\s*:\s*(\*[^\s,}]+)")


class TreeText:
    def __init__(self, source: SourceText) -> None:
        self.source, self._text = source, source.text
        self._is_json = source.path.suffix.lower() == ".json"
        parse = parse_json if self._is_json else parse_yaml
        self.root = parse(source.text, source.path, Findings())

    def resolved(self, names: Sequence[str], start: Sequence[str | int] = ()) -> Steps:
        """Steps from names as users give them: any spelling of a key, and items from 1."""
        steps, node = list(start), self.node_at(start)
        for name in names:
            step: str | int = name
            if node and isinstance(node.value, list) and name == str(len(node.value) + 1):
                step, node = len(node.value), None
            elif node and isinstance(node.value, dict) and name in node.value:
                node = node.value[name]
            elif node and not node.is_empty:
                step, node = _child_of(node, name)
            steps.append(step)
        return steps

    def node_at(self, steps: Sequence[str | int]) -> Node | None:
        nodes = self._way(steps)
        return nodes[-1] if len(nodes) > len(steps) else None

    def with_value(self, steps: Steps, value: Any) -> "TreeText":
        """None removes the value. Mappings on the way are made as needed."""
        nodes = self._way(steps)
        if len(nodes) <= len(steps):
            return self if value is None else self._with_new(steps, nodes, value)
        if value is None:
            return self._without(steps, nodes)
        if (old := typed_value(nodes[-1])) == value:
            return self
        if parts := _differing_parts(old, value):
            return reduce(lambda tree, p: tree.with_value([*steps, p[0]], p[1]), parts, self)
        return self._checked([self._replacing(nodes, value)], steps, value)

    def with_items(self, steps: Steps, index: int, items: list[Any]) -> "TreeText":
        """Puts them into a list, after the first `index` of its own."""
        node = self.node_at(steps)
        if node is None or not node.value:
            return self.with_value(steps, items)
        if not isinstance(old := typed_value(node), list):
            raise Refusal(f"The cards at {node.location} are not a list. Add to them there.")
        splice = self._adding(node, index, items)
        return self._checked([splice], steps, [*old[:index], *items, *old[index:]])

    def with_key(self, steps: Steps, name: str) -> "TreeText":
        """Renames the last of the steps."""
        node, owner = self.node_at(steps), self.node_at(steps[:-1])
        if not (node and owner and (key := node.key_location)):
            raise Refusal("That is no longer there to be renamed.")
        if name != steps[-1] and name in owner.value:
            raise Refusal(f"There is already one called {name}.")
        old = typed_value(owner)
        new = {name if each == steps[-1] else each: value for each, value in old.items()}
        splice = Splice(self._start(key), self._stop(key), plain_or_quoted(name))
        return self._checked([splice], steps[:-1], new)

    def text_at(self, steps: Steps) -> str:
        """A value as it is written, without the indent of its first line."""
        node = self._way(steps)[-1]
        start = self._start(node.location)
        return re.sub(rf"\n {{0,{self._column(start)}}}", "\n", self._text[start : self._end(node)])

    def with_text(self, steps: Steps, text: str) -> "TreeText":
        """The reverse of `text_at`. Raises a Problem if the file could then not be read."""
        node = self._way(steps)[-1]
        start = self._start(node.location)
        indented = re.sub(r"\n(?=.)", "\n" + " " * self._column(start), text)
        splice = Splice(start, self._end(node), indented)
        new = TreeText(self.source.with_splices([splice])).node_at(steps)
        return self._checked([splice], steps, typed_value(new) if new else None)

    def _with_new(self, steps: Steps, nodes: list[Node], value: Any) -> "TreeText":
        owner, known = nodes[-1], steps[: len(nodes) - 1]
        for step in reversed(steps[len(known) :]):
            value = {step: value} if isinstance(step, str) else [value]
        if not owner.value:
            return self._checked([self._replacing(nodes, value)], known, value)
        old = typed_value(owner)
        whole = old + value if isinstance(old, list) else old | value
        return self._checked([self._adding(owner, len(old), value)], known, whole)

    def _without(self, steps: Steps, nodes: list[Node]) -> "TreeText":
        if not steps:
            raise Refusal("Name the value to remove.")
        owner = nodes[-2]
        rest = typed_value(owner)
        del rest[steps[-1]]
        if not rest:
            return self._checked([self._replacing(nodes[:-1], rest)], steps[:-1], rest)
        return self._checked(self._removing(owner, {steps[-1]}), steps[:-1], rest)

    def _removing(self, owner: Node, gone: set[Any]) -> Iterator[Splice]:
        inside, text = owner.value, self._text + "\n"
        parts = inside.items() if isinstance(inside, dict) else enumerate(self._children(owner))
        leaving, siblings = {node for step, node in parts if step in gone}, self._children(owner)
        kept = max((at for at, node in enumerate(siblings) if node not in leaving), default=-1)
        lead = "-" if isinstance(inside, list) else ""
        for at, node in ((at, node) for at, node in enumerate(siblings) if node in leaving):
            start, end = self._start(node.heading), self._end(node)
            line = text.rfind("\n", 0, start) + 1
            if not self._in_brackets(owner) and text[line:start].strip() == lead:
                yield Splice(line, min(len(self._text), text.index("\n", end) + 1), "")
            elif at < kept:
                yield Splice(start, self._start(siblings[at + 1].heading), "")
            else:
                yield Splice(self._end(siblings[at - 1]) if at else start, end, "")

    def _replacing(self, nodes: list[Node], value: Any) -> Splice:
        node, text = nodes[-1], self._text
        start, end = self._start(node.location), self._end(node)
        if self._is_json:
            return Splice(start, end, as_json(value, text[start:end]))
        if len(nodes) == 1 and node.value == "":
            block = as_block(value, 0) if value else on_one_line(value)
            return Splice(len(text), len(text), "\n" * (text[-1:] not in "\n") + f"{block}\n")
        key = node.key_location
        if key and (alias := _ALIAS.match(text, self._stop(key))):
            start = alias.start(1)
        elif properties := _PROPERTIES.match(text, start, end):
            start = properties.end()
        is_inside = any(map(self._in_brackets, nodes[:-1]))
        was_block = not isinstance(node.value, str) and not self._in_brackets(node)
        stays_inline = is_inside or (self._in_brackets(node) and bool(node.value))
        is_alike = type(value) is type(node.value)
        if was_block and value and is_alike:
            return Splice(start, end, as_block(value, self._column(start)))
        if key and (was_block or (needs_block(value) and not stays_inline)):
            indent = self._column(self._start(key))
            return Splice(self._stop(key), end, f":{after_key(value, indent)}")
        if needs_block(value) and not stays_inline:
            return Splice(start, end, as_block(value, self._column(start)))
        new = on_one_line(value, text[start:end], is_inside)
        return Splice(start, end, " " * (text[start - 1 : start] == ":") + new)

    def _adding(self, owner: Node, index: int, more: Any) -> Splice:
        """`more` is a list or mapping, as the owner is, and goes after `index` of its children."""
        text, children = self._text, self._children(owner)
        above = children[min(index, len(children)) - 1] if children else owner
        end, start = self._end(above), self._start(above.heading)
        if self._in_brackets(owner):
            if not children:  # All that it has is merged in.
                start = self._inside(owner) + 1
                end = start + len(text[start : end - 1].rstrip(" \n,"))
            lead = text[text.rfind("\n", 0, start) + 1 : start]
            gap = " " if lead.strip() else f"\n{lead}"
            write = as_json if self._is_json else on_one_line
            return Splice(end, end, "".join(f",{gap}{write(one)[1:-1]}" for one in _singly(more)))
        end, indent = (text + "\n").index("\n", end), self._column(self._inside(owner))
        line = text.rfind("\n", 0, start) + 1
        is_airy = isinstance(more, list) and index > 1 and text[:line].endswith("\n\n")
        gap = "\n" * (1 + is_airy) + " " * indent
        return Splice(end, end, "".join(gap + as_block(one, indent) for one in _singly(more)))

    def _checked(self, splices: Iterable[Splice], steps: Steps, value: Any) -> "TreeText":
        expected: Any = [typed_value(self.root)]
        *way, last = 0, *steps
        part_at(expected, way)[last] = copy.deepcopy(value)
        if result := self._read_back(splices, expected[0]):
            return result
        raise shared_text_refusal(self._way(steps)[-1].heading)

    def _read_back(self, splices: Iterable[Splice], expected: Any) -> "TreeText | None":
        """None unless the file then holds exactly what is expected."""
        try:
            result = TreeText(self.source.with_splices(splices))
        except Problem:
            return None
        return result if typed_value(result.root) == expected else None

    def _way(self, steps: Sequence[str | int]) -> list[Node]:
        """The root, and the node at each step for as long as there is one."""
        nodes = [self.root]
        for step in steps:
            inside: Any = nodes[-1].value
            if isinstance(inside, str):
                break
            if step not in (inside if isinstance(inside, dict) else range(len(inside))):
                break
            nodes.append(inside[step])
        return nodes

    def _children(self, owner: Node) -> list[Node]:
        """Without the entries that are merged in from elsewhere."""
        if not isinstance(owner.value, dict):
            return [] if isinstance(owner.value, str) else owner.value
        return [node for node in owner.value.values() if not self._is_merged_in(owner, node)]

    def _is_merged_in(self, owner: Node, node: Node) -> bool:
        is_earlier = self._start(node.heading) < self._start(owner.location)
        return is_earlier and isinstance(owner.value, dict)

    def _in_brackets(self, node: Node) -> bool:
        return not isinstance(node.value, str) and self._text[self._inside(node)] in "{["

    def _inside(self, node: Node) -> int:
        before = _BEFORE_CONTENT.match(self._text, self._start(node.location))
        return before.end() if before else self._start(node.location)

    def _end(self, node: Node) -> int:
        """Without the blank lines and comments that YAML counts to a block."""
        if node.key_location and (alias := _ALIAS.match(self._text, self._stop(node.key_location))):
            return alias.end(1)
        start = self._start(node.location)
        lines = self._text[start : self._stop(node.location)].split("\n")
        comment = "" if isinstance(node.value, str) else "#"
        while lines[1:] and lines[-1].strip()[:1] in ("", comment):
            lines.pop()
        return start + len("\n".join(lines))

    def _start(self, place: Location) -> int:
        return self.source.offset(place.line, place.column)

    def _stop(self, place: Location) -> int:
        return self.source.offset(place.end_line, place.end_column)

    def _column(self, offset: int) -> int:
        return offset - self._text.rfind("\n", 0, offset) - 1


def _singly(more: Any) -> list[Any]:
    return [{k: v} for k, v in more.items()] if isinstance(more, dict) else [[v] for v in more]


def _differing_parts(old: Any, new: Any) -> list[tuple[str | int, Any]]:
    """The parts to set one by one, so that the others stay as written. None removes one."""
    if not (old and new):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        return [(key, new.get(key)) for key in new | old if old.get(key) != new.get(key)]
    if not (isinstance(old, list) and isinstance(new, list)):
        return []
    first = next((at for at, item in enumerate(new) if old[at : at + 1] != [item]), len(new))
    if old[:first] + old[first + 1 :] == new:
        return [(first, None)]
    changed = [(at, item) for at, item in enumerate(new) if old[at : at + 1] != [item]]
    return [*changed, *((at, None) for at in range(len(old) - 1, len(new) - 1, -1))]


def shared_text_refusal(place: Location) -> Refusal:
    return Refusal(
        "That cannot be changed here without touching something else, such as a card that "
        f"shares its text. Edit it at {place}."
    )


def mappings_in(node: Node, steps: Steps) -> Iterator[tuple[Steps, Node]]:
    """The innermost first: a file's root starts where its first card does."""
    if not isinstance(node.value, str):
        children: Iterable[tuple[str | int, Node]]
        children = node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
        for step, child in children:
            yield from mappings_in(child, [*steps, step])
    if isinstance(node.value, dict):
        yield steps, node


def starts_of(steps: Steps, node: Node) -> list[Location]:
    """Where a mapping may be said to be. An item of a list starts where its first key does."""
    is_in_item = any(isinstance(step, int) for step in steps[-2:-1])
    return [node.location] if is_in_item else [node.location, node.heading]


def _child_of(node: Node, name: str) -> tuple[str | int, Node | None]:
    if isinstance(node.value, list) and name.isdecimal() and 0 < int(name) <= len(node.value):
        return int(name) - 1, node.value[int(name) - 1]
    if not isinstance(node.value, dict):
        raise Refusal(f"There is no part '{name}' at {node.location}.")
    key = next((key for key in node.value if field_key(key) == field_key(name)), name)
    return key, node.value.get(key)


def part_at(content: Any, steps: Sequence[str | int]) -> Any:
    return reduce(lambda outer, step: outer[step], steps, content)
