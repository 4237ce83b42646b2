"""Seeded decks that both cardgen and Typst can build. They need the DejaVu fonts.

The plain deck shares 20 pictures and 40 words among its cards. The varied one has its own picture
on every card, 20,000 words, text that must shrink, and rows and columns.
"""

import csv
import random
import shutil
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

DECK = Path(__file__).with_name("deck")
DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
COLORS = ["#a93226", "#1f618d", "#1e8449", "#7d3c98", "#af601a"]
FIRST = ["Ash", "Iron", "Moon", "Storm", "Wild", "Grim", "Dawn", "Frost"]
SECOND = ["Drake", "Mage", "Wolf", "Titan", "Rogue", "Oath", "Gate", "Seer"]
KEYWORDS = ["Flying", "Haste", "Shield", "Poison", "Stealth", "Charge"]
_PHRASES = (
    "when this card enters play draw a then discard one each enemy unit takes two "
    "damage you may pay to gain life until end of turn if your hand is "
    "empty return it from the deck target ally gets attack and opponent loses"
)
WORDS = _PHRASES.split()


def noise(rng: random.Random, width: int, height: int) -> Image.Image:
    image = Image.frombytes("RGB", (width, height), rng.randbytes(width * height * 3))
    return image.resize((900, 600), Image.Resampling.BICUBIC)


def art(rng: random.Random) -> Image.Image:
    """Octaves of noise: broad shapes and fine grain, so it compresses like a photo."""
    image = noise(rng, 4, 3)
    for width, weight in [(12, 0.3), (45, 0.18), (150, 0.12), (450, 0.08), (900, 0.05)]:
        image = ImageChops.blend(image, noise(rng, width, width * 2 // 3), weight)
    return image.point(lambda v: max(0, min(255, (v - 128) * 2 + 128)))


def rules(rng: random.Random, vocabulary: list[str]) -> str:
    words = rng.choices(vocabulary, k=rng.randint(25, 40) - 1)
    words.insert(rng.randrange(1, len(words)), f"**{rng.choice(KEYWORDS)}**")
    words.insert(rng.randrange(1, len(words)), "{gem}")
    return " ".join([words[0].capitalize(), *words[1:]]) + "."


def made_up_word(rng: random.Random) -> str:
    syllables = (
        rng.choice("bcdfghklmnprstvwz") + rng.choice("aeiouy") for _ in range(rng.randint(1, 4))
    )
    return "".join(syllables)


def generate(out: Path, count: int, varied: bool = False) -> Path:
    rng = random.Random(1)
    _write_assets(out, rng, count if varied else 20, varied)
    vocabulary = [made_up_word(rng) for _ in range(20_000)] if varied else WORDS
    with (out / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "title", "cost", "color", "art", "rules", "footer"])
        for i in range(1, count + 1):
            title = f"{rng.choice(FIRST)} {rng.choice(SECOND)} {i}"
            title += f" of {made_up_word(rng).title()}" if varied else ""
            cost, color, picture = (
                rng.randint(0, 9),
                rng.choice(COLORS),
                i % (count if varied else 20),
            )
            footer = f"Core set, card {i} - Playtest edition"
            writer.writerow(
                [
                    f"c{i:04}",
                    title,
                    cost,
                    color,
                    f"art/{picture:02}.jpg",
                    rules(rng, vocabulary),
                    footer,
                ]
            )
    return out


def _write_assets(out: Path, rng: random.Random, pictures: int, varied: bool) -> None:
    for folder in ("art", "fonts"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    for style in ("", "-Bold", "-Oblique"):
        shutil.copyfile(DEJAVU / f"DejaVuSans{style}.ttf", out / f"fonts/DejaVuSans{style}.ttf")
    shutil.copyfile(DECK / "game.yaml", out / "game.yaml")
    shutil.copyfile(DECK / ("varied.xml.j2" if varied else "card.xml.j2"), out / "card.xml.j2")
    shutil.copyfile(DECK / ("varied.typ" if varied else "deck.typ"), out / "deck.typ")
    originals = [art(rng) for _ in range(20)]
    for i in range(pictures):
        ImageChops.offset(originals[i % 20], i // 20 * 7, 0).save(
            out / f"art/{i:02}.jpg", quality=88
        )
    icon = Image.new("RGBA", (512, 512), (0, 150, 199, 0))
    ImageDraw.Draw(icon).regular_polygon((256, 256, 250), 4, rotation=45, fill="#0096c7")
    icon.resize((128, 128), Image.Resampling.LANCZOS).save(out / "icon.png")


def edit_one_card(deck: Path, number: int) -> None:
    """Gives the hundredth card a footer that it has never had."""
    lines = (deck / "cards.csv").read_bytes().split(b"\n")
    lines[100] = lines[100].rpartition(b" - ")[0] + f' - Edit {number}"\r'.encode()
    (deck / "cards.csv").write_bytes(b"\n".join(lines))
