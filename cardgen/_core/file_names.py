"""Files' names as text to print."""

import re

_RAW_BYTE = re.compile("[\udc80-\udcff]")


def readable(name: str) -> str:
    """Old archives unpack with Latin-1 names, whose accents Python keeps only as raw bytes."""
    return name if name.isascii() else _RAW_BYTE.sub(lambda raw: chr(ord(raw[0]) & 0xFF), name)
