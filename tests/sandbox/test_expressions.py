import pytest

from cardgen._core.findings import Problem
from cardgen._core.values import show
from cardgen._sandbox.expressions import Expression, scope_of

CARDS = """
- {name: Ox, price: 1.50, code: 007, items: 2, 1-action: go, copies: 3, flag: FALSE, zero: 0,
   power: {kind: night}, tags: [a, b]}
- {name: Yak, price: 4, note: X, power: {amount: 2}}
"""


@pytest.fixture
def value(shop):
    game = shop.game(CARDS, top="players: 2-4\nparams: {items: 5, table: {7: seven}}").load()
    return lambda source: Expression(source)(scope_of(game), card=game.cards[0])


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("card.price", "1.50"),
        ("card.price * 2", "3"),
        ("card.code + 1", "8"),
        ("card.code == '007' and card.code == 7", "true"),
        ("'#' ~ card.code", "#007"),
        ("'%03d' % card.items", "002"),
        ("0.1 + 0.2 == 0.3", "true"),
        ("2.5 | round", "3"),
        ("card.items + params.items + players", "11"),
        ("card['1-action'] ~ card.NAME", "goOx"),
        ("not card.flag and card.flag is false", "true"),
        ("card.zero is filled and card.note is not filled", "true"),
        ("card.note | default('-')", "-"),
        ("card.power.amount ~ card.note.anything", ""),
        ("'a' if false", ""),
        ("params.table[card.code + 0]", "seven"),
        ("'★' * card.items", "★★"),
        (
            "[things.count, things.distinct, things.sum('price'), things.mean('price')]",
            "4, 2, 8.5, 2.125",
        ),
        ("things.values('name')", "Ox, Ox, Ox, Yak"),
        ("decks.things.where(price=[4, 9]).count", "1"),
        ("things.where(tags='b').where(name='Ox').count", "3"),
        ("things.cards | selectattr('price', 'gt', 2) | map(attribute='name') | join('+')", "Yak"),
        ("'#000' | lighten(0.5) ~ 'navy' | contrast", "#808080#ffffff"),
    ],
)
def test_results(value, source, shown):
    assert show(value(source)) == shown


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("card.name * 2", "not-a-number"),
        ("card.name + card.name", "not-a-number"),
        ("card.name < 'M'", "not-a-number"),
        ("card.note > 1", "not-a-number"),
        ("things.sum('note')", "not-a-number"),
        ("card.prise", "unknown-field"),
        ("things.where(prise=1)", "unknown-field"),
        ("card.power.knid", "unknown-name"),
        ("thing.count", "unknown-name"),
        ("things.sum", "bad-expression"),
        ("card.price = 3", "bad-expression"),
        ("card.__class__", "unknown-field"),
        ("game.folders", "unknown-name"),
        ("''.__class__", "unknown-name"),
        ("'{0.folders}'.format(game)", "unknown-name"),
        ("things.where.__globals__", "unknown-name"),
    ],
)
def test_problems(value, source, code):
    with pytest.raises(Problem) as caught:
        value(source)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("card.tags | upper", "A, B"),
        ("card.tags | title", "A, B"),
        ("card.power | capitalize", "Kind: night"),
        ("(6 / 2) | trim", "3"),
        ("(card.tags * 9) | truncate(10)", "a, b,..."),
        ("card.code is odd and -2 | abs is even", "true"),
    ],
)
def test_filters_take_a_value_as_it_prints(value, source, shown):
    assert show(value(source)) == shown


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("card.name | round", "'round' needs a number, not 'Ox'"),
        ("card.note | abs", "'abs' needs a number, not an empty value"),
        ("card.tags | sin", "'sin' needs a number, not a list"),
        ("card.name is odd", "'is odd' needs a number, not 'Ox'"),
        ("card.name is divisibleby 2", "'is divisibleby' needs a number, not 'Ox'"),
        ("card.prise | round", "no card of 'things' has a field called 'prise'"),
        ("card.code | length", "a single value is used as a list"),
        ("card.tags | dictsort", "this needs a table, and is given something else"),
        ("params.table[8]", "the table params.table has no '8'"),
        ("card.power.knid", "the table card.power has no 'knid'"),
        ("{'a': 1, 'b': 2}.c", "the table of a, b has no 'c'"),
        ("game.glossary.Flying", "the glossary has no 'Flying'"),
    ],
)
def test_messages_are_in_a_designers_words(value, source, message):
    with pytest.raises(Problem) as caught:
        value(source)
    assert caught.value.message == message
