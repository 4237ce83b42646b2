"""A design's measures, worked out for a card of another size."""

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
_LEAST_TYPE, _LEAST_LINE = 6, 0.15


def scaled(layout: str, drawn_for: Size, size: Size) -> str:
    """By one factor, so that circles stay round. What is tied to both edges takes up the rest."""
    factor = min(size.width / drawn_for.width, size.height / drawn_for.height)
    if abs(factor - 1) < 0.015:
        return layout

    def attribute(match: re.Match[str]) -> str:
        name = match[1]

        def measure(number: re.Match[str]) -> str:
            if not number[1]:
                return number[0]
            value = float(number[1]) * factor
            # It reaches across the bleed, which is as wide as ever.
            if value < 0 and name in _EDGES:
                return number[0]
            if number[2]:
                return f"{round(value, 3):g}{number[2]}"
            if name.endswith("size"):
                return f"{max(round(value * 4) / 4, _LEAST_TYPE):g}"
            return f"{round(max(value, _LEAST_LINE) if name == 'stroke-width' else value, 2):g}"

        return f'{name}="{_CODE_OR_NUMBER.sub(measure, match[2])}"'

    return _ATTRIBUTE.sub(attribute, layout)
