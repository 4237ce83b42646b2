"""`refer:`: every value of one field is a card of another deck, or a value of its field."""

from collections.abc import Iterator

from cardgen._analysis.makeup import values_at
from cardgen._core.findings import Problem
from cardgen._core.source import Node
from cardgen._core.values import is_filled, show
from cardgen._core.wording import counted, excerpt, suggest
from cardgen._data.section import items, scalar
from cardgen._model.game import Card, Deck
from cardgen._model.trade import Trade
from cardgen._validation.rules.rule import Judge, Rule, RuleResult, RuleScope, Scope, Unchecked


def refer(rule: Rule) -> Judge:
    source, path = _deck_and_field(rule, rule.section.nodes["refer"])
    if not path:
        hint = f"Write the deck and the field, as in refer: {source.name}.needs."
        raise Problem("bad-setting", "'refer' names no field", hint)
    rule.deck = source
    subject = RuleScope(rule, source, rule.expression("where", source))
    wanted = items(rule.section.require("to", "the deck that it refers to"))
    targets = [_deck_and_field(rule, node) for node in wanted]
    if not targets:
        raise Unchecked
    names_of = {card: _names(deck, card, field) for deck, field in targets for card in deck}
    known = {name for names in names_of.values() for name in names}
    where = " or ".join(f"'{deck.name}'" for deck, _ in targets)
    all_used = rule.section.flag("all-used", False)

    def judge(scope: Scope) -> Iterator[RuleResult]:
        uses = [(card, name) for card in subject(scope) for name in _names(source, card, path)]
        failures = [
            _dangling(card, path, name, where, known) for card, name in uses if name not in known
        ]
        if all_used:
            failures += _unused(source, names_of, {name for _, name in uses})
        emptiness = None if uses else f"no card that it covers has anything in '{path}'"
        found = f"{counted(len(uses), 'reference')} found in {where}"
        yield from failures or [RuleResult(True, found, emptiness=emptiness)]

    return judge


def _dangling(card: Card, path: str, name: str, where: str, known: set[str]) -> RuleResult:
    place, hint = card.location_of(path.split(".")[0]), suggest(name, sorted(known))
    return RuleResult(False, f"{excerpt(name)} is not in {where}", card, place, hint=hint)


def _unused(source: Deck, names_of: dict[Card, list[str]], used: set[str]) -> list[RuleResult]:
    return [
        RuleResult(False, f"no card of '{source.name}' refers to {card.id}", card, card.location)
        for card, names in names_of.items()
        if used.isdisjoint(names)
    ]


def _deck_and_field(rule: Rule, node: Node) -> tuple[Deck, str]:
    name, _, path = scalar(node, "a deck").partition(".")
    deck = rule.deck_named(name, node.location)
    try:
        if path:
            deck.key(path.split(".")[0])
    except Problem as problem:
        raise problem.at(node.location) from None
    return deck, path


def _names(deck: Deck, card: Card, path: str) -> list[str]:
    """What a field names; with no field, what the card is called."""
    if not path:
        return [card.id, *(show(card[key]) for key in card.name_keys if key in card)]
    name, _, side = path.partition(".")
    if isinstance(trade := card[name], Trade) and side in ("", "give", "get"):
        bundles = getattr(trade, side) if side else (*trade.give, *trade.get)
        return list(dict.fromkeys(amount.good for bundle in bundles for amount in bundle))
    return [show(value) for value in values_at(deck, card, path) if is_filled(value)]
