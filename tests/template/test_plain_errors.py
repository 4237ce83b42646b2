"""A slip in a layout's code is told at its line, in plain words, with what to write."""

import random
import re

import pytest

from cardgen._core.findings import Problem
from cardgen._layout.elements import ELEMENTS
from cardgen._template.layouts import Layouts

SLIPS = """
<text>{{ card.name }</text>           → '{{ card.name }' is never closed → Close it with }}
<box width="{{ card.cost "/>          → is never closed → Close it with }}
{% if card.cost }<box/>{% endif %}    → is never closed → Close it with %}
{# a note                             → '{# a note' is never closed → #}
{{ card.hit points }}                 → has a space → card.hit_points
{{ card.2nd }}                        → cannot follow a dot → card['2nd']
{{ "abc }}                            → a quote is never closed → Close it
{{ “abc” }}                           → curly quotes → smart quotes
{{ (card.cost + 1 }}                  → brackets do not pair off → each ( one )
{{ card.cost + }}                     → unfinished → Write it like this
{{ card.name card.cost }}             → 'card' is out of place → ~
{{ card.name | truncate: 20 }}        → need brackets → | truncate(…)
{{ card.cost ? 1 : 2 }}               → no ? → 'a' if card.cost else 'b'
{{ 5mm }}                             → unit needs quotes → '5mm'
{{ #ff0000 }}                         → colour needs quotes → '#ff0000'
{{{ card.name }}}                     → braces too many → two on each side
{{ if card.cost }}                    → only prints a value → {% if card.cost %}
{{ dict(a=1 b=2) }}                   → 'b' is out of place → commas
{% if {{ card.cost }} %}{% endif %}   → braces too many → Leave out the inner
{% if card.cost = 1 %}{% endif %}     → a single = → ==
{% if card.cost => 1 %}{% endif %}    → => does not compare → >=
{% if 1 && 2 %}{% endif %}            → there is no && → and, or, not
{% if 1 &gt; 2 %}{% endif %}          → no &lt; or &gt; → < or >
{% if card.name is "Ox" %}{% endif %} → 'is' cannot compare → ==
{% if 1 == Big Ox %}{% endif %}       → text needs quotes → 'Big Ox'
{% if card.cost %}                    → this {% if %} is never ended → {% endif %}
{% set size %}                        → this {% set %} is never ended → a value with =
{% for a in [] %}{% if a %}{% endfor %} → {% if %} is never ended before {% endfor %} → endif
{% for a in [] %}{% endif %}          → has no {% if %} before it → {% endfor %}
{% if 1 %}{% else if 2 %}{% endif %}  → one word → elif
{% if 1 %}{% elseif 2 %}{% endif %}   → there is no {% elseif %} → 'elif'
{% if 1 %}{% end if %}                → there is no {% end %} → {% endif %}
{% card.name %}                       → there is no {% card %} → {{ card.name }}
{% size = 1 %}                        → there is no {% size %} → {% set size = 1 %}
{% for a of [] %}{% endfor %}         → 'of' is out of place → {% for tag in card.tags %}
{% for a in 1..3 %}{% endfor %}       → two dots → range(1, 3 + 1)
{{ card.name | uppercase }}           → no filter called 'uppercase' → 'upper'
{% if 1 %}{{ 1 | rihc }}{% endif %}   → no filter called 'rihc' → 'rich'
{% if card.name is empty %}{% endif %} → no test called 'empty' → is not filled
{% set card.cost = 1 %}               → only a namespace → namespace(
{{ nmae }}                            → 'nmae' means nothing → 'card.name'
{% set size = 3 %}{{ szie }}          → 'szie' means nothing → 'size'
{{ len(card.name) }}                  → 'len' means nothing → | length
{{ card.name.length }}                → has no 'length' → | length
{{ loop.index }}                      → 'loop' means nothing → {% for %}
<box x="2"y="3"/>                     → y has no space before it → Put one
<box x="2", y="3"/>                   → a ',' between its attributes → space
<box x="2 y="3"/>                     → the quotes of x do not pair off → one on each side
<box x="2/>                           → the quotes of x do not pair off → one on each side
<box x="2”/>                          → x has curly quotes → smart quotes
<box x:"2"/>                          → x has no = → x="…"
<box clip/>                           → clip has no value → clip="true"
<box x="2"                            → <box> lacks its closing > → />
<box x="2" x="3"/>                    → x is given twice → Remove
<text>a</txet>                        → </txet> has no <txet> before it → </text>
<text>a</text                         → end tag of <text> is mistyped → </text>
<text>a<text>                         → <text> is still open → a slash
<text>a&nbsp;b</text>                 → does not know &nbsp; → &#160;
<text>a < b</text>                    → a bare < → &lt;
<image src="a&b.png"/>                → a bare & → &amp;
<!-- a -- b -->                       → has -- inside → {# … #}
<!-- a                                → comment is never closed → -->
"""
SOUND = """\
{% import "macros.xml.j2" as parts -%}
{% macro tag(words, size=8) %}<text size="{{ size }}">{{ words | upper }}</text>{% endmacro -%}
<card padding="6"><!-- a note -->
  {# another #}{% set colors = {"Ox": {"ink": 'red'}} %}
  {% for n in range(card.cost) if n is odd %}{{ tag(n ~ '!') }}{% else %}<box/>{% endfor %}
  {% if card.cost >= 2 %}<box fill="{{ colors[card.name].ink }}" x='1'/>{% elif 1 %}{% endif %}
  <text>a &amp; <b>b</b>{% raw %}{{{% endraw %}</text>
</card>"""
JARGON = re.compile(
    "Jinja|XML|token|[Uu]nexpected|[Ee]xpected|Encountered|statement|well.formed| at [0-9]"
)


@pytest.fixture
def problem_in(shop):
    game = shop.game("- {name: Ox, cost: 3}").load()
    deck, path = game.decks["things"], shop.folder / "front.xml.j2"
    layouts = Layouts(game, ELEMENTS)

    def problem_in(layout):
        layouts.use_drafts({path: layout})
        try:
            layouts.render(path.name, deck.cards[0], deck)
        except Problem as problem:
            return problem

    return problem_in


def test_each_slip_is_named_with_its_fix(problem_in):
    for row in SLIPS.strip().splitlines():
        line, message, hint = (part.strip() for part in row.split("→"))
        problem = problem_in(f'<card>\n<box>\n{line}\n<text size="9">z</text>\n</box></card>')
        assert message in problem.message, line
        assert hint in problem.hint, line
        assert problem.location.line == 3, line


def test_an_open_block_is_told_where_it_starts(problem_in):
    problem = problem_in("<card>\n{% if 1 %}\n{% for a in [] %}\n{% endfor %}\n<box/>\n</card>")
    assert (problem.message, problem.location.line) == ("this {% if %} is never ended", 2)


def test_no_stray_keystroke_gives_a_traceback_or_the_parsers_words(problem_in, tries=60):
    assert problem_in(SOUND) is None
    chance, codes = random.Random(1), set()
    for _ in range(tries):
        at, typed = chance.randrange(len(SOUND)), chance.choice(["", "", *"{}%#<>/\"'&=( \n\\-"])
        layout = SOUND[:at] + typed + SOUND[at + chance.randrange(3) :]
        if problem := problem_in(layout):
            codes.add(problem.code)
            assert problem.hint and not JARGON.search(problem.message), layout
    assert {"template-syntax", "xml-syntax"} <= codes
