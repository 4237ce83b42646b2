"""The two rivals in a race to show an edit: a running studio, and a running Typst compiler."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from typst_deck import compiler
from workloads import edit_one_card


@contextmanager
def studio_address(deck: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "cardgen", "studio", str(deck), "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def typst_seconds(deck: Path, edits: int) -> float:
    """The median time to make the PDF again, after an edit to one card."""
    warm, times = compiler(deck, "pdf"), []
    warm.compile(format="pdf")
    for number in range(edits):
        start = time.perf_counter()
        edit_one_card(deck, number)
        warm.compile(format="pdf")
        times.append(time.perf_counter() - start)
    return statistics.median(times)
