from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._template.rich import to_xml


def rich(text):
    return to_xml(text, lambda reference: f"[{reference}]")


def printed(text):
    return "".join(ElementTree.fromstring(f"<text>{rich(text)}</text>").itertext())


@pytest.mark.parametrize(
    ("text", "xml"),
    [
        ("a **b** *c*", "a <b>b</b> <i>c</i>"),
        ("***a***", "<b><i>a</i></b>"),
        ("**a *b***", "<b>a </b><b><i>b</i></b>"),
        ("***a** b*", "<b><i>a</i></b><i> b</i>"),
        ("**Action:**draw", "<b>Action:</b>draw"),
        ("这是**粗**字", "这是<b>粗</b>字"),
        ("<B>a<i>b</b>c", "<b>a</b><b><i>b</i></b><i>c</i>"),
        ("a<br>b<br />c%nd\ne", "a<br/>b<br/>c<br/>d<br/>e"),
        ("<ul><li>a<li>b</ul>c", "<li>a</li><li>b</li>c"),
        ("{coin}{coin:3}", '<icon name="coin" label=""/><icon name="coin" label="3"/>'),
        ("{coin:card.cost}", '<icon name="coin" label="[card.cost]"/>'),
        ("{params.hand} {card.a b}", "[params.hand] [card.a b]"),
        ("&eacute;&#65;&lt;b&gt;", "éA&lt;b&gt;"),
        (r"\*a\* \{coin}", "*a* {coin}"),
    ],
)
def test_markup(text, xml):
    assert rich(text) == xml


@pytest.mark.parametrize(
    "text",
    [
        *("2*X or 3*Y", "*/*", "*/* and */*", "*/3 or 2/*", "3 * 4 * 5", "a < b > c", "**open"),
        *("{{WORD}}", "{% x %}", "{+1}", "{ }", "<unknown>a</unknown>", "R&D; AT&T", "C:\\new\\"),
        "&notit;",
    ],
)
def test_what_is_not_markup_stays_text(text):
    assert printed(text) == text


PARTS = [
    "*",
    "**",
    "{",
    "}",
    "{x}",
    "<b>",
    "</b>",
    "<li>",
    "</li>",
    "<",
    "&",
    '"',
    "\\",
    "\n",
    " ",
    "Q",
    "\x01",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PARTS), max_size=14).map("".join))
def test_any_text_is_well_formed_and_keeps_its_letters(text):
    ElementTree.fromstring(f"<text>{rich(text)}</text>")
    assert rich(text).count("Q") == text.count("Q")


def test_values_replacements_and_literal_printing(shop):
    cards = """- {name: '<Ox> & {{ 7*7 }}', text: '{card.name} eats {{GRASS}} ×{params.hand}'}"""
    layout = "<card><text>{{ card.text | rich }}<br/>{{ card.text }}</text></card>"
    frame = shop.frame(
        layout, cards, deck="replace: {'{{GRASS}}': '**hay**'}", top="params: {hand: 04}"
    )
    assert (
        frame.texts[0].text
        == "<Ox> & {{ 7*7 }} eats hay ×04\n{card.name} eats {{GRASS}} ×{params.hand}"
    )


def test_keywords_are_set_alike_however_they_were_typed(shop):
    cards = "- text: Flying, *Flying*, Flies and Flyingfish"
    glossary = "glossary: {Flying: {also: [Flies], color: '#800000'}}"
    runs = shop.frame("<text>{{ card.text | rich }}</text>", cards, top=glossary).texts[0].runs
    keywords = [run for run in runs if run.font.file.weight == 700]
    assert [run.text for run in keywords] == ["Flying", "Flying", "Flies"]
    assert {(run.font.file.italic, str(run.color)) for run in keywords} == {(False, "#800000")}


def test_remembered_macros_still_tell_cards_apart(shop):
    parts = (
        "{% macro echo(x) %}{{ x }}{% endmacro %}{% macro own() %}{{ '{card.name}' | "
        "rich }}{% endmacro %}"
    )
    shop.write("parts.j2", parts)
    layout = """{% import "parts.j2" as p %}{% macro here() %}{{ card.name }}{% endmacro %}
        <card><text>{{ p.echo(card.n) }} {{ p.own() }} {{ here() }}</text></card>"""
    cards = "\n".join(
        f"- {{name: {name}, n: {n}}}"
        for name, n in zip("abcd", ("7", "7", "007", "7.0"), strict=True)
    )
    texts = [frame.texts[0].text for frame in shop.game(cards, layout).frames()]
    assert texts == ["7 a a", "7 b b", "007 c c", "7.0 d d"]
