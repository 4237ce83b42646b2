"""The exact place of each tag and attribute in a layout's text."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen._core.source import Location
from cardgen._template.jinja_source import (
    COMMENT,
    EXPRESSION,
    STATEMENT,
    JinjaBlock,
    JinjaSource,
    SourceSpan,
)

_NAME = rf"[\w:.{EXPRESSION}-]"
_MARKUP = re.compile(
    r"<!--.*?-->|<!\[CDATA\[.*?]]>|<\?.*?\?>"
    rf"|</(?P<end>{_NAME}+)[\s{COMMENT}]*>"
    rf"""|<(?P<start>[A-Za-z][\w:.-]*+|{EXPRESSION}++)(?:"[^"]*"|'[^']*'|[^<>"'])*+>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([\w:.-]++)\s*=\s*("[^"]*"|'[^']*')|"[^"]*"|'[^']*'|[\w:.-]+""")
_JINJA = re.compile(f"[{EXPRESSION}{STATEMENT}{COMMENT}]")
_SHOWN_ELSEWHERE = ("macro", "call", "capture")


class SourceAttribute(NamedTuple):
    name: str
    name_span: SourceSpan
    value_span: SourceSpan
    """Between the quotes."""
    is_literal: bool
    blocks: tuple[JinjaBlock, ...]
    """Those inside the tag that it stands in, such as an `if`."""

    @property
    def span(self) -> SourceSpan:
        return SourceSpan(self.name_span.start, self.value_span.end + 1)


@dataclass(eq=False)
class SourceTag:
    source: LayoutSource = field(repr=False)
    name: str
    """As written, which may be an expression."""
    start_tag: SourceSpan
    attributes: tuple[SourceAttribute, ...]
    computes_attributes: bool
    """Whether Jinja may give it others than those, as in <box {{ more }}>."""
    blocks: tuple[JinjaBlock, ...]
    """The loops, macros, conditions and blocks that it stands in, the outermost first."""
    parent: SourceTag | None = field(repr=False)
    """None at the top of a file or macro."""
    end_tag: SourceSpan | None = None
    span: SourceSpan | None = None
    """The whole element. None unless it is sure to end in the Jinja block that it starts in."""

    def stands_in(self, kind: str) -> bool:
        return any(block.kind == kind for block in self.blocks)


class LayoutSource:
    def __init__(self, path: Path, text: str) -> None:
        """Raises a TemplateSyntaxError for what Jinja cannot lex."""
        self.path, self.text = path, text
        self.jinja = JinjaSource(text)
        self.tags: dict[int, SourceTag] = {}
        """In the order written, by the offset of their '<'."""
        self._unpaired: set[str] = set()
        found = [match for match in _MARKUP.finditer(self.jinja.masked) if match.lastgroup]
        events: list[tuple[int, re.Match[str] | JinjaBlock]] = [(m.start(), m) for m in found]
        events += [(block.heads[-1].span.start, block) for block in self.jinja.blocks]
        self._events = [event for _, event in sorted(events, key=lambda e: e[0], reverse=True)]
        self._unpaired.update(tag.name for tag in self._read(len(text), []))
        for tag in self.tags.values():
            if tag.end_tag and tag.name in self._unpaired:  # Any of them may have the wrong end.
                tag.span = None

    def location(self, span: SourceSpan) -> Location:
        (line, column), (end_line, end_column) = (
            (self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at)) for at in span
        )
        return Location(self.path, line, column, end_line, end_column)

    def _read(self, until: int, opened: list[SourceTag]) -> list[SourceTag]:
        """Pairs the tags before an offset, and returns those that are still open there."""
        opened, before_branches = [*opened], opened
        while self._events and _start_of(self._events[-1]) < until:
            event = self._events.pop()
            if not isinstance(event, JinjaBlock):
                (self._start if event["start"] else self._end)(event, opened)
            elif event.kind in _SHOWN_ELSEWHERE:
                self._unpaired.update(tag.name for tag in self._read(event.body.end, []))
            else:
                if len(event.heads) == 1:
                    before_branches = [*opened]
                # Branches are alternatives: each starts from what was open at the `if`.
                if (after := self._read(event.body.end, before_branches)) != before_branches:
                    opened = after
        return opened

    def _start(self, match: re.Match[str], opened: list[SourceTag]) -> None:
        masked, blocks = self.jinja.masked, self.jinja.blocks_at(match.start())
        attributes, rest = [], list(masked[match.end("start") : match.end()])
        for found in _ATTRIBUTE.finditer(masked, match.end("start"), match.end()):
            if found[1] and masked[found.start() - 1] != EXPRESSION:
                value = SourceSpan(found.start(2) + 1, found.end(2) - 1)
                inner = tuple(b for b in self.jinja.blocks_at(found.start()) if b not in blocks)
                is_literal = not _JINJA.search(found[2])
                attributes.append(
                    SourceAttribute(found[1], SourceSpan(*found.span(1)), value, is_literal, inner)
                )
                at = found.start() - match.end("start")
                rest[at : at + len(found[0])] = " " * len(found[0])
        tag = self.tags[match.start()] = SourceTag(
            self,
            SourceSpan(*match.span("start")).of(self.text),
            SourceSpan(*match.span()),
            tuple(attributes),
            bool(re.search(rf"[^\s/>{STATEMENT}{COMMENT}]", "".join(rest))),
            blocks,
            opened[-1] if opened else None,
        )
        if not match[0].endswith("/>"):
            opened.append(tag)
        elif self.jinja.blocks_at(match.end()) == blocks:
            tag.span = tag.start_tag

    def _end(self, match: re.Match[str], opened: list[SourceTag]) -> None:
        name = SourceSpan(*match.span("end")).of(self.text)
        if all(tag.name != name for tag in opened):
            self._unpaired.add(name)
            return
        while (tag := opened.pop()).name != name:
            self._unpaired.update((tag.name, name))
        edges = (tag.start_tag.end, match.start())
        is_whole = not tag.end_tag and all(self.jinja.blocks_at(at) == tag.blocks for at in edges)
        tag.end_tag = SourceSpan(*match.span())
        tag.span = SourceSpan(tag.start_tag.start, match.end()) if is_whole else None


def _start_of(event: re.Match[str] | JinjaBlock) -> int:
    return event.heads[-1].span.start if isinstance(event, JinjaBlock) else event.start()
