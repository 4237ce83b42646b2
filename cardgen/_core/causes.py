"""Findings that have one cause, such as sixty cards whose pictures are not drawn yet."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen._core.findings import Finding
from cardgen._core.lazy_pattern import lazy_pattern

_ON_OTHERS = lazy_pattern(r" \(on this card and [\d,]+ others?\)$")
_PARTICULARS = lazy_pattern(
    r"\(for the card .*|(?<!\w)'.*?'(?!\w)|\{[^{}]*\}|#[0-9a-f]{6}|\S+:[A-Z]*\d+|\d[\d.,]*"
)
_BY_CODE_ALONE = (
    *("similar-card", "duplicate-card", "not-unique", "no-room", "overflow"),
    *("missing-glyph", "similar-value"),
)
"""Their messages vary with the card in more than quoted words and figures."""


class Cause(NamedTuple):
    findings: list[Finding]

    @property
    def cards(self) -> list[tuple[str | None, str]]:
        """The deck and id of each card that has it."""
        pairs = (pair for f in self.findings for pair in ((f.deck, f.card), *f.shared_with))
        return list(dict.fromkeys((deck, card) for deck, card in pairs if card))


def by_cause(findings: Iterable[Finding]) -> list[Cause]:
    causes: dict[object, list[Finding]] = {}
    for finding in findings:
        causes.setdefault(cause_of(finding), []).append(finding)
    return list(map(Cause, causes.values()))


def own_message(finding: Finding) -> str:
    """Without the count of other cards, which a cause gives for all its findings."""
    return without_others(finding.message)


def without_others(message: str) -> str:
    return _ON_OTHERS.sub("", message)


def cause_of(finding: Finding) -> object:
    kind = finding.severity, finding.code, finding.rule, finding.element
    pattern = _PARTICULARS.sub("", own_message(finding))
    if not finding.card:
        # A slip in the settings stands alone, unless the same words mend the others too.
        return *kind, pattern, finding.hint, finding.location and finding.location.file
    if finding.code == "rule-failed":
        return *kind, finding.message.partition(":")[0]
    return *kind, finding.code in _BY_CODE_ALONE or pattern
