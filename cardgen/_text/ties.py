"""Where Unicode lets a line break, but a card reads badly: +1/+1, 2–4, a cost in icons."""

import itertools

from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._sandbox.markup import ICON

NO_TIES: frozenset[int] = frozenset()

_FIGURE = rf"(?:[\d*{ICON}]|\b[A-Z]\b)"
# Each choice starts with its sign, which lets a search skip quickly over plain words.
_JOINT = lazy_pattern(
    rf"/(?:(?<=[\dX*{ICON}]/)(?=\S)|(?=[-+−–]|{_FIGURE}))|[-–](?<![^\W\dX].)(?={_FIGURE})"
)
# Chinese and Japanese break between any two characters, and so may beside an icon.
_NEIGHBOUR = r"[^\s\u00ad\u200b\u2e80-\ud7ff]"
_ICONS = lazy_pattern(
    rf"(?:\d|\bX) ?{ICON}+|{_NEIGHBOUR}?{ICON}+(?: [-+−–×]?(?:\d++|X\b)(?!{ICON}))?"
)


def ties_between(parts: list[str], text: str) -> frozenset[int]:
    """The indices of the parts of `text` that should stay on the line of the part before."""
    may_have_joints = "/" in text or "–" in text or "-" in text
    if not (may_have_joints or ICON in text):
        return NO_TIES
    tied = {joint.end() for joint in _JOINT.finditer(text)} if may_have_joints else set()
    # That search is slow, and nothing that it finds starts more than two letters before an icon.
    for icons in _ICONS.finditer(text, text.index(ICON) - 2) if ICON in text else ():
        tied.update(range(icons.start() + 1, icons.end()))
    if not tied:
        return NO_TIES
    starts = itertools.accumulate(map(len, parts), initial=0)
    return frozenset([index for index, start in enumerate(starts) if start in tied])
