import pytest

TOP = (
    "icons: {coin: two-coins}\nglossary: {Flying: a, Charge: b, First Strike: {also: "
    "[First Strikes]}}"
)


def written(shop, text):
    return shop.game(f"- name: Flying Ox\n  text: '{text}'", top=TOP)


@pytest.mark.parametrize(
    ("text", "code", "advice"),
    [
        ("Has Flyign.", "misspelled-keyword", "Flying"),
        ("Has flying.", "misspelled-keyword", "Flying"),
        ("Has flyng.", "misspelled-keyword", "Flying"),
        ("Gains First Strke", "misspelled-keyword", "First Strike"),
        ("Pay {coins}", "misspelled-icon", "{coin}"),
        ("Pay {coin now", "misspelled-icon", "{coin}"),
        ("Pay [coin]", "misspelled-icon", "{coin}"),
        ("Pay { coin }", "misspelled-icon", "{coin}"),
        ("TODO: balance", "todo", "Finish"),
        ("Deal ??? damage", "todo", "Finish"),
    ],
)
def test_slips(shop, text, code, advice):
    assert advice in written(shop, text).only_finding(code, "cards.yaml:2", "Flying Ox").hint


@pytest.mark.parametrize(
    "text",
    [
        "Flying, Charge and First Strikes.",
        "Lying is a change. Charged Charges.",
        "Pay {coin}, {coin:2} or a coin (coin), not \\{coins} or {{coin}}.",
        "Todo el mundo hace algo.",
    ],
)
def test_sound_text_raises_nothing(shop, text):
    assert written(shop, text).findings() == []


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("- {name: a, cost: 1}\n- {name: a, cost: 1}", "duplicate-card"),
        ("- {id: 1, name: a, cost: 1}\n- {id: 2, name: a, cost: 1}", "duplicate-card"),
        ("- {name: a, cost: 1}\n- {name: a, cost: 2}", "similar-card"),
        (
            "- {name: a, cost: 1, text: &t Draw two cards and then discard one}\n- {name: b, "
            "cost: 1, text: *t}",
            "similar-card",
        ),
        ("- {name: a, price: 1}\n- {name: b, prise: 2}\n- {name: c, price: 3}", "rare-key"),
        ("- {name: a}\n- {name: b, copeis: 2}", "rare-key"),
    ],
)
def test_twins(shop, cards, code):
    shop.game(cards).only_finding(code, "cards.yaml:2")


@pytest.mark.parametrize(
    "cards",
    [
        "- {name: a, cost: 1}\n- {name: b, cost: 1}",
        "- {name: a, text1: x}\n- {name: b, text1: y}\n- {name: c, text2: z}",
        "- {name: a, effect: x}\n- {name: b, effect: y, effects: z}",
    ],
)
def test_mere_likeness_raises_nothing(shop, cards):
    assert shop.game(cards).findings() == []
