"""Marks each start tag with the template line that it came from, through extends and macros."""

import re
from collections.abc import Iterator
from pathlib import Path

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from cardgen._core.source import Location

ORIGIN = "_at"
ORIGIN_PATTERN = re.compile(rf' {ORIGIN}="(\d+)"')
_START_TAG = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>])")


class TagOrigins(Extension):
    places: list[Location]

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                token = token._replace(value=self._marked(token, Path(stream.filename or "")))
            yield token

    def _marked(self, token: Token, path: Path) -> str:
        line, counted_to = token.lineno, 0

        def mark(match: re.Match[str]) -> str:
            nonlocal line, counted_to
            line += token.value.count("\n", counted_to, match.start())
            counted_to = match.start()
            self.places.append(Location(path, line))
            return f'{match[0]} {ORIGIN}="{len(self.places) - 1}"'

        return _START_TAG.sub(mark, token.value)
