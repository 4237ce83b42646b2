"""A badge on the Design screen, in a deck where some cards have no number for it."""

import re

import pytest
from playwright.sync_api import expect

from tests.studio.canvas import Canvas


@pytest.mark.parametrize(
    "badge",
    [
        '<text id="Badge" {place} fill="gold">{cost}</text>',
        '<ellipse id="Badge" {place} fill="gold"><text>{cost}</text></ellipse>',
        '<ellipse id="Badge" {place} fill="gold"/>\n<text {place}>{cost}</text>',
    ],
)
def test_a_badge_offers_to_leave_the_cards_that_have_no_number(shop, open_studio, badge):
    badge = badge.format(place='x="9" y="9" width="9" height="9"', cost="{{ card.cost }}")
    shop.game("[{name: Owl, cost: 0}, {name: Ox}]", f"<card>\n{badge}\n</card>\n")
    canvas = Canvas(studio := open_studio(screen="design"))
    canvas.layer("Badge").click()
    expect(canvas.notes).to_contain_text("This stays on 1 card with no cost.")
    studio.button("Hide it there").click()
    expect(canvas.notes).not_to_contain_text("This stays")
    canvas.drawn()
    assert "{% if card.cost is filled %}<" in re.sub(
        r"\n\s*", "", (shop.folder / "front.xml.j2").read_text()
    )
    studio.button("Next card").click()
    expect(canvas.notes).to_contain_text("This is not shown on this card.")
