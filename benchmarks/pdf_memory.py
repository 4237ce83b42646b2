"""Peak memory, summed over all its processes, of writing a PDF of 1 GB of photographs.

    python benchmarks/pdf_memory.py [--cards 200] [JOB ...]

Exits with 1 if a job passes the limit. Needs the `bench` extra, and 5 GB in the temporary folder.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

from PIL import Image
from processes import measure

LIMIT_MB = 400
ART_SIZE = (1500, 2100)  # A poker card at 600 dpi.
JOBS = {
    "pdf": "pdf",
    "jpeg": "pdf --jpeg 85",
    "raster": "pdf --raster --dpi 600",
    "zip": "build --paper a4 --zip",
    "drivethru": "export drivethru",
}


def write_game(folder: Path, cards: int) -> None:
    """Each card is a picture of its own: soft colours under grain, as a lossless file."""
    chance = random.Random(1)

    def noise(width: int, height: int) -> Image.Image:
        pixels = Image.frombytes("RGB", (width, height), chance.randbytes(width * height * 3))
        return pixels.resize(ART_SIZE)

    grain = noise(*ART_SIZE)
    folder.mkdir()
    for number in range(cards):
        Image.blend(noise(8, 12), grain, 0.06).save(folder / f"{number}.png", compress_level=0)


def run(job: str, game: Path) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        words, output = JOBS[job].split(), Path(scratch, "out")
        target = output / "cards.pdf" if words[0] == "pdf" else output
        command: list[str | Path] = [sys.executable, "-m", "cardgen", *words, game, "-o", target]
        cost = measure(command, {"CARDGEN_CACHE_DIR": f"{scratch}/cache"}, watch_memory=True)
        size = max(path.stat().st_size for path in output.rglob("*.pdf")) / 1e6
    print(f"{JOBS[job]:24} PDF {size:5.0f} MB, peak {cost.megabytes:4.0f} MB, {cost.wall:4.0f} s")
    return cost.megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description="Peak memory of writing a large PDF.")
    parser.add_argument("jobs", nargs="*", default=["pdf"], help=f"Of: {', '.join(JOBS)}.")
    parser.add_argument("--cards", type=int, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        write_game(game := Path(folder, "photographs"), options.cards)
        peaks = [run(job, game) for job in options.jobs]
    if max(peaks) >= LIMIT_MB:
        sys.exit(f"That is over the limit of {LIMIT_MB} MB.")


if __name__ == "__main__":
    main()
