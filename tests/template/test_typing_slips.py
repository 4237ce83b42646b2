"""What people type into a layout by habit."""

import pytest

from cardgen._layout.frame import Group
from tests.support import mm


@pytest.mark.parametrize(
    ("inside", "code", "advice"),
    [
        ("<text size=“12”>a</text>", "xml-syntax", "smart quotes"),
        ("<text>a<br>b</text>", "xml-syntax", "<br/>"),
        ('<box x="3,5"/>', "bad-attribute", "'3.5'"),
        ("<text>{{ card.hit points }}</text>", "template-syntax", "_ for a space"),
        ("{{ boards.hex_grid(2, 2) }}", "unknown-name", '"boards.xml.j2" as boards'),
        ("{{ parts.cost_badge(2) }}", "unknown-name", '"macros.xml.j2" as parts'),
        ('<box mask="url(a.png) cover"/>', "bad-attribute", "mask-fit"),
    ],
)
def test_the_fix_is_for_the_slip_that_was_made(shop, inside, code, advice):
    shop.game(layout=f"<card>\n{inside}</card>")
    assert advice in shop.only_finding(code, "front.xml.j2:2").hint


@pytest.mark.parametrize("angle", ["90deg", "90°"])
def test_an_angle_may_have_its_unit(shop, angle):
    turns = [shop.frame(f'<box fill="red" rotate="{a}"/>').items[-1].transform for a in (angle, 90)]
    assert turns[0] == turns[1] is not None


def test_a_mask_can_be_pixel_art(shop):
    shop.image("a.png", (4, 4), "white")
    (group,) = shop.frame('<box fill="red" mask="url(a.png) pixelated"/>').items
    assert isinstance(group, Group)
    assert group.mask.matte.picture.is_crisp


def test_a_sheet_can_be_the_size_of_a_paper(shop):
    assert mm(*shop.frame("<box/>", deck="card: {size: A6}").size) == (105, 148)
