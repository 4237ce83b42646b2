"""Runs every check, so that one run shows every problem."""

from dataclasses import dataclass

from cardgen.core.findings import Finding, Findings, GameError, has_errors
from cardgen.core.model import Game
from cardgen.core.progress import Progress, unwatched
from cardgen.layout.faces import LaidOutGame, lay_out
from cardgen.validation.rules import check_rules


@dataclass(frozen=True)
class Report:
    laid_out: LaidOutGame
    findings: list[Finding]

    def printable(self, force: bool) -> LaidOutGame:
        if has_errors(self.findings) and not (force and self.laid_out.faces):
            raise GameError(self.findings)
        return self.laid_out


def inspect(game: Game, bleed: float = 0, progress: Progress = unwatched) -> Report:
    findings = Findings(game.findings)
    check_rules(game, findings)
    laid_out = lay_out(game, bleed, progress)
    findings.extend(laid_out.findings)
    return Report(laid_out, _without_echoes(list(findings)))


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """A wrong value trips every rule and layout that uses it; its first error says it best."""
    faulty = set()
    kept = []
    for finding in findings:
        where = (finding.deck, finding.card, finding.location)
        if not (
            where in faulty and finding.code in ("not-a-number", "bad-attribute", "missing-image")
        ):
            kept.append(finding)
        if finding.code in ("wrong-type", "missing-value", "missing-image"):
            faulty.add(where)
    return kept
