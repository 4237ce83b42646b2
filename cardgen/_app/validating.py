"""Whether a game is fit to print, and why not."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen._core.findings import Finding, Problem, has_errors
from cardgen._core.options import Request, switch
from cardgen._core.progress import Progress
from cardgen._files.textfile import read_text
from cardgen._model.game import Game

if TYPE_CHECKING:
    from cardgen._validation.rules.runner import Verdict


class ValidateRequest(Request):
    strict: bool = switch("Fail on warnings too.")


class Validation(NamedTuple):
    findings: list[Finding]
    verdicts: list[Verdict]
    passed: bool
    printed_counts: dict[str, int]


def validate_game(game: Game, request: ValidateRequest, progress: Progress) -> Validation:
    from cardgen._app.games import full_report

    report = full_report(game, progress)
    is_warned = any(finding.severity == "warning" for finding in report.findings)
    failed = has_errors(report.findings) or (request.strict and is_warned)
    return Validation(report.findings, report.verdicts, not failed, report.laid_out.printed_counts)


def source_lines(file: Path) -> list[str]:
    """The lines that findings point at. There are none if the file cannot be read."""
    try:
        return read_text(file).split("\n")
    except Problem:
        return []
