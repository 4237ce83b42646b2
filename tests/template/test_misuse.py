"""Whatever a filter, test, method, macro or operator is given, the answer is in plain words."""

import random
import re
from dataclasses import replace

import pytest

from cardgen._core.findings import Problem
from cardgen._layout.elements import ELEMENTS
from cardgen._sandbox.filters import FILTERS, TESTS
from cardgen._sandbox.text_filters import TEXT_METHODS
from cardgen._template.layouts import Layouts

CARDS = """
- {name: Ox, cost: 3, half: 1.5, blank: "", flag: yes, tags: [a, b], power: {kind: day},
   text: "Pay **two** & {coin}"}
- {name: Yak, cost: X, flag: no}
"""
VALUES = [
    *("card.name", "card.cost", "card.half", "card.blank", "card.flag", "card.tags", "card.power"),
    *("card.text", "card.text | rich", "card", "deck", "deck.cards", "game", "params", "none"),
    *("0", "-2", "20", "4 / 2", "10 ** 20", "true", "''", "'cost'", "'red'", "'%d %s'", "'gt'"),
    *("'%y'", "'upper'", "[]", "[1, 2]", "[1, 'a']", "[[1], 2]", "(1, 2)", "{1: 2, 'a': 3}"),
    *("range(3)", "part", "card.name.upper", "namespace(a=1)", "card.typo", "(1 if false)"),
]
NAMES = [
    *("attribute", "default", "length", "end", "count", "reverse", "by", "sep", "name", "cost"),
    *("value", "chars", "method", "a", "b", "self", "env", "text", "nonsense"),
]
CALLED = [
    *(f"v | {name}" for name in (*FILTERS, "rich", "translate")),
    *(f"v is {name}" for name in TESTS if name.isidentifier()),
    *(f"{text}.{name}" for name in TEXT_METHODS for text in ("card.name", "(card.text | rich)")),
    *(f"deck.{name}" for name in ("where", "sum", "mean", "values", "count", "cards")),
    *(f"{table}.{name}" for name in ("get", "items", "keys") for table in ("params", "{'a': 1}")),
    *("card.tags.count", "card.tags.index", "range", "dict", "namespace", "part", "v"),
    *("loop.cycle", "loop.changed", "loop", "parts.cost_badge", "parts.pips", "self.body"),
]
OPERATORS = ("+", "-", "*", "/", "//", "%", "**", "~", "<", ">=", "==", "in", "not in", "and")
STATEMENTS = [
    *(f"{{{{ v {operator} w }}}}" for operator in OPERATORS),
    *(
        "{{ -v }}",
        "{{ +v }}",
        "{{ not v }}",
        "{{ v[w] }}",
        "{{ v[w:] }}",
        "{{ v[::w] }}",
        "{{ v }}",
    ),
    *("{{ v.nothing }}", "{{ {v: w} }}", "{{ 1 < v < w }}", "{{ part(*v) }}", "{{ part(**v) }}"),
    *(
        "{% for x in v %}{{ x }}{% endfor %}",
        "{% for x, y in v %}{% endfor %}",
        "{% set x, y = v %}",
    ),
    *("{% set v.x = w %}", "{% call part(v) %}{% endcall %}", "{% call v() %}{% endcall %}"),
    *("{% include v %}", "{% import v as x %}", "{% filter round %}{{ v }}{% endfilter %}"),
]
PYTHON = re.compile(
    r"\b(?:str|int(?!['(.]| if)|float(?!['(.])|tuple|NoneType|None|object|operand|argument"
    r"|positional|keyword|iterable|callable(?!'|$)|subscriptable|hashable|instances?|lambda|literal"
    r"|Text|Markup|Record|Undefined|Namespace|Macro|sequence(?!'|$)|bound method|built-in)\b"
    r"|Error|__|0x[0-9a-f]{4}|\w\(\) (?:takes|got|missing)|(?:Card|Deck|Game)\(|\['"
)
TRIES = 40


