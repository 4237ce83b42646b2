import re

import pytest

from cardgen._faces.maker import FaceMaker
from cardgen._layout.frame import TextBlock, leaves
from tests.games.positions import load
from tests.support import ROOT


def printed(card_id, **params):
    """The texts on both sides of a card, and its stamp."""
    game = load("sharewood", **params)
    made = FaceMaker(game, 0, False).make(next(c for c in game.cards if c.id == card_id), ())
    items = [item for frame in made.parts[0] for item in leaves(frame.items)]
    return [item.text for item in items if isinstance(item, TextBlock)], made.revision[:4]


@pytest.mark.parametrize("card_id", ["Leaves-7", "Reference", "Scores"])
def test_every_kind_of_card_is_stamped(card_id):
    texts, stamp = printed(card_id)
    assert stamp in texts


@pytest.mark.parametrize(("aces", "may_be_high"), [("low", False), ("choose", True)])
def test_the_aces_and_the_reference_card_agree(aces, may_be_high):
    assert ("1/14" in printed("Leaves-1", aces=aces)[0]) == may_be_high
    assert ("1 or 14" in " ".join(printed("Reference", aces=aces)[0])) == may_be_high


def test_the_french_rulebook_has_the_values_and_rulings_of_the_english():
    english, french = (
        (ROOT / "card_data" / "sharewood" / name).read_text(encoding="utf-8").split("\n---\n")[1]
        for name in ("rulebook.md", "rulebook.fr.md")
    )
    assert re.findall(r"\{.*?\}", french) == re.findall(r"\{.*?\}", english)
    assert "Machine-translated" in french
