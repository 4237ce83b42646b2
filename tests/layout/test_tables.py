import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen._core.geometry import flattened
from cardgen._core.units import MM
from cardgen._layout.context import Extent
from cardgen._layout.frame import Shape, Symbol, leaves
from cardgen._layout.table_columns import CellClaim, column_claims, column_widths
from cardgen._studio.canvas.box_trees import box_tree
from tests.support import mm

AT = 'x="5" y="10" width="50" cell-padding="1"'
LINE = 9 * 1.2 / MM


def rows(*lines):
    cells = (["<td>" + cell + "</td>" for cell in line.split("|")] for line in lines)
    return "".join(f"<tr>{''.join(row)}</tr>" for row in cells)


def table(shop, inside, attributes=AT):
    return shop.frame(f"<table {attributes}>{inside}</table>")


def boxes(frame):
    return {block.text: mm(*block.box) for block in frame.texts}


def lines_of(frame):
    shapes = (item for item in leaves(frame.items) if isinstance(item, Shape) and item.stroke)
    return {mm(*sum(flattened(part), ())) for shape in shapes for part in shape.outline}


def findings(shop, inside, cards="- name: One"):
    return shop.game(cards, f'<card padding="5">\n{inside}</card>').findings()


def test_a_column_is_as_wide_as_its_widest_cell_and_an_empty_cell_keeps_its_place(shop):
    frame = table(shop, rows("a|b|c", "longest||d", "||e"), 'x="center" y="10" cell-padding="1"')
    found, widths = boxes(frame), {block.text: block.runs[0].width for block in frame.texts}
    assert found["a"][2] == mm(widths["longest"])[0]
    assert found["b"][0] == pytest.approx(found["a"][0] + found["a"][2] + 2, abs=0.011)
    assert found["c"][0] == found["d"][0] == found["e"][0]
    assert [found[name][1] for name in "cde"] == [round(11 + n * (LINE + 2), 2) for n in range(3)]


def test_written_widths_hold_and_growers_share_the_rest(shop):
    cells = '<td width="10">a</td><td width="30%">b</td><td grow="1">c</td><td grow="4">d</td>'
    found = boxes(table(shop, f"<tr>{cells}</tr>"))
    assert [found[name][::2] for name in "abcd"] == [(6, 8), (16, 13), (31, 3), (36, 18)]


def test_a_long_cell_wraps_and_a_short_one_does_not(shop):
    short, long = table(shop, rows("two words|" + "many more words " * 4)).texts
    assert short.text == "two words"
    assert mm(long.box.height, long.box.right) == (round(4 * LINE, 2), 54)
    assert len(long.text.splitlines()) == 4
    assert short.box.height == long.box.height


def test_a_cell_that_spans_has_no_line_through_it(shop):
    inside = '<tr height="6"><td width="20">a</td><td>b</td></tr>'
    frame = table(shop, inside + '<tr height="8"><td colspan="2">c</td></tr>', AT + ' border="0.2"')
    assert boxes(frame)["c"] == (6, 17, 48, 6)
    assert lines_of(frame) == {(5, 16, 55, 16), (25, 10, 25, 16), (5, 10, 55, 10, 55, 24, 5, 24)}


@pytest.mark.parametrize(
    ("lines", "count"), [("all", 6), ("inner", 5), ("rows", 2), ("columns", 3), ("header", 1)]
)
def test_lines_chooses_what_is_ruled(shop, lines, count):
    inside = "<tr><th>a</th><th>b</th></tr>" + rows("c|d", "e")
    assert len(lines_of(table(shop, inside, f'{AT} border="0.2 red" lines="{lines}"'))) == count


