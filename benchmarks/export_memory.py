"""Peak memory of `cardgen export`, summed over all its processes, for cards that each have art.

    python benchmarks/export_memory.py [--cards 500] [TARGET ...]

Every card has a photo-like picture of its own. Exits with 1 if a target
passes the limit. Needs the `bench` extra.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
from PIL import Image, ImageChops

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
    grain = noise(chance, ART_SIZE)
    for number in range(cards):
        picture = ImageChops.blend(noise(chance, (12, 8)), grain, 0.15)
        picture.save(folder / f"{number}.jpg", quality=88)
        rows.append(f"Card {number},{number}.jpg,{' '.join(chance.choices(WORDS, k=35))}")
    files = {"game.yaml": GAME, "front.xml.j2": FRONT, "back.xml.j2": BACK}
    for name, text in (files | {"cards.csv": "\n".join(rows)}).items():
        (folder / name).write_text(text, encoding="utf-8")


def noise(chance: random.Random, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("RGB", size, chance.randbytes(size[0] * size[1] * 3)).resize(ART_SIZE)


def resident_bytes(parent: psutil.Process) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


def peak_megabytes(target: str, game: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("w+") as log:
        command = [sys.executable, "-m", "cardgen", "export", target, str(game)]
        environment = os.environ | {"CARDGEN_CACHE_DIR": str(Path(scratch, "cache"))}
        run = psutil.Popen(
            command, cwd=scratch, env=environment, stdout=log, stderr=subprocess.STDOUT
        )
        peak = 0
        while run.poll() is None:
            peak = max(peak, resident_bytes(run))
            time.sleep(0.02)
        if run.returncode:
            log.seek(0)
            sys.exit(f"The {target} export failed:\n{log.read()}")
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description="Peak memory of cardgen export.")
    parser.add_argument("targets", nargs="*", default=list(TARGETS))
    parser.add_argument("--cards", type=int, default=500)
    options, peaks = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as game:
        write_game(Path(game), options.cards)
        for target in options.targets:
            start = time.perf_counter()
            peaks.append(peak_megabytes(target, Path(game)))
            seconds = time.perf_counter() - start
            print(f"{target:12} {peaks[-1]:5.0f} MB {seconds:6.1f} s", flush=True)
    if max(peaks) >= LIMIT_MB:
        sys.exit(f"That is over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()
