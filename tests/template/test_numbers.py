import pytest


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("2.5 | round", "3"),
        ("3.2 | round(0, 'ceil')", "4"),
        ("2.25 | round(1)", "2.3"),
        ("(card.cost / 3) | round", "1"),
        ("range(card.cost / 2) | join('-')", "0-1"),
        ("range(1.0, 5.6 | round, 2.0) | join('-')", "1-3-5"),
    ],
)
def test_whole_floats_act_as_whole_numbers(shop, source, printed):
    frame = shop.frame(f"<text>{{{{ {source} }}}}</text>", "- {name: A, cost: 4}")
    assert frame.texts[0].text == printed


@pytest.mark.parametrize(("end", "code"), [("2.5", "bad-expression"), ("1e9", "over-limit")])
def test_a_range_that_cannot_be_counted(shop, end, code):
    shop.game(layout=f"<card>{{{{ range({end}) }}}}</card>").only_finding(code, "front.xml.j2:1")


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        ("['a', 'b', 'c'][4 / 2]", "c"),
        ("['a', 'b', 'c'][1.4 | round]", "b"),
        ("'+' * (6 / 2)", "+++"),
        ("'abcd' | batch(4 / 2) | length", "2"),
    ],
)
def test_what_prints_as_a_whole_number_counts_as_one(shop, formula, shown):
    assert shop.frame("<text>{{ " + formula + " }}</text>").texts[0].text == shown
