import itertools
import math
import re

import pypdfium2
import pytest
from pypdf import PdfReader

import cardgen
from cardgen._assets.fonts import system_fonts
from cardgen._core.geometry import flattened, outline_bounds
from cardgen._core.units import MM
from cardgen._layout.bent_glyphs import bent_glyphs
from cardgen._layout.frame import Group, Shadow, Shape, Symbol, leaves
from cardgen._layout.glyph_runs import glyph_outlines
from cardgen._paint.fingerprints import Fingerprints
from tests.pdf_reading import difference, rendered
from tests.support import mm, need, poppler

ROUND = "card: {size: 60x60, shape: round}"


def text(shop, attributes, words="HHHHHHHHHH", **options):
    return shop.frame(f'<text size="14" {attributes}>{words}</text>', **options).texts[0]


def ink(block):
    return [(x / MM, y / MM) for part in glyph_outlines(block) for x, y in flattened(part)]


def middles(block):
    """Of each capital, in mm."""
    for run in block.runs:
        for glyph in bent_glyphs(run, block.bend.curve):
            font = run.font
            middle = font.advance(glyph.id) * font.units / 2, font.cap_height * font.units / 2
            yield tuple(part / MM for part in glyph.turn.apply(glyph.place.apply(middle)))


def findings(shop, inside, cards="- name: One", **options):
    return shop.game(cards, f"<card>\n{inside}</card>", **options).findings()


def codes(shop, inside, **options):
    return [finding.code for finding in findings(shop, inside, **options)]


HALF_A_LINE = 14 * 1.2 / 2 / MM


@pytest.mark.parametrize(
    ("attributes", "centre", "radius"),
    [
        ('arc="40" x="5" y="10" width="50"', (30, 10 + HALF_A_LINE + 40), 40),
        ('arc="-40" x="5" bottom="8" width="50"', (30, 80 - HALF_A_LINE - 40), 40),
        ('arc="-20" width="60" height="70" valign="bottom"', (30, 50 - HALF_A_LINE), 20),
        ('arc="40" x="5" y="10" width="50" band="9"', (30, 54.5), 40),
        ('arc="top" x="5" y="5" width="50" height="50"', (30, 30), 25 - HALF_A_LINE),
        ('arc="bottom" x="5" y="5" width="50" height="50"', (30, 30), 25 - HALF_A_LINE),
        ('path="M10 40 A20 20 0 0 1 50 40" align="center"', (30, 40), 20),
    ],
)
def test_the_circle_runs_through_the_middle_of_the_capitals(shop, attributes, centre, radius):
    points = list(middles(text(shop, attributes, top="card: {size: 63x88}")))
    assert [math.dist(point, centre) for point in points] == pytest.approx([radius] * 10, abs=0.02)
    assert points[0][0] < 30 < points[-1][0]
    assert points[0][0] + points[-1][0] == pytest.approx(60, abs=0.02)
    assert (points[4][1] > points[0][1]) == ("-" in attributes or "bottom" in attributes)


def test_letters_are_as_far_apart_as_on_a_straight_line_kerning_included(shop):
    straight = text(shop, 'path="M5 20 H60"', "AVATAR")
    steps = [
        [math.dist(a, b) for a, b in itertools.pairwise(points)]
        for points in (list(middles(straight)), list(middles(text(shop, 'arc="25"', "AVATAR"))))
    ]
    assert steps[1] == pytest.approx(steps[0], abs=0.01)
    plain = text(shop, f'x="5" y="{20 - HALF_A_LINE}"', "AVATAR")
    assert sum(ink(straight), ()) == pytest.approx(sum(ink(plain), ()), abs=0.001)


def test_a_mark_turns_with_its_letter(shop):
    block = text(shop, 'arc="10" y="9"', "xq\u0301\u0323x")
    first, *marked, last = [g.turn for g in bent_glyphs(block.runs[0], block.bend.curve)]
    assert len(marked) == 3
    assert len({first, *marked, last}) == 3


@pytest.mark.parametrize(("align", "x"), [("start", 5), ("center", 30), ("right", 55)])
def test_it_is_aligned_along_its_path(shop, align, x):
    (point,) = middles(text(shop, f'path="M5 20 H55" align="{align}"', "H"))
    assert point == pytest.approx((x + (30 - x) / 25 * 1.61, 20), abs=0.03)


