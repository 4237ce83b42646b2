import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen._layout.distribute import Claim, share_out
from tests.layout.test_boxes import CARD, boxes
from tests.support import mm


def cells(*attributes):
    return "".join(f'<box fill="red" {each}/>' for each in attributes)


@pytest.mark.parametrize(
    ("justify", "starts"),
    [
        ("start", [0, 12]),
        ("center", [19, 31]),
        ("end", [38, 50]),
        ("space-between", [0, 50]),
        ("space-around", [9.5, 40.5]),
        ("space-evenly", [12.67, 37.33]),
    ],
)
def test_justify(shop, justify, starts):
    row = f'<row gap="2" justify="{justify}">' + cells('width="10"', 'width="10"') + "</row>"
    assert [box[0] for box in boxes(shop, row)] == starts


@pytest.mark.parametrize(("align", "x"), [("start", 0), ("center", 25), ("end", 50)])
def test_align(shop, align, x):
    column = f'<column align="{align}">' + cells('width="10" height="5"') + "</column>"
    assert boxes(shop, column) == [(x, 0, 10, 5)]


def test_growers_divide_what_is_left(shop):
    row = '<row gap="3" height="9">' + cells('width="9"', 'grow="1"', 'grow="2"') + "</row>"
    assert boxes(shop, row) == [(0, 0, 9, 9), (12, 0, 15, 9), (30, 0, 30, 9)]


def test_a_capped_grower_leaves_the_rest_to_others(shop):
    column = "<column>" + cells('grow="1" max-height="10"', 'grow="1"') + "</column>"
    assert [box[3] for box in boxes(shop, column)] == [10, 70]


def test_wrap(shop):
    row = '<row wrap="true" gap="2">' + cells(*['width="25" height="10"'] * 3) + "</row>"
    assert [box[:2] for box in boxes(shop, row)] == [(0, 0), (27, 0), (0, 12)]


def test_text_takes_its_height_and_empty_text_takes_no_gap(shop):
    column = '<column gap="2" size="10"><text>a<br/>b</text><text> </text><text><b></b></text>'
    (box,) = boxes(shop, column + cells('height="1"') + "</column>")
    assert box[1] == pytest.approx(mm(24)[0] + 2, abs=0.01)


def test_text_in_a_row_wraps_beside_a_fixed_child(shop):
    inside = "<column><row>{}<text>{}</text></row></column>".format(
        cells('width="30"'), "word " * 12
    )
    frame = shop.frame(inside, deck=CARD)
    (text,) = frame.texts
    assert mm(text.box.x, text.box.right) == (30, 60)
    assert text.box.height == pytest.approx(len(text.text.split("\n")) * 9 * 1.2)
    assert frame.items[0].box.height == pytest.approx(text.box.height)


def test_min_size_shrinks_the_texts_together(shop):
    texts = '<text size="20">Title</text><text size="10">{}</text>'.format("word " * 40)
    title, body = shop.frame(f'<column height="24" min-size="5">{texts}</column>', deck=CARD).texts
    assert 5 < body.size < 10
    assert title.size == pytest.approx(2 * body.size)
    assert mm(body.box.bottom)[0] <= 24


def test_positioned_child_leaves_the_flow(shop):
    column = "<column>" + cells('y="50" height="5"', 'height="7"') + "</column>"
    assert boxes(shop, column) == [(0, 50, 60, 5), (0, 0, 60, 7)]


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        ('<column height="10"><box height="8"/><box height="4"/></column>', "2 mm too tall"),
        ('<row width="10"><box width="13"/></row>', "3 mm too wide"),
        ('<row height="10"><box width="1" height="11"/></row>', "1 mm too tall"),
    ],
)
def test_too_much_content_is_an_error(shop, inside, words):
    shop.game(layout=f"<card>\n{inside}</card>")
    assert words in shop.only_finding("overflow", "front.xml.j2:2").message


@given(
    st.lists(st.tuples(*[st.integers(0, 30)] * 3, st.integers(0, 3)), max_size=6),
    st.integers(0, 200),
)
def test_shares_respect_their_bounds_and_the_room(parts, room):
    claims = [Claim(a, a + b, a + b + c, grow) for a, b, c, grow in parts]
    sizes = share_out(claims, room)
    assert all(
        c.least - 1e-6 <= size <= c.most + 1e-6 for c, size in zip(claims, sizes, strict=True)
    )
    largest = sum(claim.most if claim.grow else claim.natural for claim in claims)
    assert sum(sizes) == pytest.approx(max(sum(c.least for c in claims), min(room, largest)))