def test_a_header_is_bold_and_readable_and_stripes_start_under_it(shop):
    inside = "<tr><th>head</th></tr>" + rows("a", "b", "c") + '<tr fill="red"><td>d</td></tr>'
    frame = table(shop, inside, f'{AT} header-fill="navy" stripe="ivory"')
    head, first = (block.runs[0] for block in frame.texts[:2])
    assert (head.color[:3], first.color[:3]) == ((1, 1, 1), (0, 0, 0))
    assert head.width == shop.frame("<text><b>head</b></text>").texts[0].runs[0].width
    tops = [item.box.y / MM for item in frame.items if isinstance(item, Shape)]
    assert [round((top - 10) / (LINE + 2), 3) for top in tops] == [0, 2, 4, 4]


def test_a_cell_aligns_as_it_says_or_its_row_or_its_table(shop):
    inside = '<tr><td>a</td></tr><tr align="center"><td>b</td></tr>'
    inside += '<tr align="center" height="20"><td align="left" valign="top">c</td></tr>'
    a, b, c = (block.runs[0] for block in table(shop, inside, AT + ' align="right"').texts)
    assert mm(a.x + a.width, b.x + b.width / 2, c.x) == (54, 30, 6)
    assert mm(c.y - b.y) == mm(b.y - a.y)


def test_it_ends_with_its_rows_unless_it_has_a_height_which_its_body_shares(shop):
    inside = "<tr><th>a</th></tr>" + rows("b", "c")
    assert mm(table(shop, inside, AT + ' fill="ivory"').items[0].box.height) == (
        round(3 * (LINE + 2), 2),
    )
    found = boxes(table(shop, inside, AT + ' height="40"'))
    heights = [found[name][3] + 2 for name in "abc"]
    assert heights == pytest.approx([LINE + 2, *[(38 - LINE) / 2] * 2], abs=0.01)


def test_loops_make_rows_that_hold_rich_text_and_icons(shop):
    loop = (
        "{% for n in range(3) %}<tr><td>{{ n }}</td><td>{{ card.text|rich }}</td></tr>{% endfor %}"
    )
    frame = shop.frame(f"<table>{loop}</table>", "- name: A\n  text: 'Gain **one** {anvil}'")
    assert [block.text.strip() for block in frame.texts][2:4] == ["1", "Gain one"]
    assert sum(isinstance(item, Symbol) for item in frame.items) == 3


@pytest.mark.parametrize(
    "layout",
    [
        '<table y="10" height="20" cell-padding="0" min-size="4">@</table>',
        '<box height="30"><table y="10" cell-padding="0" min-size="4">@</table></box>',
        '<column y="10" height="20" min-size="4"><table cell-padding="0">@</table></column>',
    ],
)
def test_all_cells_shrink_alike_and_no_further_than_they_must(shop, layout):
    frame = shop.frame(layout.replace("@", rows(*"abcdefg")))
    (size,) = {block.size for block in frame.texts}
    assert size <= 20 * MM / 7 / 1.2 + 0.01 < size + 0.25
    assert frame.texts[-1].box.bottom <= 30.01 * MM


def test_a_table_in_a_row_takes_the_width_of_its_columns(shop):
    inside = f'<table cell-padding="1">{rows("ab|cd")}</table><text>next</text>'
    first, second, after = shop.frame(f"<row>{inside}</row>").texts
    assert mm(after.box.x) == mm(first.runs[0].width + second.runs[0].width + 4 * MM)


def test_right_to_left_starts_at_the_right_and_numbers_follow(shop):
    inside = '<tr><td width="10">1</td><td>2</td></tr>'
    first, second = (b.runs[0] for b in table(shop, inside, AT + ' direction="rtl"').texts)
    assert mm(first.x + first.width, second.x + second.width) == (54, 44)
    assert boxes(table(shop, inside.replace("2", "\u200f2")))["1"][0] == 46


