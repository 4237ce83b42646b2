"""The numbered objects of a PDF, each written to the file as soon as it is known."""

import hashlib
from collections.abc import Mapping
from typing import BinaryIO

from cardgen._core.deflate import crc32, deflate_quickly
from cardgen._core.findings import OutputError

Entries = Mapping[str, str]
"""A PDF dictionary whose values are already in PDF's syntax."""

SIGNATURE = "% Written by cardgen"
"""Stands just before the file's last three lines, until another program saves it."""
_MOST_BYTES = 10**10  # The table of contents has ten digits for each object's place.


def dictionary(entries: Entries) -> str:
    return "<<" + "".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def stream(entries: Entries, data: bytes) -> bytes:
    """A stream object, deflated unless `entries` names the filter that `data` is in."""
    if "Filter" not in entries:
        entries, data = {**entries, "Filter": "/FlateDecode"}, deflate_quickly(data)
    head = dictionary({**entries, "Length": str(len(data))})
    return b"%b\nstream\n%b\nendstream" % (head.encode("ascii"), data)


class PdfFile:
    def __init__(self, file: BinaryIO, version: str) -> None:
        self._file = file
        self._places: dict[str, int] = {}
        self._length = self._checksum = 0
        self._append(b"%%PDF-%b\n%%\xe2\xe3\xcf\xd3\n" % version.encode())

    def reserve(self) -> str:
        """A reference to an object that `put` will write later."""
        reference = f"{len(self._places) + 1} 0 R"
        self._places[reference] = 0
        return reference

    def put(self, reference: str, body: bytes | Entries) -> str:
        if self._length >= _MOST_BYTES:
            raise OutputError(
                "The PDF would be larger than 10 GB, which is all that a PDF can hold. "
                "Print a part at a time with --deck or --only, or add --jpeg 85."
            )
        self._places[reference] = self._length
        data = body if isinstance(body, bytes) else dictionary(body).encode("ascii")
        self._append(b"%bobj\n%b\nendobj\n" % (reference[:-1].encode(), data))
        return reference

    def add(self, body: bytes | Entries) -> str:
        return self.put(self.reserve(), body)

    def finish(self, catalog: Entries, info: Entries) -> None:
        trailer = {
            "Root": self.add({"Type": "/Catalog", **catalog}),
            "Info": self.add({**info, "Creator": "(cardgen)", "Producer": "(cardgen)"}),
            "Size": str(len(self._places) + 1),
        }
        table = "".join([f"{place:010} 00000 n \n" for place in self._places.values()])
        identity = hashlib.blake2b(f"{self._checksum} {table}".encode(), digest_size=16)
        trailer["ID"] = f"[{f'<{identity.hexdigest()}>' * 2}]"
        self._append(
            f"xref\n0 {trailer['Size']}\n0000000000 65535 f \n{table}"
            f"trailer\n{dictionary(trailer)}\n{SIGNATURE}\n"
            f"startxref\n{self._length}\n%%EOF\n".encode("ascii")
        )

    def _append(self, data: bytes) -> None:
        self._file.write(data)
        self._length += len(data)
        self._checksum = crc32(data, self._checksum)
