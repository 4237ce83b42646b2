"""Findings as a person reads them: what, where, the line itself, and the fix."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from cardgen._app.validating import source_lines
from cardgen._cli.output import plain
from cardgen._core.causes import Cause, by_cause, own_message
from cardgen._core.findings import SEVERITIES, Finding
from cardgen._core.source import Location
from cardgen._core.wording import counted, in_words

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 110
_FEW = 2
_TOO_LONG_TO_REPEAT = ("no-room",)


def show_findings(findings: Sequence[Finding], notes: bool = False, each: bool = False) -> None:
    """One for each cause, unless `each` is set. Without `notes`, those are only counted."""
    causes = [Cause([finding]) for finding in findings] if each else by_cause(findings)
    unseen = [] if notes else [cause for cause in causes if cause.findings[0].severity == "note"]
    if unseen:
        text = f"{counted(len(unseen), 'note')} not shown. `cardgen validate` shows notes too."
        click.secho(text + "\n" * (len(unseen) < len(causes)), dim=True, err=True)
    sources: dict[Path, list[str]] = {}
    # Errors come last, next to the prompt.
    for cause in sorted(causes, key=lambda each: -SEVERITIES.index(each.findings[0].severity)):
        if notes or cause.findings[0].severity != "note":
            click.echo("\n".join(_lines(cause, sources)) + "\n", err=True)


def counts_in_words(findings: Sequence[Finding]) -> str:
    counts = Counter(cause.findings[0].severity for cause in by_cause(findings))
    return (
        ", ".join(counted(counts[kind], kind) for kind in SEVERITIES if counts[kind])
        or "no problems"
    )


def _lines(cause: Cause, sources: dict[Path, list[str]]) -> Iterator[str]:
    first, *others = cause.findings
    color, cards = _COLORS[first.severity], cause.cards
    label = click.style(f"{first.severity}[{first.code}]", fg=color, bold=True)
    count = f" (on this card and {counted(len(cards) - 1, 'other')})" * (len(cards) > 1)
    yield f"{label}: {plain(own_message(first) + count if others else first.message)}"
    place = [str(first.location or "")]
    place += [f"card '{_name(cause, first.card)}' in {first.deck}"] if first.card else []
    if any(place):
        yield "  at " + plain(", ".join(filter(None, place)))
    if first.location:
        yield from _quoted(first.location, sources, color)
    yield from (f"  also: {plain(line)}" for line in _others(cause))
    if first.hint:
        yield f"  {click.style('fix:', bold=True)} {plain(first.hint)}"


def _name(cause: Cause, card: str) -> str:
    """An id that was made up from the card's values tells a person nothing."""
    names = (f.names.get(card) for f in cause.findings if re.fullmatch("[0-9a-f]{8}", card))
    return next(filter(None, names), card)


def _others(cause: Cause) -> list[str]:
    """The next few cards, with their own words where those differ."""
    first, *others = cause.findings
    said = {(own_message(first), first.hint): first}
    for finding in others:
        said.setdefault((own_message(finding), finding.hint), finding)
    if len(said) == 1 or first.code in _TOO_LONG_TO_REPEAT:
        names = [f"'{_name(cause, card)}'" for _, card in cause.cards[1:]]
        names = names or list(dict.fromkeys(str(f.location) for f in others if f.location))
        return [in_words(names, _FEW + 2)] if names else []
    shown, lines = list(said.values())[1 : _FEW + 1], []
    for finding in shown:
        card = f", card '{_name(cause, finding.card)}'" if finding.card else ""
        hint = f". {finding.hint}" if finding.hint and finding.hint != first.hint else ""
        lines.append(f"{finding.location}{card}: {own_message(finding)}{hint}")
    if rest := len(others) - len(shown):
        lines.append(f"{rest:,} more like these, which `cardgen validate --each` shows")
    return lines


def _quoted(location: Location, sources: dict[Path, list[str]], color: str) -> list[str]:
    if location.sheet is not None or not location.line:
        return []
    if location.file not in sources:
        sources[location.file] = source_lines(location.file)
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
