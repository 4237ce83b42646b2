"""<face>: a card that shows a side of another."""

import pickle

import pytest

import cardgen
from cardgen._core.geometry import outline_bounds
from cardgen._export.targets.lettering import lift_text
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Miniature
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.raster import rasterize
from cardgen._paint.views import view_of
from cardgen._sheets.inks import reinked
from tests.support import mm, poppler

GAME = """
    format: 1
    decks:
      items: {cards: items.yaml, layout: item.j2, back: back.j2}
      coins: {cards: coins.yaml, layout: item.j2, card: {size: 40x40, shape: round}}
      quests: {cards: quests.yaml, layout: quest.j2}
    """
ITEM = """<card fill="#c00" padding="9"><text size="9" min-size="6" max-lines="1" same-size="n"
    color="white">{{ card.name }}</text></card>"""
FACE = '<face card="{{ card.wants }}" x="10" y="10" width="20" %s/>'


def quest(shop, wants="items/Silk", more="", beside="", items="- name: Silk"):
    shop.write("game.yaml", GAME), shop.write("item.j2", ITEM)
    shop.write("items.yaml", items), shop.write("coins.yaml", "- name: Gold")
    shop.write("back.j2", '<card fill="#00c"/>')
    shop.write("quests.yaml", f"- {{name: Errand, wants: '{wants}'}}")
    shop.write("quest.j2", f'<card fill="#0c0">\n{FACE % more}{beside}</card>')
    return shop


def faces(shop):
    return lay_out(shop.load()).faces[-1]


def colours(frame, *points):
    (image,) = rasterize([frame], 254, 0)
    return [image.getpixel((round(x * 10), round(y * 10)))[:3] for x, y in points]


RED, GREEN, BLUE = (204, 0, 0), (0, 204, 0), (0, 0, 204)


@pytest.mark.parametrize(("more", "colour"), [("", RED), ('side="back"', BLUE)])
def test_it_is_scaled_and_clipped_to_the_cut(shop, more, colour):
    front = faces(quest(shop, more=more)).front
    (shown,) = [item for item in front.items if isinstance(item, Miniature)]
    corners = map(shown.transform.apply, outline_bounds(shown.clip).corners[::2])
    assert [mm(*corner) for corner in corners] == [(10, 10), (30, 38)]
    # Inside, in its bleed, and beyond its rounded corner.
    assert colours(front, (20, 37.5), (9.6, 20), (10.05, 10.05)) == [colour, GREEN, GREEN]
    assert shop.findings() == []


def test_a_round_piece_is_round_and_its_stroke_follows(shop):
    front = faces(quest(shop, "Gold", 'stroke="#00c" stroke-width="1"')).front
    assert colours(front, (20, 25), (11, 11), (12.9, 12.9)) == [RED, GREEN, BLUE]


def test_its_text_is_text_in_the_pdf_and_is_not_checked_again(shop):
    quest(shop, beside='<face card="Silk" x="0" y="60" width="4"/>')
    assert shop.findings() == []
    shop.run("pdf", "--deck", "quests", "-o", "out.pdf")
    assert poppler("pdftotext", "out.pdf", "-").count(b"Silk") == 2
    assert len(poppler("pdfimages", "-list", "out.pdf").splitlines()) == 2


def test_own_text_over_it_is_checked_against_it(shop):
    quest(shop, beside='<text x="12" y="30" color="#b00">Faint</text>')
    shop.only_finding("faint-text", card="Errand")


def test_it_has_the_size_of_type_that_its_deck_settled_on(shop):
    quest(shop, items=f"- name: Silk\n- name: {'Velvet' * 7}")
    silk, *_, errand = lay_out(shop.load()).faces
    assert errand.front.texts[0].size == silk.front.texts[0].size < 9
    loaded = shop.load()
    assert cardgen.render(loaded, loaded.cards[-1], dpi=80) == next(
        rasterize([errand.front], 80, 0)
    )


