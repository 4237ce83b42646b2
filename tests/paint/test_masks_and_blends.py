"""Masks, blends, tints and picture fills, as each reader and each kind of output shows them."""

import pytest
from PIL import Image, ImageDraw

import cardgen
from cardgen._core.colors import Color
from cardgen._core.units import MM
from cardgen._layout.block import BLENDS
from cardgen._paint.pdfium import render_page
from cardgen._preflight.layers import Stacker
from tests.pdf_reading import difference, rendered
from tests.support import poppler

DPI = 127  # Five pixels to a millimetre.
RED, GREEN, WHITE, PINK = (255, 0, 0), (0, 255, 0), (255, 255, 255), (255, 127, 127)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">%s</svg>'
SQUARE = 'x="10" y="10" width="40" height="40"'
LEFT, MIDDLE, RIGHT = (12, 30), (30, 30), (48, 30)


def halves(path, mode, left, right, size=(600, 600)):
    image = Image.new(mode, size, right)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] // 2 - 1, size[1]), left)
    image.save(path)


@pytest.fixture
def art(shop):
    shop.image("red.png")
    halves("clear.png", "RGBA", "navy", (255, 255, 255, 0))
    halves("light.png", "L", 255, 0)
    halves("two.png", "RGB", RED, GREEN)
    shop.write("left.svg", SVG % '<rect width="1" height="2"/>')
    white_on_black = '<rect width="2" height="2"/><rect width="1" height="2" fill="white"/>'
    shop.write("light.svg", SVG % white_on_black)
    return shop


def views(shop, inside, *options):
    """The card as Poppler and as PDFium draw the PDF."""
    corner = '<box width="2" height="2" fill="black" role="decoration"/>'
    shop.game(layout=f"<card>{inside}{corner}</card>")
    shop.run("pdf", "-o", "out.pdf", "--marks", "none", "--paper", "a6", "--force", *options)
    data = (shop.folder / "out.pdf").read_bytes()
    pages = rendered("out.pdf", 1, DPI), render_page(data, 0, DPI / 72)
    ink = pages[0].convert("L").point(lambda level: level < 250)
    y = ink.getbbox()[1]
    x = ink.crop((0, y, ink.width, y + 5)).getbbox()[0]
    return [page.crop((x, y, x + 300, y + 420)) for page in pages]


def check_colors(shop, inside, expected, tolerance=5):
    """In both readers, in an image, and as preflight reckons them."""
    by_poppler, by_pdfium = views(shop, inside)
    assert difference(by_poppler, by_pdfium) < 2
    image, stacker = cardgen.render(shop.load(), shop.cards()[0], dpi=DPI), Stacker()
    layers = stacker.layers(shop.frames()[0].items)
    for (x, y), color in expected.items():
        reckoned = [255 * part for part in stacker.color_at(layers, (x * MM, y * MM))[:3]]
        seen = [view.getpixel((5 * x, 5 * y))[:3] for view in (by_poppler, by_pdfium, image)]
        for each in (*seen, reckoned):
            assert each == pytest.approx(color or seen[0], abs=tolerance), (x, y)


@pytest.mark.parametrize("inverted", [False, True])
@pytest.mark.parametrize(
    ("mask", "shown", "hidden"),
    [
        *[(name, LEFT, RIGHT) for name in ("clear.png", "light.png", "left.svg", "light.svg")],
        ("clear", LEFT, RIGHT),
        ("url(clear.png)", LEFT, RIGHT),
        ("plain-circle", MIDDLE, (12, 12)),
        ("linear-gradient(to right, black 30%, transparent 70%)", LEFT, RIGHT),
        ("linear-gradient(to right, white 30%, black 70%)", LEFT, RIGHT),
    ],
)
def test_a_mask_shows_and_hides(art, mask, shown, hidden, inverted):
    shown, hidden = (hidden, shown) if inverted else (shown, hidden)
    inside = f'<image src="red.png" {SQUARE} mask="{mask}" mask-invert="{inverted}"/>'
    check_colors(art, inside, {shown: RED, hidden: WHITE})


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        ('<box fill="red" mask="linear-gradient(black, transparent)" %s/>', {MIDDLE: PINK}),
        ('<box fill="red" mask="clear.png" opacity="0.5" %s/>', {LEFT: PINK, RIGHT: WHITE}),
        ('<box fill="red" mask="left.svg" rotate="180" %s/>', {LEFT: WHITE, RIGHT: RED}),
        (
            '<box mask="left.svg" %s><box fill="red" mask="radial-gradient(#0008, #0008)"/></box>',
            {LEFT: (255, 119, 119), RIGHT: WHITE},
        ),
        (
            '<box fill="red" mask="clear.png" shadow="6 6 1 lime" %s/>',
            {LEFT: RED, (33, 30): GREEN, (20, 53): GREEN, RIGHT: WHITE},
        ),
        ('<box fill="red" blend="screen" %s/>', {MIDDLE: WHITE}),
        ('<box opacity="0.5" %s><box fill="red" blend="screen"/></box>', {MIDDLE: PINK}),
        ('<image src="light.png" tint="red" %s/>', {LEFT: RED, RIGHT: (0, 0, 0)}),
        ('<image src="light.svg" tint="#ff000080" %s/>', {LEFT: PINK, RIGHT: (0, 0, 0)}),
        ('<image src="two.png" tint="white" %s/>', {LEFT: (76,) * 3, RIGHT: (150,) * 3}),
        ('<ellipse fill="url(two.png)" %s/>', {LEFT: RED, RIGHT: GREEN, (12, 12): WHITE}),
        ('<box fill="url(two) at right" max-width="10" %s/>', {LEFT: GREEN}),
        ('<box fill="url(\'two\') contain" max-width="20" %s/>', {LEFT: RED, (12, 12): WHITE}),
        ('<icon name="plain-circle" color="url(two.png)" %s/>', {(20, 30): RED, (40, 30): GREEN}),
        ('<box fill="url()" %s/>', {MIDDLE: WHITE}),
    ],
)
def test_the_readers_agree(art, inside, expected):
    check_colors(art, inside % SQUARE, expected)


