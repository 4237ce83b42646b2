"""What exports say: to the designer about sizes, and to players about cards."""

import json
import re
from pathlib import Path

import pytest

from cardgen._core.units import CARD_SIZES
from cardgen._export.targets.registry import TARGETS
from tests.export.targets.samples import run_export
from tests.support import ROOT


@pytest.mark.parametrize(
    ("deck", "top", "line", "setting"),
    [
        ("card: {size: mini-euro}", "", 6, "{size: mini}"),
        ("card: {safe: 2, size: 68x44}", "", 6, "{size: mini, safe: 2, orientation: landscape}"),
        ("", "card: mini-euro", 3, "{size: mini}"),
    ],
)
def test_a_refused_size_is_to_be_changed_in_its_own_deck(shop, deck, top, line, setting):
    shop.game(deck=deck, top=top)
    message = run_export("mpc", status=2).stderr
    assert f"At game.yaml:{line}, give that deck `card: {setting}`" in message
    assert "--card-size" not in message
    shop.game(deck=f"card: {setting}", top=top)
    run_export("mpc")


def test_a_bare_file_is_resized_with_the_option(shop):
    shop.write("cards.csv", "name\nOx\n")
    message = run_export("mpc", "cards.csv", "--card-size", "mini-euro", status=2).stderr
    assert "Add --card-size mini." in message and "game.yaml" not in message


def test_the_manual_has_every_named_size_for_every_shop():
    manual = (ROOT / "docs/export.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `([a-z-]+)` \| [\d.]+ × [\d.]+ \| (.*) \|$", manual, re.MULTILINE))

    def cell(shop, size):
        offer = next((each for each in shop.offers if each.name == size), None)
        return "{} × {}".format(*offer.pixels) + " †" * (not offer.confirmed) if offer else "no"

    shops = [target.shop for target in TARGETS.values() if target.shop]
    assert rows == {size: " | ".join(cell(shop, size) for shop in shops) for size in CARD_SIZES}


def test_a_tts_card_is_described_by_every_field_of_its_text(shop):
    cards = """
        - {name: Gull, day: "Fly 10<sup>2</sup>.", night: [Sleep on a rock., Dream.]}
        - {name: Tern, night: Dive.}
    """
    shop.game(cards, deck="roles: {text: [day, night]}")
    run_export("tts", "--dpi", 20)
    (path,) = Path("out").glob("[!.]*.json")
    (deck,) = json.loads(path.read_text(encoding="utf-8"))["ObjectStates"]
    descriptions = [card["Description"] for card in deck["ContainedObjects"]]
    assert descriptions == ["Fly 10^2.\nSleep on a rock.\nDream.", "Dive."]


def test_a_tts_card_is_described_by_its_text_in_plain_words(shop):
    cards = """
        - name: Gull
          hull: 2
          Rules Text: "**Pay** {acorn:card.hull} or GOLD.<br>Last {params.nights} *nights*."
        - name: Tern
    """
    shop.game(cards, deck="replace: {GOLD: '{coins}'}", top="params: {nights: 8}")
    run_export("tts", "--dpi", 20)
    (path,) = Path("out").glob("[!.]*.json")
    (deck,) = json.loads(path.read_text(encoding="utf-8"))["ObjectStates"]
    assert [card["Description"] for card in deck["ContainedObjects"]] == [
        "Pay (2 acorn) or (coins).\nLast 8 nights.",
        "",
    ]
