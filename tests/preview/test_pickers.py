"""What the studio's pickers offer."""

import io

import pytest
from PIL import Image

from cardgen._studio import pickers
from cardgen._studio.messages import NotFound

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h20v10H0"/></svg>'


def test_thumbnails_are_small_and_only_of_listed_pictures(shop, open_game):
    shop.game().image("art/tall.png", (500, 2000))
    shop.write("art/wide.svg", SVG)
    shop.write("damaged.png", "no picture")
    game = open_game()
    sizes = {
        each.name: Image.open(io.BytesIO(pickers.picker_image(game, each.thumbnail[-20:]))).size
        for each in pickers.picture_choices(game).pictures
    }
    assert sizes == {"art/tall.png": (60, 240), "art/wide.svg": (240, 120), "damaged.png": (1, 1)}
    with pytest.raises(NotFound):
        pickers.picker_image(game, "art/tall.png")


def test_every_icon_on_offer_has_a_shape_and_comes_once(shop, open_game):
    shop.game(top="icons: {gold: two-coins}")
    game = open_game()
    pages = [pickers.icon_choices(game, "", page) for page in (0, 1)]
    icons = [*pages[0].own, *pages[0].bundled, *pages[1].bundled]
    assert all(icon.path for icon in icons)
    assert len({icon.name for icon in icons}) == len(icons) == 1 + 2 * 96
