"""What a layout or a card's text gets wrong without failing."""

import pytest

from cardgen._core import limits
from cardgen._faces.maker import FaceMaker
from tests.support import numbered

BASE = '<card padding="6">{% block main %}{% endblock %}{% block foot %}{% endblock %}</card>'
ICONS = "params: {hand: 4}\nicons: {gem: sun, R: sun, R/G: drop}"


def text(inside):
    return f'<card padding="6">\n<text>{inside}</text></card>'


def printed(shop):
    return [frame.texts[0].text for frame in shop.frames()]


@pytest.mark.parametrize("value", ["X", "3+", "'1,5'", "Infinity", "''"])
@pytest.mark.parametrize("name", ["int", "float"])
def test_what_is_no_number_is_not_zero_in_silence(shop, name, value):
    shop.game(
        f"- {{name: Ox, cost: 2}}\n- {{name: Yak, cost: {value}}}",
        text(f"{{{{ card.cost | {name} }}}}"),
    )
    place = "front.xml.j2:2" if value == "''" else "cards.yaml:2"
    assert f"Write {name}(0)" in shop.only_finding("taken-as-zero", place, "Yak").hint
    shop.write("front.xml.j2", text(f"{{{{ card.cost | {name}(0) }}}}"))
    assert (shop.findings(), printed(shop)) == ([], ["2", "0"])


def test_text_that_is_a_number_converts(shop):
    shop.game(layout=text("{{ [' 7 ', '−2', '3.9', '+1'] | map('int') | join(' ') }}"))
    assert (shop.findings(), printed(shop)) == ([], ["7 -2 3 1"])


def test_a_rule_that_takes_text_as_zero_says_so(shop):
    shop.game("- {name: Ox, cost: X}", top="rules: [{each: things, check: card.cost | int < 9}]")
    shop.only_finding("taken-as-zero", "cards.yaml:1", "Ox")


def test_a_percentage_for_a_colours_share(shop):
    shop.game(layout="<card fill=\"{{ 'navy' | lighten(30) }}\"/>")
    assert "0.3" in shop.only_finding("layout-slip", "front.xml.j2:1").hint


@pytest.mark.parametrize(
    ("rest", "advice"),
    [
        ("{% block mian %}<box/>{% endblock %}", "Did you mean 'main'?"),
        ("{% block title %}<box/>{% endblock %}", "Choose from: foot, main."),
        ("<text>Lost</text>", "between {% block %}"),
        ("{% if true %}{{ card.name }}{% endif %}", "between {% block %}"),
    ],
)
def test_what_a_child_layout_never_draws(shop, rest, advice):
    shop.write("base.j2", BASE)
    shop.write("middle.j2", '{% extends "base.j2" %}{% block foot %}{% endblock %}')
    shop.game(numbered(3), '{% extends "middle.j2" %}\n\n' + rest)
    assert advice in shop.only_finding("layout-slip", "front.xml.j2:3").hint


def test_a_child_layout_may_have_comments_macros_and_blocks_of_its_own(shop):
    shop.write("base.j2", BASE)
    child = """{% extends "base.j2" %} <!-- {card.name} --> {% set x %}a{% endset %}
        {% macro m() %}<box/>{% endmacro %}{% block spare %}<box/>{% endblock %}
        {% block main %}{% block inner %}{{ self.spare() }}{% endblock %}{% endblock %}"""
    assert shop.game(layout=child).findings() == []


@pytest.mark.parametrize(
    ("slip", "right"),
    [
        ("{card.cost}", "{{ card.cost }}"),
        ("{ params.hand + 1 }", "{{ params.hand + 1 }}"),
        ("{cost}", "{{ card.cost }}"),
        ("{number}", "{{ number }}"),
        ("{gem}", '<icon name="gem"/>'),
        ("{wolf-head}", '<icon name="wolf-head"/>'),
        ("{R/G:2}", '<icon name="R/G" label="2"/>'),
    ],
)
def test_single_braces_in_a_layout(shop, slip, right):
    shop.game("- {name: Ox, cost: 2}", text(f"Pay {slip}"), top=ICONS)
    assert f"Write {right}." in shop.only_finding("layout-slip", "front.xml.j2:2").hint
    for mended in (right, slip.replace("{", "&#123;")):
        shop.write("front.xml.j2", text(f"Pay {mended}"))
        assert shop.findings() == []


def test_braces_inside_a_macros_quotes(shop):
    macro = "{% macro m(a) %}{{ a }}{% endmacro %}"
    shop.game(layout=macro + text("{{ m('{{ card.name }}') }}")).only_finding("layout-slip")


@pytest.mark.parametrize(
    "inside",
    ["{1, 2}", "{{ '{gem}' | rich }}", "{% set t %}{gem}{% endset %}{{ t | string | rich }}"],
)
def test_braces_that_are_meant(shop, inside):
    assert shop.game(layout=text(inside), top=ICONS).findings() == []


def test_an_undeclared_hybrid_icon(shop):
    shop.game("- {name: Ox, text: '{R/G} {R/B}'}", text("{{ card.text | rich }}"), top=ICONS)
    assert "'{R/B}'" in shop.only_finding("misspelled-icon", "cards.yaml:1").message
    shop.write("cards.yaml", r"- {name: Ox, text: '{R/G} \{R/B}'}")
    assert shop.findings() == []


