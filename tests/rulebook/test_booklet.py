import io
import re

import pdfplumber
import pytest

import cardgen
from cardgen._core.geometry import Rect, bounds_of
from cardgen._core.units import MM, PAPER_SIZES, Size, parse_size
from cardgen._faces.faces import lay_out
from cardgen._rulebook.booklet_sheets import BookletMaker
from cardgen._rulebook.imposition import imposition_for
from cardgen._sheets.options import PrintOptions
from cardgen._tuckbox.packing import pack
from tests.pdf_reading import rendered, text_of
from tests.rulebook.booklets import pdf_of
from tests.rulebook.test_translated_box import in_zeds

A4 = parse_size("a4", PAPER_SIZES)
POKER = Size(63.5 * MM, 88.9 * MM)


def folded(plan, pages, flip):
    """The pages as a reader meets them, found from where their ink lies on the paper."""
    (width, height), sides, pieces = plan.piece, plan.sides(pages, flip), []

    def through(point):
        x, y = point
        return (plan.paper.width - x, y) if flip == "long" else (x, plan.paper.height - y)

    for front, back in zip(sides[::2], sides[1::2], strict=True):
        assert (front.is_back, back.is_back) == (False, True)
        for outside in front.pairs:
            # The top right corner of the outside is the top left of the inside.
            corners = [outside.place.apply(at) for at in ((width, 0), (0, height))]
            (inside,) = [
                each
                for each in back.pairs
                if [through(each.place.apply(at)) for at in ((0, 0), (width, height))]
                == [pytest.approx(corner) for corner in corners]
            ]
            assert all(s.place.a * s.place.d > s.place.b * s.place.c for s in (outside, inside))
            pieces.append((outside, inside))
    pieces.sort(key=lambda piece: piece[1].left)  # As the printed steps say.
    first = [page for outside, inside in pieces for page in (outside.right, inside.left)]
    last = [page for outside, inside in pieces[::-1] for page in (inside.right, outside.left)]
    return first + last


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("size", [POKER, Size(70 * MM, 120 * MM), Size(44 * MM, 67 * MM)])
def test_cutting_and_folding_gives_the_pages_in_order(size, paper, flip):
    for pages in (4, 8, 16, 20, 52):
        plan = imposition_for(size, pages, parse_size(paper, PAPER_SIZES), 5 * MM)
        assert folded(plan, pages, flip) == list(range(1, pages + 1))
        boxes = [bounds_of(map(slot.apply, Rect(0, 0, *plan.piece).corners)) for slot in plan.slots]
        boxes.append(bounds_of(map(plan.turn.apply, plan.steps.corners)))
        for n, a in enumerate(boxes):
            assert Rect(0, 0, *plan.paper).overhang(a) < -4.99 * MM
            for b in boxes[:n]:
                assert max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom) > 2.9 * MM


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sheet_holds_16_poker_pages_and_the_offset_moves_the_backs(paper):
    plan = imposition_for(POKER, 16, parse_size(paper, PAPER_SIZES), 5 * MM)
    (front, back), (same, moved) = plan.sides(16, "long"), plan.sides(16, "long", (2, -3))
    x, y = back.pairs[0].place.apply((0, 0))
    assert same == front and moved.pairs[0].place.apply((0, 0)) == pytest.approx((x + 2, y - 3))


def booklet(shop, markdown, top="", lang=None):
    top = f"title: Zz\nbox: {{booklet: true}}\n{top}"
    shop.game("- {name: Zz, copies: 50}", "<card/>", top=top)
    if markdown:
        shop.write("rulebook.md", markdown)
    return BookletMaker(lay_out(shop.load(lang=lang))).on(PrintOptions())


