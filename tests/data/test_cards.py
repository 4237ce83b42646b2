"""Copies, identity, names and values, and what a deck's settings do to them."""

import pytest

from cardgen._core.findings import OptionError
from cardgen._core.values import show
from cardgen._faces.faces import lay_out
from tests.data.samples import printed, read, said


def copies(shop):
    return {card.id: card.copies for card in shop.cards()}


@pytest.mark.parametrize("field", ["copies", "count", "Qty", "QUANTITY"])
def test_copies(shop, field):
    values = {"A": "3", "B": "", "C": "0", "D": "2.0", "E": "'4'"}
    shop.game("\n".join(f"- {{name: {name}, {field}: {n}}}" for name, n in values.items()))
    assert copies(shop) == {"A": 3, "B": 1, "D": 2, "E": 4}
    assert f"copies from '{field}'" in shop.run("list").stdout


@pytest.mark.parametrize(("deck", "expected"), [("", 2), ("copies: Num", 5), ("copies: none", 1)])
def test_which_field_is_copies(shop, deck, expected):
    assert copies(shop.game("- {name: A, qty: 9, copies: 2, Num: 5}", deck=deck)) == {"A": expected}


@pytest.mark.parametrize("typed", ["-1", "1.5", "many", "true"])
def test_bad_copies(shop, typed):
    shop.game(f"- name: A\n  copies: {typed}").only_finding("bad-copies", "cards.yaml:2", "A")


def test_identity(shop):
    cards = "- {id: 007, name: A}\n- {suit: x, rank: 2}\n- {title: T}\n- {title: T, copies: 2}"
    assert copies(shop.game(cards, deck="id: [suit, rank]")) == {"007": 1, "x-2": 1, "T": 3}


def test_identity_ignores_the_row(shop):
    rows = ["- {name: A, cost: 1}", "- {name: A, cost: 2}", "- {cost: 3}"]
    before = list(copies(shop.game("\n".join(rows))))
    assert list(copies(shop.game("\n".join(rows[::-1])))) == before[::-1]
    assert len(set(before)) == 3


def test_a_repeated_id(shop):
    shop.game("- {id: a, cost: 1}\n- {id: a, cost: 2}")
    assert said(shop.load(force=True)) == [("duplicate-id", 2)]


def test_awkward_field_names(shop):
    shop.write("c.csv", "@Coût Total ,1-action,items,values,class\n1,2,3,4,5\n")
    test = "[card.cout_total, card['1-action'], card.items, card.values, card.class] | sum == 15"
    assert len(shop.json("list", "c.csv", "--only", test)["cards"]) == 1


@pytest.mark.parametrize("name", ["c.csv", "c.yaml"])
@pytest.mark.parametrize("typed", ["007", "+1", "1.50", "No", "1:30", "2024-01-05", "TRUE", "0x1F"])
def test_values_print_as_typed(tmp_path, name, typed):
    content = f"name,v\nA,{typed}" if name == "c.csv" else f"- name: A\n  v: {typed}"
    assert printed(read(tmp_path / name, content)) == [{"name": "A", "v": typed}]


def test_values_act_as_what_they_are(shop):
    cards = "- {name: No, a: 007, b: 0.1, c: FALSE, d: 0, e: no}"
    computed = "computed: {x: card.a + 1, y: card.b * 3, z: card.d is filled and not card.c}"
    (card,) = shop.game(cards, deck=computed).cards()
    assert [show(card[key]) for key in "xyz"] == ["8", "0.3", "true"]
    assert card["name"] and not card["e"]


def test_where_defaults_and_computed(shop):
    deck = "defaults: {cost: 5}\ncomputed: {twice: card.cost * 2}\nwhere: card.twice > 2"
    shop.game("- {name: A, cost: 1}\n- {name: B}\n- {name: C, cost: 2}", deck=deck)
    assert [(card.id, card["twice"]) for card in shop.cards()] == [("B", 10), ("C", 4)]


def test_a_row_that_is_dropped_may_be_wrong(shop):
    deck = "where: card.name == 'A'\nfields: {cost: int}"
    assert shop.game("- {name: A, cost: 1}\n- {name: B, cost: x}", deck=deck).findings() == []


def test_arithmetic_on_text_names_the_card(shop):
    shop.game("- {name: A, cost: 1}\n- name: B\n  cost: X", deck="computed: {x: card.cost + 1}")
    shop.only_finding("not-a-number", "cards.yaml:3", "B")


def test_sums_skip_admitted_values(shop):
    cards = "- {name: A, cost: 2, copies: 3}\n- {name: B, cost: X}\n- {name: C, cost: n/a}"
    deck = (
        shop.game(cards, deck="fields: {cost: {type: int, also: [X, n/a]}}").load().deck("things")
    )
    assert (deck.sum("cost"), deck.mean("cost"), deck.count, deck.distinct) == (6, 2, 5, 3)


