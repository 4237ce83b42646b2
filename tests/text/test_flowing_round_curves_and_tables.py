"""Text that flows round curved texts and tables, and tables in a text that flows."""

import math

import pytest

from cardgen._core.geometry import flattened
from cardgen._core.units import MM
from cardgen._layout.frame import Shape, leaves
from cardgen._layout.glyph_runs import glyph_outlines

WORDS = "The tide comes in over the flats and the gulls go up before it. "
TABLE = "<tr><td>One</td><td>Two</td></tr>"


def points(outline):
    return [(x / MM, y / MM) for contour in outline for x, y in flattened(contour, 2)]


def ink(frame, blocks):
    """The letters of `blocks`, and the shapes that are smaller than the card."""
    shapes = [item for item in leaves(frame.items) if isinstance(item, Shape)]
    outlines = [shape.outline for shape in shapes if shape.box.width < 60 * MM]
    return [p for outline in [*outlines, *map(glyph_outlines, blocks)] for p in points(outline)]


@pytest.mark.parametrize(
    "other",
    [
        '<text arc="25" y="10" size="20" avoid="1.5">Curved</text>',
        '<text arc="35" y="10" band="8" ends="notched" fill="gold" avoid="1.5">Curved</text>',
        f'<table x="25" y="10" border="0.2" avoid="1.5">{TABLE}</table>',
    ],
)
def test_text_comes_near_a_curve_or_a_table_and_keeps_its_distance(shop, other):
    frame = shop.frame(f'<card padding="5"><text>{WORDS * 4}</text>{other}</card>')
    body, *others = frame.texts
    letters = points(glyph_outlines(body))[::7]
    assert 1.5 <= min(math.dist(a, b) for a in ink(frame, others) for b in letters) < 4
    assert body.text.split() == (WORDS * 4).split()


def test_a_table_in_a_text_narrows_beside_what_the_text_avoids(shop):
    table = f"<table><tr><td>{WORDS}</td></tr></table>"
    box = '<box right="0" width="20" height="40" avoid="1"/>'
    frame = shop.frame(f'<card padding="5"><text>Roll:{table}</text>{box}</card>')
    right = max(x for block in frame.texts for x, _ in points(glyph_outlines(block)))
    assert 25 < right < 63.5 - 5 - 20 - 1
