import math
import re

import pytest
from PIL import Image, ImageDraw
from pytest import approx

from cardgen._assets.icons import ICON_BOX
from cardgen._core import limits
from cardgen._core.geometry import Transform, outline_bounds
from cardgen._core.units import MM
from cardgen._layout.frame import Shape, Symbol
from cardgen._studio.canvas.box_trees import box_tree
from tests.text.flowed import WORDS, filled_shapes, gap, in_mm, ink, placed, spans

TEXT = f'<text x="5" y="5" width="50" height="78" align="justify">{WORDS}</text>'
BLOCK = '<box x="40" y="20" width="20" height="15" fill="red" avoid="1.5"/>'


def short_of(edge):
    """Never past it, and at most the 0.2 mm before it that the manual allows."""
    return approx(edge - 0.1, abs=0.1)


@pytest.mark.parametrize("layout", [TEXT + BLOCK, BLOCK + TEXT, f"<box>{BLOCK}</box>{TEXT}"])
def test_lines_beside_a_box_end_at_its_distance_and_the_others_are_whole(shop, layout):
    lines = spans(shop.frame(layout).texts[0])[:-1]
    beside = [right for _, right, y in lines if 22 < y < 35]
    assert len(beside) >= 3 and beside == [short_of(38.5)] * len(beside)
    assert {round(right, 2) for _, right, y in lines if not 17 < y < 41} == {55}
    assert shop.findings() == []


def test_without_avoid_the_box_hides_the_text(shop):
    shop.frame(TEXT + BLOCK.replace('avoid="1.5"', ""))
    assert "text-covered" in [finding.code for finding in shop.findings()]


@pytest.mark.parametrize(
    "shape",
    [
        'ellipse width="20" height="26"',
        'box width="20" height="12" rotate="30"',
        'polygon width="24" height="24" sides="5" star="0.5"',
        'path d="M0 0 L20 4 Q0 10 20 24 L4 20 Z" flip="y" height="24"',
    ],
)
@pytest.mark.parametrize("turn", [0, 8, 180])
def test_text_comes_to_the_distance_from_any_outline(shop, shape, turn):
    text = TEXT.replace("<text", f'<text rotate="{turn}"')
    frame = shop.frame(f'{text}<{shape} x="35" y="28" fill="red" avoid="2"/>')
    assert 1.95 < gap(ink(frame), filled_shapes(frame)[0]) < 3


def test_half_of_a_stroke_counts(shop):
    block = BLOCK.replace("fill", 'stroke-width="3" stroke')
    assert min(r for _, r, _ in spans(shop.frame(TEXT + block).texts[0])[:-1]) == short_of(37)


def test_text_follows_the_opaque_pixels_of_a_picture(shop):
    picture = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(picture).polygon([(400, 0), (400, 400), (0, 400)], fill="red")
    picture.save(shop.folder / "sail.png")
    frame = shop.frame(
        f'{TEXT}<image src="sail.png" x="25" y="10" width="30" height="30" avoid="1"/>'
    )
    assert 0.9 < gap(ink(frame), [(55, 10), (55, 40), (25, 40)]) < 2
    ends = [right for _, right, y in spans(frame.texts[0]) if 12 < y < 40]
    assert ends == sorted(ends, reverse=True) and ends[0] - ends[-1] > 20
    assert shop.findings() == []


def test_text_follows_an_icon(shop):
    frame = shop.frame(f'{TEXT}<icon name="broadsword" x="25" y="12" width="30" avoid="1"/>')
    ((symbol, _),) = placed(frame.items, Symbol)
    points = ink(frame)
    contours = in_mm(symbol.icon.outline, Transform.between(ICON_BOX, symbol.box))
    assert 0.95 < min(gap(points, contour) for contour in contours) < 2
    assert any(28 < x < 52 and 15 < y < 39 for x, y in points)


