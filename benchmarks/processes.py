"""What one whole command costs, with every process that it starts."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def measure(
    command: Sequence[str | Path], environment: Mapping[str, str], watch_memory: bool = False
) -> Cost:
    """Watching memory takes processor time, so a run that does is no good for timing."""
    before, start, peak = os.times(), time.perf_counter(), 0
    with subprocess.Popen(
        command, env=os.environ | dict(environment), stdout=subprocess.DEVNULL
    ) as process:
        while watch_memory and process.poll() is None:
            with suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                family = (parent, *parent.children(recursive=True))
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.005)
    wall, after = time.perf_counter() - start, os.times()
    if process.returncode:
        raise SystemExit(f"Failed: {' '.join(map(str, command))}")
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return Cost(wall, cpu, peak / 1e6)


Step = Callable[[], Cost]


def run(
    checkout: Path, folder: Path, *arguments: str | Path, cold: bool = False, watch: bool = False
) -> Cost:
    """The cache and the output are in `folder`, which a cold run empties first."""
    if cold:
        shutil.rmtree(folder, ignore_errors=True)
    out = folder / ("cards.pdf" if arguments[0] == "pdf" else "output")
    environment = {"CARDGEN_CACHE_DIR": str(folder / "cache"), "PYTHONPATH": str(checkout)}
    return measure(
        [sys.executable, "-P", "-m", "cardgen", *arguments, "-o", out], environment, watch
    )


def medians(steps: Mapping[str, Step], runs: int) -> dict[str, Cost]:
    rounds = [[step() for step in steps.values()] for _ in range(runs)]
    return {
        name: Cost(*map(statistics.median, zip(*costs, strict=True)))
        for name, costs in zip(steps, zip(*rounds, strict=True), strict=True)
    }


def show(job: str, cost: Cost, against: str = "", other: Cost | None = None) -> None:
    ratio = f"**{cost.wall / other.wall:.2f}** of {against}, {other.wall:.3g} s" if other else ""
    print(f"| {job} | {cost.wall:.3g} | {cost.cpu:.3g} | {ratio} |", flush=True)
