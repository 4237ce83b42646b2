"""The chance of a hand that is described without expressions."""

from cardgen._analysis.conditions import Condition
from cardgen._analysis.odds import chance, percent, shuffled_together
from cardgen._core.findings import Problem
from cardgen._data.selection import select_cards
from cardgen._model.game import Game
from cardgen._sandbox.expressions import Expression, scope_of
from cardgen._studio.check.phrases import Unfinished, amount_phrase
from cardgen._studio.check.rule_writing import need_players, written_part
from cardgen._studio.check.sentences import HandPart
from cardgen._studio.messages import Message
from cardgen._validation.rules.rule import whole_amount

_OTHER_SIZES = 12
_QUICK_PARTS, _QUICK_HAND = 3, 40
"""Up to these, counting the other sizes of hand takes no time."""


class HandQuestion(Message, frozen=True):
    decks: list[str]
    """Shuffled together."""
    hand: str
    everyone: bool
    """Whether every hand of the fullest table must pass."""
    has: list[HandPart]


class HandChance(Message, frozen=True):
    size: int
    probability: float
    shown: str


class HandOdds(Message, frozen=True):
    chance: HandChance
    deals: int
    """How many were tried, if it is an estimate."""
    pile: int
    hands: int
    matching: list[int]
    """For each part of the question, how many cards of the pile count for it."""
    by_size: list[HandChance]


def hand_odds(game: Game, question: HandQuestion) -> HandOdds:
    try:
        return _hand_odds(game, question)
    except Problem as problem:
        raise problem.as_option_error() from None


def _hand_odds(game: Game, question: HandQuestion) -> HandOdds:
    decks, scope = [game.deck(name) for name in dict.fromkeys(question.decks)], scope_of(game)
    if not (decks and question.has):
        raise Unfinished("Choose a deck, and what the hand must have.")
    if question.everyone:
        need_players(game)
    names = [deck.name for deck in decks]
    pile = shuffled_together(decks, [card for deck in decks for card in deck])

    def condition(part: HandPart) -> Condition:
        written = written_part(part, decks, game)
        cards = frozenset(select_cards(game, names, written.pop("where")))
        ends = {key: whole_amount(Expression(source), scope) for key, source in written.items()}
        return Condition(cards, ends.get("at-least", 0), ends.get("at-most"))

    size = whole_amount(Expression(amount_phrase(question.hand, game)), scope, 1)
    conditions = [*map(condition, question.has)]
    hands = game.players[-1] if question.everyone else 1
    found = chance(pile, size, conditions, hands)
    first = max(1, size - _OTHER_SIZES // 2)
    is_quick = hands == 1 and len(conditions) <= _QUICK_PARTS and size <= _QUICK_HAND
    sizes = range(first, min(pile.count + 1, first + _OTHER_SIZES)) if is_quick else ()
    others = ((each, chance(pile, each, conditions).probability) for each in sizes)
    return HandOdds(
        HandChance(size, found.probability, str(found)),
        *(found.deals, pile.count, hands),
        matching=[sum(card.copies for card in each.cards) for each in conditions],
        by_size=[HandChance(each, share, percent(share)) for each, share in others],
    )
