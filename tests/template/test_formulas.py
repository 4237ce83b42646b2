"""What is kept from one card to the next never shows: each card fares as it would alone."""

import pytest

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._layout.elements import ELEMENTS
from cardgen._sandbox import filters
from cardgen._sandbox.budget import BUDGET
from cardgen._template.layouts import Layouts
from cardgen._template.xml_tree import TreeBuilder

VALUES = "7 007 7.0 '7' 1 true yes 0.0 -0.0 [7] [007] 'a,b' 'a,b' 7"
CARDS = "\n".join(f"- {{name: C{at}, v: {value}}}" for at, value in enumerate(VALUES.split()))


def shape_of(element):
    if isinstance(element, str):
        return element
    problems = [(problem.message, problem.location) for problem in element.problems]
    children = list(map(shape_of, element.children))
    return element.tag, element.start.written, element.origin, problems, children


def outcome(layouts, card, deck):
    try:
        root, problems, _ = layouts.render("front.xml.j2", card, deck)
    except Problem as problem:
        return problem.message, problem.location
    return shape_of(root), [(problem.message, problem.location) for problem in problems]


def together_and_alone(shop, layout, cards=CARDS):
    game = shop.game(cards, layout).load()
    deck = game.decks["things"]

    def loaded():
        layouts = Layouts(game, ELEMENTS)
        assert layouts._templates["front.xml.j2"]  # Loading it costs the first card some steps.
        return layouts

    shared = loaded()
    return [
        [(outcome(layouts(), card, deck), BUDGET.steps, BUDGET.written) for card in deck]
        for layouts in (lambda: shared, loaded)
    ]


@pytest.mark.parametrize(
    "inside",
    [
        "{{ card.v ~ '!' }} {{ card.v is number }} {{ card.v | string | length }}",
        "{% set v = card.v * 1.0 if card.v is number else 0 %}{{ '%.1f' | format(v) }}",
        "{{ card.v | int + 1 }} {{ card['v'] | string | join('-') }}",
        "{% set n = namespace(v=card.v) %}{% for _ in 'ab' %}{{ n.v ~ 1 }}{% set n.v = _ %}"
        "{% endfor %}",
        "{% set n = namespace(v=1) %}{% set l = [n] %}{% for i in [card.v, 2] %}{% set n.v = i %}"
        "{{ l[0].v ~ 1 }}{% endfor %}",
        "{{ [[1, 2, 3, 4, 5, 6]] | map('random') | join }} {{ card.v }}",
        "{{ ['{card.v}'] | map('rich') | join }}",
        "{% macro m(deck) %}{{ deck.v ~ 1 }}{% endmacro %}{{ m(card) }}",
    ],
)
def test_cards_fare_together_as_they_do_alone(shop, inside):
    together, alone = together_and_alone(shop, f"<card><text>{inside}</text></card>")
    assert together == alone
    assert len({str(each) for each in alone}) > 2


def test_the_budget_ends_on_the_same_line(shop, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_OUTPUT", 300)
    layout = """\
        <card><text>{{ 'x' * card.n }}</text><box id="{{ 'a' * 50 }}
          {{ 'b' * 100 }}"/></card>"""
    together, alone = together_and_alone(shop, layout, "- {name: A, n: 1}\n- {name: B, n: 120}")
    assert together == alone
    assert alone[1][0][1].line == 2


def test_a_formula_is_worked_out_once_for_each_value(shop, monkeypatch):
    mixed, mix = [], filters._mixed
    monkeypatch.setattr(filters, "_mixed", lambda *given: mixed.append(given) or mix(*given))
    cards = "\n".join(f"- {{name: C{n}, tint: {('red', 'teal')[n % 2]}}}" for n in range(6))
    shop.game(cards, '<card fill="{{ card.tint | lighten }}"/>').frames()
    assert len(mixed) == 2


@pytest.mark.parametrize(
    ("inside", "runs"),
    [("{{ deck.name }}", 1), ("{{ number }}", 3), ("{{ '{card.name}' | rich }}", 3)],
)
def test_a_layout_that_ignores_the_card_runs_once(shop, monkeypatch, inside, runs):
    built, build = [], TreeBuilder.build
    monkeypatch.setattr(TreeBuilder, "build", lambda *given: built.append(1) or build(*given))
    shop.game("- name: A\n- name: B\n- name: C", f"<card><text>{inside}</text></card>").frames()
    assert len(built) == runs


@pytest.mark.parametrize(
    "layout",
    [
        "<card>\n<text size = '9' >A &amp; B&#160;> C\n\t<b>D</b > <i/></text></card>\n",
        '<card dpi="300"><box id="a\nb &lt;" width="30px" /> loose <nothing/></card>',
        '<card><box id="a > b"/></card>',
        "<card><text>]]></text></card>",
        "<card><text>a &b; c</text></card>",
        "<card><text></box></card>",
        "<card><text></></card>",
        "<card/><card/>",
        "<card/></card>",
        "<card/>&#32;",
        "<card/>\u00a0",
        "<card><box <box/></card>",
        "<card>" + "<box>" * limits.NESTING + "</box>" * limits.NESTING + "</card>",
        "",
    ],
)
def test_xml_reads_in_pieces_as_it_does_whole(shop, monkeypatch, layout):
    game = shop.game(layout=layout).load()
    deck = game.decks["things"]
    in_pieces = outcome(Layouts(game, ELEMENTS), deck.cards[0], deck)
    monkeypatch.setattr(TreeBuilder, "_read_in_pieces", lambda *_: False)
    assert outcome(Layouts(game, ELEMENTS), deck.cards[0], deck) == in_pieces
