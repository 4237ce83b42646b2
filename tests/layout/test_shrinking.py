"""Trying sizes without placing anything finds the size that placing would."""

import pytest

from cardgen._layout.elements.flows import RowBox
from cardgen._layout.elements.texts import TextBox

CARDS = "\n".join(
    f"- {{name: C{count}, text: {'Draw a card and then discard. ' * count}}}" for count in (1, 4, 7)
)
WORDS = "{{ card.text }}"


@pytest.mark.parametrize(
    "inside",
    [
        f'<text balance="true">{WORDS}</text><text max-lines="3">{WORDS}</text>',
        f'<text balance="true">{WORDS} <span size="16">Big</span></text>',
        f'<row><text grow="1">{WORDS}</text><text width="9">Unbroken</text></row>',
        f'<column min-size="4" grow="1"><text>{WORDS}</text></column><text>{WORDS}</text>',
        f'<box height="12"><text>{WORDS}</text></box>',
        f'<text x="2" y="2" width="30" height="12">{WORDS}</text>',
        f'<text columns="2">{WORDS}</text>',
    ],
)
def test_a_column_shrinks_to_the_same_size(shop, monkeypatch, inside):
    def sizes():
        return [[block.size for block in frame.texts] for frame in shop.frames()]

    column = f'<column width="45" height="18" min-size="2" size="10">{inside}</column>'
    shop.game(CARDS, f"<card>{column}</card>")
    tried = sizes()
    for kind in (RowBox, TextBox):
        monkeypatch.setattr(kind, "overflows", lambda *_: None)
    assert tried == sizes()
    assert tried[-1][0] < 10
