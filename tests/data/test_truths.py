"""Which columns hold truths."""

import pytest

from cardgen._core.values import Bool
from tests.data.samples import FORMATS, printed, read, write_table


def column(tmp_path, words, kind="csv"):
    rows = [["name", "keep"], *([f"C{n}", word] for n, word in enumerate(words))]
    return read(write_table(tmp_path / f"cards.{kind}", rows))


@pytest.mark.parametrize(
    "pair",
    ["Y N", "y no", "Ja Nein", "J N", "oui non", "WAHR FALSCH", "VRAI FAUX", "Sí No", "ДА НЕТ"],
)
def test_yes_and_no_in_any_language(tmp_path, pair):
    game = column(tmp_path, [*pair.split(), ""])
    assert [bool(card["keep"]) for card in game.cards] == [True, False, False]
    assert [card["keep"] for card in printed(game)] == [*pair.split(), ""]


@pytest.mark.parametrize("kind", [kind for kind in FORMATS if kind != "json"])
def test_in_any_format(tmp_path, kind):
    assert [bool(card["keep"]) for card in column(tmp_path, "YN", kind).cards] == [True, False]


@pytest.mark.parametrize("words", ["N N", "N R", "N S", "O N", "Y N X", "Sand", "Ei", "Oui Nein"])
def test_other_columns_stay_text(tmp_path, words):
    assert not any(isinstance(c["keep"], Bool) for c in column(tmp_path, words.split()).cards)


def test_letters_outside_a_column_stay_text(shop):
    shop.game("- {name: A, exits: [Y, N]}", top="params: {facing: N}")
    game = shop.load()
    assert all([*game.cards[0]["exits"], game.params["facing"]])


def test_a_truth_is_still_found_under_its_word(tmp_path):
    assert [{"Y": 1, "N": 2}[card["keep"]] for card in column(tmp_path, "YN").cards] == [1, 2]


def test_where_and_a_declared_field_take_them(shop):
    cards = "- {name: A, keep: ja, rare: N}\n- {name: B, keep: nein, rare: FAUX}"
    shop.game(cards, deck="where: card.keep and not card.rare\nfields: {rare: bool}")
    assert [card.id for card in shop.cards()] == ["A"]
