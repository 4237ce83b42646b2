"""Reading order for text that mixes right-to-left scripts with digits, Latin and icons.

This is the implicit part of Unicode's bidirectional algorithm (UAX #9), with paired brackets.
The invisible embedding and isolate controls are treated as neutral; the marks LRM and RLM work.
"""

import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeVar

from cardgen._core.lazy_pattern import lazy_pattern

T = TypeVar("T")

_RIGHT_TO_LEFT = lazy_pattern(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_DEEPEST_BRACKETS = 63


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def levels_of(text: str) -> tuple[int, list[int]]:
    """The paragraph's level and each character's. Odd levels run from right to left."""
    kinds = [unicodedata.bidirectional(character) or "L" for character in text]
    marks = [kind in ("NSM", "BN") for kind in kinds]
    base = "L" if next((k for k in kinds if k in ("L", "R", "AL")), "L") == "L" else "R"
    _resolve_marks_and_arabic(kinds, base)
    _resolve_numbers(kinds, base)
    _resolve_brackets(text, kinds, marks, base)
    for start, end in _runs([kind not in _STRONG for kind in kinds]):
        before = _STRONG[kinds[start - 1]] if start else base
        after = _STRONG[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    level = {"L": 0 if base == "L" else 2, "R": 1, "EN": 2, "AN": 2}
    return int(base == "R"), [level[kind] for kind in kinds]


def visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    """One line's items from left to right."""
    order = list(range(len(items)))
    for level in range(max(levels, default=0), 0, -1):
        for start, end in _runs([levels[index] >= level for index in order]):
            order[start:end] = order[start:end][::-1]
    return [items[index] for index in order]


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, group in itertools.groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end


def _resolve_marks_and_arabic(kinds: list[str], base: str) -> None:
    strong = base
    for index, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[index] = kinds[index - 1] if index else base
        elif kind in ("L", "R", "AL"):
            strong, kinds[index] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[index] = "AN"


def _resolve_numbers(kinds: list[str], base: str) -> None:
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _runs([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = base
    for index, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[index] = "L"


def _resolve_brackets(text: str, kinds: list[str], marks: list[bool], base: str) -> None:
    for start, end in _bracket_pairs(text):
        inside = {_STRONG[kind] for kind in kinds[start:end] if kind in _STRONG}
        earlier = (kinds[index] for index in range(start, -1, -1))
        before = next((_STRONG[kind] for kind in earlier if kind in _STRONG), base)
        for index in (start, end) if inside else ():
            kinds[index] = base if base in inside else before
            while (index := index + 1) < len(kinds) and marks[index]:
                kinds[index] = kinds[index - 1]


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    pairs = []
    opened: list[tuple[int, str]] = []
    for index, character in enumerate(text):
        category = unicodedata.category(character)
        if category == "Ps" and (closer := _closer(character)):
            if len(opened) == _DEEPEST_BRACKETS:
                break
            opened.append((index, closer))
        elif category == "Pe":
            closer = unicodedata.normalize("NFC", character)
            if matches := [depth for depth, (_, wanted) in enumerate(opened) if wanted == closer]:
                pairs.append((opened[matches[-1]][0], index))
                del opened[matches[-1] :]
    return sorted(pairs)


@cache
def _closer(opener: str) -> str | None:
    """Unicode pairs an opening bracket with its mirror image."""
    from fontTools.unicodedata import mirrored

    mirror = mirrored(ord(opener))
    return unicodedata.normalize("NFC", chr(mirror)) if mirror else None
