"""Findings that the designer has seen and accepts."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardgen._core.findings import Finding


@dataclass
class Silences:
    entries: set[tuple[str, str | None, str | None]] = field(default_factory=set)
    """A code or a rule's id, then the deck and the card's id; None stands for all."""

    def covers(self, name: str | None, deck: str | None, card: str | None) -> bool:
        places = ((None, None), (deck, None), (deck, card))
        return any((name, *place) in self.entries for place in places)

    def hide(self, finding: Finding) -> bool:
        names = (finding.code, finding.rule)
        return any(self.covers(name, finding.deck, finding.card) for name in names)

    def heard(self, findings: Iterable[Finding]) -> list[Finding]:
        return [finding for finding in findings if not self.hide(finding)]