def test_each_printed_page_has_its_own_text_and_the_rear_says_where(shop):
    made = booklet(shop, "".join(f"## *Part* {x}\n\n" + f"{x}{x}. " * 190 + "\n\n" for x in "ABCD"))
    assert (made.findings, made.pages) == ([], 8)
    plan, texts = imposition_for(POKER, 8, A4, 5 * MM), {}
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        for side, page in zip(plan.sides(8, "long"), pdf.pages, strict=True):
            for left, right, place in side.pairs:
                for number, x in ((left, 0), (right, POKER.width)):
                    box = bounds_of(map(place.apply, Rect(x, 0, *POKER).corners))
                    half = page.within_bbox((box.x, box.y, box.right, box.bottom))
                    texts[number] = " ".join(half.extract_text().split())
    assert [texts[n].split()[-1] for n in range(2, 8)] == list("234567")
    letters = re.findall(r"([A-D])\1\.", " ".join(texts[n] for n in range(2, 8)))
    assert letters == [x for x in "ABCD" for _ in range(190)]
    listed = re.findall(r"(Part \w) (\d)", texts[8])
    assert len(listed) == 4 and all(title in texts[int(n)] for title, n in listed)
    assert texts[1] == "Zz" and texts[7] == "Notes 7"


def test_the_listed_texts_are_all_that_is_added(shop):
    shop.write("translations/fr.yaml", f"format: 1\nstrings: {in_zeds()}")
    shop.write("rulebook.fr.md", "Zzz.")
    made = booklet(shop, "Play.", lang="fr")
    (path := shop.folder / "made.pdf").write_bytes(pdf_of(made))
    assert (re.findall("[a-y]+", text_of(path).lower()), made.findings) == ([], [])


def test_a_text_that_just_spills_over_is_set_a_little_smaller(shop):
    def pages(size):
        return booklet(shop, f"---\nsize: {size}\n---\n" + "Go.\\\n" * 41 + "Go.").pages

    # At 76% of 11 pt, a page holds 20 lines.
    assert (pages(11), pages(14)) == (4, 8)


def test_decks_with_long_names_are_listed_fewer_to_a_row(shop):
    names = [f"{x}usammensetzungsverbesserungen" for x in "abcd"]
    decks = "".join(f"\n  {name}: {{cards: [{{name: A}}], layout: a.xml.j2}}" for name in names)
    shop.write("a.xml.j2", "<card/>"), shop.write("rulebook.md", "{components}")
    shop.write("game.yaml", f"format: 1\ndecks:{decks}")
    assert BookletMaker(lay_out(shop.load())).on(PrintOptions()).findings == []


def test_a_long_text_beside_a_picture_goes_under_it(shop):
    assert booklet(shop, "![](card:things/Zz) " + "Some words. " * 80).findings == []


@pytest.mark.parametrize(
    ("markdown", "top", "code", "words"),
    [
        (None, "", "not-applied", "no rulebook"),
        ("Play.", "card: {size: 30x45}", "not-applied", "too small"),
        ("Play.", "card: {size: 150x200}", "box-too-large", "would not fit"),
        ("Play.", "card: {kind: token, size: 50x50}", "not-applied", "no cards are boxed"),
        ("W" * 40, "", "overflow", "in the booklet"),
    ],
)
def test_what_cannot_be_made_is_said_with_a_fix(shop, markdown, top, code, words):
    (finding,) = booklet(shop, markdown, top).findings
    assert finding.code == code and words in finding.message and finding.hint
    assert finding in shop.findings()


@pytest.mark.parametrize("counts", [[1], [131], [132], [139], [70, 69], [139, 139], [85, 36, 5]])
def test_just_one_box_has_room_for_it(counts):
    loads = pack(dict(enumerate(counts)), POKER, 0.32 * MM, A4, booklet=8)
    held = [sum(share.pieces for share in load.shares) for load in loads]
    assert sum(held) == sum(counts) and all(held)
    assert sum(load.has_booklet for load in loads) == 1
    for load, pieces in zip(loads, held, strict=True):
        assert load.net.depth / MM >= (pieces + 8 * load.has_booklet) * 0.32 + 1.99
        assert load.net.bounds.height + 12 * MM <= load.page.height


def test_a_build_writes_it_in_low_ink_and_deepens_the_box(shop):
    booklet(shop, "Play.")

    def built(**options):
        extras = cardgen.build(shop.load(), "out", papers=["a4"], **options).extras
        return {path.name.removeprefix(shop.folder.name): path for path in extras}

    def dark(path):
        return sum(rendered(path, dpi=15).convert("L").histogram()[:128])

    usual, thrifty = built(), built(low_ink=True)
    assert dark(thrifty["-booklet-a4-low-ink.pdf"]) < dark(usual["-booklet-a4.pdf"]) / 10
    assert all(words in text_of(usual["-box-a4.pdf"]) for words in ("× 19 mm", "booklet"))
