import io
import os
import re
import subprocess
import sys

import pdfplumber
import pypdf
import pytest

import cardgen
from cardgen._core.units import CARD_SIZES
from tests.pdf_reading import MM, difference, page_sizes, patches, rendered, text_of
from tests.sheets.printing import by_number, pdf
from tests.support import numbered

# The number is in the colour, so that a reader can tell which card a rectangle is.
FRONT = '<card><box bleed="false" fill="rgb({{ number }}, 0, 200)"/></card>'
BACK = """<card><box fill="rgb({{ number }}, 200, 0)"/>
<box height="10" fill="rgb({{ number }}, 100, 0)"/></card>"""


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("cards", "sheets"), [(9, 1), (10, 2), (18, 2)])
def test_page_counts(shop, paper, cards, sheets):
    size = {"a4": (210, 297), "letter": (215.9, 279.4)}[paper]
    assert page_sizes(pdf(shop.game(numbered(cards)), "--paper", paper)) == [size] * sheets
    shop.game(numbered(cards), back=BACK)
    assert len(page_sizes(pdf(shop, "--paper", paper))) == 2 * sheets
    assert len(page_sizes(pdf(shop, "--paper", paper, "--sides", "fronts"))) == sheets


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("poker", (63.5, 88.9)),
        ("63x88", (63, 88)),
        ("2x3in", (50.8, 76.2)),
        ("tarot", (69.85, 120.65)),
    ],
)
def test_cards_are_true_to_size(shop, size, expected):
    ((patch,),) = patches(pdf(shop.game(layout=FRONT, deck=f"card: {{size: {size}}}")))
    assert (patch.width, patch.height) == pytest.approx(expected, abs=0.005)


def test_every_named_size_prints(shop):
    decks = "".join(
        f"  {name}: {{cards: [{{name: a}}], card: {{size: {name}}}}}\n" for name in CARD_SIZES
    )
    shop.write("game.yaml", f"format: 1\ndecks:\n{decks}")
    assert len(page_sizes(pdf(shop))) == len(CARD_SIZES)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("bleed", ["0", "3"])  # With 3 mm, the page lies on its side.
def test_each_back_is_upright_behind_its_front(shop, flip, bleed):
    shop.write("b.xml.j2", BACK)
    cards = "\n".join(f"- {{name: c{n}, b: {'b.xml.j2' if n % 3 else ''}}}" for n in range(1, 12))
    path = pdf(shop.game(cards, FRONT, "back: {field: b}"), "--flip", flip, "--bleed", bleed)
    pages, (width, height) = patches(path), page_sizes(path)[0]
    assert (width > height) == (bleed == "3")
    hinge_is_upright = (height > width) == (flip == "long")
    seen = []
    for front_page, back_page in zip(pages[::2], pages[1::2], strict=True):
        fronts, heads = by_number(front_page, 0), by_number(back_page, 100)
        for number, back in by_number(back_page, 200).items():
            for patch in (back, heads[number]):
                x = width - patch.x - patch.width if hinge_is_upright else patch.x
                y = patch.y if hinge_is_upright else height - patch.y - patch.height
                assert (x, y) == pytest.approx(fronts[number][:2], abs=0.01)
            seen.append(number)
    assert sorted(seen) == [1, 2, 4, 5, 7, 8, 10, 11]


