"""Where zoomed and masked pictures lie, what preflight says of them, and their revisions."""

import pytest
from PIL import Image

from cardgen._layout.frame import Art, leaves
from tests.support import mm

BOX = 'x="10" y="10" width="40" height="20"'
WORDS = '<text x="12" y="12" size="14" %s>Words</text>'


@pytest.mark.parametrize(
    ("attributes", "whole"),
    [
        ('zoom="2"', (-10, -20, 80, 80)),
        ('zoom="200%" focus="top left"', (10, 10, 80, 80)),
        ('zoom="2" focus="40% 25%"', (-2, 0, 80, 80)),
        ('zoom="2" fit="contain"', (10, 0, 40, 40)),
        ('zoom="2" fit="stretch" focus="right"', (-30, 0, 80, 40)),
        ('zoom="0.25"', (25, 15, 10, 10)),
    ],
)
def test_zoom_keeps_the_focus_in_view(shop, attributes, whole):
    shop.image("art.png")
    frame = shop.frame(f'<image src="art.png" {BOX} {attributes}/>')
    (art,) = (item for item in leaves(frame.items) if isinstance(item, Art))
    assert mm(*art.box) == whole


def codes(shop, inside):
    shop.image("art.png", color="wheat")
    shop.image("tiny.png", (8, 8))
    return [each.code for each in shop.game(layout=f"<card>{inside}</card>").findings()]


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (f'<image src="art.png" {BOX}/>', None),
        (f'<image src="art.png" zoom="4" {BOX}/>', "low-dpi"),
        (f'<ellipse fill="url(tiny.png)" {BOX}/>', "low-dpi"),
        (f'<ellipse fill="url(tiny.png) pixelated" {BOX}/>', None),
        (WORDS % 'color="url(tiny.png)"', "low-dpi"),
        (f'<box fill="url(art.png)" {BOX}/>' + WORDS % 'color="white"', "faint-text"),
        (f'<image src="art.png" tint="navy" {BOX}/>' + WORDS % "", "faint-text"),
        (f'<box fill="black" mask="linear-gradient(#0001, #0000)" {BOX}/>' + WORDS % "", None),
        (f'<box fill="white" blend="difference" {BOX}/>' + WORDS % "", "faint-text"),
        (f'<box fill="black" blend="screen" {BOX}/>' + WORDS % "", None),
        (WORDS % 'blend="screen"', "faint-text"),
        (WORDS % 'color="white" blend="difference"', None),
        (WORDS % "" + f'<image src="art.png" {BOX}/>', "text-covered"),
        (WORDS % "" + f'<image src="art.png" blend="multiply" {BOX}/>', None),
        (WORDS % "" + f'<box fill="black" blend="multiply" {BOX}/>', "text-covered"),
        (WORDS % "" + f'<image src="art" mask="linear-gradient(black 60%, white)" {BOX}/>', None),
        (WORDS % 'mask="linear-gradient(black, transparent)"', None),
        ('<box mask="frog" x="10" y="10">' + WORDS % "" + "</box>", "text-covered"),
    ],
)
def test_preflight_sees_what_prints(shop, inside, expected):
    assert codes(shop, inside) == ([expected] if expected else [])


def test_text_that_a_mask_fades_out_is_reported(shop):
    assert "text-covered" in codes(shop, WORDS % 'mask="linear-gradient(black, white)"')


@pytest.mark.parametrize(
    ("attribute", "code", "advice"),
    [
        ('mask="arts.png"', "missing-image", "art.png"),
        ('mask="sheild"', "unknown-icon", "shield"),
        ('mask="linear-gradient(red)"', "bad-attribute", "two colours"),
        ('fill="url(arts.png)"', "missing-image", "art.png"),
        ('fill="url(https://example.com/a.png)"', "missing-image", "Save the picture"),
        ('fill="art.png"', "bad-attribute", "url(art.png)"),
        ('fill="url(art.png) covr"', "bad-attribute", "cover"),
        ('blend="multipy"', "bad-attribute", "multiply"),
        ('zoom="0"', "bad-attribute", "range"),
    ],
)
def test_a_bad_value_is_a_finding(shop, attribute, code, advice):
    shop.image("art.png")
    shop.game(layout=f'<card>\n<image src="art.png" {BOX} {attribute}/></card>')
    assert advice in shop.only_finding(code, "front.xml.j2:2").hint


@pytest.mark.parametrize("attribute", ['mask="%s"', 'fill="url(%s) contain"'])
def test_a_picture_counts_by_its_content_in_the_revision_and_the_cache(shop, attribute):
    def built(name):
        text = '<text x="9" y="50">{{ stamp }}</text>'
        shop.game(layout=f'<card><box stroke="red" {BOX} {attribute % name}/>{text}</card>')
        shop.run("png", "-o", "out", "--dpi", 40, "--force")
        with Image.open(next(shop.folder.glob("out/*.png"))) as image:
            return shop.frames()[0].texts[0].text, image.crop((0, 0, 90, 60)).tobytes()

    shop.image("art.png", color="white")
    shop.image("copy.png", color="white")
    assert built("copy.png") == (before := built("art.png"))
    shop.image("art.png", color="black")
    assert all(old != new for old, new in zip(before, built("art.png"), strict=True))


@pytest.mark.parametrize("inverted", [False, True])
def test_an_icon_that_is_only_a_mask_is_credited(shop, inverted):
    shop.game(layout=f'<card><box fill="red" mask="frog" mask-invert="{inverted}" {BOX}/></card>')
    shop.run("build", "-o", "out")
    assert "game-icons.net" in next(shop.folder.rglob("credits.txt")).read_text()
