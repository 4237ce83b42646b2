"""Sums, missing headings and failed formulas, in every kind of table."""

import pytest
import xlwt

from cardgen._core.source import Location
from cardgen._edit.csv_edits import CsvCards
from cardgen._edit.source_text import Refusal, SourceText
from tests.data.samples import WORKBOOKS, printed, read, said, write_table

GEAR = [["name", "cost", "copies", "text"], ["Map", 1, 4, "Look."], ["Oar", 2, 3, "Row."]]
every_table = pytest.mark.parametrize("kind", ["csv", *WORKBOOKS])


def names(game):
    return [card.id for card in game.cards]


def about(game, code):
    return [(finding.line, finding.severity) for finding in game.findings if finding.code == code]


@every_table
@pytest.mark.parametrize(
    "foot",
    [
        [["", "", 7, ""]],
        [["Total cards", "", 7, ""]],
        [["Summe:", "", 99, ""]],
        [["", "Total", 7, ""]],
        [["Total", 3, 7, ""], ["Average", 1.5, "", ""]],
    ],
)
def test_sums_are_not_cards(tmp_path, kind, foot):
    game = read(write_table(tmp_path / f"t.{kind}", GEAR + foot))
    assert names(game) == ["Map", "Oar"]
    assert about(game, "total-row") == [(4 + n, "note") for n in range(len(foot))]


def test_subtotals_between_the_cards(tmp_path):
    rows = [*GEAR, ["Subtotal", "", 7], ["Net", 1, 1, "Fish."], ["Rod", 1, 1, "Cast."]]
    game = read(write_table(tmp_path / "t.csv", [*rows, ["Tools total", "", 2], ["Total", "", 9]]))
    assert names(game) == ["Map", "Oar", "Net", "Rod"]


@pytest.mark.parametrize(
    "last",
    [
        ["Total War", 3, 7, "Win."],
        ["Total War", 5, 1, ""],
        ["Net", 3, 7, ""],
        ["Sum", 3, 7, "Add."],
    ],
)
def test_a_card_may_look_like_a_sum(tmp_path, last):
    assert names(read(write_table(tmp_path / "t.csv", [*GEAR, last])))[-1] == last[0]


def test_numbers_may_happen_to_add_up(tmp_path):
    assert len(read(tmp_path / "t.csv", "rank,copies\n1,1\n2,1\n3,2\n").cards) == 3


@pytest.mark.parametrize("label", ["", "Deck size"])
def test_a_sum_needs_no_saved_result(tmp_path, label):
    game = read(write_table(tmp_path / "t.xlsx", [*GEAR, [label, "", "=SUM(C2:C3)"]]))
    assert (names(game), said(game)) == (["Map", "Oar"], [("total-row", 4)])


def test_formulas_are_known_in_an_old_workbook(tmp_path):
    rows = [*GEAR[:2], ["Oar", 2, 3, xlwt.Formula("D2")]]
    game = read(write_table(tmp_path / "t.xls", rows))
    assert [card.nodes["text"].formula for card in game.cards] == [False, True]


@every_table
def test_without_headings_every_row_is_a_card(tmp_path, kind):
    game = read(write_table(tmp_path / f"t.{kind}", GEAR[1:]))
    assert [card["column_a"] for card in game.cards] == ["Map", "Oar"]
    assert about(game, "no-headings") == [(1, "warning")]


@pytest.mark.parametrize(
    "content",
    [
        "Good,1,2,3\nWool,4,6,9\n",
        "Name,2\nOx,4\n",
        "Beast,Legs,2024\nOx,4,7\n",
        "Who,What does it do?\nOx,It pulls.\n",
        "Quest names\nFind the ox\n",
    ],
)
def test_odd_headings_are_still_headings(tmp_path, content):
    game = read(tmp_path / "t.csv", content)
    assert (len(game.cards), about(game, "no-headings")) == (1, [])


@pytest.mark.parametrize(
    "lines",
    [
        ["Otter", "Heron", "Newt"],
        ["Sing, then sit down.", "Hop on one leg.", "Wink; wave, bow."],
        ["Sing, then sit.", "Hop, then skip."],
        ["Name three rivers.", "Name a bird."],
    ],
)
def test_a_text_file_with_a_card_on_each_line(tmp_path, lines):
    game = read(tmp_path / "t.txt", "\n".join(lines))
    assert [card["column_a"] for card in game.cards] == lines
    assert about(game, "no-headings") == [(1, "warning")]


def test_a_doubtful_first_line_stays_a_heading_in_a_game(shop):
    shop.write("t.txt", "Beast\nOtter\nHeron\n")
    shop.write("game.yaml", "format: 1\ndecks: {all: {cards: t.txt}}")
    game = read(shop.folder)
    assert (printed(game)[0], about(game, "no-headings")) == ({"beast": "Otter"}, [(1, "warning")])


def test_a_file_without_headings_can_be_edited(tmp_path):
    source = SourceText(tmp_path / "t.txt", b"Otter\r\nHeron\r\n")
    cards, place = CsvCards(source, ["column_a"]), Location(source.path, 1)
    assert cards.with_values({place: {("Column A",): "Newt"}}).to_bytes() == b"Newt\r\nHeron\r\n"
    with pytest.raises(Refusal, match="row of headings"):
        cards.with_values({place: {("Cost",): "1"}})


@every_table
def test_names_under_no_heading(tmp_path, kind):
    game = read(write_table(tmp_path / f"t.{kind}", [["", *GEAR[0][1:]], *GEAR[1:]]))
    assert (names(game), about(game, "unnamed-column")) == (["Map", "Oar"], [(1, "note")])


@pytest.mark.parametrize("content", [",cost,text\n0,1,Go\n1,2,Sit\n", ",name\nnew,Map\nold,Oar\n"])
def test_other_unheaded_columns_are_not_names(tmp_path, content):
    assert about(read(tmp_path / "t.csv", content), "unnamed-column") == [(2, "warning")]


@every_table
def test_what_a_failed_formula_leaves(tmp_path, kind):
    texts = ["#REF!", "#N/A", "#WERT!", "Err:502", "#1!", "#FFF", "#WIN!"]
    rows = [["name", "text"], *([f"C{n}", text] for n, text in enumerate(texts))]
    game = read(write_table(tmp_path / f"t.{kind}", rows))
    assert about(game, "formula-error") == [(line, "warning") for line in (2, 3, 4, 5)]
