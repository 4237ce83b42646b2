import itertools
import math
import re

import pytest

from cardgen._core.colors import WHITE, parse_color
from cardgen._layout.frame import Group, Shape, Symbol, leaves
from tests.support import ROOT, mm

IMPORTS = '{% import "boards.xml.j2" as boards %}{% import "macros.xml.j2" as parts %}\n'
BOARD = "card: {kind: board, size: 190x150}"


def layout(call):
    return f'{IMPORTS}<card padding="10">{{{{ {call} }}}}</card>'


def drawn(shop, call, cards="- name: One"):
    frame = shop.frame(layout(call), cards, deck=BOARD)
    assert shop.findings() == []
    return frame


def cells(frame):
    return [item for item in leaves(frame.items) if isinstance(item, Shape) and item.fill]


def test_squares_have_coordinates_at_the_edges(shop):
    frame = drawn(shop, "boards.square_grid(28, 2, size=5)")
    boxes = [mm(*cell.box) for cell in cells(frame)]
    assert boxes == [
        (round(14.2 + 5 * x, 2), 14.2 + 5 * y, 5, 5) for y in (0, 1) for x in range(28)
    ]
    names = {text.text: mm(*text.box.center) for text in frame.texts}
    assert (names["B"], names["AB"], names["2"]) == ((21.7, 12.1), (151.7, 12.1), (12.1, 21.7))


@pytest.mark.parametrize(
    ("flat", "neighbours"), [("false", "B1 C1 A2 C2 B3 C3"), ("true", "B1 A2 C2 A3 B3 C3")]
)
def test_hexes_touch_six_neighbours(shop, flat, neighbours):
    frame = drawn(shop, f"boards.hex_grid(4, 4, flat={flat})")
    centres = {t.text: mm(*c.box.center) for t, c in zip(frame.texts, cells(frame), strict=True)}
    apart = {name: math.dist(centre, centres["B2"]) for name, centre in centres.items()}
    assert [name for name in apart if abs(apart[name] - 14) < 0.02] == neighbours.split()
    assert mm(*cells(frame)[0].box[2:]) == ((16.17, 14) if flat == "true" else (14, 16.17))


def test_cells_are_chosen_by_name_and_by_block_from_the_card(shop):
    fills = '{card.wood: "green", card.none: "red", "B2": "navy"}'
    call = (
        f'boards.square_grid(3, 3, fills={fills}, contents={{"B2": 0}}, skip="C1", coordinates="")'
    )
    frame = drawn(shop, call, "- {name: A, wood: 'b2 - a1, c3', none: ''}")
    letters = {parse_color(name): name[0] for name in ("green", "navy")}
    assert "".join(letters.get(cell.fill, ".") for cell in cells(frame)) == "gggn...g"
    (text,) = frame.texts
    assert (text.text, text.runs[0].color, mm(*text.box.center)) == ("0", WHITE, (25, 25))


@pytest.mark.parametrize("macro", ["square_grid(2, 2)", "hex_grid(2, 2)", "track(3)"])
def test_a_call_draws_in_each_cell(shop, macro):
    icon = '<icon name="anvil" x="center" y="center" width="2"/>'
    frame = shop.frame(f"{IMPORTS}<card>{{% call(c) boards.{macro} %}}{icon}{{% endcall %}}</card>")
    icons = [mm(*item.box.center) for item in leaves(frame.items) if isinstance(item, Symbol)]
    assert icons == [mm(*cell.box.center) for cell in cells(frame)] and len(icons) == 4


def test_a_track_snakes_and_marks_every_fifth(shop):
    frame = drawn(shop, 'boards.track(6, first=-1, columns=3, size=10, fills={"-1": "red"})')
    assert [text.text for text in frame.texts] == [*map(str, range(-1, 7))]
    xs, ys = (15, 26.2, 37.4, 37.4, 26.2, 15, 15, 26.2), [15] * 3 + [27.5] * 3 + [40] * 2
    assert [mm(*cell.box.center) for cell in cells(frame)] == [*zip(xs, ys, strict=True)]
    assert [n - 1 for n, c in enumerate(cells(frame)) if c.fill.blue < 0.5] == [-1, 0, 5]


