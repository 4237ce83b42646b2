"""The blanks of a sentence as the expressions that a person would write, and back."""

import re
from collections.abc import Iterator, Sequence

from jinja2 import nodes

from cardgen._analysis.makeup import values_at
from cardgen._core.findings import OptionError
from cardgen._core.values import field_key, is_number
from cardgen._core.wording import excerpt
from cardgen._data.bare_game import TAKEN_IN_EXPRESSIONS
from cardgen._model.game import Deck, Game
from cardgen._sandbox.expressions import Expression, step_name
from cardgen._studio.check.sentences import CardTest, Comparison

_SIGNS = {"is": "==", "is-not": "!=", "at-least": ">=", "at-most": "<=", "over": ">", "under": "<"}
_OPERATORS: dict[str, Comparison] = {
    "eq": "is",
    "ne": "is-not",
    "gteq": "at-least",
    "lteq": "at-most",
    "gt": "over",
    "lt": "under",
}
_ORDERS = ("at-least", "at-most", "over", "under")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,9})?")
_NAME = re.compile(r"[^\W\d]\w*")
_RESERVED = (*TAKEN_IN_EXPRESSIONS, "true", "false", "none", "True", "False", "None", "not")


class Unfinished(OptionError):
    """A blank is still to be filled in."""


class NoSentence(Exception):
    """A rule says more than any sentence can."""


def deck_phrase(name: str) -> str:
    plain = name.replace("-", "_")
    return plain if _NAME.fullmatch(plain) and plain not in _RESERVED else f"decks[{name!r}]"


def number_phrase(typed: str) -> str:
    if re.fullmatch(r"-?[1-9][0-9]{0,2},[0-9]{3}", doubtful := typed.strip()):
        whole, fraction = doubtful.replace(",", ""), doubtful.replace(",", ".")
        raise Unfinished(f"That comma can be read in two ways. Write {whole} or {fraction}.")
    if not (text := typed.strip().removesuffix("%").strip().replace(",", ".")):
        raise Unfinished("Fill in the number.")
    if not _NUMBER.fullmatch(text := re.sub(r"^(-?)\.", r"\g<1>0.", text)):
        raise Unfinished(f"{excerpt(typed)} is not a number.")
    return text


def amount_phrase(typed: str, game: Game) -> str:
    """A designer calls a param by its name alone."""
    if (text := typed.strip()) in game.params and not _NAME.fullmatch(text):
        return f"params[{text!r}]"
    if not re.search(r"[^\d.,\s]", text):
        return number_phrase(text)
    if not _is_sum(text, game):
        raise Unfinished(f"{excerpt(text)} is not a number, or the name of one in the settings.")
    return _NAME.sub(lambda name: "params." * (name[0] != "players") + name[0], text)


def read_amount(source: str, game: Game) -> str:
    quoted = re.fullmatch(r"params\['([^'\\]*)'\]", source)
    plain = quoted[1] if quoted else source.replace("params.", "")
    try:
        if amount_phrase(plain, game) == source:
            return plain
    except Unfinished:
        pass
    raise NoSentence


def _is_sum(text: str, game: Game) -> bool:
    names = {*game.params, "players"}
    return names.issuperset(_NAME.findall(text)) and bool(re.fullmatch(r"[\w +*/().-]+", text))


def tests_phrase(tests: Sequence[CardTest], decks: Sequence[Deck]) -> str:
    return " and ".join(_test_phrase(test, decks) for test in tests)


def _test_phrase(test: CardTest, decks: Sequence[Deck]) -> str:
    field = field_phrase(test.field, decks)
    if test.comparison in ("filled", "empty"):
        return f"{field} is {'not ' * (test.comparison == 'empty')}filled"
    if test.comparison in _ORDERS:
        # An empty cell cannot be compared, and should only fail the test.
        guard = "" if _holds_only_numbers(test.field, decks) else f"{field} is number and "
        return f"{guard}{field} {_SIGNS[test.comparison]} {number_phrase(_values(test)[0])}"
    if test.comparison == "includes":
        return f"{_values(test)[0]!r} in {field}"
    return f"{field} {_SIGNS.get(test.comparison, 'in')} {_value_phrase(test)}"


def field_phrase(path: str, decks: Sequence[Deck]) -> str:
    if not path:
        raise Unfinished("Choose a field.")
    steps = [path] if any(path in deck.labels for deck in decks) else path.split(".")
    return "card" + "".join(f".{s}" if _NAME.fullmatch(s) else f"[{s!r}]" for s in steps)


