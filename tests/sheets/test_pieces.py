"""Tokens, boards and their cut files."""

import math
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import cardgen
from tests.pdf_reading import difference, page_sizes, rendered, text_of
from tests.sheets.printing import color_at, pdf
from tests.support import numbered

RED, PAPER = (255, 0, 0), (255, 255, 255)
MAP = """<card fill="linear-gradient(120deg, %s, white)"><ellipse x="20" y="30" width="250"
height="280" fill="teal"/><polygon x="90" y="50" width="200" height="170" sides="3" fill="navy"/>
</card>"""


def outlines(path):
    """The points that each of an SVG's paths goes through, and the SVG's size."""
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')[:-2]} {root.get('height')[:-2]}"
    paths = [each.get("d") for each in root.findall(".//{*}path")]
    assert all(path.endswith("Z") for path in paths)
    steps = [re.findall(r"[MLC]([^MLCZ]+)", path) for path in paths]
    points = [list(dict.fromkeys(tuple(map(float, s.split()[-2:])) for s in p)) for p in steps]
    return points, (root.get("width"), root.get("height"))


@pytest.mark.parametrize(
    ("shape", "corners", "radius"),
    [
        ("round", 4, 15),
        ("flat-hex", 6, 30 / math.sqrt(3)),
        ("hex", 6, 30 / math.sqrt(3)),
        ("rectangle", 4, 30 / math.sqrt(2)),
    ],
)
def test_the_cut_file_follows_the_printed_tokens(shop, shape, corners, radius):
    deck = f"card: {{kind: token, shape: {shape}, size: 30}}"
    shop.game(numbered(7), '<card fill="red"/>', deck)
    image = rendered(pdf(shop, "--cut-files", "--marks", "none", "--bleed", "1", "--gap", "8"))
    tokens, size = outlines("out-cut-sheet-1.svg")
    assert [float(side[:-2]) for side in size] == list(page_sizes("out.pdf")[0])
    assert [len(points) for points in tokens] == [corners] * 7
    for points in tokens:
        x, y = (sum(axis) / corners for axis in zip(*points, strict=True))
        assert [math.dist(p, (x, y)) for p in points] == pytest.approx([radius] * corners, abs=0.01)
        for px, py in points:
            near, far = ((x + (px - x) * k, y + (py - y) * k) for k in (1.03, 1.13))
            assert (color_at(image, *near), color_at(image, *far)) == (RED, PAPER)
        assert color_at(image, x + 15, y + 15) == (RED if shape == "rectangle" else PAPER)


def test_cut_files_of_an_earlier_pdf_go_and_other_files_stay(shop):
    pdf(shop.game(numbered(19)), "--cut-files")
    shop.write("out-cut-sheet-9.svg", "<svg/>")
    names = ["out-cut-sheet-3.svg", "out-cut-sheet-9.svg", "out-cut-sheets-1-2.svg"]
    assert sorted(path.name for path in shop.folder.glob("*.svg")) == names
    pdf(shop)
    assert [path.name for path in shop.folder.glob("*.svg")] == ["out-cut-sheet-9.svg"]


def test_build_writes_cut_files_for_tokens_only(shop):
    decks = "{a: {cards: [{name: A}]}, b: {cards: [{name: B}], card: {shape: round, size: 60}}}"
    shop.write("game.yaml", f"format: 1\ndecks: {decks}")
    (printout,) = cardgen.build(".", papers=["a4"]).printouts
    assert printout.kinds == {"card": 1, "token": 1}
    assert [path.name.split("-a4-")[1] for path in printout.cut_files] == ["cut-sheet-2.svg"]


@pytest.mark.parametrize("side", ["front", "back"])
def test_tiles_join_up_to_the_whole_board(shop, side):
    shop.game(layout=MAP % "gold", back=MAP % "red", deck="card: {kind: board, size: 304.8x406.4}")
    path, dpi = pdf(shop, "--marks", "none"), 30
    assert page_sizes(path) == [(210, 297)] * 8
    game = shop.load()
    whole = cardgen.render(game, game.cards[0], side=side, dpi=dpi)
    joined, (width, height) = Image.new("RGB", whole.size), (180, 240)
    left, top = round((210 - 152.4) / 2 / 25.4 * dpi), round((297 - 203.2) / 2 / 25.4 * dpi)
    for index in range(4):
        row, column = divmod(index, 2)
        page = rendered(path, 2 * index + 1 + (side == "back"), dpi)
        tile = page.crop((left, top, left + width, top + height))
        joined.paste(tile, (width * (column if side == "front" else 1 - column), height * row))
    assert difference(whole, joined) < 2
    pages = text_of(path).split("\f")[0:8:2]
    assert [re.findall(r"tile (\w+)", page)[0] for page in pages] == ["A1", "B1", "A2", "B2"]
    joins = [sorted(re.findall(r"joins\s*(\w\d)", page)) for page in pages]
    assert joins == [["A2", "B1"], ["A1", "B2"], ["A1", "B2"], ["A2", "B1"]]


def test_a_round_board_has_no_empty_tiles_and_its_cuts_add_up(shop):
    shop.game(layout='<card fill="red"/>', deck="card: {kind: board, shape: round, size: 900}")
    (printout,) = cardgen.write_pdf(".", "out.pdf", paper="a5", cut_files=True).printouts
    area = 0
    for path in printout.cut_files:
        numbers = [int(number) for number in re.findall(r"\d+", path.name)]
        ((points,), _) = outlines(path)
        sides = zip(points, points[1:] + points[:1], strict=True)
        tile = sum(a[0] * b[1] - b[0] * a[1] for a, b in sides) / 2
        assert tile > 0
        area += tile * (numbers[-1] - numbers[0] + 1)
    assert area == pytest.approx(math.pi * 450**2, rel=0.002)
    assert printout.tiles < 8 * 6


@pytest.mark.parametrize("shape", ["round", "hex"])
def test_the_safe_zone_follows_the_shape(shop, shape):
    layout = '<card><text x="%s" y="%s">Hi</text></card>'
    deck = "card: {kind: token, shape: %s, size: 40, safe: 3}"
    assert shop.game(layout=layout % (3.5, 3.5), deck=deck % "rectangle").findings() == []
    shop.game(layout=layout % (3.5, 3.5), deck=deck % shape).only_finding("text-off-card")
    shop.game(layout=layout % (7, 7.5), deck=deck % shape).only_finding("outside-safe-zone")
    assert shop.game(layout=layout % (12, 12), deck=deck % shape).findings() == []


def test_a_disc_that_stops_at_a_round_cut_is_short_of_bleed(shop):
    deck = "card: {shape: round, size: 30}"
    shop.game(layout='<card><ellipse fill="navy"/></card>', deck=deck).only_finding("short-bleed")
    assert shop.game(layout='<card fill="navy"/>', deck=deck).findings() == []
