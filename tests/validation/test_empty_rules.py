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


@pytest.mark.parametrize(
    "setting", ["where: card.foil", "computed: {price: 9 if card.foil else 1}"]
)
def test_a_decks_setting_on_a_mixed_column(shop, setting):
    finding = shop.game(CARDS, deck=setting).only_finding("not-a-truth", "cards.yaml:3")
    assert "'no' counts as yes" in finding.message


@pytest.mark.parametrize(
    "setting", ["where: card.cost | int < 5", "computed: {n: card.cost | int}"]
)
def test_a_decks_setting_takes_text_as_zero(shop, setting):
    shop.game("- {name: Ox, cost: 1}\n- {name: Elk, cost: X}", deck=setting)
    shop.only_finding("taken-as-zero", "cards.yaml:2", "Elk")


@pytest.mark.parametrize("command", ["list", "pdf"])
def test_only_on_a_mixed_column(shop, command):
    said = shop.game(CARDS).run(command, ".", "--only", "card.foil").output
    assert said.count("'no' counts as yes") == 1


def test_a_deck_whose_where_matches_no_card(shop):
    shop.game(CARDS, deck="where: card.kind == 'Beast'").only_finding("empty-deck", "game.yaml:6")
    shop.game(CARDS, deck="where: card.cost > params.least", top="params: {least: 9}")
    assert shop.findings() == []
