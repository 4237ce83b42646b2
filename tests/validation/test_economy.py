import pytest

SOUND = ["2 Wood = 1 Stone", "2 Stone = 1 Wood", "1 Wood + 1 Stone = 1 Hut"]


def trading(shop, trades, goods=("Wood", "Stone"), buildings=("Hut",), top=""):
    shop.write("goods.yaml", "\n".join(f"- {{name: {name}, copies: 5}}" for name in goods))
    shop.write("buildings.yaml", "\n".join(f"- name: {name}" for name in buildings))
    others = "".join(
        f"  {d}: {{cards: {d}.yaml, layout: front.xml.j2}}\n" for d in ("goods", "buildings")
    )
    cards = "\n".join(f"- {{name: T{n}, trade: {trade}}}" for n, trade in enumerate(trades, 1))
    shop.game(cards, deck="fields: {trade: trade}")
    shop.write("game.yaml", (shop.folder / "game.yaml").read_text().rstrip() + f"\n{others}{top}")
    return shop


def test_a_sound_economy_raises_nothing(shop):
    assert trading(shop, SOUND, top="rules: [{balanced: things}]").findings() == []
    assert trading(shop, ["1 Wood = 1 Stone", "1 Stone = 1 Wood", SOUND[2]]).findings() == []


def test_an_improvement_that_nothing_produces(shop):
    trading(shop, SOUND, buildings=("Hut", "Mill")).only_finding(
        "never-produced", "buildings.yaml:2", "Mill"
    )


def test_a_good_that_nothing_spends(shop):
    trading(shop, SOUND, goods=("Wood", "Stone", "Clay")).only_finding(
        "unusable-card", "goods.yaml:3", "Clay"
    )


@pytest.mark.parametrize(
    ("trade", "codes", "words"),
    [
        ("3 Wod = 1 Hut", ["never-produced", "unusable-card"], "Did you mean 'Wood'?"),
        ("3 Wood = 1 Hutt", ["unknown-good"], "Did you mean 'Hut'?"),
        (
            "6 Wood = 1 Hut",
            ["cost-above-supply", "unusable-card"],
            "6 Wood, and the whole game has 5",
        ),
        ("6 Wood / 3 Stone = 1 Hut", ["cost-above-supply"], "6 Wood"),
        ("3 Wood = 1 Stone", ["dominated-trade"], "never better than T1 (2 Wood → 1 Stone)"),
        ("3 Wood / 4 Wood = 1 Hut", ["dominated-trade"], "the option 4 Wood → 1 Hut"),
    ],
)
def test_a_faulty_trade(shop, trade, codes, words):
    findings = trading(shop, [*SOUND, trade]).findings()
    assert [(f.code, str(f.location), f.card) for f in findings] == [
        (c, "cards.yaml:4", "T4") for c in codes
    ]
    assert words in findings[0].message + findings[0].hint


def test_a_gaining_loop_is_shown_whole(shop):
    finding = trading(shop, [SOUND[0], "2 Stone = 5 Wood", SOUND[2]]).only_finding(
        "trade-loop", "cards.yaml:1"
    )
    assert finding.message.endswith(
        "gains 1 Wood: 2 Wood → 1 Stone (T1, 2 times), then 2 Stone → 5 Wood (T2)"
    )


def test_balanced_turns_the_warnings_into_a_failure(shop):
    findings = trading(
        shop, [*SOUND, "3 Wood = 1 Stone"], top="rules: [{balanced: things}]"
    ).findings()
    assert [(f.code, f.severity) for f in findings] == [
        ("rule-failed", "error"),
        ("dominated-trade", "warning"),
    ]


def test_goods_that_are_not_cards(shop):
    cards, deck = "- {name: a, trade: 4 Gold = 1 Fame}", "fields: {trade: trade}"
    shop.game(cards, deck=deck).only_finding("unknown-supply", "cards.yaml:1")
    assert (
        shop.game(cards, deck=deck, top="economy: {supply: {Gold: 4}, products: Fame}").findings()
        == []
    )
    shop.game(cards, deck=deck, top="economy: {supply: {Gold: 3}, products: Fame}")
    assert "cost-above-supply" in [finding.code for finding in shop.findings()]
