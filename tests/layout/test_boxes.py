import pytest

from cardgen._core.geometry import outline_bounds
from cardgen._layout.frame import Art, Group, Shape, Symbol, leaves
from tests.support import mm

CARD = "card: {size: 60x80}"


def boxes(shop, inside):
    frame = shop.frame(inside, deck=CARD)
    return [mm(*outline_bounds(i.outline)) for i in leaves(frame.items) if isinstance(i, Shape)]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ("", (0, 0, 60, 80)),
        ('x="10" y="20"', (10, 20, 50, 60)),
        ('x="1in" y="72pt" width="1cm" height="5mm"', (25.4, 25.4, 10, 5)),
        ('x="25%" y="50%" width="50%" height="10%"', (15, 40, 30, 8)),
        ('right="5" bottom="6" width="10" height="20"', (45, 54, 10, 20)),
        ('x="5" right="7" y="1" bottom="2"', (5, 1, 48, 77)),
        ('x="center" y="center" width="20" height="10"', (20, 35, 20, 10)),
        ('max-width="30" height="2" min-height="9"', (0, 0, 30, 9)),
        ('x="" width=""', (0, 0, 60, 80)),
    ],
)
def test_position_and_size(shop, attributes, expected):
    assert boxes(shop, f'<box fill="red" {attributes}/>') == [expected]


def test_children_measure_from_the_padded_box(shop):
    inside = '<box x="10" padding="1 2 3 4"><box fill="red"/><box fill="red" x="50%"/></box>'
    assert boxes(shop, inside) == [(14, 1, 44, 76), (36, 1, 22, 76)]


def test_card_fill_runs_into_the_bleed_but_its_stroke_does_not(shop):
    fill, stroke = boxes(shop, '<card fill="red" stroke="blue"/>')
    assert fill == pytest.approx((-3.175, -3.175, 66.35, 86.35), abs=0.011)
    assert stroke == (0, 0, 60, 80)


@pytest.mark.parametrize(
    "element", ['<box {} height="10"/>', '<polygon {} points="0,0 60,0 60,10 0,5"/>']
)
def test_bleed_grows_only_the_edges_that_touch(shop, element):
    (box,) = boxes(shop, element.format('fill="red" bleed="true"'))
    assert box == pytest.approx((-3.175, -3.175, 66.35, 13.175), abs=0.011)


def test_rotation_is_clockwise_about_the_centre(shop):
    (group,) = shop.frame('<box width="20" height="10" fill="red" rotate="90"/>').items
    assert isinstance(group, Group)
    assert mm(*group.transform.apply((0, 0))) == (15, -5)


@pytest.mark.parametrize(
    ("fit", "whole"),
    [
        ('fit="cover"', (-10, 0, 40, 20)),
        ('fit="contain"', (0, 5, 20, 10)),
        ('fit="stretch"', (0, 0, 20, 20)),
        ('focus="left"', (0, 0, 40, 20)),
        ('focus="60% 50%"', (-14, 0, 40, 20)),
        ('focus="95% 50%"', (-20, 0, 40, 20)),
    ],
)
def test_image_fit_and_focus(shop, fit, whole):
    shop.image("wide.png", (800, 400))
    (art,) = shop.frame(f'<image src="wide.png" width="20" height="20" {fit}/>').items
    assert isinstance(art, Art)
    assert mm(*art.box) == whole


def test_empty_image_and_icon_draw_nothing(shop):
    assert shop.frame('<image src=""/><icon name=""/>').items == ()


def test_icon_is_square_when_given_one_side(shop):
    (icon,) = shop.frame('<icon name="acorn" x="2" y="3" width="10"/>').items
    assert isinstance(icon, Symbol)
    assert mm(*icon.box) == (2, 3, 10, 10)


def test_shapes_fill_their_boxes(shop):
    size = 'x="5" y="6" width="20" height="10"'
    inside = f"""
        <ellipse {size} fill="red"/><polygon {size} sides="5" star="0.5" fill="red"/>
        <path {size} view-box="0 0 2 2" d="M0 0H2V2Z" fill="red"/>
        <line x1="5" y1="6" x2="25" y2="16"/><path x="5" y="6" d="M0 0L20 10" stroke="red"/>"""
    assert boxes(shop, inside) == [(5, 6, 20, 10)] * 5


def test_pattern_centres_a_tile_and_covers_its_box(shop):
    inside = '<pattern tile-width="7" tile-height="9"><box fill="red"/></pattern>'
    (group,) = shop.frame(inside, deck=CARD).items
    offsets = [mm(*offset) for offset in group.items[0].offsets]
    assert (26.5, 35.5) in offsets
    xs, ys = zip(*offsets, strict=True)
    assert max(min(xs), min(ys)) <= 0 and max(xs) + 7 >= 60 and max(ys) + 9 >= 80


@pytest.mark.parametrize("count", range(1, 11))
def test_pips_macro_draws_that_many_apart(shop, count):
    layout = '{% import "macros.xml.j2" as m %}<card padding="12">{{ m.pips(N, "hearts") }}</card>'
    pips = [item.box for item in leaves(shop.frame(layout.replace("N", str(count))).items)]
    assert len(pips) == count
    assert all(0 in a.overlap(b)[2:] for a in pips for b in pips if a is not b)


def test_cost_badge_shows_zero_but_not_nothing(shop):
    layout = '{% import "macros.xml.j2" as m %}<card>{{ m.cost_badge(card.cost) }}</card>'
    free, blank = shop.game("- {name: a, cost: 0}\n- {name: b}", layout).frames()
    assert [block.text for block in free.texts] == ["0"]
    assert blank.items == ()


def test_cards_share_the_items_that_they_have_in_common(shop):
    layout = '<card><box fill="red"><text>{{ card.name }}</text></box></card>'
    first, second = shop.game("- name: a\n- name: b", layout).frames()
    assert first.items[0] is second.items[0]
    assert first.items[1] is not second.items[1]
