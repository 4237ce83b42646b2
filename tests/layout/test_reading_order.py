"""Rows from the right and on one baseline, and content on its side."""

import pytest

from cardgen._core.geometry import bounds_of
from cardgen._layout.frame import Group, Shape, leaves
from tests.layout.test_boxes import CARD, boxes
from tests.layout.test_rows_and_columns import cells
from tests.support import mm

TWO = cells('width="10" height="5"', 'width="20" height="5"')


def on_the_card(items):
    for item in items:
        if isinstance(item, Group):
            turned = (map(item.transform.apply, box.corners) for box in on_the_card(item.items))
            yield from map(bounds_of, turned)
        else:
            yield item.box


def test_a_row_from_the_right_is_the_mirror_of_one_from_the_left(shop):
    row = f'<row x="5" width="40" gap="2" wrap="true" direction="rtl">{TWO}{TWO}</row>'
    assert [box[:2] for box in boxes(shop, row)] == [(35, 0), (13, 0), (35, 7), (13, 7)]
    column = f'<column align="start" direction="rtl">{TWO}</column>'
    assert [box[0] for box in boxes(shop, column)] == [50, 40]


@pytest.mark.parametrize(("word", "x"), [("3 Fire", 0), ("3 &#x200f;", 50)])
def test_the_first_letter_can_decide(shop, word, x):
    row = f'<row direction="auto"><text width="10" fill="red">{word}</text></row>'
    assert boxes(shop, row)[0][0] == x


def test_texts_and_boxes_stand_on_one_baseline(shop):
    frame = shop.frame(
        '<column padding="5"><row align="baseline"><text size="6" padding="1">HP<br/>max</text>'
        '<text size="30">70</text><box width="3" height="3" fill="red"/></row>'
        '<box height="1" fill="red"/></column>'
    )
    small, large = frame.texts
    mark, below = (item.box for item in leaves(frame.items) if isinstance(item, Shape))
    assert mm(small.runs[0].y, mark.bottom) == mm(large.runs[0].y) * 2
    assert below.y == pytest.approx(small.box.bottom + 72 / 25.4)
    assert below.y > large.box.bottom


@pytest.mark.parametrize(
    ("reads", "expected"),
    [("up", [(3, 41, 54, 36), (3, 3, 54, 36)]), ("down", [(3, 3, 54, 36), (3, 41, 54, 36)])],
)
def test_the_halves_of_a_split_card_fill_it(shop, reads, expected):
    halves = cells('grow="1"', 'grow="1"')
    inside = f'<sideways padding="3" reads="{reads}"><row gap="2">{halves}</row></sideways>'
    frame = shop.frame(inside, deck=CARD)
    assert [mm(*box) for box in on_the_card(frame.items)] == expected


def test_what_is_sideways_takes_its_turned_size_in_a_row(shop):
    spine = '<sideways><box width="30" height="6" fill="red"/></sideways>'
    rest = cells('grow="1" height="1"')
    frame = shop.frame(f'<row align="start">{spine}{rest}</row>', deck=CARD)
    assert [mm(*box) for box in on_the_card(frame.items)] == [(0, 0, 6, 30), (6, 0, 54, 1)]


def test_sideways_text_is_checked_where_it_prints(shop):
    words = "A line that is longer than the card is wide, but not as long"
    shop.game(
        layout=f'<card padding="4"><sideways><text max-lines="1">{words}</text></sideways></card>'
    )
    assert shop.findings() == []