def test_what_a_parent_clips_off_is_not_avoided(shop):
    art = '<box height="10" clip="true"><box x="30" height="60" fill="red" avoid="1"/></box>'
    lines = spans(shop.frame(art + TEXT).texts[0])[:-1]
    assert lines[0][1] == short_of(29)
    assert {round(right) for _, right, y in lines if y > 16} == {55}


@pytest.mark.parametrize("invert, top, foot", [("false", 55, 29), ("true", 29, 55)])
def test_text_follows_a_mask(shop, invert, top, foot):
    matte = Image.new("RGBA", (100, 100))
    matte.paste("black", (0, 50, 100, 100))
    matte.save(shop.folder / "half.png")
    box = f'x="30" width="30" height="30" mask="half.png" mask-invert="{invert}"'
    lines = spans(shop.frame(f'{TEXT}<box {box} fill="red" avoid="1"/>').texts[0])
    assert (lines[0][1], lines[5][1]) == approx((top, foot), abs=0.2)


def test_text_passes_on_both_sides_in_reading_order(shop):
    block = shop.frame(TEXT + BLOCK.replace('x="40"', 'x="28"').replace('"20" h', '"4" h')).texts[0]
    assert " ".join(run.text for run in block.runs).split() == WORDS.split()
    assert block.text.split() == WORDS.split()
    left, right = [line for line in spans(block) if 25 < line[2] < 30][:2]
    assert (*left[:2], *right) == approx((5, 26.4, 33.6, 55, left[2]), abs=0.1)


def test_right_to_left_text_passes_the_right_side_first(shop):
    text = f'<text x="5" y="5" width="50">\u200f{"123 " * 30}</text>'
    runs = spans(shop.frame(text + '<box x="28" width="4" avoid="1"/>').texts[0])
    assert runs[0][0] > 33 and [left < 27 for left, _, y in runs if y == runs[0][2]][-1]


def test_no_word_is_hyphenated_across_an_element(shop):
    words = "an unforgettable enchantment " * 6
    text = f'<text x="5" y="5" width="50" hyphenate="true">{words}</text>'
    runs = shop.frame(text + '<box x="24" width="4" avoid="1"/>').texts[0].runs
    assert {run.x > 28 * MM for run in runs if run.text.endswith("-")} == {True}


def test_a_dividing_rule_stops_short_too(shop):
    text = '<text x="5" y="22" width="50">One<hr/>Two</text>'
    (rule, _), _ = placed(shop.frame(text + BLOCK).items, Shape)
    assert 30 < outline_bounds(rule.outline).right / MM <= 38.5


def test_a_text_in_a_column_grows_and_moves_the_next_on(shop):
    layout = f"""<column x="5" y="5" width="50" gap="1">
        <text id="a">{WORDS[:200]}</text><text id="b">{WORDS[:200]}</text></column>
        <box x="30" width="30" height="40" fill="red" avoid="1"/>"""
    frame = shop.frame(layout)
    first, second = frame.texts
    assert first.box.height == approx(len(first.runs) * 10.8)
    assert second.box.height == approx(len(second.runs) * 10.8)
    assert second.box.y == approx(first.box.bottom + MM)
    assert gap(ink(frame, 0) + ink(frame, 1), filled_shapes(frame)[0]) > 0.95
    game = shop.load()
    boxes = {n.element.attrs.get("id"): n.box for n in box_tree(game, game.cards[0]).walk()}
    assert (boxes["a"], boxes["b"]) == (first.box, second.box)


@pytest.mark.parametrize("length", range(30, 200, 23))
def test_a_text_held_by_its_foot_settles(shop, length):
    box = '<box right="5" bottom="5" width="22" height="9" fill="red" avoid="1"/>'
    frame = shop.frame(f'<text x="5" right="5" bottom="5">{WORDS[:length]}</text>{box}')
    assert gap(ink(frame), filled_shapes(frame)[0]) > 0.95


