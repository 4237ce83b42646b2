"""Lengths in `px` on a card that has a `dpi` of its own."""

import re

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.units import NUMBER, PIXELS_AN_INCH
from cardgen._template.attribute_values import between
from cardgen._template.elements import Syntax

DPI = between(limits.LEAST_CARD_DPI, limits.DPI)
# Between brackets may stand a file's name.
_PIXELS = lazy_pattern(rf"\([^)]*\)|(?<![^\s,])({NUMBER})\s*px(?![^\s,])", re.IGNORECASE)


def stated_dpi(attributes: list[str]) -> float | None:
    """That of the root's start tag. Reading the tag reports a bad one."""
    try:
        return float(DPI.read(attributes[attributes[::2].index("dpi") * 2 + 1].strip()))
    except (Problem, ValueError):
        return None


def in_usual_pixels(given: dict[str, str], kind: Syntax, dpi: float) -> dict[str, str]:
    """Rewriting the lengths puts the dpi in the revision of just those cards that use pixels."""

    def rescaled(match: re.Match[str]) -> str:
        return f"{float(match[1]) * PIXELS_AN_INCH / dpi:.9f}px" if match[1] else match[0]

    measures = (n for n in given if n in kind.attributes and kind.attributes[n].read is not str)
    return given | {name: _PIXELS.sub(rescaled, given[name]) for name in measures}
