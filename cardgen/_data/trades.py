"""Reading a trade, written as `2 wood / 2 stone = 1 brick` or with give, get, or and and."""

import itertools
import math
from collections import Counter

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.source import Node
from cardgen._core.wording import excerpt
from cardgen._model.trade import Amount, Bundle, Trade

_AMOUNT = lazy_pattern(r"(?:(\d{1,6})\s*(?:[x×]\s+|\s))?\s*([^\W\d][^=+/]*)")
_MOST_OPTIONS = 64
_HINT = "Write 2 wood / 2 stone = 1 brick, or {give: {or: [2 wood, 2 stone]}, get: 1 brick}."


def read_trade(node: Node) -> Trade:
    if isinstance(node.value, str) and node.value.count("=") == 1:
        give, get = (Node(side, node.location) for side in node.value.split("="))
    elif isinstance(node.value, dict) and set(node.value) == {"give", "get"}:
        give, get = node.value["give"], node.value["get"]
    else:
        message = "a trade needs two sides: what is given and what is got"
        raise Problem("wrong-type", message, _HINT, node.location)
    return Trade(_options(give), _options(get))


def _options(node: Node) -> tuple[Bundle, ...]:
    """Every bundle that would do, with nested 'or' and 'and' multiplied out."""
    if isinstance(node.value, str):
        options = [
            _merged([_amount(text, node) for text in option.split("+")])
            for option in node.value.split("/")
        ]
    elif isinstance(node.value, list):
        options = _all_of([_options(part) for part in node.value], node)
    else:
        options = _all_of([_entry(key, part) for key, part in node.value.items()], node)
    if not options or not all(options):
        raise Problem("wrong-type", "this side of the trade is empty", _HINT, node.location)
    return tuple(dict.fromkeys(options))


def _entry(key: str, node: Node) -> tuple[Bundle, ...]:
    if key == "and":
        return _options(node)
    if key != "or":
        return ((_amount(f"{node.value if isinstance(node.value, str) else '?'} {key}", node),),)
    if isinstance(node.value, dict):
        return tuple(bundle for item in node.value.items() for bundle in _entry(*item))
    parts = node.value if isinstance(node.value, list) else [node]
    return tuple(bundle for part in parts for bundle in _options(part))


def _all_of(parts: list[tuple[Bundle, ...]], node: Node) -> list[Bundle]:
    if math.prod(map(len, parts)) > _MOST_OPTIONS:
        raise limits.over_limit("ways to trade", _MOST_OPTIONS, "Simplify it.", node.location)
    return [_merged([*itertools.chain(*choice)]) for choice in itertools.product(*parts)]


def _merged(amounts: list[Amount]) -> Bundle:
    totals: Counter[str] = Counter()
    for amount in amounts:
        totals[amount.good] += amount.count
    return tuple(Amount(count, good) for good, count in totals.items())


def _amount(text: str, node: Node) -> Amount:
    match = _AMOUNT.fullmatch(text.strip())
    if not match or int(match[1] or 1) == 0:
        message = f"{excerpt(text)} is not an amount of a good, like '2 wood'"
        raise Problem("wrong-type", message, _HINT, node.location)
    return Amount(int(match[1] or 1), match[2].strip())
