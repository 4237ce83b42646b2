"""Runs every check, so that one run shows every problem."""

from dataclasses import dataclass, replace

from cardgen.core.findings import Finding, Findings, GameError, has_errors
from cardgen.core.model import Game
from cardgen.core.progress import Progress, unwatched
from cardgen.data.translation import in_language
from cardgen.layout.faces import LaidOutGame, lay_out
from cardgen.sheets.options import PrintOptions
from cardgen.validation.card_text import check_card_text
from cardgen.validation.economy import check_economy
from cardgen.validation.paper import check_empty_slots
from cardgen.validation.preflight.runner import preflight
from cardgen.validation.rules.runner import Verdict, check_rules
from cardgen.validation.twins import check_duplicates, check_rare_keys


@dataclass(frozen=True)
class Report:
    laid_out: LaidOutGame
    findings: list[Finding]
    verdicts: list[Verdict]

    def printable(self, force: bool) -> LaidOutGame:
        if has_errors(self.findings) and not (force and self.laid_out.faces):
            raise GameError(self.findings)
        return self.laid_out


def inspect(
    game: Game, bleed: float = 0, sheets: PrintOptions | None = None, progress: Progress = unwatched
) -> Report:
    """`sheets` says how the game is to be printed, if it is."""
    findings = Findings(game.findings)
    written = game.source or game
    verdicts = check_rules(written, findings)
    check_economy(written, findings)
    check_card_text(game, findings)
    for deck in written.decks.values():
        check_duplicates(deck, findings)
        check_rare_keys(deck, findings)
    if sheets:
        check_empty_slots(game, sheets, findings)
    laid_out = lay_out(game, bleed, progress)
    findings.extend(laid_out.findings)
    preflight(laid_out, findings, progress)
    heard = [finding for finding in findings if not game.silences.hide(finding)]
    return Report(laid_out, _without_echoes(heard), verdicts)


def inspect_every_language(game: Game, progress: Progress = unwatched) -> Report:
    """For `validate`. A game loaded in one translation is checked in that one alone."""
    report = inspect(game, sheets=PrintOptions(), progress=progress)
    known = {(f.code, f.deck, f.card, f.element or f.location) for f in report.findings}
    for code in () if game.source or has_errors(game.findings) else game.languages:
        for finding in inspect(in_language(game, code), progress=progress).findings:
            if finding.code == "missing-translation":
                report.findings.append(finding)
            elif (
                finding.code,
                finding.deck,
                finding.card,
                finding.element or finding.location,
            ) not in known:
                report.findings.append(replace(finding, message=f"in {code}, {finding.message}"))
    return report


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
