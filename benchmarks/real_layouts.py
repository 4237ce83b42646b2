"""The PDF of the plain deck's cards in the layouts that users meet, beside Typst's.

    python benchmarks/real_layouts.py [--runs 3] [--keep FOLDER] [CARDS ...]

The default layout is timed against Typst's plain deck. The `standard` design is timed against that
and against its own twin, deck/standard.typ. FOLDER keeps the PDFs, to compare them by eye.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from processes import Step, measure, medians, run, show
from workloads import COLORS, DECK, generate

from cardgen._model.theme import Theme
from cardgen._template.theme_names import theme_names

_ROOT = Path(__file__).resolve().parent.parent
_SHEETS = ("--paper", "a4", "--bleed", "0", "--sides", "fronts")


def with_design(deck: Path, folder: Path) -> Path:
    """What `cardgen new` makes of the deck, with the files that Typst needs for the same cards."""
    new = ["new", str(folder), "--from", str(deck / "cards.csv"), "--design", "standard"]
    subprocess.run([sys.executable, "-m", "cardgen", *new], check=True, capture_output=True)
    with (folder / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("icons: {gem: icon.png}\n")
    shutil.copyfile(deck / "icon.png", folder / "icon.png")
    twin = shutil.copytree(folder, folder.with_name(f"{folder.name}-twin"))
    shutil.copytree(_ROOT / "fonts" / "source-sans-3", twin / "fonts")
    shutil.copyfile(DECK / "standard.typ", twin / "deck.typ")
    types = theme_names(Theme())["types"]
    shades = {color: types[color].shades for color in (*COLORS, "#f5c04a")}
    (twin / "shades.json").write_text(json.dumps(shades), encoding="utf-8")
    return twin


def compare(scratch: Path, cards: int, runs: int) -> None:
    deck, design = generate(scratch / f"plain-{cards}", cards), scratch / f"standard-{cards}"
    twin = with_design(deck, design)

    def typst(folder: Path) -> Step:
        script = _ROOT / "benchmarks" / "typst_deck.py"
        return partial(measure, (sys.executable, script, folder, folder / "typst.pdf"), {})

    def ours(name: str, game: Path) -> Step:
        return partial(
            run, _ROOT, scratch / f"{name}-{cards}-out", "pdf", game, *_SHEETS, cold=True
        )

    steps = {"plain": typst(deck), "default": ours("default", deck / "cards.csv")}
    found = medians(steps | {"twin": typst(twin), "standard": ours("standard", design)}, runs)
    for job, name, against, other in (
        ("Default layout", "default", "Typst's plain deck", "plain"),
        ("`standard` design", "standard", "Typst's plain deck", "plain"),
        ("The same", "standard", "its twin in Typst", "twin"),
    ):
        show(f"{job}, {cards:,} cards", found[name], against, found[other])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("cards", nargs="*", type=int, default=[200, 2000])
    arguments = parser.parse_args()
    print("| Job | Wall, s | CPU, s | Ratio of wall times |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for cards in arguments.cards:
            compare(arguments.keep or Path(scratch), cards, arguments.runs)


if __name__ == "__main__":
    main()
