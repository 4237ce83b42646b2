"""The recipe in docs/architecture.md: a check is one file and one line in a list."""

import pytest

from cardgen._core import codes
from cardgen._core.findings import Problem
from cardgen._preflight.checks import FRAME_CHECKS
from cardgen._validation.checks import CHECKS_ACROSS_FACES, DATA_CHECKS


def check_data(game, findings):
    for card in game.cards:
        if card.id.isupper():
            findings.add("shouting", "it shouts", card.location, "Calm down.", card=card)


def check_across_faces(laid_out, findings):
    loudest = max(laid_out.faces, key=lambda each: sum(map(str.isupper, each.front.texts[0].text)))
    findings.add("shouting", "it shouts", loudest.card.location, "Calm down.", card=loudest.card)


class FrameCheck:
    def __init__(self, stacker, thresholds):
        pass

    def check(self, layers, frame, form):
        for block in frame.texts:
            if block.text.isupper():
                yield Problem("shouting", "it shouts", "Calm down.", block.origin)


@pytest.mark.parametrize(
    ("checks", "check", "place"),
    [
        (DATA_CHECKS, check_data, "cards.yaml:2"),
        (FRAME_CHECKS, FrameCheck, "front.xml.j2:1"),
        (CHECKS_ACROSS_FACES, check_across_faces, "cards.yaml:2"),
    ],
)
def test_a_new_check_is_reported_and_can_be_silenced(shop, checks, check, place):
    cards = "- name: Quiet\n- name: LOUD"
    codes.declare("shouting", "warning")
    checks.append(check)
    try:
        assert shop.game(cards).only_finding("shouting", place, "LOUD").severity == "warning"
        assert "shouting" in shop.run("validate", ".", "--strict", status=1).output
        assert shop.game(cards, deck="silence: [shouting]").findings() == []
    finally:
        checks.remove(check)
        del codes.CODES["shouting"]
