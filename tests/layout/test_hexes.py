import math

import pytest
from PIL import Image

from cardgen._core.cut_shapes import clearance, corners_of, cut_outline
from cardgen._core.units import MM
from cardgen._layout.frame import leaves
from tests.support import mm

SIX = "".join(f"<text>Edge {n}</text>" for n in range(6))


def test_a_flat_hex_keeps_its_edge_on_top_in_decks_that_inherit_it(shop):
    def size(deck, **options):
        game = shop.game(deck=deck, top="card: {shape: flat-hex, size: 30}").load(**options)
        return mm(*game.decks["things"].format.size)

    assert size("") == (34.64, 30)
    assert size("card: {size: 60}") == (69.28, 60)
    assert size("card: {shape: hex}") == (30, 34.64)
    assert size("", card_size="26x30") == (30, 26)
    shop.game(deck="card: {shape: flat-hex, size: 50, orientation: portrait}")
    assert "bad-setting" in [finding.code for finding in shop.findings()]


def test_a_flat_polygon_is_the_cut_of_a_flat_hex(shop):
    hexagon = '<polygon sides="6" flat="true" fill="red"/>'
    frame = shop.frame(hexagon, deck="card: {shape: flat-hex, size: 30}")
    drawn, cut = next(leaves(frame.items)).outline, cut_outline("hex", frame.trim)
    assert [mm(*p) for p in corners_of(drawn)] == [mm(*p) for p in corners_of(cut)]
    assert [mm(*p) for p in corners_of(cut)[:2]] == [(8.66, 0), (25.98, 0)]


def test_a_flat_hex_is_clear_outside_its_cut_and_has_a_safe_zone(shop):
    deck = "card: {shape: flat-hex, size: 30}"
    game = shop.game(layout='<card fill="red"/>', deck=deck)
    game.run("png", ".", "-o", "out", "--transparent", "--dpi", "254")
    with Image.open(next((shop.folder / "out").rglob("*.png"))) as image:
        alphas = [image.getpixel(p)[3] for p in ((95, 3), (75, 3), (4, 150), (4, 120))]
    assert alphas == [255, 0, 255, 0]
    letter = '<card><text x="{}" y="{}">A</text></card>'
    assert shop.game(layout=letter.format(10, 2), deck=deck).findings() == []
    shop.game(layout=letter.format(6.2, 4), deck=deck).only_finding("outside-safe-zone")


@pytest.mark.parametrize(("shape", "first"), [("flat-hex", 0), ("hex", 30)])
@pytest.mark.parametrize("facing", ["in", "out", "up"])
def test_each_child_is_centred_on_its_edge_at_the_inset(shop, shape, first, facing):
    layout = f'<edges facing="{facing}" inset="3" size="10">{SIX}</edges>'
    frame = shop.frame(layout, deck=f"card: {{shape: {shape}, size: 60}}")
    assert shop.findings() == []
    (x, y), reach = frame.trim.center, 27 * MM - 6
    assert len(frame.items) == 6
    for n, group in enumerate(frame.items):
        (block,), turn = group.items, math.radians(first + 60 * n)
        middle = x + reach * math.sin(turn), y - reach * math.cos(turn)
        assert (block.text, block.box.height) == (f"Edge {n}", pytest.approx(12))
        assert group.transform.apply(block.box.center) == pytest.approx(middle)
        is_turned = facing == "out" or (facing == "up" and math.cos(turn) < 1e-9)
        along = math.cos(turn + math.pi * is_turned), math.sin(turn + math.pi * is_turned)
        assert group.transform[:2] == pytest.approx(along, abs=1e-9)


@pytest.mark.parametrize("settings", ['min-size="5" max-lines="1"', 'align="center"'])
def test_long_texts_shrink_or_wrap_and_keep_apart(shop, settings):
    texts = f"<text {settings}>The long road to the old mill</text>" * 6
    frame = shop.frame(f"<edges>{texts}</edges>", deck="card: {shape: hex, size: 70}")
    assert shop.findings() == []
    boxes = [[g.transform.apply(p) for p in g.items[0].box.corners] for g in frame.items]
    assert all(clearance(boxes[n - 1], p) < 1e-6 for n in range(6) for p in boxes[n])
    block = frame.texts[0]
    assert ("\n" in block.text) == (block.size == 9) == ("align" in settings)


def test_four_sides_are_the_box_and_an_empty_child_skips_its_edge(shop):
    frame = shop.frame('<edges sides="4"><text/><box height="5" fill="red"/></edges>')
    (shape,), turn = frame.items[1].items, frame.items[1].transform
    assert [mm(*turn.apply(p)) for p in shape.box.corners[::2]] == [(56.5, 81.9), (61.5, 7)]


def test_too_many_children_are_reported(shop):
    shop.game(layout=f'<card>\n<edges sides="4" inset="5">{SIX}</edges></card>')
    shop.only_finding("bad-attribute", "front.xml.j2:2")
    shop.game(layout=f'<card><edges width="0">{SIX}</edges></card>')
    assert "overflow" in [finding.code for finding in shop.findings()]
