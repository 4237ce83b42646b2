"""A picture is known by its content, but its pixels are read later, from a file that may change."""

import shutil
from pathlib import Path

import pytest

import cardgen
from cardgen._faces.faces import lay_out
from cardgen._paint.images import UnreadablePicture
from cardgen._paint.raster import as_png
from cardgen._sheets.impose import impose
from cardgen._sheets.options import PrintOptions
from cardgen._studio.live.face_images import FaceImages
from cardgen._workers.cache import Cache

TWO_CARDS = "- {name: A, art: a.jpg}\n- {name: B, art: b.jpg}"
USES = {
    "plain": '<card><image src="{{ card.art }}"/></card>',
    "in a faded group": '<card><image src="{{ card.art }}" opacity="0.5"/></card>',
    "as a mask": '<card><box fill="teal" mask="{{ card.art }}"/></card>',
}


def printed(**options):
    cardgen.write_pdf(".", "out.pdf", **options)
    return Path("out.pdf").read_bytes()


@pytest.mark.parametrize("use", USES)
def test_a_card_keeps_its_own_copy_of_a_picture_when_the_other_copy_is_replaced(shop, use):
    shutil.copyfile(shop.image("a.jpg", (200, 200)), "b.jpg")
    shop.game(TWO_CARDS, USES[use])
    printed(art_dpi=500)
    shop.image("a.jpg", (200, 200), "blue")
    warm = printed()
    assert warm == printed(cache=False)


def test_the_studio_draws_a_renamed_picture_from_its_new_file(shop):
    images = FaceImages()
    shop.image("a.png", (20, 20))
    shop.game("- {name: A, art: a.png}", USES["plain"])
    images.png(images.name(shop.frames()[0]), 20)
    Path("a.png").rename("old.png")
    shop.image("a.png", (20, 20), "blue")
    (frame,) = shop.game("- {name: A, art: old.png}", USES["plain"]).frames()
    assert images.png(images.name(frame), 30, bleed=False) == as_png(frame, 30, 0)


@pytest.mark.parametrize("name", ["a.png", "a.jpg"])
def test_a_picture_saved_after_its_card_was_laid_out_is_not_taken_for_the_old_one(shop, name):
    old = shop.image(name, (300, 300)).read_bytes()
    laid_out = lay_out(shop.game(f"- {{name: A, art: {name}}}", USES["plain"]).load())
    shop.image(name, (300, 300), "blue")
    with pytest.raises(UnreadablePicture, match=f"'{name}' has changed"):
        impose(laid_out, laid_out.faces, PrintOptions(cache=Cache.of_user(True)))
    Path(name).write_bytes(old)
    assert printed() == printed(cache=False)
