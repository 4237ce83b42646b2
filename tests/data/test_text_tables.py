"""CSV and TSV as designers' programs save them."""

import pytest

from tests.data.samples import CARDS, FORMATS, ROWS, as_csv, printed, read, said, write_table

CLEAN = as_csv()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cards.csv"


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_gives_the_same_cards(tmp_path, kind):
    game = read(write_table(tmp_path / f"cards.{kind}"))
    assert (printed(game), said(game)) == (CARDS, [])
    assert [(card.copies, card["cost"] * 2) for card in game.cards] == [(2, 6), (1, 3)]


SAME = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    "utf-32": CLEAN.encode("utf-32"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": as_csv(separator=";"),
    "tabs": as_csv(separator="\t"),
    "bars": as_csv(separator="|"),
    "stated separator": "sep=;\n" + as_csv(separator=";"),
    "headings": as_csv([[" NAME", "Count ", "@Cóst", ":text"], *ROWS[1:]]),
    "blank rows": as_csv([[], ROWS[0], [" "], ["\n", "", "", ""], *ROWS[1:], ["", ""]]),
    "unnamed columns": as_csv([["", *row, *[""] * 1000] for row in ROWS]),
    "fenced": f"```csv\n{CLEAN}```\n",
    "end of file mark": CLEAN + "\x1a",
}


@pytest.mark.parametrize("name", SAME)
def test_a_variant_gives_the_same_cards_quietly(path, name):
    game = read(path, SAME[name])
    assert (printed(game), said(game)) == (CARDS, [])


REMARKED = {
    "cp1252": (CLEAN.encode("cp1252"), "assumed-encoding", 2),
    "title": ("My game, second draft\n\n" + as_csv(separator=";"), "skipped-rows", 1),
    "title and date": ("Title,My game,,\nBy me,,,\n" + CLEAN, "skipped-rows", 1),
    "headings again": (as_csv([*ROWS[:2], ROWS[0], ROWS[2]]), "skipped-rows", 3),
    "stray cell": (
        as_csv([[*ROWS[0], *[""] * 1000], [*ROWS[1], *[""] * 700, "x"], ROWS[2], [""] * 9 + ["y"]]),
        "unnamed-column",
        2,
    ),
}


@pytest.mark.parametrize("name", REMARKED)
def test_a_variant_gives_the_same_cards_with_a_remark(path, name):
    content, code, line = REMARKED[name]
    game = read(path, content)
    assert (printed(game), said(game)) == (CARDS, [(code, line)])


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ('name,text\nA,b\nB,"open\nC,d\n', "csv-syntax", 3),
        ("name,text\nA,one, two\n", "csv-syntax", 2),
        ("<!DOCTYPE html><html>Sign in", "unreadable-file", 1),
        ("name\nÉé\n".encode() + b"caf\xe9\n", "assumed-encoding", 2),
        (b"name\nAxe\nB\0w\nSaw\n", "unreadable-file", 3),
        (b"PK\x03\x04rest", "unreadable-file", None),
        ("name,count\nA,2\nTotal,2\n", "total-row", 3),
        ('name,cost\nA,"1,200"\n', "ambiguous-number", 2),
        ("name,Num\nA,2\n", "maybe-copies", 2),
        ("name,Duplication\nA,2\n", "maybe-copies", 2),
        ('name,text,count\nA,"two\nlines",x\n', "bad-copies", 3),
    ],
)
def test_the_cause_is_named(path, content, code, line):
    game = read(path, content)
    assert said(game) == [(code, line)]
    assert all(card.copies == 1 for card in game.cards if code == "maybe-copies")


def test_a_title_above_unfamiliar_headings(path):
    assert printed(read(path, "Bestiary,,\nBeast,Legs,Home\nOx,4,Farm\n")) == [
        {"beast": "Ox", "legs": "4", "home": "Farm"}
    ]


@pytest.mark.parametrize("cells", [["Hello, world", "Bye"], ["a; b; c", "d; e"]])
def test_a_single_column_keeps_its_punctuation(path, cells):
    game = read(path, "\n".join(["Prompt", *cells]))
    assert printed(game) == [{"prompt": cell} for cell in cells]


def test_a_repeated_heading_keeps_both_columns(path):
    game = read(path, "name,cost,Cost\nA,1,2\n")
    assert printed(game) == [{"name": "A", "cost": "1", "cost_2": "2"}]
    assert said(game) == [("repeated-column", 1)]


def test_tab_separated_text_may_have_bare_quotes(tmp_path):
    game = read(tmp_path / "cards.tsv", 'name\ttext\n"Big" Al\t"Hi\n')
    assert printed(game) == [{"name": '"Big" Al', "text": '"Hi'}]


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [(["1,5", "2"], [1.5, 2]), (["1.200", "0,25"], [1200, 0.25]), (["1,200", "2.5"], [1200, 2.5])],
)
def test_a_column_tells_what_its_commas_mean(path, typed, numbers):
    game = read(path, "name;cost\nA;{}\nB;{}\n".format(*typed))
    assert [card["cost"] + 0 for card in game.cards] == numbers
    assert [card["cost"] for card in printed(game)] == typed


@pytest.mark.parametrize("row", ["1.200;0,5", "1,200;0.5", "1\u00a0200;0,5", "1.2E+03;5E-01"])
def test_other_columns_settle_a_doubtful_mark(path, row):
    (card,) = read(path, f"cost;odds\n{row}\n").cards
    assert card["cost"] * card["odds"] == 600


def test_a_list_of_numbers_is_not_a_decimal(path):
    game = read(path, "name;dice\nA;1,2\nB;1,2,3\n")
    assert all(isinstance(card["dice"], str) for card in game.cards)


def test_wide_figures_are_numbers(path):
    (card,) = read(path, "name,cost,copies\nA,１．５,３\n").cards
    assert (card["cost"] * 2, str(card["cost"]), card.copies) == (3, "１．５", 3)
