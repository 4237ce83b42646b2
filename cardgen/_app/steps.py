"""The steps that the writing functions share."""

from dataclasses import replace

from cardgen._app.requests import CardChoice
from cardgen._core.findings import Findings, GameError, OptionError
from cardgen._data.selection import select_cards
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._files.names import slug
from cardgen._model.game import Game
from cardgen._sheets.options import Inks, PrintOptions
from cardgen._validation.pipeline import Inspection


def chosen_faces(
    report: Inspection, cards: CardChoice, force: bool
) -> tuple[LaidOutGame, list[CardFaces]]:
    laid_out, game = report.printable(force), report.laid_out.game
    if not laid_out.faces:
        findings = Findings(report.findings)
        hint = "Add a card, or check the decks' copies and where."
        findings.add(
            "empty-deck", "there are no cards to print", game.location, hint, severity="error"
        )
        raise GameError(findings)
    chosen = set(select_cards(game, *cards.within(game)))
    if not chosen:
        raise OptionError("No card matches that choice, so nothing was written.")
    return laid_out, [each for each in laid_out.faces if each.card in chosen]


def with_inks(report: Inspection, inks: Inks) -> Inspection:
    if not inks.names:
        return report
    from cardgen._sheets.inks import reinked

    return replace(report, laid_out=reinked(report.laid_out, inks.low_ink, inks.greyscale))


def sheets_name(game: Game, options: PrintOptions, *part: str) -> str:
    sides = [options.sides] if options.sides and options.sides != "duplex" else []
    return file_name(game, options.paper, *part, *sides, *options.inks.names)


def file_name(game: Game, *details: str) -> str:
    return "-".join(slug(part, "game") for part in (game.name, *details)) + ".pdf"
