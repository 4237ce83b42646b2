import pytest

CARDS = """
- {name: Ox, suit: red, rank: 1, price: 2, needs: Yak, copies: 4}
- {name: Yak, suit: red, rank: 2, price: 9, needs: Elk}
- {name: Emu, suit: blue, rank: 1, price: 3, power: fly}
"""


def ruled(shop, rule, cards=CARDS):
    """The rule is on line 9 of game.yaml."""
    return shop.game(cards, top=f"players: 2-4\nparams: {{hand: 2}}\nrules:\n  - {{{rule}}}")


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ("check: things.count >= 2 * players", "needs 8 at 4 players, has 6"),
        ("check: 3 * players <= things.count", "needs 12 at 4 players, has 6; it also fails at 3"),
        ("check: things.count <= 2 * players", "allows at most 4 at 2 players, has 6"),
        ("check: 'players != 3 and things.count > 0'", "must not have 3 at 3 players, has 3"),
        ("check: '7 <= things.count <= 9'", "needs 7 and allows at most 9, has 6"),
        ("check: '3 <= params.hand <= 5'", "needs 3 and allows at most 5, has 2"),
        ("check: '-1 < params.hand < 2'", "needs more than -1 and needs less than 2, has 2"),
        ("check: things.where(suit='red').count == 4", "needs exactly 4, has 5 (Ox ×4, Yak)"),
        ("count: things, exactly: 7", "needs exactly 7, has 6"),
        ("count: things, min: 25 / 4", "needs 7, has 6"),
        ("count: things, max: 23 / 4", "allows at most 5, has 6"),
        ("count: things, exactly: 13 / 2", "needs exactly 6.5, has 6"),
        ("count: things, where: card.price > 2, max: 1", "allows at most 1, has 2 (Yak, Emu)"),
        ("count: things, min: 9, when: players == 3", "needs 9 at 3 players, has 6"),
        ("deal: things, each-player: params.hand - 1, plus: 3", "needs 7 at 4 players, has 6"),
        ("spread: things, by: suit, min: 2", "needs 2 of each, but suit blue has 1 (Emu)"),
        ("spread: things, by: {suit: [red, blue, pink]}, min: 1", "suit pink has 0"),
        ("spread: things, by: {suit: [red]}, min: 1", "suit blue is not expected (Emu)"),
        ("spread: things, by: price, counts: {1-3: 2-4, 9: 1}", "price 1-3 needs 2 to 4, has 5"),
        ("spread: things, by: price, counts: {1-3: 5+}", "price 9 is not expected (Yak)"),
        (
            "grid: things, by: [suit, rank]",
            "suit blue, rank 2 has 0; suit red, rank 1 has 4 (Ox ×4)",
        ),
        (
            "odds: things, draw: 1, has: {at-least: 1, where: card.rank == 2}, min: 20%",
            "at least 20%, has 16.67%",
        ),
        (
            "odds: things, draw: 1, hands: players, has: {at-most: 0, where: card.rank == "
            "2}, min: 1/2",
            "at 4 players, has 33.33%",
        ),
        (
            "odds: things, draw: 7, has: {at-most: 0, where: card.rank == 2}, max: 1",
            "takes 7 cards",
        ),
    ],
)
def test_a_failure_shows_the_numbers(shop, rule, figures):
    assert figures in ruled(shop, rule).only_finding("rule-failed", "game.yaml:9").message


@pytest.mark.parametrize(
    "rule",
    [
        "check: things.count >= players + 2",
        "count: things, min: 6, max: 6",
        "count: things, min: 9, when: players > 4",
        "deal: things, each-player: 1, plus: 2",
        "spread: things, by: price, counts: {2: 4, 3-9: 1-2}",
        "grid: things, where: card.name != 'Ox', by: suit",
        "each: things, where: card.rank == 2, check: card.price == 9",
        "refer: things.needs, where: card.rank == 1, to: things.name",
        "odds: things, draw: 3, has: {at-least: 1, where: card.rank == 2}, min: 50%, max: 0.5",
    ],
)
def test_sound_decks_raise_nothing(shop, rule):
    assert ruled(shop, rule).findings() == []


