import pytest
from click.testing import CliRunner

import cardgen
from cardgen._cli import cli
from cardgen.playtest import simulate
from tests.playtest.example import write_rules

RULES = """
cards = table.deck("things")
points[0] = sum(card.worth for card in cards if card.kind == "gold")
table.event("gold" if points[0] else "nothing", "The first is {}.", cards[0].kind)
"""
CARDS = "- {name: One, kind: gold, worth: 3}\n- {name: Two, kind: lead, worth: 1}"
FRENCH = "format: 1\ncards: {things: {One: {name: Un, kind: or}, Two: {name: Deux, kind: plomb}}}"


@pytest.fixture
def translated(shop):
    """Rules that look for a word which the translation changes."""
    write_rules(shop, RULES, cards=CARDS)
    shop.write("translations/fr.yaml", FRENCH)
    assert shop.json("list", "--lang", "fr")["cards"][0]["fields"]["kind"] == "or"
    return shop


@pytest.mark.parametrize(
    "command",
    [
        ("simulate", "--games", 5),
        ("simulate", "--replay", 1),
        ("simulate", "--games", 5, "--sweep", "things.One.worth=4,5"),
        ("tune", "--games", 5, "--vary", "things.One.worth=0..2", "--target", "events.gold=..0"),
    ],
)
def test_a_translation_is_played_as_it_was_written(translated, command):
    assert translated.json(*command, "--lang", "fr") == translated.json(*command)


def test_a_person_plays_the_untranslated_cards(translated):
    result = CliRunner().invoke(cli, ["play", str(translated.folder), "--lang", "fr"])
    assert "The first is gold." in result.stdout


def test_the_library_plays_the_untranslated_cards(translated):
    game = cardgen.load(translated.folder, lang="fr")
    assert simulate(game, games=2).events == {"gold": 1}
