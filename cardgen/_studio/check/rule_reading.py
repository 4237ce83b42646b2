"""An entry under `rules:` as a sentence, if one can say all that it says."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cardgen._core.findings import SEVERITIES, CardgenError
from cardgen._core.values import field_key
from cardgen._model.game import Game
from cardgen._studio.check.phrases import (
    NoSentence,
    deck_phrase,
    read_amount,
    read_narrowing,
    read_tests,
)
from cardgen._studio.check.rule_writing import written_rule
from cardgen._studio.check.sentences import (
    BoundKind,
    CurveStep,
    HandPart,
    Quantity,
    RuleSentence,
    sentence_words,
)
from cardgen._studio.messages import Value

_MEASURE = re.compile(
    r"(?:(?P<low>[^<>=]+) <= )?(?P<deck>\w+|decks\['[^']*'\])(?:\.where\((?P<where>.*)\))?"
    r"\.(?P<kind>sum|mean)\('(?P<field>[^'\\]*)'\) (?P<sign>[<>=]=) (?P<amount>[^<>=]+)"
)
_SIGNS: dict[str, BoundKind] = {"==": "exactly", ">=": "at-least", "<=": "at-most"}


class _Entry:
    """Gives up each key as it is read, so that what no blank shows is left over."""

    def __init__(self, value: Value) -> None:
        if not isinstance(value, dict):
            raise NoSentence
        self.left: dict[str, Any] = dict(value)

    def text(self, key: str) -> str:
        if not isinstance(value := self.left.pop(key, ""), str):
            raise NoSentence
        return value.strip()

    def quantity(self, read: Callable[[str], str], low: str = "min", high: str = "max") -> Quantity:
        if "exactly" in self.left:
            return Quantity("exactly", read(self.text("exactly")))
        least, most = self.text(low), self.text(high)
        if not (least and most):
            return Quantity("at-least" if least else "at-most", read(least or most))
        if least == most:
            return Quantity("exactly", read(least))
        return Quantity("between", read(least), read(most))

    def finish(self) -> None:
        if self.left:
            raise NoSentence


def read_sentence(rule: Value, game: Game) -> RuleSentence | None:
    try:
        entry = _Entry(rule)
        name, severity, _id = entry.text("name"), entry.text("severity"), entry.text("id")
        sentence = _read_body(entry, game)
        entry.finish()
        if (severity or "error") not in SEVERITIES:
            return None
        written_rule(sentence, game)  # What the form could not save, it does not show.
    except (NoSentence, CardgenError):
        return None
    is_own = name != sentence_words(sentence, game.deck(sentence.deck))
    return replace(sentence, name=name * is_own, severity=severity or "error")


def _read_body(entry: _Entry, game: Game) -> RuleSentence:
    def amount(source: str) -> str:
        return read_amount(source, game)

    forms = ("each", "count", "deal", "spread", "odds")
    if not (form := next((form for form in forms if form in entry.left), None)):
        return _read_measure(entry.text("check"), game)
    deck = game.deck(entry.text(form))
    if form == "odds":
        return _read_odds(entry, deck.name, amount)
    written_where = entry.text("where")
    base = RuleSentence("count", deck.name, where=read_tests(written_where))
    if form == "each":
        check = entry.text("check")
        unique = RuleSentence("unique", deck.name, field=base.where[0].field if base.where else "")
        with suppress(CardgenError):
            same = written_rule(unique, game)
            if (same["where"], same["check"]) == (written_where, check):
                return unique
        return replace(base, kind="each", must=read_tests(check))
    if form == "deal":
        hand, plus = amount(entry.text("each-player")), entry.text("plus")
        return replace(base, kind="deal", hand=hand, plus=plus and amount(plus))
    if form == "spread":
        name, dot, steps = (by := entry.text("by")).partition(".")
        key = field_key(by) if field_key(by) in deck.labels else field_key(name) + dot + steps
        if "counts" not in entry.left:
            return replace(base, kind="spread", field=key, quantity=entry.quantity(amount))
        counts = _Entry(entry.left.pop("counts"))
        curve = tuple(CurveStep(value, counts.text(value)) for value in list(counts.left))
        return replace(base, kind="curve", field=key, steps=curve)
    share = re.escape(deck_phrase(deck.name)) + r"\.count \* ([\d.]+) / 100"
    if any(re.fullmatch(share, str(value)) for value in entry.left.values()):
        return replace(base, kind="share", quantity=entry.quantity(_part_of(share)))
    return replace(base, quantity=entry.quantity(amount))


def _read_odds(entry: _Entry, deck: str, amount: Callable[[str], str]) -> RuleSentence:
    has, hands = entry.left.pop("has", []), entry.text("hands")
    if hands not in ("", "players"):
        raise NoSentence
    parts = []
    for part in map(_Entry, has if isinstance(has, list) else [has]):
        quantity = part.quantity(amount, "at-least", "at-most")
        parts.append(HandPart(quantity, list(read_tests(part.text("where")))))
        part.finish()
    hand, chance = amount(entry.text("draw")), entry.quantity(_part_of(r"([\d.]+) *%"))
    return RuleSentence(
        "odds", deck, quantity=chance, hand=hand, everyone=bool(hands), has=tuple(parts)
    )


def _read_measure(check: str, game: Game) -> RuleSentence:
    decks = {deck_phrase(name): name for name in game.decks}
    found = _MEASURE.fullmatch(check)
    if not found or found["deck"] not in decks or (found["low"] and found["sign"] != "<="):
        raise NoSentence
    last = read_amount(found["amount"], game)
    return RuleSentence(
        "sum" if found["kind"] == "sum" else "mean",
        decks[found["deck"]],
        where=read_narrowing(found["where"] or ""),
        field=field_key(found["field"]),
        quantity=Quantity("between", read_amount(found["low"], game), last)
        if found["low"]
        else Quantity(_SIGNS[found["sign"]], last),
    )


def _part_of(pattern: str) -> Callable[[str], str]:
    def read(source: str) -> str:
        if not (found := re.fullmatch(pattern, source)):
            raise NoSentence
        return found[1]

    return read