def test_neighbours_in_a_column_keep_its_gap(shop):
    layout = (
        f'<column padding="5"><text>{WORDS[:90]}</text><box height="9" fill="red" AVOID/></column>'
    )
    with_it = shop.frame(layout.replace("AVOID", 'avoid="3"')).texts[0]
    without = shop.frame(layout.replace("AVOID", "")).texts[0]
    assert (with_it.box, spans(with_it)) == (without.box, spans(without))


def test_the_number_in_a_stat_box_stays_put(shop):
    figure = '<ellipse x="20" y="20" width="30" height="30" fill="pink" avoid="1"/>'
    frame = shop.frame(
        f'{figure}<box x="30" y="30" width="9" height="5" avoid="1"><text>3/4</text></box>'
    )
    assert spans(frame.texts[0])[0][0] == approx(30)


def test_cards_that_share_a_text_each_flow_round_their_own_box(shop):
    block = BLOCK.replace('x="40"', 'x="{{ card.x }}"').replace('width="20"', "")
    cards = "\n".join(f"- {{name: C{n}, x: {x}}}" for n, x in enumerate([40, 30, 60, 40]))
    frames = shop.game(cards, f"<card>{TEXT}{block}</card>").frames()
    ends = [min(right for _, right, _ in spans(frame.texts[0])[:-1]) for frame in frames]
    assert ends == [short_of(38.5), short_of(28.5), approx(55), short_of(38.5)]


def test_equal_texts_at_two_places_flow_apart(shop):
    text = f'<text height="35">{WORDS[:150]}</text>'
    layout = '<card><column padding="5">{% for _ in range(2) %}' + text + "{% endfor %}</column>"
    first, second = shop.frame(layout + '<box x="30" height="30" avoid="0"/></card>').texts
    assert max(s[1] for s in spans(first)[:5]) <= 30 < 50 < max(s[1] for s in spans(second))


@pytest.mark.parametrize("text, parent", [('min-size="6"', ""), ("", 'min-size="6"')])
def test_it_shrinks_to_fit(shop, text, parent):
    layout = (
        f'<column x="5" y="5" width="50" height="46" {parent}><text {text}>{WORDS}</text></column>'
    )
    assert shop.frame(layout).texts[0].size == 9
    frame = shop.frame(layout + BLOCK)
    assert 7 < frame.texts[0].size < 9
    assert max(y for _, y in ink(frame)) < 51
    assert gap(ink(frame), filled_shapes(frame)[0]) > 1.45


def test_the_advice_on_overflow_works(shop):
    def findings(words=WORDS, height=42, more=""):
        text = f'<text x="5" y="5" width="50" height="{height}" {more}>{words}</text>'
        return shop.game(layout=f"<card>{text}{BLOCK}</card>").findings()

    (finding,) = findings()
    assert finding.code == "overflow" and "beside what it avoids" in finding.message
    needed = float(re.search(r"needs ([\d.]+) mm", finding.message)[1])
    assert findings(height=math.ceil(needed * 10) / 10) == [] != findings(height=needed - 0.1)
    assert findings(words=WORDS[: int(re.search(r"about (\d+)", finding.hint)[1])]) == []
    assert findings(more=re.search('min-size=".*"', finding.hint)[0]) == []


def test_too_many_things_to_avoid_are_refused(shop, monkeypatch):
    monkeypatch.setattr(limits, "AVOIDED_PAIRS", 2)
    blocks = BLOCK.replace("40", "9") * 3
    shop.game(layout=f'<card padding="5"><text>Go</text>{blocks}</card>')
    shop.only_finding("over-limit", "front.xml.j2:1")


@pytest.mark.parametrize("wrong", ['avoid="-1"', 'avoid="true"', 'columns="0"', 'shape="star"'])
def test_bad_values_are_found(shop, wrong):
    shop.game(layout=f'<card padding="5"><text {wrong}>Go</text></card>')
    shop.only_finding("bad-attribute", "front.xml.j2:1")
