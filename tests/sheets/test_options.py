import pdfplumber
import pytest

from tests.pdf_reading import MM, page_sizes, patches, rendered, text_of
from tests.sheets.printing import (
    BACK,
    FLAGGED_BACK,
    FLAGGED_FRONT,
    FRONT,
    by_number,
    color_at,
    pdf,
)
from tests.support import numbered

RED, BLUE, PAPER = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def flagged(shop, count):
    return shop.game(numbered(count), FLAGGED_FRONT, back=FLAGGED_BACK)


def black_lines(path):
    """Of the first page, each as its left, top, width and height in mm."""
    with pdfplumber.open(path) as document:
        page = document.pages[0]
        lines = [line for line in page.lines if line["stroking_color"] == (0, 0, 0)]
        return [[line[key] / MM for key in ("x0", "top", "width", "height")] for line in lines]


def test_backs_alone_in_reverse_match_the_duplex_backs(shop):
    duplex = patches(pdf(flagged(shop, 20)))
    assert patches(pdf(shop, "--sides", "backs", "--reverse")) == duplex[::-2]
    assert patches(pdf(shop, "--reverse"))[:2] == duplex[-2:]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_folded_sheet_holds_four_poker_cards_and_shows_its_fold(shop, paper):
    path = pdf(flagged(shop, 5), "--sides", "fold", "--paper", paper, "--back-offset", "3,3")
    first, _ = patches(path)
    width, height = page_sizes(path)[0]
    assert len(by_number(first, FRONT)) == 4
    front, back = by_number(first, FRONT)[1], by_number(first, BACK)[1]
    assert (back.x, back.y) == pytest.approx((front.x, height - front.y - front.height), abs=0.01)
    (fold,) = [line for line in black_lines(path) if line[2] > width / 2]
    assert fold[1] == pytest.approx(height / 2, abs=0.01)
    assert "fold on the dashed line" in " ".join(text_of(path).split())


def test_a_size_without_backs_is_not_folded(shop):
    flagged(shop, 9)
    deck = "cards: cards.yaml, layout: front.xml.j2"
    decks = f"{{a: {{{deck}, back: back.xml.j2}}, b: {{{deck}, card: bridge}}}}"
    shop.write("game.yaml", f"format: 1\ndecks: {decks}")
    pages = patches(pdf(shop, "--sides", "fold"))
    assert [len(by_number(page, FRONT)) for page in pages] == [4, 4, 1, 9]


def test_gap_and_margin(shop):
    cards = by_number(patches(pdf(flagged(shop, 4), "--gap", "7", "--margin", "30"))[0], FRONT)
    assert cards[2].x - cards[1].x == pytest.approx(63.5 + 7, abs=0.01)
    assert cards[3].y - cards[1].y == pytest.approx(88.9 + 7, abs=0.01)
    assert min(cards[1][:2]) >= 30


@pytest.mark.parametrize("more", [(), ("--raster", "--dpi", "100")])
@pytest.mark.parametrize("page", [1, 2])
def test_without_a_gap_bleed_runs_round_the_outside_and_covers_no_neighbour(shop, page, more):
    face = '<card fill="{{ "red" if number == 1 else "blue" }}"/>'
    path = pdf(shop.game(numbered(2), face, back=face), "--gap", "0", "--bleed", "3", *more)
    image, left = rendered(path, page), (210 - 3 * 63.5) / 2
    colors = [
        color_at(image, x if page == 1 else 210 - x, 60)
        for x in (left - 3.7, left - 2.4, left + 62.9, left + 64.1)
    ]
    assert colors == [PAPER, RED, RED, BLUE]


def test_backs_can_have_more_bleed_than_fronts(shop):
    shop.game(layout='<card fill="red"/>', back='<card fill="blue"/>')
    path = pdf(shop, "--bleed", "1", "--back-bleed", "5", "--orientation", "portrait")
    for page, color, bleed in ((1, RED, 1), (2, BLUE, 5)):
        image = rendered(path, page)
        row = [image.getpixel((x, image.height // 3)) for x in range(image.width)]
        assert row.count(color) * 0.254 == pytest.approx(63.5 + 2 * bleed, abs=0.6)


def test_each_kind_of_cut_marks(shop):
    flagged(shop, 9)
    found = {
        marks: black_lines(pdf(shop, "--marks", marks))
        for marks in ("corners", "edges", "lines", "none")
    }
    assert len(found["corners"]) == 9 * 8
    assert len(found["edges"]) == 4 * 6
    assert not any(20 < x < 190 and 20 < y < 277 for x, y, *_ in found["edges"])
    assert len([line for line in found["lines"] if max(line[2:]) > 190]) == 12
    assert found["none"] == []
    with pdfplumber.open(pdf(shop, "--marks", "outline")) as document:
        outlines = [r for r in document.pages[0].rects if r["stroke"] and r["height"] > 88.9 * MM]
        assert len(outlines) == 2 * 9  # A black line on a white one.


def test_blanks_fill_the_last_sheet_and_have_the_usual_back(shop):
    shop.game(numbered(11), FLAGGED_FRONT, back='<card><box fill="blue"/></card>')
    said = shop.run("pdf", "-o", "out.pdf", "--blanks").stdout
    assert "11 cards and 7 blanks on 2 sheets" in said
    *_, fronts, backs = patches("out.pdf")
    assert (list(by_number(fronts, FRONT)), len(backs)) == ([10, 11], 9)


def test_each_size_has_its_own_sheets_with_its_backs(shop):
    flagged(shop, 1)
    deck = "{cards: cards.yaml, layout: front.xml.j2, back: back.xml.j2, card: %s}"
    decks = f"{{a: {deck % 'tarot'}, b: {deck % 'mini'}, c: {deck % 'tarot'}}}"
    shop.write("game.yaml", f"format: 1\ndecks: {decks}")
    widths = [[round(p.width) for p in page if p.width > 5] for page in patches(pdf(shop))]
    assert widths == [[70, 70], [70, 70], [44], [44]]


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--sides fold", "Give the deck a `back`"),
        ("--fold vertical", "Add --sides fold"),
        ("--gap -1", "between 0 and 50 mm"),
        ("--back-bleed lots", "not a length"),
        ("--paper 60x60", "kind: board"),
        ("--printer attic", "Run cardgen calibrate first"),
    ],
)
def test_wrong_options_say_what_to_do(shop, options, advice):
    assert advice in shop.game().run("pdf", *options.split(), status=2).output
    assert list(shop.folder.glob("output/*")) == []
