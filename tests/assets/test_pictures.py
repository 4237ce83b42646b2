import pypdf
import pytest
from PIL import Image

import cardgen
from cardgen._faces.faces import lay_out
from tests.pdf_reading import difference, rendered

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" '
    'xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 50">{}</svg>'
)


def showing(shop, name):
    layout = (
        f'<card>\n<image src="{name}" x="5" y="5" width="50" height="50" fit="contain"/></card>'
    )
    return shop.game(layout=layout, deck="card: {size: 60x60}")


def both_renderings(shop, name):
    """By PDFium and by Poppler, twelve pixels a millimetre."""
    game = showing(shop, name).load()
    cardgen.write_pdf(game, "out.pdf", paper="60x60", margin=0)
    return cardgen.render(game, game.cards[0], dpi=304.8), rendered("out.pdf", dpi=304.8).crop(
        (0, 0, 720, 720)
    )


def halves():
    image = Image.new("RGB", (800, 400), (200, 30, 30))
    image.paste((30, 30, 200), (400, 0, 800, 400))
    return image


def turned_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return exif


SAVERS = {
    "plain.jpg": lambda path: halves().save(path),
    "progressive.jpg": lambda path: halves().save(path, progressive=True),
    "cmyk.jpg": lambda path: halves().convert("CMYK").save(path),
    "turned.jpg": lambda path: halves().rotate(90, expand=True).save(path, exif=turned_exif()),
    "turned.png": lambda path: halves().rotate(90, expand=True).save(path, exif=turned_exif()),
    "turned.tif": lambda path: halves().rotate(90, expand=True).save(path, exif=turned_exif()),
    "palette.png": lambda path: halves().quantize(4).save(path),
    "lossy.webp": lambda path: halves().save(path),
    "misnamed.jpg": lambda path: halves().save(path, "PNG"),
}


@pytest.mark.parametrize("name", SAVERS)
def test_every_kind_of_file_prints_upright_in_its_colours(shop, name):
    SAVERS[name](shop.folder / name)
    for image in both_renderings(shop, name):
        assert image.getpixel((150, 360)) == pytest.approx((200, 30, 30), abs=6)
        assert image.getpixel((570, 360)) == pytest.approx((30, 30, 200), abs=6)
        assert image.getpixel((360, 150)) == (255, 255, 255)


def test_sixteen_bits_and_transparency(shop):
    Image.new("I;16", (400, 400), 0x8080).save("deep.png")
    Image.new("RGBA", (400, 400), (0, 0, 0, 127)).save("veil.png")
    for name in ("deep.png", "veil.png"):
        for image in both_renderings(shop, name):
            assert image.getpixel((360, 360)) == pytest.approx((128, 128, 128), abs=2)


@pytest.mark.parametrize(("option", "width"), [([], 1182), (["--art-dpi", 254], 500)])
def test_oversize_art_is_reduced(shop, option, width):
    shop.image("huge.jpg", (5000, 5000))
    showing(shop, "huge.jpg").run("pdf", "-o", "out.pdf", *option)
    (image,) = pypdf.PdfReader("out.pdf").pages[0].images
    assert image.image.width == pytest.approx(width, abs=1)


@pytest.mark.parametrize("name", ["cut.jpg", "cut.png", "cut.webp"])
def test_a_cut_off_file_is_found_before_printing(shop, name):
    Image.effect_noise((400, 400), 50).convert("RGB").save(name)
    (shop.folder / name).write_bytes((shop.folder / name).read_bytes()[:20_000])
    showing(shop, name).only_finding("bad-image", "front.xml.j2:2")


def test_missing_art_is_a_labelled_placeholder_under_force(shop):
    showing(shop, "art/wolf.png").run("pdf", "-o", "out.pdf", "--force")
    assert "missing: art/wolf.png" in pypdf.PdfReader("out.pdf").pages[0].extract_text()


def test_a_bare_file_prints_despite_missing_art_and_icons(shop):
    shop.write(
        "cards.csv",
        "name,art,text\nOx,ox.png,Pay {wibble}\nYak,https://example.com/a.png,\nElk,elk.png,",
    )
    findings = cardgen.validate("cards.csv")
    assert [(f.code, f.severity, f.line) for f in findings] == [
        ("missing-image", "warning", 2),
        ("unknown-icon", "warning", 2),
        ("missing-image", "warning", 3),
        ("missing-image", "warning", 4),
    ]
    shop.run("pdf", "cards.csv")


def test_text_too_long_for_a_bare_file_names_a_size_that_holds_it(shop):
    shop.write("cards.csv", "name,text\nOx," + "many words " * 190)
    (finding,) = cardgen.validate("cards.csv")
    assert finding.code == "overflow"
    shop.run("pdf", "cards.csv", "--card-size", finding.hint.split("--card-size ")[1].split(",")[0])


@pytest.mark.parametrize(
    ("inside", "is_vector"),
    [
        ('<path d="M5 5h40a20 20 0 0 1 0 40z" fill="teal"/><circle cx="80" cy="25" r="15"/>', True),
        (
            '<g fill="red" transform="translate(50) rotate(30 5 5) scale(2 1)"><rect '
            'width="20" height="30" rx="3" style="fill-opacity:.5"/></g>',
            True,
        ),
        ('<polygon points="0,0 150,0 0,80" fill="#07a"/>', True),
        ('<rect x="9" y="9" width="60" height="30" stroke="red" stroke-width="6"/>', False),
        ('<path d="M0 0h50v50h-50zM10 10h30v30h-30z" fill-rule="evenodd"/>', False),
        ('<style>rect{fill:red}</style><rect width="60" height="30"/>', False),
        (
            '<linearGradient id="g"><stop stop-color="red"/><stop '
            'offset="1"/></linearGradient><rect width="90" height="40" fill="url(#g)"/>',
            False,
        ),
        ('<text y="40" font-size="40" font-family="Cinzel">Hi</text>', False),
        ('<image xlink:href="art/red.png" width="50" height="50"/>', False),
    ],
)
def test_svg_is_vector_only_where_certain_and_always_looks_as_resvg_draws_it(
    shop, inside, is_vector
):
    shop.image("art/red.png")
    shop.write("a.svg", SVG.format(inside))
    images = both_renderings(shop, "a.svg")
    assert bool(pypdf.PdfReader("out.pdf").pages[0].images) != is_vector
    reference = Image.new("RGB", (720, 720), "white")
    pixels = lay_out(shop.load()).assets.picture("a.svg").pixels(600)
    assert difference(reference, images[0]) > 3
    reference.paste(pixels, (60, 210), pixels)
    assert max(difference(reference, image) for image in images) < 1


@pytest.mark.parametrize(
    ("inside", "code"),
    [
        ('<image href="../outside.png"/>', "outside-game"),
        ('<image href="file:///outside.png"/>', "outside-game"),
        ('<use href="other.svg#a"/>', "outside-game"),
        ("<style>@import 'a.css';</style>", "outside-game"),
        ('<rect fill="url(other.svg#a)"/>', "outside-game"),
        ('<image href="none.png"/>', "bad-image"),
        ("<foreignObject/>", "bad-image"),
        ("<text>\U000f0000</text>", "bad-image"),
        ("<rect>", "bad-image"),
        ("<g>" * 300 + "</g>" * 300, "over-limit"),
    ],
    ids=lambda value: value[:20].encode("ascii", "replace").decode(),
)
def test_an_svg_that_would_draw_wrong_or_reach_outside_is_refused(shop, inside, code):
    shop.write("a.svg", SVG.format(inside))
    assert "a.svg" in showing(shop, "a.svg").only_finding(code, "front.xml.j2:2").message
