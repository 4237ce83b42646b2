"""Findings as a person reads them: what, where, the line itself, and the fix."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from cardgen._core.findings import SEVERITIES, Finding, Problem
from cardgen._core.source import Location
from cardgen._core.textfile import read_text
from cardgen._core.wording import counted

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 110
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """A game's text must not be able to steer the terminal."""
    return _CONTROL.sub(" ", text)


def show_findings(findings: Sequence[Finding]) -> None:
    sources: dict[Path, list[str]] = {}
    # Errors come last, next to the prompt.
    for finding in sorted(findings, key=lambda each: -SEVERITIES.index(each.severity)):
        color = _COLORS[finding.severity]
        label = click.style(f"{finding.severity}[{finding.code}]", fg=color, bold=True)
        lines = [f"{label}: {plain(finding.message)}"]
        place = [str(finding.location or "")]
        place += [f"card '{finding.card}' in {finding.deck}"] if finding.card else []
        lines += ["  at " + plain(", ".join(filter(None, place)))] if any(place) else []
        if finding.location:
            lines += _quoted(finding.location, sources, color)
        if finding.hint:
            lines.append(f"  {click.style('fix:', bold=True)} {plain(finding.hint)}")
        click.echo("\n".join(lines) + "\n", err=True)


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return (
        ", ".join(counted(counts[kind], kind) for kind in SEVERITIES if counts[kind])
        or "no problems"
    )


def _quoted(location: Location, sources: dict[Path, list[str]], color: str) -> list[str]:
    if location.sheet is not None or not location.line:
        return []
    if location.file not in sources:
        try:
            sources[location.file] = read_text(location.file).split("\n")
        except Problem:
            sources[location.file] = []
    if location.line > len(sources[location.file]):
        return []
    line, start = (
        plain(sources[location.file][location.line - 1]).rstrip(),
        (location.column or 1) - 1,
    )
    end = (location.end_column or 0) - 1 if location.end_line == location.line else len(line)
    skip = max(0, start - _WIDTH // 2) if len(line) > _WIDTH else 0
    shown = line[skip : skip + _WIDTH] + "…" * (len(line) > skip + _WIDTH)
    quote = [click.style(f"{location.line:>6} | ", dim=True) + shown]
    if location.column:
        carets = "^" * max(1, min(end - skip, _WIDTH) - (start - skip))
        quote.append(
            click.style("       | ", dim=True)
            + " " * (start - skip)
            + click.style(carets, fg=color)
        )
    return quote