def test_combine(shop):
    cards = "- combine: {suit: [{suit: H, red: true}, S], rank: [A, 2..3]}\n- {name: Joker}"
    shop.game(cards, deck="id: [suit, rank]")
    assert list(copies(shop)) == ["H-A", "H-2", "H-3", "S-A", "S-2", "S-3", "Joker"]
    assert [bool(card["red"]) for card in shop.cards()] == [True] * 3 + [False] * 4


def test_presets_then_set(shop):
    presets = "presets: {big: {players: 6-7, params: {hand: 3, pay: {a: 5}}}}"
    shop.game(top=f"players: 2\nparams: {{hand: 4, pay: {{a: 1, b: 2}}}}\n{presets}")
    game = shop.load(preset="big", params={"pay.b": "9"})
    assert (game.players, game.params) == (range(6, 8), {"hand": 3, "pay": {"a": 5, "b": 9}})
    for wrong in ({"preset": "bog"}, {"params": {"hnd": "1"}}, {"params": {"hand": "x"}}):
        with pytest.raises(OptionError, match=r"Did you mean|must be a number"):
            shop.load(**wrong)


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ("feilds: {}", "unknown-key"),
        ("copies: nope", "unknown-field"),
        ("id: [nope]", "unknown-field"),
        ("hide: [nope]", "unknown-field"),
        ("roles: {title: nope}", "unknown-field"),
        ("roles: {headline: name}", "unknown-key"),
        ("lenient: perhaps", "bad-setting"),
        ("where: card.name ==", "bad-expression"),
        ("fields: {name: txet}", "bad-setting"),
        ("fields: {name: {pattern: '('}}", "bad-setting"),
        ("fields: {name: choice}", "missing-key"),
        ("fields: {name: {deck: nope}}", "unknown-deck"),
    ],
)
def test_wrong_settings(shop, deck, code):
    shop.game(deck=deck).only_finding(code, "game.yaml:6")


def test_a_setting_that_is_no_slip_may_be_from_a_newer_version(shop):
    assert "newer cardgen" in shop.game(top="soundtrack: none").only_finding("unknown-key").hint
    assert shop.game(top="titel: Mine").only_finding("unknown-key").hint == "Did you mean 'title'?"


FIELDS = [
    ("int", "2.0", "1.5", "wrong-type"),
    ("number", "-.5", "n/a", "wrong-type"),
    ("bool", "x", "maybe", "wrong-type"),
    ("colour", "teal", "tael", "wrong-type"),
    ("text", "007", "[a]", "wrong-type"),
    ("text", "a", "", "missing-value"),
    ("image", "a.png", "b.png", "missing-image"),
    ("trade", "2 wood = 1 brick", "2 wood", "wrong-type"),
    ("{type: int, min: 1, max: 3}", "3", "4", "out-of-range"),
    ("{type: int, min: 1, default: 1}", "", "0", "out-of-range"),
    ("{type: int, required: false}", "", "x", "wrong-type"),
    ("{type: text, max: 2}", "ab", "abc", "out-of-range"),
    ("{choices: [red, 2]}", "2", "rde", "not-a-choice"),
    ("{pattern: '[A-Z]+'}", "AB", "AB1", "pattern-mismatch"),
    ("{pattern: '(é|b)+[0-9]*'}", "éb1", "c", "pattern-mismatch"),
    ("{unique: true}", "7", "007", "not-unique"),
    ("{of: int}", "1; 2", "[1, x]", "wrong-type"),
    ("{type: list, min: 2}", "a, b", "a", "out-of-range"),
    ("{fields: {a: int}}", "{a: 1}", "{a: 1, b: 2}", "unknown-field"),
    ("map", "{a: 1}", "a", "wrong-type"),
    ("{deck: things}", "Bad", "Nobody", "unknown-card"),
]


@pytest.mark.parametrize(("spec", "good", "bad", "code"), FIELDS)
def test_field_declarations(shop, spec, good, bad, code):
    shop.image("a.png")
    shop.game(f"- name: Good\n  v: {good}\n- name: Bad\n  v: {bad}", deck=f"fields: {{v: {spec}}}")
    (finding,) = shop.load(force=True).findings
    assert (finding.code, str(finding.location), finding.card) == (code, "cards.yaml:4", "Bad")


@pytest.mark.parametrize(
    "written",
    [
        "2 Wood + Clay / 2 Stone + Clay = 1 Brick",
        "{give: {and: [{or: [2 Wood, 2 Stone]}, 1 Clay]}, get: {Brick: 1}}",
    ],
)
def test_trades(shop, written):
    trade = shop.game(f"- name: A\n  v: {written}", deck="fields: {v: trade}").cards()[0]["v"]
    assert [[(each.count, each.good) for each in way] for way in (*trade.give, *trade.get)] == [
        [(2, "Wood"), (1, "Clay")],
        [(2, "Stone"), (1, "Clay")],
        [(1, "Brick")],
    ]


