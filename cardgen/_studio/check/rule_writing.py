"""A sentence as its entry under `rules:`."""

from collections.abc import Callable
from functools import partial

from cardgen._analysis.makeup import heading_of
from cardgen._model.game import Deck, Game
from cardgen._studio.check import phrases
from cardgen._studio.check.phrases import Unfinished, amount_phrase, number_phrase, tests_phrase
from cardgen._studio.check.sentences import HandPart, Quantity, RuleSentence, sentence_words
from cardgen._studio.messages import Value


def written_rule(sentence: RuleSentence, game: Game) -> dict[str, Value]:
    deck = game.deck(sentence.deck)
    if sentence.kind in ("spread", "curve", "unique", "sum", "mean") and not sentence.field:
        raise Unfinished("Choose a field.")
    written = _WRITERS[sentence.kind](sentence, deck, game)
    body = {key: value for key, value in written.items() if value}
    severity = {} if sentence.severity == "error" else {"severity": sentence.severity}
    return {"name": sentence.name.strip() or sentence_words(sentence, deck), **body, **severity}


def _on_deck(form: str, sentence: RuleSentence, deck: Deck) -> dict[str, Value]:
    return {form: deck.name, "where": tests_phrase(sentence.where, [deck])}


def _count(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    bounds = _bounds(sentence.quantity, partial(amount_phrase, game=game))
    return _on_deck("count", sentence, deck) | bounds


def _share(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    def share(typed: str) -> str:
        return f"{phrases.deck_phrase(deck.name)}.count * {_percentage(typed)} / 100"

    if not sentence.where:
        raise Unfinished("Add a condition, to say which cards are meant.")
    return _on_deck("count", sentence, deck) | _bounds(sentence.quantity, share)


def _spread(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    label = heading_of(deck.labels, sentence.field)
    rule = _on_deck("spread", sentence, deck) | {"by": sentence.field if "." in label else label}
    if sentence.kind == "curve":
        return rule | {"counts": _counts(sentence)}
    return rule | _bounds(sentence.quantity, partial(amount_phrase, game=game))


def _unique(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    """Copies of one card do not count against it, as they would in a spread."""
    own = phrases.field_phrase(sentence.field, [deck])
    check = f"{phrases.narrowing_phrase(deck, {sentence.field: own})}.distinct == 1"
    return {"each": deck.name, "where": f"{own} is filled", "check": check}


def _measure(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    cards = phrases.narrowing_phrase(deck, phrases.wanted_values(sentence.where, deck))
    measure = f"{cards}.{sentence.kind}({sentence.field!r})"
    return {"check": _compared(measure, sentence.quantity, partial(amount_phrase, game=game))}


def _each(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    if not sentence.must:
        raise Unfinished("Add what every card must have.")
    return _on_deck("each", sentence, deck) | {"check": tests_phrase(sentence.must, [deck])}


def _deal(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    need_players(game)
    hand = amount_phrase(sentence.hand, game)
    plus = sentence.plus.strip() and amount_phrase(sentence.plus, game)
    return _on_deck("deal", sentence, deck) | {"each-player": hand, "plus": plus}


def _odds(sentence: RuleSentence, deck: Deck, game: Game) -> dict[str, Value]:
    if sentence.everyone:
        need_players(game)
    if not sentence.has:
        raise Unfinished("Add what the hand must have.")
    has = [written_part(part, [deck], game) for part in sentence.has]
    return {
        "odds": deck.name,
        "draw": amount_phrase(sentence.hand, game),
        "hands": "players" * sentence.everyone,
        "has": has if len(has) > 1 else has[0],
        **_ends(sentence.quantity, lambda typed: f"{_percentage(typed)}%", "min", "max"),
    }


_WRITERS = {
    "count": _count,
    "share": _share,
    "spread": _spread,
    "curve": _spread,
    "unique": _unique,
    "sum": _measure,
    "mean": _measure,
    "each": _each,
    "deal": _deal,
    "odds": _odds,
}


def need_players(game: Game) -> None:
    if not game.players:
        raise Unfinished("Say how many can play first, under Settings.")


def written_part(part: HandPart, decks: list[Deck], game: Game) -> dict[str, str]:
    if not part.where:
        raise Unfinished("Add a condition, to say which cards are meant.")
    ends = _ends(part.quantity, lambda typed: amount_phrase(typed, game), "at-least", "at-most")
    return ends | {"where": tests_phrase(part.where, decks)}


def _percentage(typed: str) -> str:
    if not 0 <= float(text := number_phrase(typed)) <= 100:
        raise Unfinished("A percentage runs from 0 to 100.")
    return text


def _counts(sentence: RuleSentence) -> dict[str, str]:
    steps = [(step.value.strip(), step.count.strip()) for step in sentence.steps]
    if not (steps and all(map(all, steps))):
        raise Unfinished("Fill in each value, and its number of cards.")
    if len(dict(steps)) < len(steps):
        raise Unfinished("Give each value only once.")
    return dict(steps)


def _ends(quantity: Quantity, phrase: Callable[[str], str], low: str, high: str) -> dict[str, str]:
    first = phrase(quantity.amount)
    if quantity.bound in ("at-least", "at-most"):
        return {low if quantity.bound == "at-least" else high: first}
    return {low: first, high: phrase(quantity.upper) if quantity.bound == "between" else first}


def _bounds(quantity: Quantity, phrase: Callable[[str], str]) -> dict[str, str]:
    if quantity.bound == "exactly":
        return {"exactly": phrase(quantity.amount)}
    return _ends(quantity, phrase, "min", "max")


def _compared(measure: str, quantity: Quantity, phrase: Callable[[str], str]) -> str:
    if quantity.bound == "between":
        return f"{phrase(quantity.amount)} <= {measure} <= {phrase(quantity.upper)}"
    sign = {"exactly": "==", "at-least": ">=", "at-most": "<="}[quantity.bound]
    return f"{measure} {sign} {phrase(quantity.amount)}"
