"""A rule as a sentence with blanks, and that sentence in words."""

from typing import Literal

from cardgen._analysis.makeup import heading_of
from cardgen._model.game import Deck
from cardgen._studio.messages import Message

Comparison = Literal[
    "is", "is-not", "one-of", "at-least", "at-most", "over", "under", "includes", "filled", "empty"
]
BoundKind = Literal["exactly", "at-least", "at-most", "between"]
SentenceKind = Literal[
    "count", "share", "spread", "curve", "unique", "sum", "mean", "each", "deal", "odds"
]
_COMPARISONS = {
    "one-of": "is one of",
    "is-not": "is not",
    "is": "is",
    "includes": "includes",
    "filled": "is filled in",
}


class CardTest(Message, frozen=True):
    field: str
    """A field's key, with any steps into its mappings, as in power.kind."""
    comparison: Comparison
    values: list[str]


class Quantity(Message, frozen=True):
    """Amounts are numbers, or sums of them with the names of params and `players`."""

    bound: BoundKind = "exactly"
    amount: str = ""
    upper: str = ""
    """Only for `between`."""


class HandPart(Message, frozen=True):
    quantity: Quantity
    where: list[CardTest]


class CurveStep(Message, frozen=True):
    value: str
    count: str


class RuleSentence(Message, frozen=True):
    """It has the blanks of every kind, so that the form keeps them when its kind is changed."""

    kind: SentenceKind
    deck: str
    name: str = ""
    """If empty, the sentence's own words are the name."""
    severity: Literal["error", "warning", "note"] = "error"
    where: tuple[CardTest, ...] = ()
    quantity: Quantity = Quantity()
    field: str = ""
    must: tuple[CardTest, ...] = ()
    steps: tuple[CurveStep, ...] = ()
    hand: str = ""
    plus: str = ""
    everyone: bool = False
    has: tuple[HandPart, ...] = ()


def sentence_words(sentence: RuleSentence, deck: Deck) -> str:
    def tests(each: tuple[CardTest, ...] | list[CardTest], lead: str = " where ") -> str:
        return lead + " and ".join(_test_words(test, deck) for test in each) if each else ""

    name, where, wanted = deck.name, tests(sentence.where), sentence.quantity
    field = heading_of(deck.labels, sentence.field)
    match sentence.kind:
        case "count":
            return f"The deck {name} has {_cards(wanted)}{where}"
        case "share":
            return f"In {name}, {_quantity_words(wanted, '%')} are cards{where}"
        case "spread":
            return f"The deck {name} has {_cards(wanted)} of each {field}{where}"
        case "curve":
            return f"The deck {name} follows its curve of {field}{where}"
        case "unique":
            return f"No two cards of {name} have the same {field}"
        case "sum" | "mean":
            measure = "total" if sentence.kind == "sum" else "average"
            return f"The {measure} {field} in {name}{where} is {_quantity_words(wanted)}"
        case "each":
            return f"On every card of {name}{where}, {tests(sentence.must, '')}"
        case "deal":
            rest = f", with {sentence.plus} left over" if sentence.plus.strip() else ""
            return f"The deck {name} has enough cards{where} to deal {sentence.hand} each{rest}"
    parts = " and ".join(_cards(part.quantity) + tests(part.where) for part in sentence.has)
    hand = f"{'every' if sentence.everyone else 'a'} hand of {sentence.hand} from {name}"
    return f"The chance that {hand} has {parts} is {_quantity_words(wanted, '%')}"


def _cards(quantity: Quantity) -> str:
    is_one = quantity.amount == "1" and quantity.bound != "between"
    return f"{_quantity_words(quantity)} card{'s' * (not is_one)}"


def _quantity_words(quantity: Quantity, unit: str = "") -> str:
    upper = f" and {quantity.upper}{unit}" * (quantity.bound == "between")
    return f"{quantity.bound.replace('-', ' ')} {quantity.amount}{unit}{upper}"


def _test_words(test: CardTest, deck: Deck) -> str:
    verb = _COMPARISONS.get(test.comparison) or f"is {test.comparison.replace('-', ' ')}"
    values = "" if test.comparison in ("filled", "empty") else ", ".join(test.values)
    return f"{heading_of(deck.labels, test.field)} {verb} {values}".strip()
