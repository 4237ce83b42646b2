"""A layout's XML cut at each '<', so that a tag which many cards have is parsed once."""

import re
from collections.abc import Callable
from typing import NamedTuple
from xml.parsers import expat

from cardgen._core.memo import Memo
from cardgen._template.elements import StartTag

XML_SPACE = " \t\r\n"
XML_SPACES = re.compile(f"[{XML_SPACE}]+")


class _Piece(NamedTuple):
    """A tag, and the text that follows it."""

    start: StartTag | None
    closes: str | None
    text: str


class Pieces(dict[str, _Piece]):
    """Raises an ExpatError for a piece that cannot be read by itself."""

    def __init__(self, read: Callable[[str, list[str]], StartTag]) -> None:
        self._read = read
        self._tags = Memo(self._tag)

    def __missing__(self, piece: str) -> _Piece:
        tag, bracket, text = piece.partition(">")
        if not bracket:
            raise expat.ExpatError
        found = _Piece(*self._tags[tag], _text(text))
        if not text.strip():  # Words seldom come again.
            self[piece] = found
        return found

    def _tag(self, inside: str) -> tuple[StartTag | None, str | None]:
        if inside.startswith("/"):
            return None, inside[1:].rstrip(XML_SPACE) or "/"
        name, attributes = start_tag(inside)
        return self._read(name, attributes), name if inside.endswith("/") else None


def start_tag(inside: str) -> tuple[str, list[str]]:
    """Its name, and each attribute's name and value in turn."""
    found: list[tuple[str, list[str]]] = []
    parser = expat.ParserCreate()
    parser.ordered_attributes = True
    parser.StartElementHandler = lambda name, attributes: found.append((name, attributes))
    parser.Parse(f"<{inside.removesuffix('/')}/>", True)
    return found[0]


def _text(written: str) -> str:
    if written.isprintable() and "&" not in written and "]]>" not in written:
        return written
    parts: list[str] = []
    parser = expat.ParserCreate()
    parser.CharacterDataHandler = parts.append
    parser.Parse(f"<t>{written}</t>", True)
    return "".join(parts)
