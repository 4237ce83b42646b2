"""Outlines round translucent letters and icons, and transparency round cut-out pieces."""

import pytest
from PIL import Image, ImageChops, ImageFilter

import cardgen
from cardgen._paint.pdfium import render_page
from tests.pdf_reading import rendered

DPI = 300  # At 150, little of a rim is left once its soft edges are taken off.


def drawn(shop, inside, reader):
    shop.game(layout=f'<card padding="6">{inside}</card>')
    if reader == "image":
        game = shop.load()
        return cardgen.render(game, game.cards[0], dpi=DPI)
    shop.run("pdf", "-o", "out.pdf", "--marks", "none", "--paper", "a6")
    if reader == "Poppler":
        return rendered("out.pdf", 1, DPI)
    return render_page((shop.folder / "out.pdf").read_bytes(), 0, DPI / 72)


@pytest.mark.parametrize("reader", ["image", "Poppler", "PDFium"])
@pytest.mark.parametrize(
    "element",
    [
        '<text size="50" weight="black" %s>Aft</text>',
        '<icon name="shield" width="40" height="40" %s/>',
    ],
)
def test_an_outline_lies_only_outside(shop, element, reader):
    solid = drawn(shop, element % 'color="#ff0000" outline="0.8 blue"', reader)
    faint = drawn(shop, element % 'color="#ff000080" outline="0.8 blue"', reader)

    def colors_where(color):
        off = ImageChops.difference(solid, Image.new("RGB", solid.size, color)).convert("L")
        core = off.point(lambda level: 255 * (level == 0)).filter(ImageFilter.MinFilter(3))
        counts = faint.histogram(core)
        assert sum(counts) > 3000
        return [[v for v in range(256) if counts[band + v]] for band in (0, 256, 512)]

    for color, expected in (((255, 0, 0), (255, 127, 127)), ((0, 0, 255), (0, 0, 255))):
        for levels, level in zip(colors_where(color), expected, strict=True):
            assert levels == pytest.approx([level] * len(levels), abs=3)


def test_transparent_follows_each_decks_shape(shop):
    shop.write("face.xml.j2", '<card fill="red"/>')
    deck = "  %s: {card: {shape: %s, size: 40x40}, layout: face.xml.j2, cards: [{id: a}]}\n"
    decks = "".join(deck % (shape, shape) for shape in ("round", "hex", "rectangle"))
    shop.write("game.yaml", f"format: 1\ndecks:\n{decks}")

    def covered(shape, *options):
        shop.run("png", "-o", "out", *options)
        with Image.open(f"out/{shape}-a.png") as image:
            assert image.convert("RGB").getcolors()[0][1] == (255, 0, 0)
            alpha = image.convert("RGBA").getchannel("A")
        return sum(alpha.tobytes()) / 255 / (40 / 25.4 * 300) ** 2

    assert covered("round") == pytest.approx(1, abs=0.005)
    for shape, share in (("round", 0.785), ("hex", 0.75), ("rectangle", 1)):
        assert covered(shape, "--transparent") == pytest.approx(share, abs=0.005)
    assert covered("round", "--transparent", "--bleed", 2) == pytest.approx(0.95, abs=0.005)
    assert covered("round") == pytest.approx(1, abs=0.005)
