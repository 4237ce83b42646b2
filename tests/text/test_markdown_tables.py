import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._export.plain_text import plain_text
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Shape, leaves
from cardgen._rulebook.book import make_rulebook
from cardgen._template.rich import to_xml
from tests.pdf_reading import text_of
from tests.rulebook.booklets import pdf_of
from tests.support import mm

TABLE = "| d6 | Result |\n|:-:|--:|\n| 1 | Lose **all** |\n| | Win {anvil}<br>twice |"
TEXT = f"Roll:\n\n{TABLE}\n\nThen rest."


def game(shop, text, attributes=""):
    layout = f'<card padding="5"><text {attributes}>{{{{ card.text | rich }}}}</text></card>'
    return shop.game(json.dumps([{"name": "A", "text": text}]), layout)


def cells(source):
    root = ElementTree.fromstring(f"<text>{to_xml(source, str)}</text>")
    return [["".join(cell.itertext()) for cell in row] for row in root.iter("tr")]


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("a|b\n-|-\nc|d", [["a", "b"], ["c", "d"]]),
        ("| a | b |\r\n| — | — |\r\n| c |", [["a", "b"], ["c", ""]]),
        ("a|b%n-|-%nc|d|e", [["a", "b"], ["c", "d", "e"]]),
        ("| | |\n|-|-|\n|c \\| d|<e>|", [["c | d", "<e>"]]),
        ("|*a|b*|\n|-|-|\nafter\nc|d", [["*a", "b*"]]),
    ],
)
def test_the_ways_to_write_one(source, rows):
    assert cells(source) == rows


@pytest.mark.parametrize(
    "source", ["a | b", "|a|b|\n|c|d|", "a|b\n---", "a|b|c\n-|-", "-|-", "|\n|"]
)
def test_stray_pipes_stay_text(source):
    assert to_xml(source, str) == source.replace("\n", "<br/>")


PIECES = ["|", "\n", "\n-|-\n", "a|b", "*", "<li>", "<b>", "<u>", "</u>", "<ol>", "</ol>", "x", " "]


@given(st.lists(st.sampled_from(PIECES), max_size=25))
def test_any_mixture_is_well_formed_and_loses_no_letter(pieces):
    root = ElementTree.fromstring(f"<text>{to_xml(''.join(pieces), str)}</text>")
    assert "".join(root.itertext()).count("x") == pieces.count("x")


def test_it_stands_between_the_paragraphs_with_its_columns_aligned(shop):
    *inside, around = game(shop, TEXT).frames()[0].texts
    assert [b.text for b in inside] == ["d6", "Result", "1", "Lose all", "Win \ntwice"]
    before, after = around.runs
    assert mm(inside[0].box.y - around.box.y) == mm(9 * (1.2 + 0.3 + 0.2))
    assert after.y - before.y == pytest.approx(9 * (1.2 * 5 + 0.4 * 3 + 0.6))
    ends = {mm(run.x + run.width) for run in (inside[1].runs[0], inside[4].runs[-1])}
    assert ends == {mm(around.box.right - 9 * 0.45)}
    assert shop.findings() == []


def test_it_shrinks_with_the_text_or_overflows_with_it(shop):
    frame = game(shop, TEXT, 'height="24" min-size="6"').frames()[0]
    assert {block.size for block in frame.texts} == {7.5}  # Nine sizes high, in 68 points.
    game(shop, TEXT, 'height="24"').only_finding("overflow")
    game(shop, TEXT, 'width="12"').only_finding("overflow")


def test_the_text_says_how_it_looks(shop):
    looks = 'table-border="0.5 red" table-header-fill="navy" outline="0.1 black"'
    frame = game(shop, TEXT, looks).frames()[0]
    ground, lines = (item for item in leaves(frame.items) if isinstance(item, Shape))
    assert (str(ground.fill), mm(lines.stroke.width), len(lines.outline)) == ("#000080", (0.5,), 6)
    assert all(block.outline for block in frame.texts)


def test_it_is_parted_between_rows_and_its_header_repeats(shop):
    numbers = [str(number) for number in range(30)]
    text = "Before\n|n|\n|-|\n" + "".join(f"|{number}|\n" for number in numbers) + "After"
    faces = lay_out(game(shop, text, 'height="50" overflow="cards"').load()).faces
    parts = [[block.text for block in face.front.texts if block.runs] for face in faces]
    assert [part[0] for part in parts] == ["n"] * 4
    found = [word for part in parts for word in part[1:]]
    assert [word for word in found if word.isdigit()] == numbers
    assert (parts[0][-1], parts[-1][-1], len(found)) == ("Before", "After", 32)
    assert shop.findings() == []


def test_in_plain_words_each_row_is_a_line(shop):
    loaded = game(shop, TEXT).load()
    lines = ["Roll:", "d6 | Result", "1 | Lose all", "| Win [anvil] twice", "Then rest."]
    assert plain_text(loaded, loaded.cards[0], "text").splitlines() == lines


def test_the_rulebook_quotes_it_as_a_table(shop):
    game(shop, TEXT).write("rulebook.md", "# Rules\n\n{rich(card('things/A'))}\n")
    made = make_rulebook(lay_out(shop.load()), parse_size("a4", PAPER_SIZES))
    assert made.findings == []
    (path := shop.folder / "rules.pdf").write_bytes(pdf_of(made))
    assert "Rules\nRoll:\nd6 Result\n1 Lose all\nWin\ntwice\nThen rest." in text_of(path)
