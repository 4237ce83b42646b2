"""Draws docs/images/gallery.jpg: python -m docs.make_gallery"""

import math
import random
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

import cardgen
from docs.captioned import DPI, captioned
from docs.saving import save

SAMPLES = {
    "default": """name,cost,type,art,text,Attack,Health
Grey Wolf,2,Creature,wolf-head,Gets **+1 Attack** for each other Wolf in play.,2,3
Fireball,3,Spell,fireball,"Deal 3 damage to any Creature, and 1 to its neighbours.",,""",
    "trading-card": """name,cost,type,art,text,flavor,Attack,Health
Tide Caller,4,Merfolk Wizard,mermaid,"When she arrives, take a card back in hand.",,2,4
Old Dragon,7,Dragon,spiked-dragon-head,Take **all** of one player's gold.,He counts it.,8,8""",
    "resource": """name,value,type,art,color,text
Timber,1,Raw good,wood-pile,#3d7d44,Builds roads and boats.
Wheat,2,Food,wheat,#b9690f,Feeds two workers.""",
    "event": """name,type,art,color,text
Great Storm,Weather,lightning-storm,#3b4f9b,Every ship at sea **loses one cargo**.
Eruption,Disaster,volcano,#b8321f,Everyone **discards a building** next to the mountain.""",
    "playing-card": """rank,suit,name,art,text
7,Hearts,,,
K,Spades,The Tyrant,chess-king,Wins any trick that he leads.""",
    "party": """type,text
Question,The museum closed early because of ________.
Answer,Three raccoons in a very convincing coat.""",
    "full-image": """name,cost,type,art,text
The Far Peaks,3,Place,dusk.png,Rest here to draw two cards.
Lighthouse,5,Landmark,lighthouse,Your ships ignore storms.""",
}


def paint_landscape(path: Path) -> None:
    image = Image.new("RGB", (700, 950))
    draw, chance = ImageDraw.Draw(image), random.Random(3)
    for y in range(950):
        draw.line((0, y, 700, y), (min(255, 50 + y // 2), min(200, 45 + y // 3), 125))
    draw.ellipse((170, 220, 400, 450), "#ffe9b8")
    for ridge, color in enumerate(("#b0648c", "#7d4a80", "#4d3468", "#2a2147")):
        phase, level = chance.uniform(0, 6), 400 + 75 * ridge
        crest = [
            (x, level + 55 * math.sin(x / 75 + phase) + chance.uniform(-16, 16))
            for x in range(0, 701, 35)
        ]
        draw.polygon([*crest, (700, 950), (0, 950)], color)
    image.save(path)


def faces(layout: str, folder: Path) -> list[Image.Image]:
    file = "default.xml.j2" if layout == "default" else f"gallery/{layout}.xml.j2"
    (folder / "cards.csv").write_text(SAMPLES[layout], encoding="utf-8")
    deck = f"{{cards: cards.csv, layout: {file}}}"
    (folder / "game.yaml").write_text(f"format: 1\ndecks: {{cards: {deck}}}", encoding="utf-8")
    game = cardgen.load(folder)
    return [cardgen.render(game, card, dpi=DPI) for card in game.cards]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        paint_landscape(Path(scratch, "dusk.png"))
        pairs = {layout: (faces(layout, Path(scratch)), "rectangle") for layout in SAMPLES}
    save(captioned(pairs), "gallery")
