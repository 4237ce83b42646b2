"""The steps that the writing functions share."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen._core.findings import Finding, Findings, GameError, OptionError
from cardgen._data.selection import select_cards
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.names import slug
from cardgen._model.game import Game
from cardgen._validation.pipeline import Inspection


def as_list(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def chosen_faces(
    report: Inspection, decks: Sequence[str], only: str | None, force: bool
) -> tuple[LaidOutGame, list[CardFaces], list[Finding]]:
    laid_out, game = report.printable(force), report.laid_out.game
    if not laid_out.faces:
        findings = Findings(report.findings)
        hint = "Add a card, or check the decks' copies and where."
        findings.add(
            "empty-deck", "there are no cards to print", game.location, hint, severity="error"
        )
        raise GameError(findings)
    chosen = set(select_cards(game, as_list(decks), only))
    if not chosen:
        raise OptionError("No card matches that choice, so nothing was written.")
    return laid_out, [each for each in laid_out.faces if each.card in chosen], report.findings


def with_inks(report: Inspection, low_ink: bool, greyscale: bool) -> Inspection:
    if not (low_ink or greyscale):
        return report
    from cardgen._sheets.inks import reinked

    return replace(report, laid_out=reinked(report.laid_out, low_ink, greyscale))


def ink_names(low_ink: bool, greyscale: bool) -> list[str]:
    return ["low-ink"] * low_ink + ["greyscale"] * greyscale


def file_name(game: Game, *details: str) -> str:
    return "-".join(slug(part, "game") for part in (game.name, *details)) + ".pdf"
