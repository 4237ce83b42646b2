"""Fetching a game's Google Sheets, or one that a link names."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen._app.requests import output_option
from cardgen._core.findings import Findings, GameError, has_errors
from cardgen._core.options import Request


class PullRequest(Request):
    output: Path | None = output_option(
        "For a LINK, the file to write: .csv or .tsv for its tab, .xlsx or .ods for all."
    )


class PulledSheet(NamedTuple):
    path: Path
    changed: bool


def pull_each(source: str | None, request: PullRequest) -> Iterator[PulledSheet]:
    """Each sheet as it arrives. Those that fail raise one GameError, after the others."""
    from cardgen._project.pulled_sheets import pull_sheet, sheets_to_pull

    findings = Findings()
    for target, (link, location) in sheets_to_pull(source, request.output, findings).items():
        with findings.catching(location):
            yield PulledSheet(target, pull_sheet(link, target))
    if has_errors(findings):
        raise GameError(findings)
