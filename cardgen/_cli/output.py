"""What the commands write with: lines, JSON, tables and a progress bar."""

import json
import re
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from cardgen._core.progress import Progress, unwatched
from cardgen._core.wording import readable

_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_PATIENCE_SECONDS = 0.4
_SECONDS_A_REDRAW = 0.1


def plain(text: str) -> str:
    """A game's text must not be able to steer the terminal."""
    return _CONTROL.sub(" ", readable(text))


def say(text: str | list[str]) -> None:
    for line in [text] if isinstance(text, str) else text:
        click.echo(plain(line))


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def print_table(title: str, headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Cells are text and never markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[Text(plain(str(cell))) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for index, header in enumerate(headers):
        numeric = all(
            row[index].plain[:1] in "0123456789-" and " " not in row[index].plain for row in cells
        )
        table.add_column(
            Text(plain(header)), justify="right" if numeric and index else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*row)
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(Text(plain(title), style="bold"), table, "", sep="\n")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """It appears only on a terminal, and only once work has gone on for a moment."""
    if not sys.stderr.isatty():
        yield unwatched
        return
    due = time.monotonic() + _PATIENCE_SECONDS
    bar: Any = None

    def update(task: str, done: int, total: int) -> None:
        nonlocal bar, due
        if (now := time.monotonic()) > due or (bar and done == total):
            bar, due = bar or _started_bar(), now + _SECONDS_A_REDRAW
            bar.update(bar.task_ids[0], description=task, completed=done, total=total, refresh=True)

    try:
        yield update
    finally:
        if bar is not None:
            bar.stop()


def _started_bar() -> Any:
    from rich import console, progress

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    # With no thread of its own to redraw it, the process can still fork.
    bar = progress.Progress(
        *columns, console=console.Console(stderr=True), transient=True, auto_refresh=False
    )
    bar.add_task("")
    bar.start()
    return bar
