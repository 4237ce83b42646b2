"""A designer's pictures in a layout: their colour, their bleed, and the cut."""

import pytest
from PIL import Image, ImageDraw

import cardgen
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Art, leaves
from tests.pdf_reading import rendered

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
PLACE = 'x="10" y="10" width="40" height="40"'
GREEN, WHITE, BLACK, NAVY = (0, 128, 0), (255, 255, 255), (0, 0, 0), (0, 0, 128)


def draw_icons(shop):
    shop.write("flat.svg", SVG.format('<rect width="9" height="9"/>'))
    shop.write("line.svg", SVG.format('<path d="M0 4.5H9" stroke="navy" stroke-width="9"/>'))
    for name, ground, mark in (
        ("flat.png", (0, 0, 0, 0), "white"),
        ("grey.png", "white", "black"),
        ("many.png", "orange", "navy"),
    ):
        image = Image.new("RGBA", (400, 400), ground)
        image.paste(mark, (100, 100, 300, 300))
        image.save(shop.folder / name)


def face(shop, inside, **options):
    """At ten pixels a millimetre."""
    draw_icons(shop)
    game = shop.game(layout=f'<card fill="#eee">\n{inside}</card>', **options).load()
    return cardgen.render(game, game.cards[0], dpi=254)


def colors_in(image):
    return {color for count, color in image.getcolors(2**20) if count > 200}


@pytest.mark.parametrize("name", ["flat.svg", "line.svg", "flat.png", "grey.png"])
@pytest.mark.parametrize(
    ("inside", "declared"),
    [
        (f'<icon name="NAME" color="green" {PLACE}/>', "NAME"),
        (f'<image src="NAME" color="green" {PLACE}/>', "NAME"),
        (f'<icon name="own" {PLACE}/>', "{icon: NAME, color: green}"),
        (
            f'<text size="60" {PLACE}>{{{{ "{{own:2}}" | rich }}}}</text>',
            "{icon: NAME, color: green}",
        ),
        (f'<text size="60" {PLACE}><icon name="own" color="green"/></text>', "NAME"),
    ],
)
def test_a_colour_written_for_a_picture_is_obeyed(shop, name, inside, declared):
    top = f"icons: {{own: {declared}}}".replace("NAME", name)
    colors = colors_in(face(shop, inside.replace("NAME", name), top=top))
    assert GREEN in colors and colors.isdisjoint({BLACK, NAVY})


def test_white_stays_in_a_picture_of_greys_and_a_gradient_runs_across(shop):
    image = face(shop, f'<icon name="grey.png" color="green" {PLACE}/>')
    assert (image.getpixel((120, 120)), image.getpixel((300, 300))) == (WHITE, GREEN)
    image = face(shop, f'<icon name="flat.svg" color="linear-gradient(red, blue)" {PLACE}/>')
    assert image.getpixel((300, 105)) == pytest.approx((255, 0, 0), abs=8)
    assert image.getpixel((300, 495)) == pytest.approx((0, 0, 255), abs=8)


def test_the_colour_of_the_text_leaves_own_icons_alone(shop):
    icons = '<icon name="line.svg"/><icon name="many.png"/>'
    colors = colors_in(face(shop, f'<text size="40" color="green" {PLACE}>{icons}</text>'))
    assert NAVY in colors and GREEN not in colors
    assert shop.findings() == []


@pytest.mark.parametrize(
    "start",
    [
        'icon name="many.png" color="green"',
        'image src="many.png" color="green"',
        'icon name="many.png" outline="1 green"',
        'icon name="many.png" shadow="1 1 0 green"',
    ],
)
def test_what_a_picture_cannot_take_is_reported(shop, start):
    colors = colors_in(face(shop, f"<{start} {PLACE}/>"))
    assert NAVY in colors and GREEN not in colors
    shop.only_finding("not-applied", "front.xml.j2:2")


def draw_frames(shop):
    image = Image.new("RGB", (750, 1050), NAVY)
    image.paste("yellow", (12, 12, 738, 1038))
    image.save(shop.folder / "frame.png")
    image.save(shop.folder / "frame.jpg", quality=100, subsampling=0)
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, 749, 1049), 30, 255)
    image.putalpha(mask)
    image.save(shop.folder / "cut.png")
    shapes = '<rect width="750" height="1050" fill="navy"/>'
    shapes += '<rect x="12" y="12" width="726" height="1026" fill="yellow"/>'
    shop.write("frame.svg", SVG.replace("9 9", "750 1050").format(shapes))


@pytest.mark.parametrize("name", ["frame.png", "frame.jpg", "frame.svg", "cut.png"])
def test_an_extended_picture_stays_in_place_and_its_edges_go_on(shop, name):
    draw_frames(shop)
    game = shop.game(layout=f'<card><image src="{name}" bleed="extend"/></card>').load()
    image = cardgen.render(game, game.cards[0], dpi=300, bleed=2.54)
    for place in ((1, 1), (1, 500), (38, 500), (808, 500), (400, 1), (400, 1108), (808, 1108)):
        assert image.getpixel(place) == pytest.approx(NAVY, abs=4), place
    for place in ((45, 500), (764, 500), (400, 45), (400, 1064)):
        assert image.getpixel(place) == pytest.approx((255, 255, 0), abs=4), place
    assert shop.findings() == []