def test_a_view_box_stretches_the_path_to_the_box(shop):
    attributes = 'path="M0 0 L1 1" view-box="0 0 1 1" x="10" y="10" width="20" height="40"'
    (point,) = middles(text(shop, attributes + ' align="center"', "H"))
    assert point == pytest.approx((20, 30), abs=0.01)


@pytest.mark.parametrize("arc", [8, 15, 40, 400, -8, -15, -40])
@pytest.mark.parametrize("height", [7, 12, 40])
def test_it_shrinks_until_it_is_inside_its_box(shop, arc, height):
    attributes = f'arc="{arc}" x="10" y="10" width="40" height="{height}" min-size="1"'
    block = text(shop, attributes, "The Dragon of the Far North, and All Who Ride With Her")
    xs, ys = zip(*ink(block), strict=True)
    assert block.size < 14
    assert (min(xs) >= 10, max(xs) <= 50, min(ys) >= 10, max(ys) <= 10 + height) == (True,) * 4
    larger = attributes.replace('min-size="1"', f'min-size="{block.size + 0.25}"')
    assert "overflow" in codes(shop, f'<text size="14" {larger}>{block.text}</text>')


def test_overflow_gives_both_lengths_and_advice_that_works(shop):
    layout = '<text path="M5 20 H35" size="12"@>{{ card.name }}</text>'
    cards = "- name: The Dragon of the North"
    (finding,) = findings(shop, layout.replace("@", ""), cards)
    assert (finding.code, "front.xml.j2:2" in finding.hint) == ("overflow", True)
    assert "mm long, and its curve has room for 30" in finding.message
    advice = finding.hint[finding.hint.index("min-size") : -1]
    assert findings(shop, layout.replace("@", " " + advice), cards) == []


def test_a_column_gives_it_the_height_of_its_arch_and_a_row_its_width(shop):
    curved, plain = '<text arc="20" size="14">HHHHHHHHHH</text>', "<text>next</text>"
    first, second = shop.frame(f"<column>{curved}{plain}</column>").texts
    angle = first.runs[0].width / MM / 2 / 20
    height = 20 + HALF_A_LINE - (20 - HALF_A_LINE) * math.cos(angle)
    assert mm(second.box.y) == (round(height, 2),)
    first, second = shop.frame(f"<row>{curved}{plain}</row>").texts
    assert mm(second.box.x) == (round(2 * (20 + HALF_A_LINE) * math.sin(angle), 2),)
    assert first.size == 14


def test_it_shrinks_with_its_column_and_its_group(shop):
    layout = '<text arc="40" width="30" size="14" min-size="4" same-size="n">{{ card.name }}</text>'
    shop.game("- name: Ab\n- name: A much longer name", f"<card>{layout}</card>")
    short, long = (frame.texts[0].size for frame in shop.frames())
    assert short == long < 14
    column = '<column width="30" min-size="4"><text arc="40" size="14">A much longer name</text>'
    assert shop.frame(column + "</column>").texts[0].size == pytest.approx(long, abs=0.25)


@pytest.mark.parametrize("ends", ["square", "round", "notched", "pointed"])
def test_a_band_follows_the_arc_across_the_box(shop, ends):
    attributes = f'arc="40" band="8" ends="{ends}" x="5" y="10" width="50" fill="navy"'
    band = shop.frame(f"<text {attributes}/>").items[0]
    radii = [math.dist(point, (30 * MM, 54 * MM)) / MM for point in flattened(band.outline[0])]
    assert (min(radii), max(radii)) == pytest.approx((36, 44), abs=0.01)
    x, _, width, _ = mm(*outline_bounds(band.outline))
    rim = ((math.cos(step / 50), math.sin(step / 50)) for step in range(80))
    cap = 2 * max((40 + 4 * y) * math.sin(math.asin(25 / 44) - (1 - x) / 10) for x, y in rim)
    across = {"pointed": 50 * 40 / 44, "round": cap}.get(ends, 50)
    assert (x, width) == pytest.approx((30 - across / 2, across), abs=0.02)


def test_a_band_sized_by_its_text_holds_it_with_its_padding(shop):
    attributes = 'arc="40" band="8" x="center" y="10" padding="1 3" fill="gold"'
    frame = shop.frame(f'<text size="14" {attributes}>Dragon</text>')
    angle = (frame.texts[0].runs[0].width / MM + 6) / 2 / 40
    assert mm(outline_bounds(frame.items[0].outline).width) == (round(88 * math.sin(angle), 2),)
    assert frame.texts[0].size == 14