@pytest.mark.parametrize(
    ("words", "struck"), [("~~4~~5", "4"), ("<s>4</s>5", "4"), ("~~ 4 ~~", "")]
)
def test_typed_strikes(shop, words, struck):
    shop.game(f"- {{name: Ox, text: 'Heal {words}'}}", text("{{ card.text | rich }}"))
    assert shop.findings() == []
    assert "".join(run.text for run in shop.frames()[0].texts[0].runs if run.bars) == struck


def column(values):
    return "\n".join(f"- {{name: C{at}, foil: {value}}}" for at, value in enumerate(values))


@pytest.mark.parametrize(
    "inside",
    [
        "{% if card.foil %}a{% endif %}",
        "{{ 'a' if card.name and not card['foil'] }}",
        "{{ card.foil and 'a' or 'b' }}",
        "{{ deck.cards | selectattr('foil') | length }}",
        "{{ deck.cards | rejectattr('foil') | length }}",
        "{% set shiny = card.foil %}{{ 'a' if shiny }}",
        "{% import 'parts.j2' as parts %}{{ parts.star(card.foil) }}",
    ],
)
@pytest.mark.parametrize("values", ["yes no maybe", "Y N later", "ja nein 2", "S N"])
def test_the_truth_of_a_mixed_column(shop, inside, values):
    shop.write("parts.j2", "{% macro star(on) %}{% if on %}*{% endif %}{% endmacro %}")
    hint = shop.game(column(values.split()), text(inside)).only_finding("not-a-truth").hint
    test = hint.partition("or test ")[2].rstrip(".")
    shop.write("front.xml.j2", text(f"{{{{ 'a' if {test} else 'b' }}}}"))
    assert (shop.findings(), printed(shop)[:2]) == ([], ["a", "b"])


@pytest.mark.parametrize("values", ["Y N Y", "N E S W", "J Q K A", "No Cats Dogs Eels Figs"])
def test_columns_that_are_not_mixed(shop, values):
    assert shop.game(column(values.split()), text("{{ 'a' if card.foil }}")).findings() == []


def test_a_truth_still_acts_as_the_text_that_was_typed(shop):
    inside = (
        "{{ card.foil.lower() }}{{ card.foil | first }}{{ card.foil[:1] }}{{ card.foil in 'Yy' }}"
    )
    assert printed(shop.game(column("YN"), text(inside))) == ["yYYtrue", "nNNfalse"]


@pytest.mark.parametrize(
    ("parts", "each"),
    [
        ("{% macro next() %}{% set n.v = n.v + 1 %}{{ n.v }}{% endmacro %}", "1 2"),
        (
            "{% macro read() %}{{ n.v }}{% endmacro %}"
            "{% macro next() %}{{ read() }}{% set n.v = n.v + 5 %}{% endmacro %}",
            "0 5",
        ),
        ("{% set who = '{card.name}' | rich %}{% macro next() %}{{ who }}{% endmacro %}", "# #"),
    ],
)
def test_an_imported_file_starts_afresh_on_each_card(shop, parts, each):
    shop.write("parts.j2", "{% set n = namespace(v=0) %}" + parts)
    shop.game(numbered(5), '{% import "parts.j2" as p %}' + text("{{ p.next() }} {{ p.next() }}"))
    expected = [each.replace("#", f"Card{number}") for number in range(1, 6)]
    assert printed(shop) == expected
    game = shop.load()
    maker = FaceMaker(game, 0, checked=False)
    fronts = [maker.make(card, ()).parts[0][0] for card in game.cards[::-1]]
    assert [front.texts[0].text for front in fronts] == expected[::-1]


def test_a_remembered_macro_warns_on_every_card(shop):
    shop.write("parts.j2", "{% macro cost(value) %}{{ value | int }}{% endmacro %}")
    shop.game(numbered(5), '{% import "parts.j2" as p %}' + text("{{ p.cost('') }}"))
    assert len(shop.only_finding("taken-as-zero", "parts.j2:1").shared_with) == 4


@pytest.mark.parametrize(
    "inside",
    [
        "{% for i in range(20000) %}{% endfor %}",
        "{% for i in range(3000) %}<box/>{% endfor %}",
        "{{ ' ' * 500000 }}",
    ],
    ids=["steps", "elements", "output"],
)
def test_many_heavy_cards_exhaust_the_games_reserve(shop, monkeypatch, inside):
    monkeypatch.setattr(limits, "GAME_STEPS", 100_000)
    assert shop.game(numbered(2), f"<card>{inside}</card>").findings() == []
    assert (
        "this game's"
        in shop.game(numbered(12), f"<card>{inside}</card>").only_finding("over-limit").message
    )


def test_ordinary_cards_take_nothing_from_the_reserve(shop, monkeypatch):
    monkeypatch.setattr(limits, "GAME_STEPS", 0)
    shop.game(numbered(20), '{% extends "default.xml.j2" %}')
    assert shop.findings() == []