@pytest.mark.parametrize("last", [7, 8, 49, 50])
def test_a_track_round_the_edge_closes_without_gaps(shop, last):
    frame = drawn(shop, f"boards.edge_track({last}, inset=0)")
    assert [text.text for text in frame.texts] == [*map(str, range(last + 1))]
    boxes = [[*mm(*cell.box)] for cell in cells(frame)]
    assert boxes[0] == [10.2, 10.2, 8.6, 8.6] and boxes[1][1] == 10.2
    for a, b in itertools.pairwise([*boxes, boxes[0]]):
        gaps = [max(a[n] - b[n] - b[n + 2], b[n] - a[n] - a[n + 2]) for n in (0, 1)]
        assert sorted(gaps) == pytest.approx([-8.6, 0.4], abs=0.02)


def test_a_score_pad_has_equal_rows_and_columns(shop):
    call = 'boards.score_pad(card.rows, ["Ann", "Bo"], title="Farm", label_width=50)'
    frame = drawn(shop, call, "- name: A\n  rows: Cows, **Hens**, Debts")
    places = {text.text: mm(*text.box.center) for text in frame.texts}
    rows = [places[name][1] for name in ("Farm", "Cows", "Hens", "Debts", "Total")]
    assert rows == [23, 49, 75, 101, 127]
    assert (places["Ann"], places["Bo"]) == ((90, 23), (150, 23))


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ('square_grid(3, 3, fills={"D1": "red"})', "bad-expression", "A1 to C3"),
        ('square_grid(3, 3, fills="A1")', "bad-expression", "must be a table"),
        ('square_grid(3, 3, coordinates="cell")', "bad-expression", "'cells'"),
        ("square_grid(0, 3)", "bad-expression", "1 or more"),
        ('hex_grid(2, 2, size="big")', "bad-expression", "millimetres"),
        ("hex_grid(900, 900)", "over-limit", "2,500"),
        ("track(10 ** 12)", "over-limit", "2,500"),
        ("track(2.5)", "bad-expression", "whole number"),
        ("edge_track(3)", "bad-expression", "at least 8"),
        ("score_pad(-1)", "bad-expression", "1 or more"),
    ],
)
def test_a_bad_value_is_reported_at_the_call(shop, call, code, words):
    finding = shop.game(layout=layout(f"boards.{call}")).only_finding(code, "front.xml.j2:2")
    assert words in finding.message + finding.hint


@pytest.mark.parametrize(
    ("arguments", "solid", "label"),
    [("3", 3, ""), ("0", 0, ""), ("''", 0, ""), ("'X'", 1, "X"), ("11", 1, "11")],
)
@pytest.mark.parametrize("of", [0, 5])
def test_a_symbol_is_repeated(shop, arguments, solid, label, of):
    frame = drawn(shop, f'parts.repeated({arguments}, "plain-circle", of={of})')
    assert sum(isinstance(item, Symbol) for item in frame.items) == solid
    assert sum(isinstance(i, Group) for i in frame.items) == (of - solid if of and not label else 0)
    assert "".join(text.text for text in frame.texts) == label


def test_repeated_symbols_stand_in_a_text_without_spaces(shop):
    text = '<card><text>a{{ parts.repeated(2, "anvil", inline=true) }}b</text></card>'
    block, first, second = leaves(shop.frame(IMPORTS + text).items)
    assert (block.text, first.box.right) == ("ab", pytest.approx(second.box.x))


def test_the_examples_of_the_manual_have_no_findings(shop):
    page = (ROOT / "docs/layout-tables.md").read_text(encoding="utf-8").partition("## Grids")[2]
    examples = re.findall(r"```xml\n(.*?)```", page, re.DOTALL)
    assert [shop.game(layout=each).findings() for each in examples] == [[], []]


def test_a_score_pad_leaves_a_light_place_for_each_name_to_be_written(shop):
    frame = drawn(shop, 'boards.score_pad(3, ["Ann", ""], accent="navy", label_width=50)')
    light = [item for item in leaves(frame.items) if getattr(item, "fill", None) == WHITE]
    assert [mm(*shape.box) for shape in light][-2:] == [(10, 10, 170, 130), (121, 11, 58, 24)]
