"""Marks each start tag with the place that it came from, through extends, macros and loops."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from cardgen._core.source import Location

if TYPE_CHECKING:
    from cardgen._template.layout_source import SourceTag

ORIGIN = "_at"
ORIGIN_PATTERN = re.compile(rf' {ORIGIN}="(\d+)"')
# Jinja may follow a name at once, as in <box{% if … %}. But <b, <i or <li may be half a name.
_START_TAG = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>])|<[A-Za-z]{3,}\Z")


class _MarkedFile:
    def __init__(self, path: Path, text: str) -> None:
        self.path, self.text = path, text
        self.places: list[Location] = []

    @cached_property
    def tags(self) -> list[SourceTag | None]:
        """One for each place. What is marked inside an XML comment is no tag."""
        from cardgen._template.layout_source import LayoutSource

        source = LayoutSource(self.path, self.text)
        marks = (m for span in source.jinja.data for m in _START_TAG.finditer(self.text, *span))
        return [source.tags.get(mark.start()) for mark in marks]


class TagOrigins(Extension):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        self.places: list[Location] = []
        self._files: list[_MarkedFile] = []

    def start_from(self, other: TagOrigins) -> None:
        """So that what the other has marked can be run here. Nothing must be marked yet."""
        self.places += other.places
        self._files += other._files

    def source_of(self, place: Location | None) -> SourceTag | None:
        # Tags on one line have equal places, but each has an object of its own.
        for file in self._files:
            if place and place.file is file.path:
                return next((file.tags[n] for n, p in enumerate(file.places) if p is place), None)
        return None

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        self._files.append(_MarkedFile(Path(filename or ""), source))
        return source

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        file = self._files[-1]
        for token in stream:
            if token.type == "data":
                token = token._replace(value=self._marked(token, file))
            yield token

    def _marked(self, token: Token, file: _MarkedFile) -> str:
        line, counted_to = token.lineno, 0

        def mark(match: re.Match[str]) -> str:
            nonlocal line, counted_to
            line += token.value.count("\n", counted_to, match.start())
            counted_to = match.start()
            file.places.append(Location(file.path, line))
            self.places.append(file.places[-1])
            return f'{match[0]} {ORIGIN}="{len(self.places) - 1}"'

        return _START_TAG.sub(mark, token.value)
