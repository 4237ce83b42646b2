"""The geometry of lines through letters, and of a gradient or picture that fills them."""

import math
from itertools import groupby

from cardgen._assets.fonts import FAUX_BOLD_STROKE, FAUX_SLANT
from cardgen._core.geometry import (
    Outline,
    Rect,
    bounds_of,
    outline_bounds,
    polygon,
    shifted,
    signed_area,
)
from cardgen._layout.frame import GlyphRun, RunFill
from cardgen._template.attribute_values import Paint

BAR_THICKNESS = 0.06
"""In sizes. Fonts' own measures differ, which would put a step in a line under two of them."""
_DIRECTIONS = 8


def bar_outlines(run: GlyphRun) -> Outline:
    """They wind as the letters do, or one outline of both would have holes where they cross."""
    outline: Outline = ()
    thickness = run.size * BAR_THICKNESS
    for depth in run.bars:
        corners = Rect(
            run.x, run.y + depth * run.size - thickness / 2, run.width, thickness
        ).corners
        outline += polygon(corners if _winds_clockwise(run) else corners[::-1])
    return outline


def _winds_clockwise(run: GlyphRun) -> bool:
    """As seen on the card. TrueType's letters do, and PostScript's do not."""
    font = run.font
    glyph = next((g[0] for word in run.words for g in word.glyphs if font.inks[g[0]]), 0)
    return signed_area(font.outline(glyph), 2) <= 0  # A font's y runs up.


def thickened(letters: Outline, size: float) -> Outline:
    """An imitated bold as one shape to fill, since a stroke cannot clip."""
    reach, copies = size * FAUX_BOLD_STROKE / 2, letters
    for step in range(_DIRECTIONS):
        angle = math.tau * step / _DIRECTIONS
        copies += shifted(letters, reach * math.cos(angle), reach * math.sin(angle))
    return copies


def spread_fills(runs: list[GlyphRun], paints: list[Paint | None]) -> None:
    """Of one line, as it is made. Neighbours with one paint share it, from edge to edge."""
    for paint, pairs in groupby(zip(runs, paints, strict=True), lambda pair: pair[1]):
        own = [run for run, _ in pairs]
        corners = [corner for run in own for box in _inks(run) for corner in box.corners]
        fill = RunFill(paint, bounds_of(corners)) if paint and corners else None
        for run in own:
            run.fill = fill


def _inks(run: GlyphRun) -> list[Rect]:
    font, x = run.font, run.x
    scale, boxes = run.size / font.units, []
    bolder = run.size * FAUX_BOLD_STROKE / 2 * font.faux_bold
    for word in run.words:
        for glyph, _, advance, shift, rise in word.glyphs:
            if ink := font.inks[glyph]:
                left, top = x + (shift + ink.x) * scale, run.y + (ink.y - rise) * scale
                box = Rect(left, top, ink.width * scale, ink.height * scale).grown(bolder)
                lean = FAUX_SLANT * font.faux_italic
                boxes.append(box.inset(0, lean * (top - run.y), 0, lean * (run.y - box.bottom)))
            x += advance * scale
        x += run.extra_space * (word.text == " ")
    return [*boxes, outline_bounds(bar_outlines(run))] if run.bars else boxes
