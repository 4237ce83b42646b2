"""Where each letter of a text on a curve lies."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen._assets.fonts import FAUX_SLANT
from cardgen._core.geometry import Outline, Point, Rect, Transform, bounds_of, moved
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._layout.curves import Curve, bent_outline, turn_between
from cardgen._layout.frame import GlyphRun
from cardgen._layout.lettering import bar_outlines
from cardgen._text.shaping import Word

_JOINED = lazy_pattern("[\u0600-\u074f\u0750-\u077f\u08a0-\u0a7f\ufb50-\ufdff\ufe70-\ufefc]")
"""Arabic, Syriac, and the Indic scripts that hang from one bar."""


class BentGlyph(NamedTuple):
    word: Word
    id: int
    place: Transform
    """From the font's units to the straight line."""
    turn: Transform
    """From there to the curve. A letter and its marks share one."""

    def outline(self, curve: Curve) -> Outline:
        """Letters keep their shapes, except those that join, which bend so that no gap opens."""
        drawn = self.word.font.outline(self.id)
        if _JOINED.search(self.word.text):
            return bent_outline(curve, moved(drawn, self.place.apply))
        (wide, _, slant, high, left, top), (a, b, c, d, e, f) = self.place, self.turn

        def onto_the_curve(point: Point) -> Point:
            x, y = wide * point[0] + slant * point[1] + left, high * point[1] + top
            return a * x + c * y + e, b * x + d * y + f

        return moved(drawn, onto_the_curve)


@lru_cache(maxsize=128)  # Checking and painting ask several times.
def bent_glyphs(run: GlyphRun, curve: Curve) -> list[BentGlyph]:
    """Every glyph of the run, from left to right."""
    return list(_bent_glyphs(run, curve))


def _bent_glyphs(run: GlyphRun, curve: Curve) -> Iterator[BentGlyph]:
    font, x = run.font, run.x
    scale = run.size / font.units
    slant = scale * FAUX_SLANT if font.faux_italic else 0
    for word in run.words:
        for _, glyphs in word.clusters():
            # The letter's own width: spacing and kerning would make it lean.
            width = sum(font.advance(glyph[0]) for glyph in glyphs if glyph[2]) * run.size
            turn = turn_between(curve, x, x + width)
            for glyph, _, advance, shift, rise in glyphs:
                place = Transform(scale, 0, slant, -scale, x + shift * scale, run.y - rise * scale)
                yield BentGlyph(word, glyph, place, turn)
                x += advance * scale


def bent_letters(run: GlyphRun, curve: Curve) -> Outline:
    return tuple(part for glyph in bent_glyphs(run, curve) for part in glyph.outline(curve))


def bent_bars(run: GlyphRun, curve: Curve) -> Outline:
    return bent_outline(curve, bar_outlines(run))


@lru_cache(maxsize=128)
def bent_bounds(runs: tuple[GlyphRun, ...], curve: Curve) -> Rect:
    corners: list[Point] = []
    for run in runs:
        for _, glyph, place, turn in bent_glyphs(run, curve):
            if ink := run.font.inks[glyph]:
                corners += [turn.apply(place.apply((x, -y))) for x, y in ink.corners]
    return bounds_of(corners or [curve.point(0)])
