from dataclasses import replace
from functools import cache

import pytest

import cardgen
from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._faces.faces import lay_out
from cardgen._rulebook.book import check_rulebook, make_rulebook
from cardgen._tuckbox.boxes import check_tuck_boxes
from tests.pdf_reading import text_of
from tests.rulebook.booklets import pdf_of
from tests.support import BUNDLED_GAMES

LETTER = parse_size("letter", PAPER_SIZES)


@cache
def usual(name):
    return lay_out(cardgen.load(name))


def variant(name, **options):
    """Laying out is slow, so the usual cards' pictures serve wherever the cards are the same."""
    game, laid_out = cardgen.load(name, **options), usual(name)
    if [card.id for card in game.cards] != [card.id for card in laid_out.game.cards]:
        return lay_out(game)
    return replace(laid_out, game=replace(game, decks=laid_out.game.decks))


@pytest.mark.parametrize("name", BUNDLED_GAMES)
@pytest.mark.slow
def test_every_preset_has_a_sound_rulebook_and_box(name):
    assert check_tuck_boxes(usual(name), LETTER) == []
    for preset in (None, *usual(name).game.settings["presets"].value):
        assert check_rulebook(variant(name, preset=preset)) == [], preset


@pytest.mark.parametrize(
    ("name", "params", "phrases"),
    [
        (
            "sharewood",
            {"hand": 6, "days": 5, "aces": "choose", "robin": "unmatched", "rounds": 3},
            ["deal 6 each", "Choose your Aces", "whose rank nobody shares", "after 3 rounds"],
        ),
        (
            "shopgifting-mean",
            {"bail": 9, "income": 2, "theft": "blind", "first_shopper": "stays"},
            ["pay 9 from", "Draw 2 Money cards", "Name a target", "starts every day"],
        ),
        (
            "shopgifting-kinder",
            {"draw": 1, "hand": 7, "market_swap": "on-sale"},
            ["draw 1 Item from", "deal 7 each", "when it is sold"],
        ),
    ],
)
def test_the_rulebook_follows_the_params(tmp_path, name, params, phrases):
    made = make_rulebook(variant(name, params=params), LETTER)
    assert made.findings == []
    (path := tmp_path / "rules.pdf").write_bytes(pdf_of(made))
    text = " ".join(text_of(path).split())
    for phrase in [*phrases, "Setting up", "Example:", "marks a ruling by cardgen", "CC BY 3.0"]:
        assert phrase in text
    assert "{" not in text
