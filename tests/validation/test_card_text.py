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


@pytest.mark.parametrize(
    "typed", ["{coin 2}", "{coin: 2}", "{coin x2}", "{2 coin}", "[coin 2]", "[coin:2]", "{coins:2}"]
)
def test_the_advice_for_an_icon_keeps_its_number(shop, typed):
    finding = written(shop, f"Pay {typed} now").only_finding("misspelled-icon")
    assert finding.hint == "Write {coin:2}."
    assert finding.message.startswith(f"'{typed}' ")


@pytest.mark.parametrize("name", ["Ox", "Ox, the Bold"])
def test_the_advice_for_a_false_alarm_silences_it(shop, name):
    cards = f"- {{name: '{name}', text: a flying start}}"
    hint = shop.game(cards, top=TOP).only_finding("misspelled-keyword").hint
    assert shop.game(cards, top=f"{TOP}\n{hint.partition('add to game.yaml ')[2]}").findings() == []


RICH = '<card padding="6"><text>{{ card.text | rich }}</text></card>'


@pytest.mark.parametrize("quote", ["{card.bonus}", "{coin:card.bonus}"])
def test_an_empty_value_in_text_is_told_at_its_cell(shop, quote):
    rows = (
        f"- name: {name}\n  text: Gain {quote}\n  Bonus: {n}" for name, n in (("a", 0), ("b", ""))
    )
    finding = shop.game("\n".join(rows), RICH, top=TOP).only_finding(
        "empty-value", "cards.yaml:6", "b"
    )
    assert (finding.severity, finding.hint) == ("warning", "Fill in 'Bonus', or reword the text.")


def test_an_empty_param_in_text_is_told_at_the_text(shop):
    shop.game("- name: a\n  text: Gain {params.prize}", RICH, top="params: {prize: ''}")
    shop.only_finding("empty-value", "cards.yaml:2", "a")


def test_a_required_value_that_is_quoted_is_missed_once(shop):
    cards = "- {name: a, text: 'Gain {card.bonus}', bonus: ''}"
    shop.game(cards, RICH, deck="fields: {name: text, text: text, bonus: int}")
    shop.only_finding("missing-value")


def test_the_name_of_an_icon_is_no_misspelt_keyword(shop):
    cards = "- {name: Dark Moon, art: eclipse, text: Eclipse a tile.}"
    assert shop.game(cards, top="glossary: {Eclipse: Turn it over.}").findings() == []
