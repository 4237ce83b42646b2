"""The bundled icons of game-icons.net."""

import re
from dataclasses import dataclass
from functools import cache

from cardgen._assets.outlines import parse_path
from cardgen._core.geometry import Outline, Rect
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.wording import nearest
from cardgen._files.folders import BUNDLED

ICON_FOLDER = BUNDLED / "templates" / "icons" / "game-icons"
ICON_BOX = Rect(0, 0, 512, 512)

_ENTRY = lazy_pattern(rb'\n\t\t"([a-z0-9-]+)": \{\r?\n\t\t\t"(body|parent)": "')


@dataclass(frozen=True, slots=True, eq=False)
class VectorIcon:
    """One shape in one colour, drawn inside ICON_BOX."""

    name: str
    outline: Outline

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to another process, it becomes that one's own object for the same icon."""
        return bundled_icon, (self.name,)


@cache
def _index() -> tuple[bytes, dict[str, re.Match[bytes]]]:
    # A deck uses a few dozen of 4,000 icons: finding them beats parsing 6 MB of JSON.
    text = (ICON_FOLDER / "icons.json").read_bytes()
    return text, {match[1].decode(): match for match in _ENTRY.finditer(text)}


def icon_names() -> list[str]:
    return list(_index()[1])


@cache
def bundled_icon(name: str) -> VectorIcon | None:
    if (original := _original(name)) != name:
        return bundled_icon(original)
    data = icon_path_data(name)
    return VectorIcon(name, parse_path(data)) if data else None


def icon_path_data(name: str) -> str | None:
    """As SVG has it."""
    text, entries = _index()
    if not (entry := entries.get(_original(name))):
        return None
    start = text.index(b' d=\\"', entry.end()) + len(b' d=\\"')
    return text[start : text.index(b"\\", start)].decode()


def _original(name: str) -> str:
    """Some names are only another's alias."""
    text, entries = _index()
    if (entry := entries.get(name)) and entry[2] == b"parent":
        return _original(text[entry.end() : text.index(b'"', entry.end())].decode())
    return name


def search_icons(query: str) -> list[str]:
    """Names with every word of `query`, or else with any, closest first."""
    words = [_singular_if_better(word) for word in re.findall(r"[a-z0-9]+", query.lower())]
    words = _with_slips_mended(words)
    names = _having_all(words) or set().union(*map(_having, words)) if words else set()
    return sorted(names, key=lambda name: _closeness(name, words))


def _singular_if_better(word: str) -> str:
    singular = word.removesuffix("s") or word
    return singular if not _starting(word) and _starting(singular) else word


def _with_slips_mended(words: list[str]) -> list[str]:
    """A word that no name has becomes the nearest among the names that have the other words."""
    known = [word for word in words if _having(word)]
    vocabulary = sorted({part for name in _having_all(known) for part in name.split("-")})
    return [word if word in known else nearest(word, vocabulary, 0.75) or word for word in words]


def _having_all(words: list[str]) -> set[str]:
    return set(icon_names()).intersection(*map(_having, words))


def _starting(word: str) -> set[str]:
    return {name for name in icon_names() if f"-{word}" in f"-{name}"}


def _having(word: str) -> set[str]:
    """The 'oil' in 'coil' counts only if no word of any name starts so."""
    return _starting(word) or {name for name in icon_names() if word in name}


def _closeness(name: str, words: list[str]) -> tuple[int, int, int, str]:
    parts = name.split("-")
    whole = sum(word in parts for word in words)
    leading = sum(part.startswith(word) for word in words for part in parts)
    return -whole, -leading, len(parts), name


def icon_credit() -> str:
    return (ICON_FOLDER / "CREDIT.txt").read_text(encoding="utf-8")
