"""The zipped XML of xlsx and ods files, streamed so that no size it claims is ever allocated."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple
from xml.parsers import expat

from cardgen._core import limits
from cardgen._core.source import Location

_CHUNK = 2**16
_LONGEST_TAG = 64 * _CHUNK
_LONGEST_LIST_OF_PARTS = 2**21


class Event(NamedTuple):
    """A start tag ('c'), an end tag ('/c') or text (''). Names have lost their prefixes."""

    tag: str
    attributes: dict[str, str]
    text: str = ""


class Archive:
    def __init__(self, content: bytes, path: Path) -> None:
        self.path = path
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {i.filename.replace("\\", "/").lower(): i for i in self._zip.infolist()}
        self._unpacked = self._tags = 0
        self._weighed: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def has_pictures(self) -> bool:
        return any(re.match(r"(xl/media|pictures)/.", name) for name in self._parts)

    def open(self, name: str) -> IO[bytes]:
        part = self._parts[name.lower()]
        # Deflate alone is unpacked a piece at a time, and it is all that workbooks use.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("unknown compression")
        if part.filename not in self._weighed:
            self._weigh(part)
            self._weighed.add(part.filename)
        return self._zip.open(part)

    def read(self, name: str) -> bytes:
        """For the small parts that list the others."""
        if self._parts[name.lower()].file_size > _LONGEST_LIST_OF_PARTS:
            raise ValueError("too many parts")
        with self.open(name) as stream:
            return stream.read()

    def events(self, name: str) -> Iterator[Event]:
        found: list[Event] = []
        parser = _parser(found)
        with self.open(name) as stream:
            while chunk := stream.read(_CHUNK):
                parser.Parse(chunk)
                yield from found
                found.clear()
        parser.Parse(b"", True)
        yield from found

    def _weigh(self, part: zipfile.ZipInfo) -> None:
        """Counting tags is far quicker than reading them, so a bomb is refused soon."""
        unpacked, tags, since_tag = self._unpacked + part.file_size, self._tags, 0
        self._allow(unpacked, limits.UNPACKED_BYTES, "bytes in an unpacked workbook")
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                tags += chunk.count(b"<")
                self._allow(tags, limits.WORKBOOK_TAGS, "XML tags in a workbook")
                since_tag = 0 if b"<" in chunk else since_tag + len(chunk)
                if since_tag > _LONGEST_TAG:
                    raise ValueError("a tag without end")
        self._unpacked, self._tags = unpacked, tags

    def _allow(self, count: int, limit: int, what: str) -> None:
        if count > limit:
            hint = "Copy the cards into a new workbook, or save them as CSV."
            raise limits.over_limit(what, limit, hint, Location(self.path))


def _parser(found: list[Event]) -> expat.XMLParserType:
    depth = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > 5 * limits.NESTING:
            raise ValueError("nested too deeply")
        found.append(Event(tag.rpartition(":")[2], attributes))

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        found.append(Event("/" + tag.rpartition(":")[2], {}))

    def refuse_doctype(*_declaration: object) -> None:
        raise ValueError("entities could expand without end")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: found.append(Event("", {}, text))
    parser.StartDoctypeDeclHandler = refuse_doctype
    return parser
