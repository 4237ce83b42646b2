import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardgen._core.findings import OptionError
from cardgen._core.geometry import Rect, bounds_of
from cardgen._core.units import CARD_SIZES, MM, PAPER_SIZES, Size, parse_size
from cardgen._sheets.grid import plan_grid
from cardgen._sheets.marks import cut_marks

POKER = parse_size("poker", CARD_SIZES)


def paper(name):
    return parse_size(name, PAPER_SIZES)


@st.composite
def grids(draw):
    page = paper(draw(st.sampled_from(list(PAPER_SIZES))))
    named = st.sampled_from(list(CARD_SIZES)).map(lambda name: parse_size(name, CARD_SIZES))
    side = st.floats(25 * MM, 150 * MM)
    card = draw(named | st.builds(Size, side, side))
    bleed = draw(st.sampled_from([None, None, 0, 0.1 * MM, 1 * MM, 3.175 * MM]))
    try:
        return plan_grid(page, card, draw(st.sampled_from([3, 5, 6.35])) * MM, bleed)
    except OptionError:
        assume(False)


@pytest.mark.parametrize(
    ("name", "margin", "bleed", "cards"),
    [
        *(
            ("a4", 5, 0, 9),
            ("a4", 5, 1.5, 9),
            ("a4", 5, 2, 8),
            ("a4", 6.35, 1.5, 8),
            ("a4", 5, 3.175, 8),
        ),
        *(("letter", 6.35, 0, 9), ("letter", 5, 1, 8), ("letter", 5, 2, 6), ("letter", 6.35, 3, 6)),
    ],
)
def test_poker_cards_a_page(name, margin, bleed, cards):
    assert plan_grid(paper(name), POKER, margin * MM, bleed * MM).capacity == cards


@pytest.mark.parametrize(
    ("name", "bleed", "at_sides"), [("a4", 1.583, False), ("letter", 0.45, True)]
)
def test_default_bleed_is_the_most_that_costs_no_card(name, bleed, at_sides):
    grid = plan_grid(paper(name), POKER, 5 * MM)
    assert (grid.capacity, round(grid.bleed / MM, 3), grid.captions_at_sides) == (
        9,
        bleed,
        at_sides,
    )
    assert plan_grid(paper(name), POKER, 5 * MM, grid.bleed + 0.01).capacity < 9


@given(grids())
def test_cards_keep_apart_and_inside_the_margin(grid):
    boxes = [grid.box(index).grown(grid.bleed - 1e-4) for index in range(grid.capacity)]
    printable = Rect(0, 0, *grid.page).grown(-grid.margin)
    assert all(printable.overhang(box) <= 0 for box in boxes)
    assert all(0 in a.overlap(b)[2:] for a in boxes[:20] for b in boxes if a is not b)


@given(grids(), st.integers(1, 30))
def test_every_cut_has_marks_at_both_ends_and_none_is_on_a_card(grid, count):
    boxes = [grid.box(index) for index in range(min(count, grid.capacity))]
    marks = [bounds_of(mark[:2]) for mark in cut_marks(grid, len(boxes))]
    for box in boxes:
        assert all(0 in mark.grown(0.45).overlap(box)[2:] for mark in marks)
        for x in (box.x, box.right):
            on_line = [m for m in marks if abs(m.x - x) < 0.5 and m.height >= 1.2 * MM]
            assert any(m.bottom <= box.y for m in on_line) and any(
                m.y >= box.bottom for m in on_line
            )
        for y in (box.y, box.bottom):
            on_line = [m for m in marks if abs(m.y - y) < 0.5 and m.width >= 1.2 * MM]
            assert any(m.right <= box.x for m in on_line) and any(m.x >= box.right for m in on_line)


@pytest.mark.parametrize("name", ["a4", "letter"])
def test_ticks_run_on_into_the_margin_where_the_cards_fill_the_page(name):
    grid = plan_grid(paper(name), POKER, 5 * MM)
    marks, printable = cut_marks(grid, 9), Rect(0, 0, *grid.page).grown(-grid.margin)
    outer = [bounds_of(m[:2]) for m in marks if printable.overhang(bounds_of(m[:2])) > -0.01]
    assert [round(max(box[2:]) / MM, 2) for box in outer] == [3.75] * 12