def test_every_blend_mode_is_the_same_everywhere(art):
    top, under = Color(0.6, 0.4, 0.2), Color(0.6, 0.8, 0.4)
    places = {mode: (8 + 12 * (n % 4), 8 + 12 * (n // 4)) for n, mode in enumerate(BLENDS)}
    boxes = (
        f'<box x="{x - 4}" y="{y - 4}" width="8" height="8" fill="{top}" blend="{mode}"/>'
        for mode, (x, y) in places.items()
    )
    known = {"normal": (153, 102, 51), "multiply": (92, 82, 20), "difference": (0, 102, 51)}
    inside = f'<box x="3" y="3" width="50" height="50" fill="{under}"/>' + "".join(boxes)
    check_colors(art, inside, {place: known.get(mode) for mode, place in places.items()})


@pytest.mark.parametrize("mask", ["frog", "left.svg", "linear-gradient(black, transparent)"])
def test_masks_stay_vectors(art, mask):
    views(art, f'<image src="light.svg" tint="red" mask="{mask}" {SQUARE}/>')
    assert poppler("pdfimages", "-list", "out.pdf").splitlines()[2:] == []


def test_greyscale_and_low_ink_keep_the_mask(art):
    inside = f'<box fill="url(red.png)" mask="clear.png" {SQUARE}/>'
    for view in views(art, inside, "--greyscale"):
        assert view.getpixel((60, 150)) == pytest.approx((127,) * 3, abs=4)
        assert view.getpixel((240, 150)) == WHITE
    for view in views(art, inside, "--low-ink"):
        assert view.getpixel((100, 150)) == pytest.approx((255, 224, 224), abs=4)
        assert view.getpixel((200, 150)) == WHITE


def test_in_low_ink_no_blend_hides_or_darkens(art):
    letter = '<text x="10" y="10" size="90" weight="black">H</text>'
    plain = views(art, letter, "--low-ink")[0]
    for mode in ("screen", "difference"):
        veiled = views(art, f'{letter}<box fill="white" blend="{mode}" {SQUARE}/>', "--low-ink")
        assert difference(plain, veiled[0]) < 2


@pytest.mark.parametrize("options", [(), ("--jpeg", 40), ("--art-dpi", 72), ("--greyscale",)])
@pytest.mark.parametrize("file", ["dots.png", "dots.jpg"])
def test_pixel_art_stays_crisp(shop, file, options):
    image = Image.new("RGB", (4, 4), "white")
    image.paste("black", (1, 1, 2, 3))
    image.save(file, quality=100)
    inside = f'<image src="{file}" smooth="false" {SQUARE}/>'
    sheets = views(shop, inside, *options)
    assert shop.findings() == []
    assert b"jpeg" not in poppler("pdfimages", "-list", "out.pdf")
    for view in (*sheets, cardgen.render(shop.load(), shop.cards()[0], dpi=DPI)):
        row = view.convert("L").crop((55, 125, 245, 126)).tobytes()
        assert sum(level < 20 for level in row) == pytest.approx(50, abs=2)
        assert sum(20 <= level < 235 for level in row) <= 2


def test_the_press_pdf_is_flattened_with_its_masks_and_blends(art):
    inside = (
        f'<box fill="red" mask="clear.png" {SQUARE}/><box fill="#f0f" blend="multiply" {SQUARE}/>'
        '<text x="10" y="55" size="40" blend="screen">Gone</text>'
    )
    art.game(layout=f"<card>{inside}</card>")
    art.run("export", "drivethru", "-o", "out", "--force")
    (path,) = art.folder.glob("out/**/*.pdf")
    assert b"/SMask" not in path.read_bytes()
    assert b"/BM" not in path.read_bytes()
    page = rendered(path, 2, DPI)
    left, right = (page.getpixel((5 * (x + 3), 5 * (y + 3))) for x, y in (LEFT, RIGHT))
    assert left[2] < 70 < 120 < right[2]
    assert min(page.crop((60, 290, 300, 380)).convert("L").getextrema()) > 250