@pytest.mark.parametrize(
    ("inside", "words"),
    [
        (rows(*["{{ card.name }}"] * 22), "its rows need"),
        (rows("|".join(["{{ card.name }}"] * 8)), "its columns need"),
        ('<tr><td width="7">{{ card.name }}</td></tr>', "does not fit its cell at 9 pt: a word"),
        ('<tr height="4"><td>{{ card.name }}</td></tr>', "does not fit its cell at 9 pt: it needs"),
    ],
)
def test_what_does_not_fit_is_one_finding_with_advice_that_works(shop, inside, words):
    (finding,) = findings(shop, f"<table>{inside}</table>", "- name: Four")
    assert (finding.code, words in finding.message) == ("overflow", True)
    assert "<table> at front.xml.j2:2" in finding.hint
    advice = finding.hint[finding.hint.index("min-size") : -1]
    assert findings(shop, f"<table {advice}>{inside}</table>", "- name: Four") == []


@pytest.mark.parametrize(
    ("inside", "code", "words"),
    [
        ("<table><td>a</td></table>", "unknown-element", "only rows"),
        ("<table><tr>a</tr></table>", "unknown-element", "only <td>"),
        ("<table><tr><text>a</text></tr></table>", "unknown-element", "only <td>"),
        ("<tr><td>a</td></tr>", "unknown-element", "in a <table>"),
        ("<table><tbody/></table>", "unknown-element", "tr"),
        ('<table border="thin"/>', "bad-attribute", "0.2 grey"),
        ('<table><tr><td colspan="99"/><td colspan="9"/></tr></table>', "over-limit", "fewer"),
        ('<text><table width="9"><tr><td>a</td></tr></table></text>', "layout-slip", "<column>"),
        ('<table><tr fill="black"><td>a</td></tr></table>', "faint-text", "lighter"),
    ],
)
def test_a_slip_has_a_finding_with_a_fix(shop, inside, code, words):
    (finding,) = findings(shop, inside)
    assert (finding.code, finding.location.line, words in finding.hint) == (code, 2, True)


CELLS = st.tuples(st.integers(0, 4), st.integers(1, 3), *[st.floats(0, 50)] * 2, st.integers(0, 2))


@given(st.lists(CELLS, min_size=1, max_size=12), st.floats(0, 400))
def test_every_cell_has_room_for_its_longest_word_and_the_columns_fill_the_table(cells, room):
    claims = [
        CellClaim(range(start, start + span), Extent(least, least + more), None, grow)
        for start, span, least, more, grow in cells
    ]
    columns = column_claims(claims, 7)
    widths = column_widths(columns, room)
    assert all(sum(widths[at] for at in c.columns) >= c.wanted.least - 1e-6 for c in claims)
    assert sum(widths) == pytest.approx(max(room, sum(c.least for c in columns)), abs=1e-4)


def test_the_box_tree_knows_rows_and_cells(shop):
    inside = '<tr height="6"><td width="20"/><td/></tr><tr height="8"><td colspan="2">a</td></tr>'
    game = shop.game(layout=f"<card><table {AT}>{inside}</table></card>").load()
    _, *nodes = box_tree(game, game.cards[0]).walk()
    assert [(node.element.tag, node.flow, mm(*node.box)) for node in nodes] == [
        ("table", None, (5, 10, 50, 14)),
        ("tr", "down", (5, 10, 50, 6)),
        ("td", "across", (5, 10, 20, 6)),
        ("td", "across", (25, 10, 30, 6)),
        ("tr", "down", (5, 16, 50, 8)),
        ("td", "across", (5, 16, 50, 8)),
    ]


def test_a_huge_table_that_cannot_fit_is_measured_only_a_few_times(shop, monkeypatch):
    from cardgen._layout.table_fit import TableFit

    sizes, shape = [], TableFit.shape
    monkeypatch.setattr(TableFit, "shape", lambda *given: sizes.append(1) or shape(*given))
    rows = "{% for r in range(30) %}<tr>" + "<td>word</td>" * 35 + "</tr>{% endfor %}"
    shop.game(layout=f'<card padding="4"><table min-size="6">{rows}</table></card>')
    assert "does not fit at 6 pt" in shop.only_finding("overflow").message
    assert 0 < len(sizes) <= 10
