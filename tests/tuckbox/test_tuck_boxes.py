import io
import re

import pdfplumber
import pytest

import cardgen
from cardgen._core.units import MM, PAPER_SIZES, parse_size
from cardgen._faces.faces import lay_out
from cardgen._tuckbox.boxes import check_tuck_boxes, make_tuck_boxes
from tests.pdf_reading import rendered, text_of
from tests.rulebook.booklets import pdf_of

A4 = parse_size("a4", PAPER_SIZES)


def boxes(shop, counts, top="", paper=A4, more=None):
    shop.write("front.xml.j2", '<card fill="#00f"/>')
    shop.write("back.xml.j2", '<card fill="#f00"/>')
    decks = [
        f"  {name}: {{cards: [{{name: A, copies: {count}}}], layout: front.xml.j2, "
        f"back: back.xml.j2, card: {(more or {}).get(name, '{size: poker}')}}}"
        for name, count in counts.items()
    ]
    shop.write("game.yaml", "\n".join(["format: 1", "title: Fair", top, "decks:", *decks]))
    laid_out = lay_out(shop.load())
    made = make_tuck_boxes(laid_out, paper)
    assert check_tuck_boxes(laid_out, paper) == made.findings
    return made


def held(made):
    return [line.partition(", for ")[2] for line in made.descriptions]


def upright_folds(page):
    """Where the long dashed lines stand, in mm from the left."""
    dashed = [line for line in page.lines if line["dash"] and line["dash"][0]]
    return sorted(line["x0"] / MM for line in dashed if line["height"] > 80 * MM)


@pytest.mark.parametrize(("setting", "depth"), [("", 18), ("box: {thickness: 0.6}", 32)])
def test_the_printed_folds_are_spaced_for_the_stack(shop, setting, depth):
    made = boxes(shop, {"cards": 50}, setting)
    assert made.descriptions == [f"65.5 × 90.9 × {depth} mm, for 50 cards"]
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        (page,) = pdf.pages
        a, b, c, d = upright_folds(page)
    assert (b - a, c - b, d - c) == pytest.approx((65.5, depth, 65.5), abs=0.01)


def test_the_front_shows_the_back_of_a_card_and_the_page_says_how_to_build_it(shop):
    made, path = boxes(shop, {"cards": 50}), shop.folder / "box.pdf"
    path.write_bytes(pdf_of(made))
    with pdfplumber.open(path) as pdf:
        left = upright_folds(pdf.pages[0])[0]
    assert rendered(path, dpi=25.4).getpixel((round(left + 32), 100)) == (255, 0, 0)
    assert all(words in text_of(path) for words in ("Fair", "50 cards", "dashed lines"))
    assert pdf_of(boxes(shop, {"cards": 50})) == pdf_of(made)


def test_too_thick_a_game_is_split_between_whole_decks(shop):
    made = boxes(shop, {"goods": 85, "houses": 36, "prices": 36, "aids": 5})
    assert held(made) == ["85 goods", "36 houses, 36 prices, 5 aids"]


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
def test_too_thick_a_deck_is_divided_evenly_and_every_box_is_on_its_page(shop, paper):
    made = boxes(shop, {"cards": 401}, paper=parse_size(paper, PAPER_SIZES))
    counts = [int(re.fullmatch(r"(\d+) of the 401 cards", line)[1]) for line in held(made)]
    assert sum(counts) == 401
    assert max(counts) - min(counts) <= 1
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        assert len(pdf.pages) == len(counts)
        for page in pdf.pages:
            for line in page.lines:
                room = (line["x0"], line["top"], page.width - line["x1"], line["y0"])
                assert min(room) >= 6 * MM - 0.01


def test_each_size_has_its_box_tokens_join_the_cards_and_boards_stay_out(shop):
    more = {
        "coins": "{size: 20x20, kind: token, shape: round}",
        "minis": "{size: mini, orientation: landscape}",
        "map": "{size: 400x400, kind: board}",
    }
    made = boxes(shop, {"coins": 8, "cards": 20, "minis": 10, "map": 1}, more=more)
    assert held(made) == ["20 cards, 8 coins", "10 minis"]
    assert made.findings == []


def test_only_the_listed_decks_are_boxed(shop):
    assert held(boxes(shop, {"cards": 9, "aids": 2}, "box: {decks: [aids]}")) == ["2 aids"]


def test_cards_too_large_for_the_paper_get_a_note(shop):
    made = boxes(shop, {"cards": 9}, more={"cards": "{size: 150x200}"})
    assert made.booklet is None
    assert [(f.code, f.severity) for f in made.findings] == [("box-too-large", "note")]


def test_a_game_can_dress_the_box_itself(shop):
    shop.write("mine.xml.j2", '<card fill="white"><text>&lt;{{ card.part }}&gt;</text></card>')
    path = shop.folder / "box.pdf"
    path.write_bytes(pdf_of(boxes(shop, {"cards": 50}, "box: {layout: mine.xml.j2}")))
    with pdfplumber.open(path) as pdf:
        parts = re.findall(r"<([a-z]+)>", "".join(letter["text"] for letter in pdf.pages[0].chars))
    assert sorted(parts) == ["end", "end", "front", "glue", "glue", "rear", "side", "side"]


@pytest.mark.parametrize(
    ("setting", "code", "hint"),
    [
        ("thickness: 32", "bad-setting", "Measure 20 cards"),
        ("thickness: thick", "bad-setting", "millimetres"),
        ("thicknes: 0.3", "unknown-key", "'thickness'"),
        ("decks: [crads]", "unknown-deck", "'cards'"),
        ("layout: frnt.xml.j2", "missing-layout", "'front.xml.j2'"),
    ],
)
def test_a_wrong_setting_is_one_finding_at_its_line(shop, setting, code, hint):
    (finding,) = boxes(shop, {"cards": 9}, f"box: {{{setting}}}").findings
    assert (finding.code, str(finding.location)) == (code, "game.yaml:3")
    assert hint in finding.hint


@pytest.mark.parametrize("size", ["micro", "tarot", "square-large", "business"])
@pytest.mark.parametrize("count", [1, 90])
def test_the_dress_fits_boxes_of_every_shape(shop, size, count):
    title = "The Remarkably Long Title of a Small Card Game, Second Edition"
    shop.game(f"- {{name: A, copies: {count}}}", top=f"title: {title}\ncard: {{size: {size}}}")
    assert check_tuck_boxes(lay_out(cardgen.load(shop.folder))) == []
