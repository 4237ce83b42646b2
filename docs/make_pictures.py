"""Redraws the pictures of the studio, the bundled games and the tutorial's game.

It needs Chromium: python -m docs.make_pictures
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser

import cardgen
from cardgen._export.contact_sheet import on_table
from cardgen._export.own_files import TABLE_COLOR
from docs.photographing import chromium, photograph
from docs.saving import IMAGES, save
from tests.studio.canvas import Canvas
from tests.studio.driving import Studio

GAP = 14
WINDOW = (1280, 784)  # As tall as two rows of cards.
SHOWN = {
    "shopgifting-mean": [("items", "Cat Burglar"), ("items", "Midnight Sax"), ("money", "3")],
    "shopgifting-kinder": [
        ("improvements", "Windmill"),
        ("market", "Brickworks"),
        ("items", "Water"),
    ],
    "sharewood": [("cards", "Shields-12"), ("cards", "Leaves-1"), ("cards", "Coins-7")],
}
TUTORIAL = [("ships", "Gull"), ("harbours", "Saltcote"), ("weather", "Gale")]


def card_in(game: cardgen.Game, deck: str, name: str) -> cardgen.Card:
    card = game.decks[deck].find(name)
    assert card, f"{deck} has no {name}"
    return card


def in_rows(rows: list[list[Image.Image]]) -> Image.Image:
    """Cards of one size, as if cut out."""
    width, height = (side + GAP for side in rows[0][0].size)
    picture = Image.new("RGB", (len(rows[0]) * width + GAP, len(rows) * height + GAP), TABLE_COLOR)
    for y, row in enumerate(rows):
        for x, card in enumerate(row):
            picture.paste(on_table([card], [card.size], GAP), (x * width, y * height))
    return picture


def draw_games(screen: Image.Image) -> None:
    """A row of fronts and backs, and the cover: other fronts beside the studio's screen."""
    fronts, others = [], []
    for name, picks in SHOWN.items():
        game = cardgen.load(name)
        first, second, third = (card_in(game, *pick) for pick in picks)
        fronts += [cardgen.render(game, card, dpi=110) for card in (first, second)]
        others += [
            cardgen.render(game, third, dpi=110),
            cardgen.render(game, first, side="back", dpi=110),
        ]
    save(in_rows([others]), "games")

    cards = in_rows([fronts[0::2], fronts[1::2]])
    left = on_table([screen], [screen.size], GAP)
    cover = Image.new("RGB", (left.width + cards.width - GAP, left.height), TABLE_COLOR)
    cover.paste(left)
    cover.paste(cards, (left.width - GAP, (left.height - cards.height) // 2))
    cover.thumbnail((1760, 1760), Image.Resampling.LANCZOS)
    save(cover, "cover")


def draw_tutorial() -> None:
    text = (IMAGES.parent / "tutorial.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for name, body in re.findall(r"`([\w.]+)`:\n\n```(?!diff)\w+\n(.*?)```", text, re.DOTALL):
            Path(folder, name).write_text(body, encoding="utf-8")
        game = cardgen.load(folder)
        cards = [card_in(game, *pick) for pick in TUTORIAL]
        images = [cardgen.render(game, card, dpi=100) for card in cards]
    tiles = [on_table([image], [image.size], 14) for image in images]
    size = (sum(tile.width for tile in tiles), tiles[0].height)
    picture, x = Image.new("RGB", size, tiles[0].getpixel((0, 0))), 0
    for tile in tiles:
        picture.paste(tile, (x, (picture.height - tile.height) // 2))
        x += tile.width
    picture.save(IMAGES / "tutorial.png")


def photograph_cards(browser: Browser) -> Image.Image:
    with Studio(browser, "shopgifting-kinder", WINDOW) as studio:
        studio.show("cards?deck=improvements")
        studio.page.click('[data-card="improvements/Kennel"]')
        studio.page.wait_for_selector("aside img")
        return photograph(studio)


def photograph_design(browser: Browser) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "Crown of Embers")
        new = [sys.executable, "-m", "cardgen", "new", str(game), "--design", "trading-card"]
        subprocess.run(new, check=True, capture_output=True)
        with Studio(browser, game, WINDOW) as studio:
            studio.show("design")
            Canvas(studio).layer("Title").click()
            return photograph(studio)


if __name__ == "__main__":
    with chromium() as browser:
        save(photograph_cards(browser), "preview")
        save(design := photograph_design(browser), "design")
    draw_games(design)
    draw_tutorial()
