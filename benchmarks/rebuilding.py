"""What `build` costs from cold, and what it and `pdf` cost when little or nothing has changed.

    python benchmarks/rebuilding.py [--runs 3] [--release FOLDER] [WORD ...]

FOLDER is a checkout of an older release, whose cold build of its own three games is timed in turn
with ours. Given words, only those groups are run: games, mean, pdf, memory.
"""

import argparse
import compileall
import shutil
import sys
import tempfile
from functools import partial
from itertools import count
from pathlib import Path

from processes import Cost, Step, measure, medians, run, show
from workloads import edit_one_card, generate

_ROOT = Path(__file__).resolve().parent.parent
_GAMES = ("sharewood", "shopgifting-kinder", "shopgifting-mean")
_EDITS = count()


def three_games(scratch: Path, runs: int, release: Path | None) -> None:
    def build(checkout: Path, cold: bool) -> Cost:
        games = [checkout / "card_data" / name for name in _GAMES]
        return run(checkout, scratch / "games", "build", *games, cold=cold)

    steps = {"release": partial(build, release, True)} if release else {}
    steps |= {"cold": partial(build, _ROOT, True), "again": partial(build, _ROOT, False)}
    found = medians(steps, runs)
    show("`build` of the three games, cold", found["cold"], "the release", found.get("release"))
    show("The same with nothing changed", found["again"], "cold", found["cold"])


def mean_game(scratch: Path, runs: int) -> None:
    game = shutil.copytree(_ROOT / "card_data" / _GAMES[2], scratch / _GAMES[2])
    original = (game / "items.yaml").read_text(encoding="utf-8")

    def build(cold: bool) -> Cost:
        edited = original.replace("Three birthdays", f"{next(_EDITS) + 4} birthdays", 1)
        assert edited != original
        (game / "items.yaml").write_text(edited, encoding="utf-8")
        return run(_ROOT, scratch / "mean", "build", game, cold=cold)

    found = medians({"cold": partial(build, True), "edited": partial(build, False)}, runs)
    show("`build` of the mean game, one card edited", found["edited"], "cold", found["cold"])


def plain_pdf(scratch: Path, runs: int) -> None:
    deck = generate(scratch / "deck", 2000)

    def pdf(cold: bool, *options: str) -> Cost:
        edit_one_card(deck, next(_EDITS))
        arguments = ("pdf", str(deck), "--paper", "a4", "--bleed", "0", *options)
        return run(_ROOT, scratch / "pdf", *arguments, cold=cold)

    typst = (sys.executable, _ROOT / "benchmarks" / "typst_deck.py", deck, scratch / "typst.pdf")
    steps: dict[str, Step] = {
        "typst": partial(measure, typst, {}),
        "uncached": partial(pdf, True, "--no-cache"),
        "cold": partial(pdf, True),
        "edited": partial(pdf, False),
    }
    found = medians(steps, runs)
    show("PDF of 2,000 cards, filling the cache", found["cold"], "`--no-cache`", found["uncached"])
    show("PDF of 2,000 cards, one card edited", found["edited"], "Typst", found["typst"])


def memory(scratch: Path) -> None:
    deck = generate(scratch / "small-deck", 200)
    cost = run(_ROOT, scratch / "memory", "build", deck, cold=True, watch=True)
    print(f"\n`build` of 200 cards peaks at {cost.megabytes:.0f} MB, in all its processes.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--release", type=lambda name: Path(name).resolve())
    parser.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    for checkout in filter(None, (_ROOT, arguments.release)):
        compileall.compile_dir(checkout / "cardgen", quiet=1)  # As pip does on installing.
    print("| Job | Wall, s | CPU, s | Ratio of wall times |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        scratch, runs = Path(name), arguments.runs
        groups = {
            "games": partial(three_games, scratch, runs, arguments.release),
            "mean": partial(mean_game, scratch, runs),
            "pdf": partial(plain_pdf, scratch, runs),
            "memory": partial(memory, scratch),
        }
        for group, job in groups.items():
            if group in (arguments.words or groups):
                job()


if __name__ == "__main__":
    main()
