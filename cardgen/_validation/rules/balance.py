"""`balanced:`: the economy's warnings about one deck's trades become this rule's failures."""

from collections.abc import Iterator

from cardgen._analysis.economy import economy_of
from cardgen._core.findings import Findings, Problem
from cardgen._core.wording import listed
from cardgen._validation.economy import check_economy
from cardgen._validation.rules.rule import Judge, Rule, RuleResult, Scope, Unchecked


def balanced(rule: Rule) -> Judge:
    deck, game = rule.subject().whole, rule.game
    if not all(other.complete for other in game.decks.values()):
        raise Unchecked
    everything = economy_of(game, Findings()).offers
    offers = [offer for offer in everything if offer.card.deck == deck.name]
    if not offers:
        hint = "Declare the field that holds them, as in fields: {trade: trade}."
        raise Problem("bad-setting", f"the deck '{deck.name}' has no trades", hint)
    trading = {offer.card.deck for offer in everything} - {deck.name}

    def judge(_scope: Scope) -> Iterator[RuleResult]:
        findings = Findings()
        check_economy(game, findings)
        faults = game.silences.heard(f for f in findings if f.deck not in trading)
        codes = dict.fromkeys(f"{f.code} ({f.card})" if f.card else f.code for f in faults)
        sound = f"{len(offers)} ways to trade: all usable, none dominated, no gaining loop"
        yield RuleResult(not faults, "has " + listed(codes, 6) if faults else sound)

    return judge
