"""Redraws the pictures of the guide to layouts: python -m docs.make_layout_pictures"""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import cardgen
from cardgen._export.contact_sheet import on_table
from docs.saving import IMAGES, save

FIRST_GAME = """\
format: 1
decks:
  first:
    layout: front.xml.j2
    cards: [{name: Safe Harbour, art: anchor, text: 'Gain 2 {anchor}, then **draw a card**.'}]
"""
PARTS = {"spells": 2}
DPI, BOARD_DPI, GAP = 120, 72, 12


def picture_of(game: cardgen.Game, deck: cardgen.Deck) -> Image.Image:
    dpi = BOARD_DPI if deck.format.kind == "board" else DPI
    parts = range(1, PARTS.get(deck.name, 1) + 1)
    images = [cardgen.render(game, deck.cards[0], dpi=dpi, part=part) for part in parts]
    return on_table(images, [each.size for each in images], GAP, [deck.format.shape] * len(images))


def pictures() -> Iterator[tuple[str, Image.Image]]:
    guide = (IMAGES.parent / "layouts.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        first_layout = re.findall(r"```xml\n(.*?)```", guide, re.DOTALL)[0]
        Path(folder, "front.xml.j2").write_text(first_layout, encoding="utf-8")
        Path(folder, "game.yaml").write_text(FIRST_GAME, encoding="utf-8")
        for game in (cardgen.load(folder), cardgen.load("examples")):
            for deck in game.decks.values():
                yield deck.name, picture_of(game, deck)


if __name__ == "__main__":
    for name, picture in pictures():
        save(picture, f"layouts/{name}")
