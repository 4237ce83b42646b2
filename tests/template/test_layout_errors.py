import pytest

CARDS = """
- name: Ox
  cost: 3
  text: Fine
  art: ox.png
- name: Yak
  cost: {cost}
  text: {text}
  art: {art}
"""


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ("<txet>a</txet>", "unknown-element", "'text'"),
        ("<rect/>", "unknown-element", "'box'"),
        ("loose words", "unknown-element", "<text>"),
        ("<text><box/></text>", "unknown-element", "icon"),
        ('<box widht="3"/>', "unknown-attribute", "'width'"),
        ('<box src="a"/>', "unknown-attribute", "<image>"),
        ('<box fill="purpel"/>', "bad-attribute", "'purple'"),
        ('<box width="wide"/>', "bad-attribute", "millimetres"),
        ('<text align="centre">a</text>', "bad-attribute", "'center'"),
        ('<path d="M0 0 X"/>', "bad-attribute", "path data"),
        ("<polygon/>", "bad-attribute", "sides"),
        ("<box>", "xml-syntax", "</box>"),
        ("<box x=3/>", "xml-syntax", 'width="20"'),
        ('<box x="1" x="2"/>', "xml-syntax", "Remove"),
        ("<text>R&D</text>", "xml-syntax", "&amp;"),
        ("<text>{{ card.name }</text>", "template-syntax", "}}"),
        ("{% if card.name %}", "template-syntax", "endif"),
        ("<text>{{ card.name | rihc }}</text>", "template-syntax", "'rich'"),
        ("<text>{{ card.nmae }}</text>", "unknown-field", "'name'"),
        ("{% if card.nmae %}{% endif %}", "unknown-field", "'name'"),
        ("<text>{{ name }}</text>", "unknown-name", "card.name"),
        ("<text>{{ params.hnad }}</text>", "unknown-name", "'hand'"),
        ("<text>{{ 1 / 0 }}</text>", "bad-expression", "divisor"),
        ('{% include "macro.xml.j2" %}', "missing-layout", "macros.xml.j2"),
        ('<text font="Cinzle">a</text>', "missing-font", "'Cinzel'"),
        ('<image src="oxe.png"/>', "missing-image", "'ox.png'"),
        ('<icon name="star"/>', "unknown-icon", "-star'"),
        ('<icon name="wolf-haed"/>', "unknown-icon", "'wolf-head'"),
        ('<text height="1">a</text>', "overflow", "more room"),
    ],
)
def test_a_fault_in_a_layout_is_told_once_at_its_line(shop, line, code, advice):
    shop.image("ox.png")
    layout = f'<card padding="6">\n{{# a\ncomment #}}<box>\n{line}\n</box></card>'
    shop.game("- name: Ox\n- name: Yak", layout, top="params: {hand: 1}")
    place = 3 if line in ("loose words", "<box>") else 4  # These two are faults of the outer box.
    finding = shop.only_finding(code, f"front.xml.j2:{place}", "Ox")
    assert advice in finding.hint
    assert "1 other" in finding.message


@pytest.mark.parametrize(
    ("change", "code", "line"),
    [
        ({"art": "yak.png"}, "missing-image", 8),
        ({"art": "cards.yaml"}, "bad-image", 8),
        ({"art": "../yak.png"}, "outside-game", 8),
        ({"text": "Pay {cion}"}, "unknown-icon", 7),
        ({"text": "Pay {card.cots}"}, "unknown-field", 7),
        ({"text": "word " * 200}, "overflow", 7),
        ({"text": "a \U000f0000"}, "missing-glyph", 7),
        ({"cost": "X"}, "not-a-number", 6),
    ],
)
def test_a_fault_in_a_card_is_told_at_its_field(shop, change, code, line):
    shop.image("ox.png")
    layout = """<card padding="6">
        <image src="{{ card.art }}" height="9" width="{{ card.cost * 2 }}"/>
        <text y="10" height="20">{{ card.text | rich }}</text></card>"""
    shop.game(CARDS.format(**{"cost": 1, "text": "Fine too", "art": "ox.png"} | change), layout)
    shop.only_finding(code, f"cards.yaml:{line}", "Yak")


def test_lines_are_right_through_extends_and_macros(shop):
    shop.write("base.j2", '<card padding="6">\n{% block body %}{% endblock %}\n<box a="1"/></card>')
    shop.write("parts.j2", '{% macro part() %}\n\n\n<box b="1"/>{% endmacro %}')
    child = '{% extends "base.j2" %}{% import "parts.j2" as p %}\n{% block body %}<box c="1"/>'
    shop.game(layout=child + "{{ p.part() }}{% endblock %}")
    assert {str(f.location) for f in shop.findings()} == {
        "base.j2:3",
        "parts.j2:4",
        "front.xml.j2:2",
    }


def test_a_missing_layout_is_told_in_game_yaml(shop):
    shop.game(deck="back: frnot.xml.j2")
    assert "front.xml.j2" in shop.only_finding("missing-layout", "game.yaml:6").hint


def test_the_min_size_that_the_hint_offers_does_fit(shop):
    layout = '<card padding="6"><text height="12" size="12" {}>' + "word " * 20 + "</text></card>"
    hint = shop.game(layout=layout.format("")).only_finding("overflow").hint
    assert shop.game(layout=layout.format(hint.rpartition(" ")[2].rstrip("."))).findings() == []


@pytest.mark.parametrize("number", ["9" * 400, "1234567890", "inf", "nan", "1e999"])
@pytest.mark.parametrize(
    "element",
    [
        '<box width="{}"/>',
        '<box x="{}%"/>',
        '<box rotate="{}"/>',
        '<text x="9" y="9" line-height="{}">a</text>',
        '<box fill="linear-gradient({}deg, red, blue)"/>',
    ],
)
def test_a_number_beyond_all_use(shop, element, number):
    shop.game(layout=f"<card>\n{element.format(number)}</card>")
    shop.only_finding("bad-attribute", "front.xml.j2:2")


@pytest.mark.parametrize("table", ["params.icons", "own"])
def test_a_missing_key_names_its_table(shop, table):
    layout = "{% set own = {'Fish': 1} %}<card>{{ " + table + "[card.wants] }}</card>"
    shop.game("- name: Ox\n  wants: Fsh", layout, top="params: {icons: {Fish: 1}}")
    finding = shop.only_finding("unknown-name", "cards.yaml:2", "Ox")
    assert finding.message == f"the table {table} has no 'Fsh'"
    assert finding.hint.startswith("Did you mean 'Fish'?")
