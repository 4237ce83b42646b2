"""Text on a curve: the letters as shapes, over the same words unseen on a level line.

Readers take letters that are turned one by one for separate words, and only some of them heed
ActualText. An unseen line is found whole by all.
"""

from collections.abc import Iterator
from dataclasses import replace

from cardgen._assets.fonts import FAUX_BOLD_STROKE
from cardgen._core.colors import CLEAR
from cardgen._core.geometry import moved
from cardgen._core.source import Location
from cardgen._layout.bent_glyphs import bent_bars, bent_glyphs, bent_letters
from cardgen._layout.curves import Bend
from cardgen._layout.frame import GlyphRun, Group, Item, Shape, Stroke, TextBlock
from cardgen._layout.lettering import thickened


def bent_items(block: TextBlock, runs: tuple[GlyphRun, ...], bend: Bend) -> Iterator[Item]:
    unseen = tuple(replace(run, color=CLEAR, bars=(), fill=None) for run in runs)
    yield Group((replace(block, runs=unseen, outline=None, bend=None),), bend.level)
    for run in runs:
        if run.fill:
            yield from _filled(run, bend, block.origin)
        else:
            bold = Stroke(run.color, run.size * FAUX_BOLD_STROKE, rounded=True)
            letters, pen = bent_letters(run, bend.curve), bold if run.font.faux_bold else None
            yield Shape(letters, block.box, run.color, pen, "text", block.origin)
        yield Shape(bent_bars(run, bend.curve), block.box, run.color, None, "text", block.origin)


def _filled(run: GlyphRun, bend: Bend, origin: Location) -> Iterator[Item]:
    """The gradient or picture turns with each letter, and so follows the curve."""
    assert run.fill
    for glyph in bent_glyphs(run, bend.curve):
        letter = moved(glyph.outline(bend.curve), glyph.turn.inverse().apply)
        letter = thickened(letter, run.size) if run.font.faux_bold else letter
        yield Group(
            (Shape(letter, run.fill.box, run.fill.paint, None, "text", origin),), glyph.turn
        )
