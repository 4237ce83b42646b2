"""The lines that findings point at."""

from pathlib import Path

from cardgen._core.findings import Problem
from cardgen._files.textfile import read_text


def source_lines(file: Path) -> list[str]:
    """There are none if it cannot be read."""
    try:
        return read_text(file).split("\n")
    except Problem:
        return []
