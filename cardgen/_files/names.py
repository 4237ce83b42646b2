"""File names that are valid and distinct on Windows, macOS and Linux."""

import itertools
import re
import sys
import unicodedata
from collections.abc import Iterable

from cardgen._core.wording import readable

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")
_FORBIDDEN = '<>:"/\\|?*'
_MOST_BYTES = 90


def slug(text: str, fallback: str = "card", encoding: str = sys.getfilesystemencoding()) -> str:
    """Letters and digits of any script that the encoding has, in lower case, joined by hyphens."""
    folded = unicodedata.normalize("NFKC", readable(text)).casefold()
    folded = folded.replace("'", "").replace("’", "")
    kept = "".join(c if unicodedata.category(c)[0] in "LNM" or c == "_" else " " for c in folded)
    # An old locale cannot name a file in every script.
    kept = kept.encode(encoding, "replace").decode(encoding).replace("?", " ")
    name = "-".join(kept.split()).encode()[:_MOST_BYTES].decode(errors="ignore").strip("-")
    return f"{name}-{fallback}" if _DEVICES.fullmatch(name) else name or fallback


def portable_name(text: str, fallback: str, encoding: str = sys.getfilesystemencoding()) -> str:
    """As it was typed, but for what some system forbids in a file's name, or hides a file by."""
    composed = unicodedata.normalize("NFC", readable(text)).encode(encoding, "replace")
    kept = (" " if c in _FORBIDDEN or not c.isprintable() else c for c in composed.decode(encoding))
    name = " ".join("".join(kept).split()).lstrip(". ~")
    name = name.encode()[:_MOST_BYTES].decode(errors="ignore").rstrip(". ")
    first, dot, rest = name.partition(".")
    return f"{first.strip()}_{dot}{rest}" if _is_device(name) else name or fallback


def is_portable(name: str) -> bool:
    """Whether every system takes it for a file's name, and shows that file."""
    has_bad_letter = any(letter in _FORBIDDEN or letter < " " for letter in name)
    return name == name.strip(". ") and not (has_bad_letter or _is_device(name))


def _is_device(name: str) -> bool:
    """Windows goes by what stands before the first dot."""
    return bool(_DEVICES.fullmatch(name.partition(".")[0].strip().casefold()))


class NameBook:
    """Hands out names that differ even where the file system ignores case and accents' form."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(name_key, taken))
        self._counters: dict[str, itertools.count[int]] = {}

    def claim(self, stem: str, suffix: str) -> str:
        name, numbers = stem + suffix, self._counters.setdefault(stem, itertools.count(2))
        while name_key(name) in self._taken:
            name = f"{stem}-{next(numbers)}{suffix}"
        self._taken.add(name_key(name))
        return name


def name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
