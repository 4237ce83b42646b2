"""A design's measures, worked out for a card of another size."""

import math
import re

from cardgen._core.units import Size

_LENGTHS = (
    "x y right bottom width height min-width max-width min-height max-height padding gap radius "
    "stroke-width dash shadow outline tile-width tile-height arc band avoid paragraph-gap inset"
)
_EDGES = ("x", "y", "right", "bottom")
_ATTRIBUTE = re.compile(rf'(?<=\s)({_LENGTHS.replace(" ", "|")}|size|min-size)="([^"]*)"')
_CODE_OR_NUMBER = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\([^()]*\)|(?<!\S)(-?\d*\.?\d+)(mm|cm|in|pt|px)?(?!\S)", re.DOTALL
)
_TAG = re.compile(r'<(/?)[\w-]+(?:"[^"]*"|[^<>"])*?(/?)>')
_FIXED_SIDE = re.compile(r'\s(width|height)="[\d.]+[a-z]*"')
_LEAST_TYPE, _LEAST_LINE = 6, 0.15
_OTHER_SHAPE = 1.1


def scaled(layout: str, drawn_for: Size, size: Size) -> str:
    """By one factor, so that circles stay round. What is tied to both edges takes up the rest.

    On a card of another shape that rest is large, so type that can shrink to fit goes by the area.
    So does its padding, which keeps it clear of the cut.
    """
    across, down = size.width / drawn_for.width, size.height / drawn_for.height
    factor, by_area = min(across, down), min(math.sqrt(across * down), 1)
    if abs(factor - 1) < 0.015:
        return layout
    if by_area < factor * _OTHER_SHAPE:
        return _measured(layout, factor, {})
    # For each open element: whether type in it shrinks, and which sides of its room are fixed.
    within, parts, done = [(False, set[str]())], [], 0
    for tag in _TAG.finditer(layout):
        if tag[1]:
            within = within[:-1] or within
            continue
        shrinks = within[-1][0] or "min-size=" in tag[0]
        fixed = within[-1][1].union(_FIXED_SIDE.findall(tag[0]))
        within += [] if tag[2] else [(shrinks, fixed)]
        own = {"size": by_area} if shrinks and len(fixed) < 2 else {}
        own |= {"padding": by_area} if shrinks and not fixed else {}
        parts.append(_measured(layout[done : tag.end()], factor, own))
        done = tag.end()
    return "".join([*parts, _measured(layout[done:], factor, {})])


def _measured(code: str, factor: float, own_factors: dict[str, float]) -> str:
    def attribute(match: re.Match[str]) -> str:
        name = match[1]

        def measure(number: re.Match[str]) -> str:
            if not number[1]:
                return number[0]
            value = float(number[1]) * own_factors.get(name, factor)
            # It reaches across the bleed, which is as wide as ever.
            if value < 0 and name in _EDGES:
                return number[0]
            if number[2]:
                return f"{round(value, 3):g}{number[2]}"
            if name.endswith("size"):
                return f"{max(round(value * 4) / 4, _LEAST_TYPE):g}"
            return f"{round(max(value, _LEAST_LINE) if name == 'stroke-width' else value, 2):g}"

        return f'{name}="{_CODE_OR_NUMBER.sub(measure, match[2])}"'

    return _ATTRIBUTE.sub(attribute, code)