def narrowing_phrase(deck: Deck, wanted: dict[str, str]) -> str:
    """The deck, narrowed to the cards with these values."""
    parts = [f"{key}={value}" for key, value in wanted.items() if _NAME.fullmatch(key)]
    odd = [f"{key!r}: {value}" for key, value in wanted.items() if not _NAME.fullmatch(key)]
    parts += [f"**{{{', '.join(odd)}}}"] if odd else []
    return deck_phrase(deck.name) + (f".where({', '.join(parts)})" if parts else "")


def wanted_values(tests: Sequence[CardTest], deck: Deck) -> dict[str, str]:
    are_plain = all(t.comparison in ("is", "one-of") and t.field in deck.labels for t in tests)
    if not are_plain or len({test.field for test in tests}) < len(tests):
        raise Unfinished("A total or an average takes each field once, with “is” or “is one of”.")
    return {test.field: _value_phrase(test) for test in tests}


def _values(test: CardTest) -> list[str]:
    if not (values := [value.strip() for value in test.values if value.strip()]):
        raise Unfinished("Fill in the value.")
    return values


def _value_phrase(test: CardTest) -> str:
    spelt = [
        v if _NUMBER.fullmatch(v) or v in ("true", "false") else repr(v) for v in _values(test)
    ]
    return f"[{', '.join(spelt)}]" if test.comparison == "one-of" else spelt[0]


def _holds_only_numbers(path: str, decks: Sequence[Deck]) -> bool:
    return all(
        (path in deck.labels or path.split(".")[0] in deck.labels)
        and all(is_number(value) for card in deck for value in values_at(deck, card, path))
        for deck in decks
    )


def read_tests(source: str) -> tuple[CardTest, ...]:
    parts = list(_conjuncts(Expression(source).tree)) if source else []
    return tuple(
        _read_test(part)
        for part, following in zip(parts, [*parts[1:], None], strict=False)
        if not _guards(part, following)
    )


def read_narrowing(source: str) -> tuple[CardTest, ...]:
    """From what stands between the brackets of .where()."""
    call = Expression(f"where({source})").tree
    if not isinstance(call, nodes.Call) or call.args or call.dyn_args:
        raise NoSentence
    pairs = [(each.key, each.value) for each in call.kwargs]
    if isinstance(call.dyn_kwargs, nodes.Dict):
        pairs += [(_read_value(pair.key), pair.value) for pair in call.dyn_kwargs.items]
    elif call.dyn_kwargs or not isinstance(call.node, nodes.Name):
        raise NoSentence
    return tuple(
        CardTest(field_key(key), "one-of", [*map(_read_value, value.items)])
        if isinstance(value, nodes.List)
        else CardTest(field_key(key), "is", [_read_value(value)])
        for key, value in pairs
    )


def _conjuncts(node: nodes.Expr) -> Iterator[nodes.Expr]:
    if isinstance(node, nodes.And):
        yield from (*_conjuncts(node.left), *_conjuncts(node.right))
    else:
        yield node


def _guards(node: nodes.Expr, following: nodes.Expr | None) -> bool:
    if not (isinstance(node, nodes.Test) and node.name == "number" and following):
        return False
    test = _read_test(following)
    return test.comparison in _ORDERS and test.field == _read_field(node.node)


def _read_test(node: nodes.Expr) -> CardTest:
    match node:
        case nodes.Test(name="filled"):
            return CardTest(_read_field(node.node), "filled", [])
        case nodes.Not(node=nodes.Test(name="filled") as test):
            return CardTest(_read_field(test.node), "empty", [])
        case nodes.Compare(ops=[nodes.Operand(op="in", expr=nodes.List() as listed)]):
            return CardTest(_read_field(node.expr), "one-of", [*map(_read_value, listed.items)])
        case nodes.Compare(ops=[nodes.Operand(op="in") as whole]):
            return CardTest(_read_field(whole.expr), "includes", [_read_value(node.expr)])
        case nodes.Compare(ops=[other]) if other.op in _OPERATORS:
            return CardTest(_read_field(node.expr), _OPERATORS[other.op], [_read_value(other.expr)])
    raise NoSentence


def _read_field(node: nodes.Node) -> str:
    if not isinstance(node, nodes.Getattr | nodes.Getitem):
        raise NoSentence
    if not isinstance(name := step_name(node), str):
        raise NoSentence
    if isinstance(node.node, nodes.Name) and node.node.name == "card":
        return field_key(name)
    return f"{_read_field(node.node)}.{name}"


def _read_value(node: nodes.Expr) -> str:
    match node:
        case nodes.Neg(node=nodes.Const(value=int() | float() as number)):
            return f"-{number}"
        case nodes.Const(value=bool()):
            return str(node.value).lower()
        case nodes.Const(value=str() | int() | float()):
            if (text := str(node.value)) and text == text.strip():
                return text
    raise NoSentence
