"""How long the Print screen's server takes to plan the sheets, and to paint one page of them.

python benchmarks/print_preview.py
"""

import os
import tempfile
import time
from pathlib import Path

from workloads import generate

from cardgen._studio.print_desk.desk import desk_of
from cardgen._studio.print_desk.orders import PrintOrder, ReadOrder
from cardgen._studio.print_desk.previewing import preview
from cardgen._studio.studio import Studio

CHOICES: tuple[dict[str, str], ...] = (
    {},
    {"paper": "letter"},
    {"greyscale": "true"},
    {"low_ink": "true"},
    {"bleed": "5"},
)


def measure(folder: Path, count: int) -> None:
    studio = Studio()
    game = studio.open(generate(folder, count))
    game.checked()
    for options in CHOICES:
        began = time.perf_counter()
        shown = preview(game, ReadOrder(game, PrintOrder(game.id, "sheets", options)))
        planned = time.perf_counter()
        assert shown.document, shown.trouble
        desk_of(game).page_png(shown.document, len(shown.pages) // 2, 100)
        plan, page = planned - began, time.perf_counter() - planned
        print(f"{count} cards, {options}: plan {plan:.2f} s, page {page:.2f} s")
    studio.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["CARDGEN_CACHE_DIR"] = os.environ["CARDGEN_CONFIG_DIR"] = f"{scratch}/own"
        for cards in (200, 2000):
            measure(Path(scratch, str(cards)), cards)
