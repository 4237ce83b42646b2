"""Sheets and images of a game's cards."""

import os
from dataclasses import replace

from cardgen._app.print_requests import PdfRequest, PngRequest
from cardgen._app.requests import CardChoice
from cardgen._app.results import Outdated, Result
from cardgen._core.findings import Findings, GameError, OptionError
from cardgen._core.progress import Progress, unwatched
from cardgen._core.wording import Worded
from cardgen._data.selection import choice_test
from cardgen._export.own_files import is_our_pdf, refuse_to_replace
from cardgen._export.places import Fence, output_folder, unnamed
from cardgen._export.printouts import write_printout
from cardgen._faces.faces import CardFaces, LaidOutGame, lay_out
from cardgen._faces.stored import stored_faces
from cardgen._files.names import slug
from cardgen._files.staging import staged
from cardgen._model.game import Game
from cardgen._paint.notes import REVISED, Notes
from cardgen._sheets.options import Inks, PrintOptions
from cardgen._sheets.profiles import chosen_printer, print_options
from cardgen._validation.pipeline import Inspection, inspect
from cardgen._workers.cache import Cache
from cardgen._workers.keepsakes import Keepsakes


def print_sheets(
    game: Game, request: PdfRequest, base: Game | None = None, progress: Progress = unwatched
) -> Result:
    store, is_part = Cache.of_user(request.cache), bool(request.part(base))
    options = print_options(request.sheets, store)
    notes: Notes = () if is_part or options.inks.names or options.raster else ("painting",)
    notes += REVISED if request.changed or base else ()
    with stored_faces(Keepsakes(store, game.folders)) as known:
        whole = None if is_part else options
        report = inspect(game, options.widest_bleed or 0, whole, progress, known, notes)
        return _print(report, request, options, base, progress)


def _print(
    report: Inspection,
    request: PdfRequest,
    options: PrintOptions,
    base: Game | None,
    progress: Progress,
) -> Result:
    laid_out, faces, outdated = faces_to_print(report, request, base)
    game = laid_out.game
    target = request.output or output_folder(game) / sheets_name(game, options, *request.part(base))
    result = Result(
        target.parent, report.findings, outdated=outdated, printed_counts=laid_out.printed_counts
    )
    if not faces:
        return result
    if not request.output:
        refuse_to_replace(unnamed(target), is_our_pdf)
    with staged(target.parent) as staging:
        printout = write_printout(laid_out, faces, options, target, staging, progress)
    return replace(result, printouts=[printout])


def faces_to_print(
    report: Inspection, request: PdfRequest, base: Game | None = None
) -> tuple[LaidOutGame, list[CardFaces], list[Outdated]]:
    """With the printed cards that they replace."""
    inked = with_inks(report, request.sheets.inks)
    laid_out, faces = chosen_faces(inked, request.cards, request.force)
    if request.changed or base:
        return laid_out, *only_new(report, faces, base, request.cards)
    return laid_out, faces, []


def draw_images(game: Game, request: PngRequest, progress: Progress = unwatched) -> Result:
    from cardgen._export.card_images import write_card_images
    from cardgen._paint.png_files import expect_pngs

    name = "-".join(["cards", *request.inks.names])
    target = request.output or output_folder(game) / name
    fence = Fence(game, request.output)
    fence.check_folder(target, for_images=True)
    # Workers load during the checks, unless most images may be up to date.
    if not os.path.exists(target):  # noqa: PTH110 (Path.exists raises for an overlong name)
        expect_pngs(len(game.cards))
    store = Cache.of_user(request.cache)
    with stored_faces(Keepsakes(store, game.folders)) as known:
        notes: Notes = () if request.inks.names else ("fingerprint",)
        report = with_inks(inspect(game, request.bleed, None, progress, known, notes), request.inks)
        laid_out, faces = chosen_faces(report, request.cards, request.force)
        with staged(target, fence.check) as staging:
            images = write_card_images(
                laid_out,
                faces,
                target,
                staging,
                dpi=request.dpi,
                bleed=request.bleed,
                backs=request.sides == "both",
                transparent=request.transparent,
                cache=store,
                progress=progress,
            )
    return Result(target, report.findings, images=images, printed_counts=laid_out.printed_counts)


def paper_advice(request: PdfRequest) -> str | None:
    """For someone who got A4 without having chosen it."""
    printer = chosen_printer(request.sheets.printer)
    if request.sheets.paper or printer.paper:
        return None
    name = printer.name or "home"
    name = name if name.isalnum() else f'"{name}"'
    return (
        "For US Letter, add --paper letter. "
        f"To always get it, run `cardgen calibrate --save {name} --paper letter`."
    )


def only_new(
    report: Inspection, faces: list[CardFaces], base: Game | None, cards: CardChoice
) -> tuple[list[CardFaces], list[Outdated]]:
    """What differs from the game `base`, or else from the print record."""
    from cardgen._reprint.marking import as_printed, printed_table
    from cardgen._reprint.record import table_of
    from cardgen._reprint.reprint import reprint_for
    from cardgen._template.revision import STAMP_LENGTH

    other = lay_out(base) if base else None
    old = as_printed(other, other.faces) if other else printed_table(report.laid_out.game)
    reprint = reprint_for(old, table_of(report.laid_out))
    decks, _ = cards.within(report.laid_out.game)
    is_chosen = choice_test((each.card for each in faces), decks, cards.is_by_card)
    outdated = [
        Outdated(
            *key,
            copies,
            old[key].revision[:STAMP_LENGTH] if old[key].stamped else None,
            old[key].parts,
        )
        for key, copies in reprint.to_take_out.items()
        if is_chosen(*key)
    ]
    return reprint.among(faces), outdated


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
    chosen = set(cards.among(game))
    if not chosen:
        raise OptionError("No card matches that choice" + Worded(", so nothing was written.", "."))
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