@pytest.fixture
def attempt(shop):
    """Renders a statement with values drawn by chance, and gives all that a designer would read."""
    game = shop.game(CARDS, top="params: {hand: 4}").load()
    deck, layouts, files = game.decks["things"], Layouts(game, ELEMENTS), {}

    def run(statement, chance):
        if statement not in files:
            files[statement] = f"{len(files)}.j2"
            shop.write(
                files[statement],
                '{% import "macros.xml.j2" as parts %}{% macro part(a, b=1) %}{{ a }}{% endmacro %}'
                f"{{% set pool = [{', '.join(VALUES)}] %}}"
                "{% set v, w = pool[card.picks[0]], pool[card.picks[1]] %}"
                "{% set given = [w, pool[card.picks[2]], pool[card.picks[3]], w, w][:card.many] %}"
                "{% set named = {card.key: pool[card.picks[4]]} if card.key else {} %}"
                f"<card><text>{{% block body %}}{{% endblock %}}{{% for _ in [1] %}}{statement}"
                "{% endfor %}</text></card>",
            )
        draws = {
            "picks": [chance.randrange(len(VALUES)) for _ in range(5)],
            "many": chance.choice([0, 0, 1, 1, 1, 2, 2, 3, 5]),
            "key": chance.choice(NAMES) if chance.random() < 0.25 else "",
        }
        card = replace(deck.cards[0], fields=deck.cards[0].fields | draws)
        case = f"{statement} with {[VALUES[at] for at in draws['picks']]}, {draws}"
        try:
            rendered = layouts.render(files[statement], card, deck)
        except Problem as problem:
            layouts._unusable.clear()
            return case, [problem], ""
        text = " ".join(
            child for child in rendered.root.elements[0].children if isinstance(child, str)
        )
        return case, rendered.problems, text

    return run


@pytest.mark.parametrize(
    "statements",
    [[f"{{{{ {called}(*given, **named) }}}}" for called in CALLED], STATEMENTS],
    ids=["calls", "operators"],
)
def test_no_misuse_gives_a_traceback_or_pythons_words(attempt, statements):
    chance, faults = random.Random(7), {}
    for statement in statements:
        for _ in range(TRIES):
            case, problems, printed = attempt(statement, chance)
            for said in (printed, *(f"{each.message} / {each.hint}" for each in problems)):
                said = re.sub(r"Choose from.*|is (?:float|iterable)", "", said)
                if PYTHON.search(said) or "cannot be worked out" in said:
                    faults.setdefault(said, case)
    assert faults == {}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("card.name | replace('a')", "'replace' needs 2 values in its brackets, but is given 1"),
        ("card.name | upper(1)", "'upper' takes nothing in its brackets, but is given 1"),
        ("card.name | truncate('a')", "'truncate' needs a number in its brackets, not 'a'"),
        ("card.name | truncate(lenght=9)", "'truncate' takes nothing called 'lenght'"),
        (
            "card.name | truncate(1)",
            "'truncate' cannot cut to 1, as that leaves no room for its '...'",
        ),
        ("card.cost | round(0, 'up')", "'round' has no way of rounding called 'up'"),
        (
            "card.cost is divisibleby",
            "'is divisibleby' needs 1 value in its brackets, but is given none",
        ),
        ("card.name.split(1)", "'split' needs text in its brackets, not the number 1"),
        ("deck.where('cost')", "'where' needs a name and = before each value"),
        ("deck.count()", "the number 2 is followed by brackets, but is no macro or function"),
        ("part(1, 2, 3)", "'part' takes at most 2 values in its brackets, but is given 3"),
        ("part(1, colour=2)", "'part' takes nothing called 'colour'"),
        ("part()", "the macro is given no value for 'a'"),
        ("card.tags - 1", "'-' cannot work with a list and the number 1"),
        ("'%d' % card.name", "'%d' needs a number, not 'Ox'"),
        ("card.name.upper ~ '!'", "this names a macro or function without calling it"),
        ("card.cost[1:]", "this part of the number 3 cannot be taken"),
    ],
)
def test_the_message_says_what_is_wrong(shop, source, message):
    macro = "{% macro part(a, color=1) %}{{ a }}{% endmacro %}"
    shop.game(CARDS, f'{macro}<card padding="6"><text>{{{{ {source} }}}}</text></card>')
    first = shop.findings()[0]
    assert (first.severity, first.message.partition(" (on this")[0]) == ("error", message)


@pytest.mark.parametrize("name", [*FILTERS, "rich", "translate"])
def test_the_example_in_a_filters_hint_works(shop, name):
    layout = '<card padding="6"><text>{{{{ ({}) is defined }}}}</text></card>'
    cards = "- {name: Ox, cost: 3, tags: [a, b]}"
    shop.game(cards, layout.format(f"1 | {name}(1, 1, 1, 1, 1, 1)"), top="params: {hand: 4}")
    hint = shop.findings()[0].hint
    if "like this: " in hint:
        shop.write("front.xml.j2", layout.format(hint.partition("like this: ")[2]))
        assert shop.findings() == []
    else:
        assert name in ("format", "map", "reject", "rejectattr", "select", "selectattr")


@pytest.mark.parametrize("source", ["part(a=1, a=2)", "1 | round(a=1, a=2)"])
def test_a_name_given_twice(shop, source):
    shop.game(layout=f"<card>{{{{ {source} }}}}</card>")
    assert "twice" in shop.only_finding("bad-expression").message
