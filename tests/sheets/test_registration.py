"""Turn or fold the paper, and every back is upright behind its own front."""

import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import cardgen
from cardgen._core.findings import OptionError
from cardgen._core.units import MM, PAPER_SIZES, Size, parse_size
from cardgen._sheets.options import PrintOptions
from tests.pdf_reading import page_sizes, patches
from tests.sheets.printing import (
    BACK,
    BACK_FLAG,
    FLAGGED_BACK,
    FLAGGED_FRONT,
    FRONT,
    FRONT_FLAG,
    by_number,
)
from tests.support import numbered

TOLERANCE = 0.05
WAYS = {
    "long": {"sides": "duplex", "flip": "long"},
    "short": {"sides": "duplex", "flip": "short"},
    "horizontal": {"sides": "fold", "fold": "horizontal"},
    "vertical": {"sides": "fold", "fold": "vertical"},
}
ORIENTATIONS = ("portrait", "landscape")


def swung(point, page, way):
    """Where a point ends up when the paper swings half a turn about a line through its middle.

    For a flip, that line runs along the named edge; for a fold, it is the fold.
    """
    width, height = page
    longer, shorter = ((0, 1), (1, 0)) if height > width else ((1, 0), (0, 1))
    ax, ay = {"long": longer, "short": shorter, "horizontal": (1, 0), "vertical": (0, 1)}[way]
    x, y = point[0] - width / 2, point[1] - height / 2
    along = x * ax + y * ay
    return width / 2 + 2 * along * ax - x, height / 2 + 2 * along * ay - y


def middle(patch):
    return patch.x + patch.width / 2, patch.y + patch.height / 2


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("orientation", ORIENTATIONS)
@pytest.mark.parametrize("paper", PAPER_SIZES)
def test_in_the_pdf(shop, paper, orientation, way):
    chance = random.Random(f"{paper} {orientation} {way}")
    shorter = min(parse_size(paper, PAPER_SIZES)) / MM
    width, height = (round(chance.uniform(0.2, 0.3) * shorter, 1) for _ in "wh")
    count = chance.randint(3, 11)
    shop.game(numbered(count), FLAGGED_FRONT, f"card: {width}x{height}", back=FLAGGED_BACK)
    spacing = {name: chance.choice([None, 0, 1.3, 3]) for name in ("bleed", "back_bleed", "gap")}
    cardgen.write_pdf(".", "out.pdf", paper=paper, orientation=orientation, **WAYS[way], **spacing)
    pages, page = patches("out.pdf"), page_sizes("out.pdf")[0]
    assert (page[0] > page[1]) == (orientation == "landscape")
    step = 2 if WAYS[way]["sides"] == "duplex" else 1
    seen = []
    for front_page, back_page in zip(pages[::step], pages[step - 1 :: step], strict=True):
        for number, front in by_number(front_page, FRONT).items():
            back, flag = (by_number(back_page, part)[number] for part in (BACK, BACK_FLAG))
            assert back[2:4] == pytest.approx((width, height), abs=TOLERANCE)
            assert swung(middle(back), page, way) == pytest.approx(middle(front), abs=TOLERANCE)
            # Seen through an upright card, the back's top left is at the front's top right.
            assert by_number(front_page, FRONT_FLAG)[number][:2] == pytest.approx(front[:2])
            top_right = (front.x + width - 2, front.y + 1)
            assert swung(middle(flag), page, way) == pytest.approx(top_right, abs=TOLERANCE)
            seen.append(number)
    assert seen == list(range(1, count + 1))


@settings(max_examples=150)
@given(
    paper=st.sampled_from(list(PAPER_SIZES)),
    orientation=st.sampled_from(ORIENTATIONS),
    way=st.sampled_from(list(WAYS)),
    card=st.builds(Size, *[st.floats(20 * MM, 120 * MM)] * 2),
    lengths=st.tuples(*[st.none() | st.floats(0, 6 * MM)] * 3),
    margin=st.floats(0, 12 * MM),
)
def test_for_any_card_and_spacing(paper, orientation, way, card, lengths, margin):
    spacing = dict(zip(("bleed", "back_bleed", "gap"), lengths, strict=True))
    options = PrintOptions(
        paper=paper, orientation=orientation, margin=margin, **WAYS[way], **spacing
    )
    try:
        grid = options.grid_for(card)
    except OptionError:
        assume(False)
    for front in map(grid.box, range(grid.capacity)):
        back = options.back_of(front, grid)
        top_left, _, bottom_right, _ = back.box.corners
        if back.upside_down:
            top_left, bottom_right = bottom_right, top_left
        for own, behind in ((top_left, front.corners[1]), (bottom_right, front.corners[3])):
            assert swung(own, grid.page, way) == pytest.approx(behind, abs=TOLERANCE * MM)
        assert min(front.x, front.y) - grid.bleed >= margin - 1e-4
        if grid.fold:
            assert 0 in back.box.grown(grid.bleed).overlap(grid.block)[2:]


@pytest.mark.parametrize("way", ["long", "short"])
def test_landscape_cards_share_sheets_with_portrait_ones_and_keep_their_backs(shop, way):
    wide = (
        "  wide: {cards: cards.yaml, layout: front.xml.j2, back: back.xml.j2, where: card.name > 2,"
    )
    cards = "\n".join(f"- name: {number}" for number in range(1, 6))
    shop.game(
        cards,
        FLAGGED_FRONT,
        back=FLAGGED_BACK,
        top=f"\n#\n{wide} card: {{orientation: landscape}}}}",
    )
    assert "room for 1 more card" in shop.run("validate").stderr
    (printout,) = cardgen.write_pdf(".", "out.pdf", flip=way).printouts
    assert (printout.cards, printout.sheets) == (8, 1)
    (page, _), (fronts, backs) = page_sizes("out.pdf"), patches("out.pdf")
    # The last card is landscape. Its flags are at the two ends of one long edge, its top.
    front, flag, back, back_flag = (*fronts[-2:], *backs[-2:])
    assert (front.width, front.height) == pytest.approx((63.5, 88.9))
    assert middle(back) == pytest.approx(swung(middle(front), page, way), abs=TOLERANCE)
    x, y = swung(middle(back_flag), page, way)
    assert (x, abs(y - middle(flag)[1])) == pytest.approx((middle(flag)[0], 84.9), abs=TOLERANCE)