@pytest.mark.parametrize(
    ("shapes", "is_vector", "past_the_cut"),
    [
        ('<path d="M0 0H9V9H0ZM2 2V7H7V2Z" fill="navy"/>', True, NAVY),
        (
            '<path d="M0 0H9V9H0Z" fill="navy"/><path d="M0 3H5V6H0Z" fill="red"/>',
            False,
            (255, 0, 0),
        ),
        ('<path d="M0 0H9L0 9H9Z" fill="navy"/>', False, WHITE),
    ],
)
def test_an_extended_drawing_stays_a_vector_if_its_border_is_plain(
    shop, shapes, is_vector, past_the_cut
):
    shop.write("frame.svg", SVG.format(shapes))
    layout = '<card><image src="frame.svg" fit="stretch" bleed="extend"/></card>'
    game = shop.game(layout=layout).load()
    (art,) = [i for i in leaves(lay_out(game).faces[0].front.items) if isinstance(i, Art)]
    assert (art.picture.svg.shapes is not None) == is_vector
    image = cardgen.render(game, game.cards[0], dpi=50, bleed=2.54)
    assert image.getpixel((1, image.height // 2)) == pytest.approx(past_the_cut, abs=4)


@pytest.mark.parametrize("ink", [[], ["--low-ink"], ["--greyscale"]])
def test_extending_moves_nothing_on_paper(shop, ink):
    draw_frames(shop)
    rows = []
    for bleed in ("false", "extend"):
        shop.game(layout=f'<card><image src="frame.png" bleed="{bleed}"/></card>')
        shop.run("pdf", "-o", "out.pdf", "--paper", "63.5x88.9", "--margin", 0, *ink)
        page = rendered("out.pdf", dpi=300).convert("L")
        rows.append([page.getpixel((x, 500)) for x in range(4, 40)])
    before, after = (max(range(35), key=lambda x: row[x + 1] - row[x]) for row in rows)
    assert after == pytest.approx(before, abs=1) and after == pytest.approx(8, abs=2)


@pytest.mark.parametrize(
    ("inside", "card"),
    [
        ('<image src="dark.png" />', "poker"),
        ('<image src="dark.png" height="30" />', "poker"),
        ('<image src="dark.png" height="88.7" />', "poker"),
        ('<image src="dark.png" fit="contain" />', "poker"),
        ('<image src="dark.png" fit="stretch" radius="3" />', "poker"),
        ('<box clip="true" ><image src="dark.png" /></box>', "poker"),
        ('<image src="dark.png" />', "{shape: round, size: 40}"),
        ('<image src="dark.png" />', "{shape: hex, size: 40}"),
    ],
)
def test_following_the_hint_ends_a_short_bleed(shop, inside, card):
    shop.image("dark.png", color="#123")
    shop.game(layout=f"<card>{inside}</card>", deck=f"card: {card}")
    hint = shop.only_finding("short-bleed").hint
    assert 'bleed="extend"' in hint and ('bleed="true"' in hint or "clip" not in inside)
    mended = inside.replace(" />", ' bleed="extend"/>').replace(" >", ' bleed="true">')
    assert shop.game(layout=f"<card>{mended}</card>", deck=f"card: {card}").findings() == []


ROUND, HEX = "{shape: round, size: 50}", "{shape: hex, size: 50}"
ICON = '<icon name="heart-tower" width="14" height="14" {}/>'


@pytest.mark.parametrize(
    ("inside", "card", "words"),
    [
        (ICON.format('x="70" y="9"'), "poker", "wholly"),
        (ICON.format('x="9" y="-20" opacity="0.2"'), "poker", "wholly"),
        (ICON.format('x="59" y="9"'), "poker", "mostly"),
        ('<image src="flat.svg" x="9" y="200" width="9" height="9"/>', "poker", "wholly"),
        ('<box rotate="90">' + ICON.format('x="9" y="-4"') + "</box>", "poker", "wholly"),
        (ICON.format('x="2" y="2"'), ROUND, "crosses"),
        (ICON.format('x="2" y="1"'), HEX, "crosses"),
        ('<icon name="flat.svg" x="5" y="5" width="14" height="14"/>', ROUND, "crosses"),
    ],
)
def test_what_the_cut_takes_is_reported_until_it_is_called_decoration(shop, inside, card, words):
    draw_icons(shop)
    shop.game(layout=f"<card>\n{inside}</card>", deck=f"card: {card}")
    assert words in shop.only_finding("off-card", "front.xml.j2:2").message
    quiet = inside.replace("/>", ' role="decoration"/>')
    assert shop.game(layout=f"<card>{quiet}</card>", deck=f"card: {card}").findings() == []


@pytest.mark.parametrize(
    ("inside", "card"),
    [
        (ICON.format('x="53" y="9"'), "poker"),
        (ICON.format('x="59" y="9" opacity="0.2"'), "poker"),
        ('<box width="30" height="30" clip="true">' + ICON.format('x="26"') + "</box>", "poker"),
        ('<image src="flat.svg" x="-60" y="-60" width="200" height="200"/>', "poker"),
        ('<pattern bleed="true"><icon name="heart-tower"/></pattern>', ROUND),
        ('<image src="flat.svg" height="25" bleed="true"/>', ROUND),
        (ICON.format('x="18" y="2"'), ROUND),
        ('<icon name="flat.png" x="5" y="5" width="14" height="14"/>', ROUND),
    ],
)
def test_what_runs_off_by_design_is_not(shop, inside, card):
    draw_icons(shop)
    assert shop.game(layout=f"<card>{inside}</card>", deck=f"card: {card}").findings() == []