@pytest.mark.parametrize(
    ("layout", "codes"),
    [
        ("{feild: k}", {"unknown-key", "missing-key"}),
        ("{card: k}", {"unknown-key", "missing-key"}),
        ("[]", {"bad-setting", "missing-key"}),
        ("{}", {"missing-key"}),
        ("{field: [k]}", {"bad-setting"}),
        ("{field: ''}", {"missing-key"}),
    ],
)
def test_a_layout_that_names_no_field(shop, layout, codes):
    shop.write("game.yaml", f"format: 1\ndecks:\n  d:\n    cards: [name: A]\n    layout: {layout}")
    assert {(f.code, f.line) for f in shop.findings()} == {(code, 5) for code in codes}
    assert lay_out(shop.load(force=True)).faces[0].front.texts


@pytest.mark.parametrize("field", ["copies", "count", "Qty"])
def test_default_copies_fill_only_the_gaps(shop, field):
    shop.game(f"- {{name: A, {field}: 5}}\n- {{name: B}}", deck="defaults: {copies: 2}")
    assert copies(shop) == {"A": 5, "B": 2}
    assert [card["copies"] for card in shop.cards()] == [5, 2]


def test_default_copies_beside_a_count_that_means_something_else(shop):
    shop.game("- {name: A, count: 5}", deck="defaults: {copies: 2}\ncopies: copies")
    assert [(card.copies, card["count"]) for card in shop.cards()] == [(2, 5)]


@pytest.mark.parametrize("start", ["- ", "  "])
def test_fields_beside_combine_are_shared(shop, start):
    shop.game(f"{start}combine: {{name: [A, {{name: B, cost: 9}}]}}\n  cost: 1\n  copies: 3")
    assert [(c.id, c["cost"], c.copies) for c in shop.cards()] == [("A", 1, 3), ("B", 9, 3)]


def test_a_card_may_be_called_combine(shop):
    assert copies(shop.game("combine: {cost: 1}\nsplit: {cost: 2}")) == {"combine": 1, "split": 1}


@pytest.mark.parametrize("axes", ["{suit: [], rank: 1..3}", "{suit: , rank: 1..3}", "{}"])
def test_nothing_to_combine(shop, axes):
    shop.game(f"- name: A\n- combine: {axes}").only_finding("bad-cards", "cards.yaml:2")


@pytest.mark.parametrize(
    ("fields", "settings", "identity"),
    [
        ("Card Name: Gull", "", "Gull"),
        ("Nom: Gull", "", "Gull"),
        ("Ship: Gull", "roles: {title: ship}", "Gull"),
        ("Card Name: Gull, title: Sir", "", "Gull"),
        ("name: Bob, Ship: Gull", "roles: {title: ship}", "Gull"),
        ("Card Name: Gull, hull: 2", "id: [hull]", "2"),
    ],
)
def test_a_card_is_known_by_its_title_whatever_the_heading(shop, fields, settings, identity):
    for price in (1, 2):
        (card,) = shop.game(f"- {{{fields}, price: {price}}}", deck=settings).cards()
        assert card.id == identity
    assert shop.load().decks["things"].find(card.shown_name).id == identity


def test_a_title_that_is_only_guessed_gives_no_id_but_a_hint(shop):
    shop.game("- {Ship: Gull, hull: 2}\n- {Ship: Tern, hull: 3}")
    assert "id: [Ship]" in shop.only_finding("unnamed-cards", "game.yaml:3").hint
    assert "Gull" not in [card.id for card in shop.cards()]


def test_a_range_keeps_its_leading_zeros(shop):
    cards = shop.game("- combine: {name: [008..010, 0..1]}").cards()
    assert [card.id for card in cards] == ["008", "009", "010", "0", "1"]


def test_a_back_may_be_none(shop):
    assert shop.game(deck="back: none").findings() == []
    assert "on one side" in shop.run("pdf").stdout


def test_a_renamed_column_is_one_error(shop):
    shop.game("- combine: {name: [a, b, c, d], prices: [1]}", deck="fields: {price: int}")
    errors = [finding for finding in shop.findings() if finding.severity == "error"]
    assert [(f.code, f.line, f.hint) for f in errors] == [
        ("missing-value", 6, "Did you mean 'prices'?")
    ]


@pytest.mark.parametrize(
    ("settings", "hint"),
    [
        ({"deck": "size: mini"}, "card: {size: …}"),
        ({"deck": "card: landscape"}, "orientation: landscape"),
        ({"top": "keywords: {Rare: One only.}"}, "'glossary'"),
        ({"top": "glossary: {Rare: {text: One, and no more.}}"}, "quotes"),
        ({"top": "icons: {oil: {icon: drop, color: #9a5b00}}\nrulebook: r.md"}, "#"),
    ],
)
def test_natural_slips_in_game_yaml_get_one_error_that_points_the_way(shop, settings, hint):
    (error,) = (each for each in shop.game(**settings).findings() if each.severity == "error")
    assert hint in error.hint