@pytest.mark.parametrize(
    ("rule", "code", "words"),
    [
        (
            "each: things, check: card.price < 8 or card.power",
            "rule-failed",
            "price is 9, power is empty",
        ),
        (
            "each: things, check: card.price <= players + 4",
            "rule-failed",
            "at most 8 at 4 players, has 9",
        ),
        ("refer: things.needs, to: things", "rule-failed", "'Elk' is not in 'things'"),
        (
            "each: things, where: card.rank == 2, check: card.needs > 1",
            "not-a-number",
            "'Elk' is text",
        ),
    ],
)
def test_a_cards_failure_is_at_the_card(shop, rule, code, words):
    assert words in ruled(shop, rule).only_finding(code, "cards.yaml:2", "Yak").message


def test_all_used_names_the_card_that_nothing_refers_to(shop):
    ruled(
        shop,
        "refer: things.needs, to: things, all-used: true",
        "- {name: a, needs: a}\n- {name: b, needs: a}",
    )
    shop.only_finding("rule-failed", "cards.yaml:2", "b")


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("check: true or thigns.count > 1", "unknown-name"),
        ("check: true or params.hnad", "unknown-name"),
        ("check: true or decks.thigns", "unknown-name"),
        ("check: true or things.cuont", "unknown-name"),
        ("check: true or things.where(suit='pink').sum('prise')", "unknown-field"),
        ("check: true or things.where(siut='red')", "unknown-field"),
        ("check: card.price > 1", "unknown-name"),
        ("each: thigns, check: true", "unknown-deck"),
        ("each: things, where: false, check: card.prise", "unknown-field"),
        ("each: things, check: card.prise is not defined", "unknown-field"),
        ("count: things, where: card.siut, max: 0", "unknown-field"),
        ("spread: things, by: siut, max: 99", "unknown-field"),
        ("refer: things.nedes, to: things", "unknown-field"),
        ("count: things", "missing-key"),
        ("each: things", "missing-key"),
        ("name: Nothing", "missing-key"),
        ("chekc: false", "unknown-key"),
        ("count: things, min: 1, mxa: 2", "unknown-key"),
        ("check: true, severity: fatal", "bad-setting"),
        ("check: things.count >", "bad-expression"),
        ("odds: things, draw: 1, has: {at-least: 1, where: true}, min: 95", "bad-setting"),
        ("balanced: things", "bad-setting"),
    ],
)
def test_a_broken_rule_is_never_a_quiet_pass(shop, rule, code):
    assert ruled(shop, rule).only_finding(code, "game.yaml:9").severity == "error"


def test_rules_do_not_count_a_deck_that_could_not_be_read(shop):
    ruled(shop, "check: things.where(suit='red').count == 5", "- name: [unclosed").only_finding(
        "yaml-syntax"
    )


def test_an_estimate_too_close_to_call_says_so(shop):
    cards = "- combine: {a: 0..1, b: 0..1, c: 0..1, d: 0..1, copies: 12}"
    has = ", ".join(f"{{at-least: 1, where: card.{field}}}" for field in "abcd")
    rule = f"odds: things, draw: 30, hands: 5, has: [{has}], min: 99.999%"
    assert "±" in ruled(shop, rule, cards).only_finding("odds-uncertain", "game.yaml:9").message


@pytest.mark.parametrize(
    ("deck", "top", "left"),
    [
        ("", "", ["Yak", "Emu"]),
        ("", "silence: [cheap]", []),
        ("", "silence: [{cheap: Emu}]", ["Yak"]),
        ("silence: [rule-failed]", "", []),
        ("silence: {cheap: [Yak]}", "", ["Emu"]),
    ],
)
def test_silencing_a_rule_for_a_game_deck_or_card(shop, deck, top, left):
    rule = "\nrules: [{id: cheap, each: things, check: card.price < 3, severity: warning}]"
    findings = shop.game(CARDS, deck=deck, top=top + rule).findings()
    assert [(f.card, f.severity) for f in findings] == [(card, "warning") for card in left]


def test_silencing_one_card_does_not_hide_a_layouts_fault_on_others(shop):
    shop.game(CARDS, "<card><text>a</text></card>", "silence: {outside-safe-zone: [Ox]}")
    assert "1 other" in shop.only_finding("outside-safe-zone", card="Yak").message


@pytest.mark.parametrize(
    ("entry", "code"), [("overflwo", "bad-setting"), ("{todo: Oxx}", "unknown-card")]
)
def test_a_misspelt_silence_is_an_error(shop, entry, code):
    shop.game(CARDS, top=f"silence: [{entry}]").only_finding(code, "game.yaml:6")
