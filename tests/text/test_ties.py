"""Figures and icons that belong together stay on one line."""

import pytest

from cardgen._layout.frame import Symbol, leaves

ICON = '<icon name="acorn"/>'


def lines(shop, text, attributes, around="{}"):
    """Each line's characters from left to right, with @ for an icon."""
    frame = shop.frame(around.format(f"<text {attributes}>{text.replace('@', ICON)}</text>"))
    return lines_of(frame)


def lines_of(frame):
    (block,) = frame.texts
    parts = [(run.ink.center[1], run.x, run.text) for run in block.runs]
    parts += [(i.box.center[1], i.box.x, "@") for i in leaves(frame.items) if isinstance(i, Symbol)]
    found = {}
    for y, _, text in sorted((round(y), x, text) for y, x, text in parts):
        found[y] = found.get(y, "") + text
    return list(found.values())


def at_every_width(shop, text):
    cards = "\n".join(f"- {{name: w{width}, width: {width / 2}}}" for width in range(36, 84))
    layout = f'<card><text width="{{{{ card.width }}}}">{text.replace("@", ICON)}</text></card>'
    return [lines_of(frame) for frame in shop.game(cards, layout).frames()]


@pytest.mark.parametrize(
    "token",
    [
        *("+1/+1", "−1/−1", "–1/–1", "+X/-X", "2/3", "X/X", "*/*", "(+1/+0),", "2–4", "1/turn"),
        "1-X",
        *("@@@", "@@:", "(@@)", "2@@", "3 @", "@ 3", "@/@", "+1 @."),
    ],
)
def test_it_stays_whole_at_any_width(shop, token):
    for found in at_every_width(shop, f"Your units gain {token} now"):
        assert any(token in line for line in found), found


def test_words_still_break_at_a_slash_and_pairs_between_them(shop):
    assert ["Your units and/", "or"] in at_every_width(shop, "Your units and/or")
    assert ["Your units 2 @", "3 @"] in at_every_width(shop, "Your units 2 @ 3 @")


def test_it_breaks_where_no_line_is_long_enough(shop):
    assert lines(shop, "+10/+10", 'width="8"') == ["+10/", "+10"]
    assert lines(shop, "a @@@@@", 'width="10"') == ["a @@", "@@@"]


@pytest.mark.parametrize(
    ("limit", "around"),
    [
        ('max-lines="2"', "{}"),
        ('height="8"', "{}"),
        ("", '<column height="8">{}</column>'),
        ("", '<column height="8" min-size="9">{}</column>'),
    ],
)
def test_it_breaks_rather_than_overflow(shop, limit, around):
    text = "mmm +10/+10 mmm"
    assert lines(shop, text, 'width="17"') == ["mmm", "+10/+10", "mmm"]
    assert lines(shop, text, f'width="17" {limit}', around) == ["mmm +10/", "+10 mmm"]


@pytest.mark.parametrize(
    ("limit", "around"),
    [('height="8" min-size="6"', "{}"), ("", '<column height="8" min-size="6">{}</column>')],
)
def test_text_that_may_shrink_does_that_first(shop, limit, around):
    found = lines(shop, "mmm +10/+10 mmm", f'width="17" {limit}', around)
    assert found == ["mmm +10/+10", "mmm"]


def test_balancing_does_not_part_it(shop):
    assert lines(shop, "Pay @@@@@@", 'width="21" balance="true"') == ["Pay", "@@@@@@"]
