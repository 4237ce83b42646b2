import pytest

from cardgen._layout.frame import leaves
from tests.support import mm
from tests.template.test_boards import BOARD, IMPORTS


def boxes(shop, call, card="", deck=BOARD):
    frame = shop.frame(f'{IMPORTS}<card padding="10" {card}>{{{{ {call} }}}}</card>', deck=deck)
    return [mm(*item.box) for item in leaves(frame.items)]


@pytest.mark.parametrize(
    ("call", "plain", "pixels"),
    [
        ("boards.square_grid(2, 2, size=@)", 12.7, 150),
        ("boards.hex_grid(2, 2, size=@)", 12.7, 150),
        ("boards.track(3, size=@)", 12.7, 150),
        ("boards.edge_track(9, size=@)", 12.7, 150),
        ("boards.score_pad('Gold', size=@)", 12, 50),
        ("parts.cost_badge(3, size=@)", 12.7, 150),
        ("parts.repeated('X', 'anvil', size=@)", 12.7, 150),
        ("parts.corner_index('A', 'anvil', size=@, note='x', note_size=@)", 12, 50),
        ("parts.corner_index('A', 'anvil', width=@)", 12.7, 150),
    ],
)
def test_a_macro_takes_any_unit(shop, call, plain, pixels):
    expected = boxes(shop, call.replace("@", str(plain)))
    assert boxes(shop, call.replace("@", f"'{pixels}px'")) == expected
    assert boxes(shop, call.replace("@", f"'{pixels / 300:.9f}in'")) == expected


def test_its_pixels_are_those_of_the_card(shop):
    call, expected = "parts.cost_badge(3, size='300px')", (10, 10, 12.7, 12.7)
    assert boxes(shop, call, 'dpi="600"')[0] == expected
    assert boxes(shop, call, deck="card: {dpi: 600}")[0] == expected


def test_what_is_no_length_is_reported_at_the_call(shop):
    shop.game(layout=f"{IMPORTS}<card>{{{{ parts.cost_badge(3, size='big') }}}}</card>")
    assert 'size="120px"' in shop.only_finding("bad-expression", "front.xml.j2:2").hint
