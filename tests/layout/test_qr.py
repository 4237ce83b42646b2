import pypdfium2
import pytest
import zxingcpp
from PIL import Image

import cardgen
from cardgen._core.geometry import outline_bounds
from cardgen._layout.frame import leaves
from tests.pdf_reading import rendered
from tests.support import mm

ADDRESS = "https://example.com/cards/?id=7"
ON_A_DARK_CARD = """<card fill="#123" color="white">
<qr value="{{ card.name }}" x="9" y="9" width="30" color="navy" fill="ivory" correction="high"/>
</card>"""


def scanned(image):
    return [(code.text, code.ec_level) for code in zxingcpp.read_barcodes(image)]


def with_qr(shop, attributes, value=ADDRESS):
    layout = f'<card>\n<qr value="{{{{ card.link }}}}" {attributes}/></card>'
    return shop.game(f"- name: One\n  link: '{value}'", layout)


@pytest.mark.parametrize("value", [ADDRESS, "007", "Épée & <dé>", "日本語", "é"])
def test_a_scanner_reads_it_from_a_png(shop, value):
    assert shop.game(f"- name: '{value}'", ON_A_DARK_CARD).findings() == []
    shop.run("png", shop.folder, "-o", shop.folder / "out")
    (path,) = (shop.folder / "out").rglob("*.png")
    with Image.open(path) as image:
        assert scanned(image) == [(value, "H")]


@pytest.mark.parametrize("options", [[], ["--low-ink"], ["--greyscale"]])
def test_a_scanner_reads_it_from_a_pdf(shop, options):
    path = shop.folder / "cards.pdf"
    shop.game(f"- name: {ADDRESS}", ON_A_DARK_CARD).run("pdf", shop.folder, "-o", path, *options)
    with pypdfium2.PdfDocument(path) as pdf:
        assert not list(pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        page = pdf[0].render(2).to_pil().convert("RGB")
    assert scanned(page) == scanned(rendered(path, dpi=150)) == [(ADDRESS, "H")]
    corners = zxingcpp.read_barcodes(page)[0].position.top_left
    ink = {"--low-ink": (0, 0, 0), "--greyscale": (34, 34, 34)}.get("".join(options), (0, 0, 128))
    assert page.getpixel((corners.x + 2, corners.y + 2)) == pytest.approx(ink, abs=2)


def test_no_seam_shows_between_squares(shop):
    game = with_qr(shop, 'x="3.13" y="4.71" width="41.7"').load()
    squares = list(leaves(shop.frames()[0].items))[-1]
    left, top, width, _ = (each * 173 / 72 for each in outline_bounds(squares.outline))
    image, module = cardgen.render(game, game.cards[0], dpi=173).convert("L"), width / 29
    # The middle of a corner mark is three squares by three.
    middle = [round(start + module * at) for at in (2.2, 4.8) for start in (left, top)]
    assert image.crop(middle).getextrema() == (0, 0)
    assert min(len(contour.segments) for contour in squares.outline) >= 3
    assert len(squares.outline) < 29 * 29 / 8  # Areas, not single squares.


@pytest.mark.parametrize(
    ("layout", "box"),
    [
        ('<row align="start"><box width="5"/><qr @/></row>', (5, 0, 20, 20)),
        ('<column align="end"><box height="5"/><qr @/></column>', (43.5, 5, 20, 20)),
        ('<column><qr @ width="30"/></column>', (0, 0, 30, 30)),
        ('<row><qr @ height="30"/></row>', (0, 0, 30, 30)),
        ('<qr @ right="4" bottom="4"/>', (39.5, 64.9, 20, 20)),
        ('<qr @ width="40" height="20"/>', (10, 0, 20, 20)),
    ],
)
def test_it_is_a_square_with_a_natural_size(shop, layout, box):
    ground, _ = leaves(shop.frame(layout.replace("@", 'value="a"')).items)
    assert mm(*ground.box) == box


@pytest.mark.parametrize(("written", "margin"), [("", 4), ("0", 0), ("2", 2)])
def test_the_quiet_zone_is_counted_in_squares(shop, written, margin):
    frame = shop.frame(f'<qr value="a" width="{21 + 2 * margin}" quiet-zone="{written}"/>')
    _, squares = leaves(frame.items)
    assert mm(*outline_bounds(squares.outline)) == (margin, margin, 21, 21)


@pytest.mark.parametrize(
    ("attributes", "value", "code", "words"),
    [
        ("", "", "empty-value", "{% if %}"),
        ("", "x" * 3000, "bad-attribute", "Shorten its value"),
        ('width="11"', ADDRESS, "unscannable-qr", "Make it 11.1 mm"),
        ('color="gold"', ADDRESS, "unscannable-qr", "darker color"),
        (
            'x="9" y="9" width="30" color="white" fill="black"',
            ADDRESS,
            "unscannable-qr",
            "lighter fill",
        ),
        ('color="#0003"', ADDRESS, "unscannable-qr", "darker color"),
        ('opacity="0.2"', ADDRESS, "unscannable-qr", "darker color"),
    ],
    ids=range(7),
)
def test_what_would_not_scan_gets_a_finding(shop, attributes, value, code, words):
    finding = with_qr(shop, attributes, value).only_finding(code)
    assert words in finding.hint
    assert finding.location.line == 2


def test_the_advised_size_is_enough_to_scan(shop):
    assert with_qr(shop, 'width="11.1"').findings() == []
    game = shop.load()
    assert scanned(cardgen.render(game, game.cards[0])) == [
        (ADDRESS, "Q")
    ]  # Above medium, for free.


def test_its_ground_follows_its_radius(shop):
    *_, ground, _ = leaves(shop.frame('<qr value="a" width="20" radius="2"/>').items)
    assert mm(*ground.outline[0].start) == (0, 2)
