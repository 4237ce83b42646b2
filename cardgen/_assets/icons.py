"""The bundled icons of game-icons.net."""

import re
from dataclasses import dataclass
from functools import cache

from cardgen._assets.outlines import parse_path
from cardgen._core.folders import BUNDLED
from cardgen._core.geometry import Outline, Rect
from cardgen._core.wording import nearest

ICON_FOLDER = BUNDLED / "templates" / "icons" / "game-icons"
ICON_BOX = Rect(0, 0, 512, 512)

_ENTRY = re.compile(r'\n\t\t"([a-z0-9-]+)": \{\n\t\t\t"(body|parent)": "')


@dataclass(frozen=True, slots=True, eq=False)
class VectorIcon:
    """One shape in one colour, drawn inside ICON_BOX."""

    name: str
    outline: Outline

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to another process, it becomes that one's own object for the same icon."""
        return bundled_icon, (self.name,)


@cache
def _index() -> tuple[str, dict[str, re.Match[str]]]:
    # A deck uses a few dozen of 4,000 icons: finding them beats parsing 6 MB of JSON.
    text = (ICON_FOLDER / "icons.json").read_text(encoding="utf-8")
    return text, {match[1]: match for match in _ENTRY.finditer(text)}


def icon_names() -> list[str]:
    return list(_index()[1])


@cache
def bundled_icon(name: str) -> VectorIcon | None:
    text, entries = _index()
    if not (entry := entries.get(name)):
        return None
    if entry[2] == "parent":
        return bundled_icon(text[entry.end() : text.index('"', entry.end())])
    start = text.index(' d=\\"', entry.end()) + len(' d=\\"')
    return VectorIcon(name, parse_path(text[start : text.index("\\", start)]))


def search_icons(query: str) -> list[str]:
    """Names that hold every word of `query`, closest first; failing that, near spellings."""
    words = re.findall(r"[a-z0-9]+", query.lower())
    if not words:
        return []
    for wanted in (words, [word.removesuffix("s") or word for word in words]):
        if found := _holding(wanted):
            return found
    likely = _holding([word for word in words if _holding([word])])
    vocabulary = sorted({word for name in likely for word in name.split("-")})
    return _holding([nearest(word, vocabulary, 0.75) or word for word in words])


def _holding(words: list[str]) -> list[str]:
    def closeness(name: str) -> tuple[int, int, int, str]:
        parts = name.split("-")
        whole = sum(word in parts for word in words)
        leading = sum(part.startswith(word) for word in words for part in parts)
        return -whole, -leading, len(parts), name

    return sorted((n for n in icon_names() if all(word in n for word in words)), key=closeness)


def icon_credit() -> str:
    return (ICON_FOLDER / "CREDIT.txt").read_text(encoding="utf-8")
