"""cardgen and Typst in turn, as whole processes: medians, and cardgen's ratio to Typst.

    python benchmarks/against_typst.py [--runs 5] [WORD ...]

Given words, only the jobs whose names hold them all are run.
"""

import argparse
import compileall
import itertools
import shutil
import statistics
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from processes import Cost, measure
from workloads import edit_one_card, generate

import cardgen

_OPTIONS = {"pdf": ("--paper", "a4", "--bleed", "0"), "png": ("--bleed", "3.175"), "validate": ()}
_EDITS = itertools.count()


class Job(NamedTuple):
    name: str
    command: str
    cards: int
    varied: bool = False
    after_edit: bool = False
    with_typst: bool = True


JOBS = (
    Job("PDF, 200 cards", "pdf", 200),
    Job("PDF, 2,000 cards", "pdf", 2000),
    Job("PDF, 20,000 cards", "pdf", 20_000, with_typst=False),
    Job("validate, 2,000 cards", "validate", 2000),
    Job("200 PNGs", "png", 200),
    Job("200 PNGs, one card edited", "png", 200, after_edit=True),
    Job("2,000 PNGs", "png", 2000, with_typst=False),
    Job("varied PDF, 2,000 cards", "pdf", 2000, varied=True),
    Job("varied 200 PNGs", "png", 200, varied=True),
)


@cache
def deck_for(scratch: Path, cards: int, varied: bool) -> Path:
    return generate(scratch / f"deck-{cards}-{varied}", cards, varied)


def run_once(job: Job, tool: str, scratch: Path, watch_memory: bool) -> tuple[Cost, float]:
    """The cost, and the megabytes written."""
    deck, folder = deck_for(scratch, job.cards, job.varied), scratch / tool
    out = folder / ("cards" if job.command == "png" else "cards.pdf")
    if tool == "cardgen" and job.after_edit and out.exists():
        edit_one_card(deck, next(_EDITS))
    else:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    command: list[str | Path] = [
        sys.executable,
        Path(__file__).with_name("typst_deck.py"),
        deck,
        out,
    ]
    if tool == "cardgen":
        command = [sys.executable, "-m", "cardgen", job.command, deck, *_OPTIONS[job.command]]
        command += [] if job.command == "validate" else ["-o", out]
    cost = measure(command, {"CARDGEN_CACHE_DIR": str(folder / "cache")}, watch_memory)
    files = list(out.iterdir()) if out.is_dir() else [out] * out.exists()
    return cost, sum(path.stat().st_size for path in files) / 1e6


def figures(job: Job, scratch: Path, runs: int) -> dict[str, list[float]]:
    """For each tool: wall time, CPU time, peak memory and size."""
    tools = ("cardgen", "typst")[: 1 + job.with_typst]
    shutil.rmtree(scratch / "cardgen", ignore_errors=True)
    if job.after_edit:
        run_once(job, "cardgen", scratch, False)
    # The run that watches memory also warms the system's file cache for the timed ones.
    watched = {tool: run_once(job, tool, scratch, True) for tool in tools}
    timed = [{tool: run_once(job, tool, scratch, False)[0] for tool in tools} for _ in range(runs)]
    return {
        tool: [
            statistics.median(run[tool].wall for run in timed),
            statistics.median(run[tool].cpu for run in timed),
            cost.megabytes,
            size,
        ]
        for tool, (cost, size) in watched.items()
    }


def _rounded(figure: float) -> str:
    return f"{figure:.3g}" if figure < 100 else f"{figure:,.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)  # As pip does on installing.
    print("| Job | Wall, s | CPU, s | Memory, MB | Output, MB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for job in (job for job in JOBS if all(word in job.name for word in arguments.words)):
            found = figures(job, Path(scratch), arguments.runs)
            cells = [_rounded(own) if own else "" for own in found["cardgen"]]
            for index, theirs in enumerate(found.get("typst", ())):
                if cells[index]:
                    ratio = found["cardgen"][index] / theirs
                    cells[index] += (
                        f" / {_rounded(theirs)} = **{ratio:.{3 if ratio < 0.1 else 2}f}**"
                    )
            print(f"| {job.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
