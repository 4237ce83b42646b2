"""Marks each start tag with the template line that it came from, through extends and macros."""

import re
from collections.abc import Iterator
from pathlib import Path

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from cardgen._core.source import Location

STAMP = "_at"
STAMP_PATTERN = re.compile(rf' {STAMP}="(\d+)"')
_START_TAG = re.compile(r"<[A-Za-z][\w-]*(?=[\s/>])")


class Stamps(Extension):
    places: list[Location]

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                token = token._replace(value=self._stamped(token, Path(stream.filename or "")))
            yield token

    def _stamped(self, token: Token, path: Path) -> str:
        line, counted_to = token.lineno, 0

        def stamp(match: re.Match[str]) -> str:
            nonlocal line, counted_to
            line += token.value.count("\n", counted_to, match.start())
            counted_to = match.start()
            self.places.append(Location(path, line))
            return f'{match[0]} {STAMP}="{len(self.places) - 1}"'

        return _START_TAG.sub(stamp, token.value)
