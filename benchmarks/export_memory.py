"""Peak memory of `cardgen export`, summed over all its processes, for cards that each have art.

    python benchmarks/export_memory.py [--cards 500] [TARGET ...]

Exits with 1 if a target passes the limit. Needs the `bench` extra.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from PIL import ImageChops
from processes import Cost, measure
from workloads import noise

from cardgen._export.targets.registry import TARGETS

LIMIT_MB = 500
ART_SIZE = (900, 600)
GAME = "format: 1\ndecks:\n  cards: {cards: cards.csv, layout: front.xml.j2, back: back.xml.j2}\n"
FRONT = """<card fill="#e9dfc8"><column padding="4.5" gap="2">
  <text size="11" weight="bold">{{ card.name }}</text>
  <image src="{{ card.art }}" height="36"/>
  <text size="8">{{ card.text }}</text>
</column></card>"""
BACK = '<card fill="#1f618d"/>'
WORDS = ["draw", "discard", "a", "card", "then", "gain", "two", "coins", "from", "each", "rival"]


def write_game(folder: Path, cards: int) -> None:
    chance, rows = random.Random(1), ["name,art,text"]
    grain = noise(chance, *ART_SIZE)
    for number in range(cards):
        picture = ImageChops.blend(noise(chance, 12, 8), grain, 0.15)
        picture.save(folder / f"{number}.jpg", quality=88)
        rows.append(f"Card {number},{number}.jpg,{' '.join(chance.choices(WORDS, k=35))}")
    files = {"game.yaml": GAME, "front.xml.j2": FRONT, "back.xml.j2": BACK}
    for name, text in (files | {"cards.csv": "\n".join(rows)}).items():
        (folder / name).write_text(text, encoding="utf-8")


def export(target: str, game: Path) -> Cost:
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "cardgen", "export", target, str(game), "-o", scratch]
        return measure(command, {"CARDGEN_CACHE_DIR": f"{scratch}/cache"}, watch_memory=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Peak memory of cardgen export.")
    parser.add_argument("targets", nargs="*", default=list(TARGETS))
    parser.add_argument("--cards", type=int, default=500)
    options, peaks = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as game:
        write_game(Path(game), options.cards)
        for target in options.targets:
            cost = export(target, Path(game))
            peaks.append(cost.megabytes)
            print(f"{target:12} {cost.megabytes:5.0f} MB {cost.wall:6.1f} s", flush=True)
    if max(peaks) >= LIMIT_MB:
        sys.exit(f"That is over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()
