"""Runs every check, so that one run shows every problem."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from cardgen._core.findings import Finding, Findings, GameError, has_errors
from cardgen._core.progress import Progress, unwatched
from cardgen._faces.cache import FaceCache
from cardgen._faces.faces import FacePipeline, LaidOutGame
from cardgen._model.game import Game
from cardgen._paint.notes import REVISED, Notes
from cardgen._sheets.options import PrintOptions
from cardgen._validation.card_text import check_card_text
from cardgen._validation.checks import CHECKS_ACROSS_FACES, DATA_CHECKS
from cardgen._validation.paper import check_empty_slots

if TYPE_CHECKING:
    from cardgen._validation.rules.runner import Verdict

_ECHOES = ("not-a-number", "bad-attribute", "missing-image", "empty-value")


@dataclass(frozen=True)
class Inspection:
    laid_out: LaidOutGame
    findings: list[Finding]
    verdicts: list[Verdict]

    def printable(self, force: bool) -> LaidOutGame:
        if has_errors(self.findings) and not (force and self.laid_out.faces):
            raise GameError(self.findings)
        return self.laid_out


def inspect(
    game: Game,
    bleed: float = 0,
    sheets: PrintOptions | None = None,
    progress: Progress = unwatched,
    cache: FaceCache | None = None,
    notes: Notes = REVISED,
) -> Inspection:
    """`sheets` says how the game is to be printed, if it is."""
    findings = Findings(game.findings)
    verdicts: list[Verdict] = []

    def check_composition(game: Game, findings: Findings) -> None:
        verdicts.extend(_check_composition(game.source or game, findings))

    checks = [check_composition, *DATA_CHECKS]
    laid_out = _laid_out_and_checked(game, bleed, findings, progress, cache, sheets, notes, checks)
    return Inspection(laid_out, _without_echoes(game.silences.heard(findings)), verdicts)


def _laid_out_and_checked(
    game: Game,
    bleed: float,
    findings: Findings,
    progress: Progress,
    cache: FaceCache | None = None,
    sheets: PrintOptions | None = None,
    notes: Notes = (),
    data_checks: Iterable[Callable[[Game, Findings], None]] = (check_card_text,),
) -> LaidOutGame:
    waiting = iter(data_checks)

    def on_the_way(task: str, done: int, total: int) -> None:
        """The data is checked once other cores are at work on the faces."""
        progress(task, done, total)
        for check in waiting if 4 * done >= total else ():
            check(game, findings)

    pipeline = FacePipeline(game, bleed, checked=True, cache=cache, notes=notes)
    laid_out = pipeline.all_cards(on_the_way)
    for check in waiting:  # There are no cards.
        check(game, findings)
    if sheets:
        check_empty_slots(laid_out, sheets, findings)
    findings.extend([*laid_out.findings, *laid_out.preflight])
    for check_across in CHECKS_ACROSS_FACES:
        check_across(laid_out, findings)
    return laid_out


def _check_composition(game: Game, findings: Findings) -> list[Verdict]:
    # Many games have neither rules nor trades, and need not wait for these to load.
    specs = (spec for deck in game.decks.values() for spec in deck.specs.values())
    has_trades = any("trade" in (spec.type, spec.of and spec.of.type) for spec in specs)
    if {"rules", "economy"}.isdisjoint(game.settings) and not has_trades:
        return []
    from cardgen._validation.economy import check_economy
    from cardgen._validation.rules.runner import check_rules
    from cardgen._validation.rules.tables import smaller_tables

    verdicts = check_rules(game, findings, smaller_tables(game) if "rules" in game.settings else {})
    check_economy(game, findings)
    return verdicts


def inspect_every_edition(
    game: Game, check_more: Callable[[LaidOutGame], list[Finding]], progress: Progress = unwatched
) -> Inspection:
    """For `validate`. A game loaded in one translation is checked in that one alone."""

    def fault(finding: Finding) -> object:
        return finding.code, finding.deck, finding.card, finding.element or finding.location

    report = inspect(game, sheets=PrintOptions(), progress=progress, notes=())
    report.findings[:] = Findings([*report.findings, *check_more(report.laid_out)])
    if game.shelved and not game.source:
        report.findings.extend(_on_shelved_cards(game, report.findings))
    known = set(map(fault, report.findings))
    for code in () if game.source or has_errors(game.findings) else game.languages:
        from cardgen._data.translation import in_language

        translated = inspect(in_language(game, code), progress=progress, notes=())
        for finding in Findings([*translated.findings, *check_more(translated.laid_out)]):
            if finding.code == "missing-translation":
                # Translating only the cards is common, so these notes wait for --lang.
                report.findings.extend([] if finding.severity == "note" else [finding])
            elif fault(finding) not in known:
                report.findings.append(replace(finding, message=f"in {code}, {finding.message}"))
    return report


def _on_shelved_cards(game: Game, known: list[Finding]) -> list[Finding]:
    """Expansions that were not asked for are laid out too. Rules count them only with --with."""
    decks = {
        name: deck.with_cards([*deck, *(card for card in game.shelved if card.deck == name)])
        for name, deck in game.decks.items()
    }
    whole, findings = replace(game, decks=decks, shelved=()), Findings()
    _laid_out_and_checked(whole, 0, findings, unwatched)
    shelved = {(card.deck, card.id) for card in game.shelved}
    return game.silences.heard(
        f for f in findings if (f.deck, f.card) in shelved and f not in known
    )


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """A wrong value trips every rule and layout that uses it; its first error says it best."""
    faulty = set()
    kept = []
    for finding in findings:
        where = (finding.deck, finding.card, finding.location)
        if not (where in faulty and finding.code in _ECHOES):
            kept.append(finding)
        if finding.code in ("wrong-type", "missing-value", "missing-image"):
            faulty.add(where)
    return kept
