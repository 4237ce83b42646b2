"""Draws docs/images/designs.jpg and themes.jpg: python docs/make_designs.py"""

import math
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

import cardgen
from cardgen._app.designs import list_designs, list_themes, sample_game
from cardgen._files.folders import BUNDLED

DPI, GAP, CAPTION, ACROSS = 200, 20, 76, 4
WIDTH, HEIGHT = 500, 700


def faces(design: str, theme: str | None = None) -> list[Image.Image]:
    """The front and the back of its first sample card, with their outline as transparency."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in sample_game(design, theme=theme).items():
            (folder / name).write_bytes(content)
        game = cardgen.load(folder)
        card, shape = game.cards[0], game.decks["cards"].format.shape
        sides = [cardgen.render(game, card, dpi=DPI, side=side) for side in ("front", "back")]
    for side in sides:
        side.putalpha(outline(shape, *side.size))
    return sides


def outline(shape: str, width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width, height))
    draw = ImageDraw.Draw(mask)
    if shape == "hex":
        corners = [(2, 0), (4, 1), (4, 3), (2, 4), (0, 3), (0, 1)]
        draw.polygon([(x * width / 4, y * height / 4) for x, y in corners], 255)
    else:
        radius = width // 2 if shape == "round" else 24
        draw.rounded_rectangle((0, 0, width - 1, height - 1), radius, 255)
    return mask


def draw_sheet(pairs: dict[str, list[Image.Image]], file: str) -> None:
    cell = (2 * WIDTH + 3 * GAP, HEIGHT + CAPTION + GAP)
    size = (ACROSS * cell[0] + GAP, math.ceil(len(pairs) / ACROSS) * cell[1] + GAP)
    sheet = Image.new("RGB", size, "#d5d9e0")
    font = ImageFont.truetype(BUNDLED / "fonts/source-sans-3/SourceSans3_700Bold.ttf", 44)
    for index, (name, pair) in enumerate(pairs.items()):
        left, top = index % ACROSS * cell[0] + 2 * GAP, index // ACROSS * cell[1] + CAPTION
        ImageDraw.Draw(sheet).text((left, top - 62), name, "#22252b", font)
        for side in pair:
            side.thumbnail((WIDTH, HEIGHT))
            sheet.paste(side, (left, top), side)
            left += side.width + GAP
    sheet.reduce(2).save(Path(__file__).parent / "images" / file, quality=84, optimize=True)


def main() -> None:
    draw_sheet({design.name: faces(design.name) for design in list_designs()}, "designs.jpg")
    pairs = {theme.name: faces("deck-builder", theme.name) for theme in list_themes()}
    draw_sheet(pairs, "themes.jpg")


if __name__ == "__main__":
    main()
