"""Indents, lists and rules."""

import pytest

from cardgen._core.units import MM
from cardgen._layout.frame import Shape
from cardgen._text.list_markers import marker_for

WORDS = "many small words " * 4


def lines(frame):
    found = {}
    for run in frame.texts[0].runs:
        found.setdefault(round(run.y, 2), []).append(run)
    return list(found.values())


def lefts(frame):
    return [round(line[0].x / MM, 3) for line in lines(frame)]


def rules(frame):
    return [item.box for item in frame.items if isinstance(item, Shape)]


@pytest.mark.parametrize("flowing", ["", 'shape="box"', 'columns="2" column-gap="0" height="80"'])
@pytest.mark.parametrize(
    ("attributes", "first", "others"),
    [
        ('indent="3"', 3, 3),
        ('first-indent="4"', 4, 0),
        ('hanging-indent="5"', 0, 5),
        ('indent="1" hanging-indent="2"', 1, 3),
    ],
)
def test_indents(shop, attributes, first, others, flowing):
    width = 60 if "columns" in flowing else 30
    frame = shop.frame(
        f'<text width="{width}" align="justify" {attributes} {flowing}>{WORDS}</text>'
    )
    runs = frame.texts[0].runs[:2]
    assert [run.x / MM for run in runs] == pytest.approx([first, others])
    assert [(run.x + run.width) / MM for run in runs] == pytest.approx([30, 30])


def test_a_paragraph_has_its_own_indents_and_alignment(shop):
    inside = 'a<p indent="3">b<br/>c</p><p first-indent="0">d</p>e<p align="right">f</p>'
    frame = shop.frame(f'<text width="30" first-indent="2">{inside}</text>')
    assert lefts(frame)[:5] == [2, 5, 5, 0, 2]
    last = frame.texts[0].runs[-1]
    assert last.x + last.width == pytest.approx(30 * MM)


def test_an_indent_shrinks_with_its_text(shop):
    frame = shop.frame('<text size="40" min-size="6" width="20" indent="1em">MMMM</text>')
    (run,) = frame.texts[0].runs
    assert run.x == pytest.approx(run.size) and run.x + run.width <= 20 * MM + 0.02


def test_numbers_line_up_and_items_hang(shop):
    items = f"<li>{WORDS}</li><li> </li><li>b<br/>c</li>"
    frame = shop.frame(f'<text width="45"><ol start="9">{items}</ol>d</text>')
    (nine, text), *wrapped, (ten, b), (c,), (d,) = lines(frame)
    assert (nine.text, ten.text, ten.x, d.x) == ("9.", "10.", pytest.approx(0), 0)
    assert nine.x + nine.width == pytest.approx(ten.width)
    assert wrapped and {line[0].x for line in wrapped} == {text.x} == {b.x} == {c.x}


def test_lists_inside_lists(shop):
    inner = '<ol type="a"><li>x</li><li marker="→">y</li></ol>'
    frame = shop.frame(f"<text><ol><li>one{inner}</li><li>two<ul><li>z</li></ul></li></ol></text>")
    assert frame.texts[0].text.split() == ["1.one", "a.x", "→y", "2.two", "•z"]
    assert lines(frame)[4][0].x == pytest.approx(lines(frame)[3][1].x)


def test_from_right_to_left_all_stand_on_the_right(shop):
    inside = '<ol start="12" indent="2"><li>\u200fa</li></ol><p first-indent="5">\u200fb</p>'
    item, paragraph = lines(shop.frame(f'<text width="30">{inside}</text>'))
    number = item[0]
    assert [word.text for word in number.words] == [".", "12"]
    assert number.x + number.width == pytest.approx(28 * MM)
    assert max(run.x + run.width for run in item[1:]) < number.x - 1
    assert max(run.x + run.width for run in paragraph) == pytest.approx(25 * MM)


def test_markers():
    cases = [(4, "1"), (1, "a"), (27, "A"), (14, "i"), (1999, "I"), (0, "a")]
    assert [marker_for(*case) for case in cases] == ["4.", "a.", "AA.", "xiv.", "MCMXCIX.", "0."]


def test_a_rule_lies_midway_and_takes_its_gap(shop):
    rule = '<hr width="50%" gap="1" stroke-width="0.5"/>'
    frame = shop.frame(f'<text size="10" width="40">a<br/><br/>{rule}<br/><br/>b</text>')
    first, second = frame.texts[0].runs
    assert second.y - first.y == pytest.approx(12 + 2.5 * MM)
    assert rules(frame) == [pytest.approx((10 * MM, 12 + MM, 20 * MM, 0.5 * MM))]


@pytest.mark.parametrize(
    ("inside", "count"), [("a<hr/>", 0), ("<hr/>a", 0), ("a<hr/><i> </i>", 0), ("a<hr/><hr/>b", 1)]
)
def test_a_rule_needs_text_on_both_sides(shop, inside, count):
    frame = shop.frame(f"<text>{inside}</text>")
    assert len(rules(frame)) == count
    assert frame.texts[0].runs[0].y == shop.frame("<text>a</text>").texts[0].runs[0].y


def test_a_rule_keeps_clear_of_what_text_avoids(shop):
    box = '<box x="30" width="20" height="40" avoid="1"/>'
    (rule,) = rules(shop.frame(f'{box}<text width="50">a<hr/>b</text>'))
    assert rule.x == 0 and 28.8 * MM < rule.right <= 29 * MM


@pytest.mark.parametrize(
    "inside", ['<p indent="-2">a</p>', '<ol type="x"><li>a</li></ol>', 'a<hr gap="9%"/>b']
)
def test_bad_values(shop, inside):
    shop.game(layout=f'<card padding="6"><text>{inside}</text></card>').only_finding(
        "bad-attribute"
    )
