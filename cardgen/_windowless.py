"""`cardgen studio` for a shortcut, where there is no terminal to print to."""

import sys
import traceback

import click

from cardgen.__main__ import main as run
from cardgen._files.settings import settings_file

_LARGEST_LOG = 2**20


def main() -> None:
    """What would be printed goes to a log, which is shown if the studio fails."""
    log = settings_file("studio.log")
    log.parent.mkdir(parents=True, exist_ok=True)
    # A second start shares the log with the studio that is running.
    is_full = log.exists() and log.stat().st_size > _LARGEST_LOG
    log.touch(0o600)  # It will hold the studio's secret address.
    sys.argv[1:1] = ["studio"]
    status: str | int | None = 1
    with log.open("w" if is_full else "a", encoding="utf-8") as file:
        sys.stdout = sys.stderr = file
        try:
            run()
        except SystemExit as ending:
            status = ending.code
        except Exception:
            traceback.print_exc()
    if status:
        click.launch(str(log))
        sys.exit(status)


if __name__ == "__main__":
    main()