def test_icons_shadows_and_line_breaks_follow_the_curve(shop):
    words = '<icon name="anvil" label="2"/>One<br/>{{ card.name }}'
    layout = f'<text arc="20" y="9" size="14" shadow="1 2 black">{words}</text>'
    frame = shop.frame(layout, '- name: "two\\nthree"')
    block = frame.texts[0]
    assert block.text == "One two three"
    (shadow,) = (item for item in frame.items if isinstance(item, Shadow))
    cast, own = outline_bounds(shadow.outline), outline_bounds(glyph_outlines(block))
    assert mm(cast.x - own.x, cast.y - own.y) == (1, 2)
    (icon,) = (item for item in frame.items if isinstance(item, Group))
    assert isinstance(icon.items[0], Symbol)
    assert icon.items[1].text == "2"
    centre = icon.transform.apply(icon.items[0].box.center)
    assert mm(math.dist(centre, block.bend.curve.center)) == (20,)


def test_a_pill_is_bent_with_its_word(shop):
    frame = shop.frame('<text arc="20" y="9">a <span fill="gold">long word here</span></text>')
    (pill,) = (item for item in leaves(frame.items) if isinstance(item, Shape))
    centre = frame.texts[0].bend.curve.center
    assert all(18 < math.dist(point, centre) / MM < 22 for point in flattened(pill.outline[0]))


def read_back(shop, layout, *options):
    path = shop.folder / "cards.pdf"
    shop.game(layout=f"<card>{layout}</card>").run("pdf", shop.folder, "-o", path, *options)
    with pypdfium2.PdfDocument(path) as pdf:
        by_pdfium = pdf[0].get_textpage().get_text_range()
    return poppler("pdftotext", "-enc", "UTF-8", path, "-").decode(), by_pdfium


@pytest.mark.parametrize("options", [[], ["--low-ink"], ["--greyscale"]])
def test_the_words_are_found_whole_and_once(shop, options):
    curves = ['arc="9" y="6"', 'arc="-30" y="30"', 'path="M9 80 C9 40 50 90 50 50"']
    looks = ['outline="0.3 gold"', 'color="linear-gradient(red, navy)"', 'letter-spacing="0.03em"']
    words = ["Difficult <b>offi</b>ce of the Éclair", "<u>Down</u> we go", "Along a winding road"]
    layout = "".join(map('<text size="11" {} {}>{}</text>'.format, curves, looks, words))
    for found in read_back(shop, layout, *options):
        for phrase in ("Difficult office of the Éclair", "Down we go", "Along a winding road"):
            assert found.count(phrase) == 1


ARABIC = "التنين الشمالي"


def need_arabic():
    need(any(f.family == "Noto Naskh Arabic" for f in system_fonts()), "no Noto Naskh Arabic")


def test_arabic_starts_at_the_right_and_is_found_as_on_a_straight_line(shop):
    need_arabic()
    layout = f'<text font="Noto Naskh Arabic" size="14" @>{ARABIC}</text>'
    block = shop.frame(layout.replace("@", 'path="M5 20 H55"')).texts[0]
    assert max(x for x, _ in ink(block)) == pytest.approx(55, abs=0.5)
    straight, curved = (
        [
            re.findall("[\u0600-\u06ff]+", found)
            for found in read_back(shop, layout.replace("@", attributes))
        ]
        for attributes in ('y="9" align="center"', 'y="9" arc="12"')
    )
    assert curved == straight
    assert ARABIC in " ".join(curved[0])


def test_joined_letters_stay_joined_on_a_tight_curve(shop):
    need_arabic()
    block = text(shop, 'font="Noto Naskh Arabic" arc="5" y="9"', "ـ" * 8)
    centre = [part / MM for part in block.bend.curve.center]
    # Each stroke's ends lie along a radius, as those of the next do, so that no wedge opens.
    for part in glyph_outlines(block):
        points = [(x / MM - centre[0], y / MM - centre[1]) for x, y in flattened(part)]
        radii = [math.hypot(*point) for point in points]
        plain = outline_bounds(block.runs[0].font.outline(block.runs[0].words[0].glyphs[0][0]))
        thickness = plain.height * 14 / block.runs[0].font.units / MM
        assert max(radii) - min(radii) == pytest.approx(thickness, abs=0.002)


