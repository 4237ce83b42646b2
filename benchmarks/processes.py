"""What one whole command costs, with every process that it starts."""

import os
import subprocess
import time
from collections.abc import Mapping, Sequence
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