def test_a_sheet_without_backs_keeps_its_blank_back_page(shop):
    shop.write("b.xml.j2", BACK)
    shop.game(numbered(9) + "\n- {name: last, b: b.xml.j2}", FRONT, "back: {field: b}")
    assert [len(page) for page in patches(pdf(shop))] == [9, 0, 1, 2]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_back_offset_moves_only_the_backs_right_and_down(shop, flip):
    shop.game(layout=FRONT, back=BACK)
    before, after = (
        patches(pdf(shop, "--flip", flip, "--back-offset", o)) for o in ("0,0", "1.5,-2")
    )
    assert before[0] == after[0]
    assert (after[1][0].x - before[1][0].x, after[1][0].y - before[1][0].y) == pytest.approx(
        (1.5, -2), abs=0.01
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_caption_and_a_true_ruler_print_clear_of_the_cards(shop, paper):
    path = pdf(shop.game(numbered(9), FRONT, top="title: Night Market"), "--paper", paper)
    assert "Night Market · sheet 1 of 1" in " ".join(text_of(path).split())
    cards = patches(path)[0]
    with pdfplumber.open(path) as document:
        page = document.pages[0]
        bars = [shape for shape in page.rects if shape["stroke"]]
        assert sorted(round(max(b["width"], b["height"]) / MM, 2) for b in bars) == [50, 50.8]
        for thing in (*page.chars, *bars):
            x, y = (thing["x0"] + thing["x1"]) / 2 / MM, (thing["top"] + thing["bottom"]) / 2 / MM
            assert 5 < x < page.width / MM - 5 and 5 < y < page.height / MM - 5
            assert not any(0 < x - c.x < c.width and 0 < y - c.y < c.height for c in cards)


def test_faces_and_images_are_stored_once(shop):
    shop.image("a.jpg")
    (shop.folder / "b.jpg").write_bytes((shop.folder / "a.jpg").read_bytes())
    cards = "- {name: a, art: a.jpg, copies: 5}\n- {name: b, art: b.jpg, copies: 4}"
    layout = """<card><image src="{{ card.art }}" height="30"/>
    <text x="9" y="40">{{ card.name }}</text></card>"""
    data = pdf(shop.game(cards, layout, back="<card fill='red'/>")).read_bytes()
    assert data.count(b"/Subtype /Image") == 1
    assert (shop.folder / "a.jpg").read_bytes() in data
    front, back = (
        [operands[0] for operands, name in page.get_contents().operations if name == b"Do"][:9]
        for page in pypdf.PdfReader(io.BytesIO(data), strict=True).pages
    )
    assert (len(set(front)), len(set(back))) == (2, 1)


def test_text_is_searchable_and_fonts_are_embedded_subsets(shop):
    words = "Offer a fluffy waffle: Żółć, Příliš"
    layout = f"""<card padding="5">
    <text font="Alegreya" outline="0.2 gold" shadow="1 1 1">{words}</text></card>"""
    path = pdf(shop.game(layout=layout))
    assert pypdf.PdfReader(path).pages[0].extract_text().count(words) == 1
    assert words in text_of(path)
    assert b"Helvetica" not in path.read_bytes()
    sizes = [int(size) for size in re.findall(rb"/Length1 (\d+)", path.read_bytes())]
    assert len(sizes) == 2 and max(sizes) < 20_000  # Whole, each font has over 250,000 bytes.


def test_viewer_is_told_not_to_scale(shop):
    root = pypdf.PdfReader(pdf(shop.game(back=BACK), "--flip", "short")).trailer["/Root"]
    assert root["/ViewerPreferences"] == {
        "/PrintScaling": "/None",
        "/Duplex": "/DuplexFlipShortEdge",
    }


def test_same_bytes_from_another_process(shop):
    cardgen.write_pdf("shopgifting-kinder", "here.pdf", decks=["improvements"])
    command = [
        sys.executable,
        "-m",
        "cardgen",
        "pdf",
        "shopgifting-kinder",
        "--deck",
        "improvements",
    ]
    subprocess.run(
        [*command, "-o", "there.pdf"], check=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert (shop.folder / "here.pdf").read_bytes() == (shop.folder / "there.pdf").read_bytes()


def test_raster_sheets_hold_pictures_and_look_the_same(shop):
    shop.run("new", ".")
    vector = rendered(pdf(shop))
    path = pdf(shop, "--raster")
    assert "Grey Wolf" not in text_of(path).title()
    assert path.read_bytes().count(b"/Subtype /Image") == 6
    assert difference(vector, rendered(path)) < 3
