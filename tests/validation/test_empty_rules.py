import pytest

CARDS = """
- {name: Ox, kind: beast, cost: 1, foil: yes, needs: "", tier: tier 1}
- {name: Hut, kind: house, cost: 4, foil: no, tier: tier 2}
- {name: Elk, kind: beast, cost: 2, foil: perhaps, tier: tier 2}
"""
NOBODY = "where: card.cost > 50"


def with_rule(shop, rule):
    return shop.game(CARDS, top=f"players: 2-4\nrules:\n  - {rule}")


@pytest.mark.parametrize(
    "rule",
    [
        f"{{each: things, {NOBODY}, check: card.cost < 0}}",
        f"{{count: things, {NOBODY}, max: 3}}",
        f"{{spread: things, {NOBODY}, by: kind, max: 1}}",
        f"{{refer: things.kind, {NOBODY}, to: things}}",
        "{refer: things.needs, to: things}",
        f"{{odds: things, draw: 1, has: {{at-most: 0, {NOBODY}}}, min: 90%}}",
    ],
)
def test_a_rule_that_holds_of_nothing(shop, rule):
    assert (
        "checks nothing" in with_rule(shop, rule).only_finding("empty-rule", "game.yaml:8").message
    )


@pytest.mark.parametrize(
    "rule",
    [
        f"{{count: things, {NOBODY}, max: 0}}",
        "{count: things, where: card.kind == 'curse', exactly: 0}",
        "{count: things, where: card.tier == 'tier 3', max: 0}",
        "{each: things, where: card.cost > players + 1, check: card.kind == 'house'}",
        f"{{each: things, {NOBODY}, when: players > 9, check: card.cost < 0}}",
    ],
)
def test_a_rule_that_may_match_nothing(shop, rule):
    assert with_rule(shop, rule).findings() == []


def test_a_rule_that_fails_on_nothing_says_only_that(shop):
    with_rule(shop, f"{{count: things, {NOBODY}, min: 1}}").only_finding("rule-failed")


@pytest.mark.parametrize(
    "rule",
    [
        "{each: things, where: card.kind == 'Beast', check: card.cost < 3}",
        "{each: things, check: \"card.kind != 'Beast' or card.cost < 3\"}",
        "{count: things, where: \"card.kind in ['house', 'Beast']\", max: 5}",
        "{check: things.where(kind='Beast').count < 3}",
    ],
)
def test_a_value_that_no_card_has_but_nearly(shop, rule):
    assert with_rule(shop, rule).only_finding("empty-rule").hint == "Did you mean 'beast'?"
    assert with_rule(shop, rule.replace("Beast", "beast")).findings() == []


@pytest.mark.parametrize(
    "rule",
    ["{count: things, where: card.foil, min: 1}", "{each: things, check: card.foil or card.cost}"],
)
def test_a_rule_on_a_mixed_column(shop, rule):
    assert (
        "'no' counts as yes"
        in with_rule(shop, rule).only_finding("not-a-truth", "cards.yaml:3").message
    )