def test_the_press_gets_the_letters_as_shapes_in_their_places(shop):
    layout = '<text arc="20" y="9" size="24" weight="900"><u>Dragon</u> lair</text>'
    game = shop.game(layout=f"<card>{layout}</card>").load()
    path = cardgen.write_export(game, "drivethru", force=True).files[0]
    fills = [name for _, name in PdfReader(path).pages[1].get_contents().operations if name == b"f"]
    assert len(fills) == 3
    designed = cardgen.render(game, game.cards[0], dpi=300, bleed="0.125in")
    blank = designed.point(lambda _: 255)
    assert difference(rendered(path, 2, 300), designed) < difference(blank, designed) / 3


def test_a_changed_curve_changes_the_fingerprint(shop):
    frames = [shop.frame(f'<text path="M9 9 l{end}">Same</text>') for end in ("30 40", "40 30")]
    assert len(set(map(Fingerprints().fingerprint, frames))) == 2


RIMS = '<box padding="@"><text arc="top" size="14">ALL ROUND THE RIM</text>\n{}</box>'


def test_the_safe_zone_is_checked_where_the_letters_are(shop):
    layout = RIMS.format('<text arc="bottom" size="14">AND ROUND THE FOOT</text>')
    assert codes(shop, layout.replace("@", "3"), top=ROUND) == []
    assert codes(shop, layout.replace("@", "0"), top=ROUND) == ["outside-safe-zone"] * 2


@pytest.mark.parametrize(
    ("under", "over", "code"),
    [
        ('<box @ fill="black"/>', "", "faint-text"),
        ("", '<box @ fill="black"/>', "text-covered"),
        ("", '<text @ size="14" valign="middle">WWW</text>', "text-overlap"),
    ],
)
def test_what_lies_inside_the_arch_is_harmless_and_what_meets_a_letter_is_not(
    shop, under, over, code
):
    layout = under + RIMS.replace("@", "4").format("") + over
    assert codes(shop, layout.replace("@", 'x="23" y="12" width="14" height="6"'), top=ROUND) == []
    on_it = 'x="10" y="11" width="14" height="6"'
    assert code in codes(shop, layout.replace("@", on_it), top=ROUND)


def test_an_icon_on_a_curve_is_checked_where_it_is(shop):
    layout = '<text path="M30 20 V80 L1 80" align="end">word <icon name="anvil"/></text>'
    (finding,) = findings(shop, layout)
    assert (finding.code, "anvil" in finding.message) == ("outside-safe-zone", True)


def test_shrinking_too_far_is_small_text(shop):
    layout = '<text arc="20" x="9" y="9" width="15" min-size="3">The Dragon of the North</text>'
    assert codes(shop, layout) == ["small-text"]


@pytest.mark.parametrize(
    ("attributes", "code", "words"),
    [
        ('arc="0"', "bad-attribute", "not the radius"),
        ('arc="40deg" band="5"', "bad-attribute", "not the radius"),
        ('path="M0 0 L9 9 M9 0 L0 9"', "bad-attribute", "one unbroken line"),
        ('path="M5 5 L5 5"', "bad-attribute", "one unbroken line"),
        ('arc="1"', "overflow", "its circle"),
        ('arc="40" band="2"', "overflow", "its band"),
        ('band="5"', "layout-slip", "without arc or path"),
        ('arc="40" ends="round"', "layout-slip", "without band"),
        ('arc="40" path="M0 0 H30"', "layout-slip", "not also an arc"),
        ('arc="40" band="8" padding="5%"', "layout-slip", "in %"),
        ('arc="40" columns="2"', "layout-slip", "columns"),
    ],
)
def test_a_bad_value_has_a_finding_with_a_fix(shop, attributes, code, words):
    (finding,) = findings(shop, f'<text x="9" y="9" {attributes}>Word</text>')
    assert (finding.code, finding.location.line, bool(finding.hint)) == (code, 2, True)
    assert words in finding.message


def test_it_does_not_continue_and_its_length_is_bounded(shop):
    layout = '<text arc="9" y="9" @>{{ "word " * # }}</text>'
    continuing = layout.replace("@", 'overflow="cards"').replace("#", "30")
    assert sorted(codes(shop, continuing)) == ["layout-slip", "overflow"]
    assert codes(shop, layout.replace("@", "").replace("#", "251")) == ["over-limit"]


def test_a_gradient_spans_the_band_and_not_the_room_under_it(shop):
    frame = shop.frame('<text arc="60" band="9" y="5" fill="linear-gradient(red, blue)">A</text>')
    band = [item for item in leaves(frame.items) if isinstance(item, Shape)][-1]
    assert band.box == pytest.approx(outline_bounds(band.outline))
    assert band.box.height < 20 * MM
