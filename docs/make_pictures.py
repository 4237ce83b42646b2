"""Redraws the pictures of the bundled games and of the tutorial's, and the preview's screenshot.

The screenshot needs Chromium: python docs/make_pictures.py
"""

import io
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import cardgen
from cardgen._export.contact_sheet import on_table
from cardgen._server.running import running_studio

IMAGES = Path(__file__).parent / "images"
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


def draw_games() -> None:
    fronts, others = [], []
    for name, picks in SHOWN.items():
        game = cardgen.load(name)
        first, second, third = (game.decks[deck].find(card) for deck, card in picks)
        fronts += [cardgen.render(game, card, dpi=110) for card in (first, second)]
        others += [
            cardgen.render(game, third, dpi=110),
            cardgen.render(game, first, side="back", dpi=110),
        ]
    rows = [fronts, others]
    width, height = fronts[0].size
    picture = Image.new("RGB", (6 * (width + 14) + 14, 2 * (height + 14) + 14))
    for y, row in enumerate(rows):
        for x, card in enumerate(row):
            tile = on_table([card], [card.size], 14)
            picture.paste(
                tile.crop((7 * (x > 0), 7 * (y > 0), *tile.size)),
                (x * (width + 14) + 7 * (x > 0), y * (height + 14) + 7 * (y > 0)),
            )
    picture.save(IMAGES / "games.jpg", quality=90, subsampling=0)


def draw_tutorial() -> None:
    text = (IMAGES.parent / "tutorial.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for name, body in re.findall(r"`([\w.]+)`:\n\n```(?!diff)\w+\n(.*?)```", text, re.DOTALL):
            Path(folder, name).write_text(body, encoding="utf-8")
        game = cardgen.load(folder)
        cards = [game.decks[deck].find(name) for deck, name in TUTORIAL]
        images = [cardgen.render(game, card, dpi=100) for card in cards]
    tiles = [on_table([image], [image.size], 14) for image in images]
    size = (sum(tile.width for tile in tiles), tiles[0].height)
    picture, x = Image.new("RGB", size, tiles[0].getpixel((0, 0))), 0
    for tile in tiles:
        picture.paste(tile, (x, (picture.height - tile.height) // 2))
        x += tile.width
    picture.save(IMAGES / "tutorial.png")


def photograph_preview() -> None:
    runpy.run_path(str(IMAGES.parents[1] / "studio" / "build_page.py"))["build"]()
    with running_studio("shopgifting-kinder") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 860})
        page.goto(f"{server.url}#/{server.studio.first}/cards?deck=improvements")
        page.click('[data-card="improvements/Kennel"]')
        page.wait_for_selector("aside img")
        page.wait_for_selector("[data-picture=waiting]", state="detached", timeout=120_000)
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    shot.save(IMAGES / "preview.jpg", quality=88, subsampling=0)


def photograph_design() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        game = Path(folder, "crown-of-embers")
        new = [sys.executable, "-m", "cardgen", "new", str(game), "--design", "trading-card"]
        subprocess.run(new, check=True, capture_output=True)
        with running_studio(str(game)) as server:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 860})
            page.goto(f"{server.url}#/{server.studio.first}/design")
            page.get_by_role("treeitem", name=re.compile("^Title$", re.IGNORECASE)).click()
            page.wait_for_selector("[data-picture=waiting]", state="detached", timeout=120_000)
            page.wait_for_load_state("networkidle")
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    shot.save(IMAGES / "design.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    draw_games()
    draw_tutorial()
    photograph_preview()
    photograph_design()
