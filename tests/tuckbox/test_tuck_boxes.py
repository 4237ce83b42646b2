import io
import itertools
import re

import pdfplumber
import pytest

import cardgen
from cardgen._core.units import MM, PAPER_SIZES, parse_size
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import TextBlock, leaves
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
    """Where the upright dashed marks stand, in mm from the left. Each fold has two."""
    dashed = [line for line in page.lines if line["dash"] and line["dash"][0]]
    places = sorted(round(line["x0"] / MM, 3) for line in dashed if not line["width"])
    assert places[::2] == places[1::2]
    return places[::2]


@pytest.mark.parametrize(("setting", "depth"), [("", 18), ("box: {thickness: 0.6}", 32)])
def test_the_printed_folds_are_spaced_for_the_stack(shop, setting, depth):
    made = boxes(shop, {"cards": 50}, setting)
    assert made.descriptions == [f"65.5 × 90.9 × {depth} mm, for 50 cards"]
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        (page,) = pdf.pages
        a, b, c, d = upright_folds(page)
    assert (b - a, c - b, d - c) == pytest.approx((65.5, depth, 65.5), abs=0.01)


def test_the_front_shows_the_cards_and_the_page_says_how_to_build_it(shop):
    made, path = boxes(shop, {"cards": 50}), shop.folder / "box.pdf"
    path.write_bytes(pdf_of(made))
    with pdfplumber.open(path) as pdf:
        left = upright_folds(pdf.pages[0])[0]
    assert rendered(path, dpi=25.4).getpixel((round(left + 32), 90)) == (0, 0, 255)
    assert all(words in text_of(path) for words in ("Fair", "50 cards", "dashed lines"))
    assert pdf_of(boxes(shop, {"cards": 50})) == pdf_of(made)


def front_colour(shop, top):
    (path := shop.folder / "box.pdf").write_bytes(pdf_of(boxes(shop, {"cards": 50}, top)))
    with pdfplumber.open(path) as pdf:
        left = round(upright_folds(pdf.pages[0])[0])
    image = rendered(path, dpi=25.4)
    (colour,) = {image.getpixel((left + x, y)) for x in (3, 62) for y in (48, 130)}
    return colour


def test_the_front_is_a_picture_or_a_layout_of_the_games_own(shop):
    shop.image("box.png", (90, 20), "lime"), shop.write("mine.xml.j2", '<card fill="#ff0"/>')
    assert front_colour(shop, "box: {front: box.png}") == (0, 255, 0)
    assert front_colour(shop, "box: {front: mine.xml.j2}") == (255, 255, 0)


@pytest.mark.parametrize(
    "name",
    ['" A "', '"A\\nB"', '"A  B"', '"A\\tB"', "A/B", '"<&>"', "007", '"A\\u00a0!"', '"{coin}"'],
)
def test_the_front_can_show_a_card_of_any_name(shop, name):
    shop.game(f"- {{name: {name}}}", '<card fill="#00f"/>')
    made = make_tuck_boxes(lay_out(shop.load()), A4)
    (path := shop.folder / "box.pdf").write_bytes(pdf_of(made))
    assert (made.findings, rendered(path, dpi=25.4).getpixel((70, 80))) == ([], (0, 0, 255))


def test_a_games_own_panels_are_still_drawn_over_a_cards_back(shop):
    shop.write("templates/box/tuck-box.xml.j2", "<card/>")
    assert front_colour(shop, "") == (255, 0, 0)


@pytest.mark.parametrize("count", [1, 30, 85, 139])
def test_no_fold_mark_touches_a_panel_that_shows(shop, count):
    with pdfplumber.open(io.BytesIO(pdf_of(boxes(shop, {"cards": count})))) as pdf:
        page = pdf.pages[0]
        marks = [line for line in page.lines if line["dash"] and line["dash"][0]]
        panels = [s for s in page.rects + page.curves if s["linewidth"] > 2 * MM and s["stroke"]]
    assert len(panels) == 7 and len(marks) >= 10
    for mark, panel in itertools.product(marks, panels):
        across = max(mark["x0"] - panel["x1"], panel["x0"] - mark["x1"])
        assert max(across, mark["y0"] - panel["y1"], panel["y0"] - mark["y1"]) > 1.5 * MM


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
    assert made.pdf is None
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
        ("front: frnt.xml.j2", "missing-layout", "'front.xml.j2'"),
        ("front: box.png", "missing-image", ""),
        ("booklet: please", "bad-setting", "true or false"),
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


def test_each_box_shows_cards_that_it_holds(shop):
    shop.write("front.xml.j2", '<card><text x="9" y="9">{{ card.name }}</text></card>')
    shop.write(
        "game.yaml",
        """format: 1
decks:
  crew: {cards: [{name: Cook, copies: 9}], layout: front.xml.j2}
  damage: {cards: [{name: Leak}], layout: front.xml.j2, card: {size: mini}}""",
    )
    pages = make_tuck_boxes(lay_out(shop.load()), A4).pdf.pages
    texts = ([i.text for i in leaves(page.items) if isinstance(i, TextBlock)] for page in pages)
    # On the front, and on the rear.
    assert [(each.count("Cook"), each.count("Leak")) for each in texts] == [(2, 0), (0, 2)]
