"""The PDFs are read by pypdf, and separated into plates by Poppler."""

import itertools
from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image, ImageChops
from pypdf import PdfReader

import cardgen
from cardgen._core.colors import Color
from cardgen._export.targets.inks import separated, text_inks
from tests.export.targets.samples import deck, opened, run_export, write_game
from tests.pdf_reading import difference, rendered
from tests.support import BUNDLED_GAMES, poppler

LIMIT = 2.4 * 255
# All that it takes to place a picture and to fill and stroke paths in CMYK.
PRESS_OPERATORS = {"q", "Q", "cm", "Do", "k", "K", "w", "j", "m", "l", "c", "h", "f", "B"}


def plates(path, page=1, dpi=100):
    """The page as a CMYK image, with each ink's share from 0 to 255."""
    options = ("-r", dpi, "-f", page, "-l", page, "-singlefile", "-aaVector", "no")
    poppler("pdftoppm", "-tiff", "-overprint", *options, path, "plates")
    image = opened("plates.tif")
    assert image.mode == "CMYK"
    return image


def inks_in(image):
    return {inks for _, inks in image.getcolors(image.width * image.height)}


def test_pages_go_back_then_front_with_boxes_and_pdfx_entries(shop):
    write_game(shop, {"title": "Æther (1)"}, cards=deck(2, "unique", copies=lambda n: 2 - n))
    run_export("drivethru")
    pdf = PdfReader("out/cards.pdf", strict=True)
    inks = [plates("out/cards.pdf", page, 20).getpixel((27, 37)) for page in range(1, 7)]
    assert [cyan > yellow for cyan, _, yellow, _ in inks] == [True, False] * 3  # Backs are blue.
    assert inks[:2] == inks[2:4] and len(set(inks)) == 4 and inks[1][1] > inks[5][1]
    assert len(pdf.pages) == 6
    for page in pdf.pages:
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 198, 270]
        assert page["/TrimBox"] == [9, 9, 189, 261]
    assert pdf.pdf_header == "%PDF-1.4" and not pdf.is_encrypted and len(pdf.trailer["/ID"]) == 2
    (intent,) = pdf.root_object["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert intent["/RegistryName"] == "http://www.color.org"
    info = pdf.metadata
    assert (info["/GTS_PDFXVersion"], info["/Trapped"]) == ("PDF/X-1a:2003", "/False")
    assert info.title == "Æther (1): cards" and info.creation_date == info.modification_date


@pytest.mark.parametrize("game", BUNDLED_GAMES)
def test_bundled_cards_are_flat_cmyk_within_the_limit_and_look_as_designed(shop, game):
    loaded = cardgen.load(game)
    card = loaded.cards[0]
    # One card alone is quick to check, but breaks the game's rules.
    alone = replace(loaded, decks={card.deck: loaded.decks[card.deck].with_cards([card])})
    path = cardgen.write_export(alone, "drivethru", force=True).files[0]
    for number, page in enumerate(PdfReader(path, strict=True).pages[:2], 1):
        assert list(page["/Resources"]) == ["/XObject"] and "/Group" not in page
        (picture,) = (each.get_object() for each in page["/Resources"]["/XObject"].values())
        assert (picture["/ColorSpace"], picture["/Width"]) == ("/DeviceCMYK", 825)
        assert "/SMask" not in picture
        assert {name.decode() for _, name in page.get_contents().operations} <= PRESS_OPERATORS
        assert max(map(sum, inks_in(plates(path, number)))) <= LIMIT
    designed = cardgen.render(loaded, card, dpi=300, bleed="0.125in")
    assert difference(rendered(path, 2, 300), designed) < 8


def test_no_colour_passes_the_ink_limit_and_greys_are_black_ink_alone():
    colors = list(itertools.product(range(0, 256, 5), repeat=3))
    swatches = Image.frombytes("RGB", (len(colors), 1), bytes(itertools.chain(*colors)))
    assert LIMIT - 5 < max(map(sum, inks_in(separated(swatches)))) <= LIMIT
    greys = separated(Image.linear_gradient("L").convert("RGB"))
    assert greys.getextrema() == ((0, 0), (0, 0), (0, 0), (0, 255))
    assert text_inks(Color(1, 0, 0)) == pytest.approx((0, 1, 1, 0), abs=0.01)


@pytest.mark.parametrize("ink", ["black", "#2a1c12"])
@pytest.mark.parametrize("turn", [0, 30])
def test_black_text_is_black_ink_alone_and_sharper_than_the_picture(shop, ink, turn):
    text = f'<text y="30" size="8" align="center" color="{ink}" rotate="{turn}">Draw a card</text>'
    shop.game(layout=f'<card fill="#ffcc66" padding="6">{text}</card>')
    run_export("drivethru")
    page = plates("out/things.pdf", 2, 450)
    assert inks_in(page) == {page.getpixel((5, 5)), (0, 0, 0, 255)}
    designed = cardgen.render(shop.load(), shop.cards()[0], dpi=450, bleed="0.125in")
    letters = designed.getchannel("R").point(lambda value: value < 128).getbbox()
    assert page.getchannel("K").getbbox() == pytest.approx(letters, abs=3)


def test_covered_and_faded_text_stays_so(shop):
    shop.game(
        layout="""<card padding="6"><text size="40" weight="bold">HHH</text>
        <box x="0" y="0" width="12" height="20" fill="yellow"/>
        <text y="40" size="40" weight="bold" opacity="0.5">HHH</text></card>"""
    )
    run_export("drivethru")
    _, _, yellow, black = plates("out/things.pdf", 2, 300).split()
    left, top, right, bottom = yellow.getbbox()
    assert yellow.crop((left + 2, top + 2, right - 2, bottom - 2)).getextrema()[0] > 250
    assert ImageChops.darker(yellow, black).getextrema()[1] < 200
    assert black.crop((right, top, black.width, bottom)).getextrema()[1] == 255
    assert 120 < black.crop((0, bottom, *black.size)).getextrema()[1] < 160


def test_a_scanner_reads_a_qr_code_from_the_plates(shop):
    code = '<qr value="https://example.com/7" x="9" y="9" width="20" color="navy" fill="ivory"/>'
    shop.game(layout=f'<card fill="#123">{code}</card>', back="<card/>")
    run_export("drivethru")
    page = plates("out/things.pdf", 2, 200).convert("RGB")
    assert [each.text for each in zxingcpp.read_barcodes(page)] == ["https://example.com/7"]