def test_the_revision_and_fingerprint_follow_the_shown_side_alone(shop):
    def state():
        return (each := faces(shop)).revision, Fingerprints().fingerprint(each.front)

    quest(shop)
    before = state()
    shop.write("back.j2", '<card fill="tan"/>')
    assert state() == before
    shop.write("item.j2", ITEM.replace("#c00", "#a00"))
    assert all(now != then for now, then in zip(state(), before, strict=True))


def test_it_is_changed_by_low_ink_and_greyscale_and_lifted_for_the_press(shop):
    laid_out = lay_out(quest(shop).load())
    (grey,) = colours(reinked(laid_out, False, True).faces[-1].front, (20, 30))
    (pale,) = colours(reinked(laid_out, True, False).faces[-1].front, (20, 30))
    assert len(set(grey)) == 1
    assert min(pale) > 220
    front = pickle.loads(pickle.dumps(laid_out.faces[-1].front))
    (lifted,) = lift_text(view_of(front, 100, 0))[1]
    assert lifted.block.text == "Silk"
    assert 10 < mm(lifted.bounds().x)[0] < mm(lifted.bounds().right)[0] < 20


@pytest.mark.parametrize(
    ("wants", "more", "said"),
    [
        ("items/Slik", "", "items/Silk"),
        ("Slik", "", "'Silk'"),
        ("coins/Gold", 'side="back"', "give its deck a back"),
    ],
)
def test_a_card_or_side_that_is_not_there_is_reported_at_its_cell(shop, wants, more, said):
    found = quest(shop, wants, more).only_finding("unknown-card", "quests.yaml:1", "Errand")
    assert said in found.hint


def test_a_name_in_two_other_decks_needs_its_deck(shop):
    assert (
        "items/Gold" in quest(shop, "Gold", items="- name: Gold").only_finding("unknown-card").hint
    )


def test_an_empty_name_shows_nothing(shop):
    assert len(faces(quest(shop, "")).front.items) == 1
    assert shop.findings() == []


def test_a_card_with_no_copies_can_be_shown_and_its_errors_are_told(shop):
    quest(shop, items="- {name: Silk, copies: 0}\n- {name: Wool, copies: 1}")
    assert faces(shop).front.texts[0].text == "Silk"
    quest(shop, "items/" + "m" * 60, items=f"- {{name: {'m' * 60}, copies: 0}}\n- name: Wool")
    assert "on the shown card" in shop.only_finding("overflow", card="Errand").message


def test_a_loop_is_named(shop):
    cards = "- {name: A, wants: B}\n- {name: B, wants: A}"
    found = shop.game(cards, f"<card>{FACE % ''}</card>").findings()
    assert [(each.code, each.card) for each in found] == [("face-loop", "A"), ("face-loop", "B")]
    assert found[1].message == "'A' shows 'B', which shows 'A', without end"


def test_a_back_may_show_its_own_stamped_front(shop):
    back = '<card><face card="{{ card.id }}" width="20"/></card>'
    shop.game(layout='<card padding="6"><text>Own {{ stamp }}</text></card>', back=back)
    assert faces(shop).back.texts[0].text == "Own"
    assert shop.findings() == []


def test_a_continued_back_is_shown_as_it_prints(shop):
    quest(shop, "items/Silk", 'side="back"')
    shop.write(
        "item.j2", '<card><text max-lines="1" overflow="back">{{ card.name }}<br/>Two</text></card>'
    )
    assert faces(shop).front.texts[0].text == "Two"


@pytest.mark.parametrize(
    ("length", "each", "said"), [(7, 1, "one inside another"), (4, 40, "1,000")]
)
def test_faces_inside_faces_are_bounded(shop, length, each, said):
    cards = [f"- {{name: C{n}, wants: '{f'C{n + 1}' * (n + 1 < length)}'}}" for n in range(length)]
    first, *_ = shop.game("\n".join(cards), f"<card>{FACE % '' * each}</card>").findings()
    assert (first.code, first.card) == ("over-limit", "C0")
    assert said in first.message
