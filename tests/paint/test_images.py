import pytest

import cardgen
from tests.pdf_reading import difference, rendered

WHITE, BLACK, RED, BLUE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255)


def picture(shop, inside, **options):
    """The colour at a point, given in mm, of a 50 mm square card."""
    game = shop.game(layout=f"<card>{inside}</card>", deck="card: {size: 50x50}").load()
    image = cardgen.render(game, game.cards[0], dpi=101.6, **options)
    return lambda x, y: image.getpixel((int(x * 4), int(y * 4)))


@pytest.mark.parametrize(
    ("size", "dpi", "bleed", "pixels"),
    [
        ("poker", 300, 0, (750, 1050)),
        ("poker", 300, 3.175, (825, 1125)),
        ("poker", 300, "0.12in", (822, 1122)),
        ("poker", 72, 0, (180, 252)),
        ("poker", 600, 10, (1972, 2572)),
        ("63x88", 300, 0, (744, 1039)),
        ("mini-euro", 300, 0, (520, 803)),
    ],
)
def test_exact_sizes_filled_to_every_corner(shop, size, dpi, bleed, pixels):
    game = shop.game(layout='<card fill="red"/>', deck=f"card: {{size: {size}}}").load()
    image = cardgen.render(game, game.cards[0], dpi=dpi, bleed=bleed)
    assert (image.size, image.getcolors()) == (pixels, [(pixels[0] * pixels[1], RED)])


def test_gradients(shop):
    at = picture(shop, '<box fill="linear-gradient(to right, red, blue 50%)"/>')
    assert at(12.4, 5) == pytest.approx((128, 0, 127), abs=4)
    assert at(40, 45) == BLUE
    at = picture(shop, '<box fill="radial-gradient(red, blue 50%)"/>')
    assert at(25, 25) == pytest.approx(RED, abs=5) and at(2, 25) == BLUE
    at = picture(shop, '<box fill="linear-gradient(transparent, red)"/>')
    assert at(5, 25) == pytest.approx((255, 128, 128), abs=4)


def test_opacity_fades_a_group_as_one(shop):
    at = picture(shop, '<box opacity="0.5"><box fill="blue"/><box fill="red" x="25"/></box>')
    assert at(10, 10) == pytest.approx((128, 128, 255), abs=2)
    assert at(40, 10) == pytest.approx((255, 128, 128), abs=2)


def test_clipping(shop):
    at = picture(shop, '<ellipse clip="true"><box fill="red"/></ellipse>')
    assert (at(25, 25), at(3, 3)) == (RED, WHITE)


def test_shadow_is_offset_and_fades(shop):
    at = picture(
        shop, '<box x="10" y="10" width="10" height="30" fill="red" shadow="15 0 3 black"/>'
    )
    assert (at(15, 25), at(30, 25), at(39, 25)) == (RED, BLACK, WHITE)
    assert at(33, 25)[0] < at(35, 25)[0] < at(37, 25)[0]


def test_pattern_and_icon_colours(shop):
    at = picture(
        shop,
        '<pattern tile-width="10"><icon name="plain-square" width="5" color="blue"/></pattern>',
    )
    assert (at(2.5, 2.5), at(42.5, 32.5), at(7.5, 7.5)) == (BLUE, BLUE, WHITE)


def test_text_outline_surrounds_the_letters(shop):
    at = picture(
        shop,
        '<text align="center" valign="middle" size="100" color="red" outline="2 blue">I</text>',
    )
    assert [at(x, 25) for x in (25, 27.5, 30)] == [RED, BLUE, WHITE]


@pytest.mark.parametrize(
    ("name", "deck"),
    [("sharewood", "cards"), ("shopgifting-mean", "items"), ("shopgifting-kinder", "market")],
)
@pytest.mark.slow
def test_image_matches_popplers_rendering_of_the_sheet(shop, name, deck):
    game = cardgen.load(name)
    card, other = game.decks[deck].cards[10:12]
    options = {"paper": "2.5x3.5in", "margin": 0, "sides": "fronts", "decks": [deck]}
    cardgen.write_pdf(game, "one.pdf", only=f"card.id == {card.id!r}", **options)
    page = rendered(shop.folder / "one.pdf", dpi=300).crop((0, 0, 750, 1050))
    assert (
        difference(cardgen.render(game, card), page)
        < 2.5
        < difference(cardgen.render(game, other), page)
    )
