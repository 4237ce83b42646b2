"""Everything needed to play, in one folder."""

import os
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen._app.print_requests import BuildRequest
from cardgen._app.printing import chosen_faces, file_name, sheets_name, with_inks
from cardgen._app.requests import CardChoice, Loader, path_of
from cardgen._app.results import Result
from cardgen._branding.drawing_kit import Booklet
from cardgen._core.findings import Findings, OptionError
from cardgen._core.progress import Progress, unwatched
from cardgen._export.archive import write_archive
from cardgen._export.card_images import write_card_images
from cardgen._export.contact_sheet import write_game_contact_sheet
from cardgen._export.credits import credits_checksum, credits_text, make_way_for_credits
from cardgen._export.own_files import (
    contact_sheet_note,
    is_our_contact_sheet,
    is_our_pdf,
    refuse_to_replace,
)
from cardgen._export.places import Fence, output_folder
from cardgen._export.printouts import write_printout
from cardgen._faces.faces import LaidOutGame
from cardgen._files.staging import Staging, staged
from cardgen._model.game import Game
from cardgen._rulebook.book import make_rulebook
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.profiles import NO_PRINTER, print_options
from cardgen._tuckbox.boxes import make_tuck_boxes
from cardgen._validation.pipeline import Inspection, inspect
from cardgen._workers.cache import Cache

_MACHINE_CUT = ("token", "board")
_BOARD_PIXELS = 24_000_000


def build_game(game: Game, request: BuildRequest, progress: Progress = unwatched) -> Result:
    store, output, sheets = Cache.of_user(request.cache), request.output, request.sheets
    if request.archive and not sheets.printer:
        sheets = replace(sheets, printer=NO_PRINTER)  # It is for other people's printers.
    usual = print_options(sheets, store)
    options = {paper: replace(usual, paper=paper) for paper in request.papers}
    folder = output_folder(game, output or "output")
    fence = Fence(game, output)
    for place in (folder, folder / "cards"):
        fence.check_folder(place, for_images=True)
    if Path(os.path.realpath(folder)) == game.folders.game:
        raise OptionError(
            f"That would write among the game's own files, in {folder}. Choose another -o."
        )
    report = inspect(game, sheets.widest_bleed or 0, next(iter(options.values()), None), progress)
    booklets = _booklets(report, options)
    laid_out, faces = chosen_faces(report, CardChoice(), request.force)
    with staged(folder, fence.check) as staging:
        extras, put_aside = _extras(laid_out, booklets, sheets.jpeg, folder, staging)
        inked, printouts = with_inks(report, sheets.inks).laid_out, []
        for each in options.values():
            path = folder / sheets_name(game, each)
            refuse_to_replace(path, is_our_pdf)
            printouts.append(
                write_printout(inked, inked.faces, each, path, staging, progress, _MACHINE_CUT)
            )
        images = write_card_images(
            laid_out,
            faces,
            folder / "cards",
            staging,
            dpi=300,
            bleed=0,
            backs=True,
            cache=store,
            most_pixels=_BOARD_PIXELS,
            progress=progress,
        )
        if request.archive:
            printed = [path for each in printouts for path in (each.path, *each.cut_files)]
            extras.append(write_archive(laid_out, folder, [*printed, *extras, *images], staging))
    extras += put_aside
    return Result(folder, report.findings, printouts, images, extras, (), laid_out.printed_counts)


def distinct_games(games: list[Game]) -> list[Game]:
    if len({game.name for game in games}) < len(games):
        raise OptionError(
            "Two of these games have one name. Build them apart, each with its own -o."
        )
    return games


def each_save(loader: Loader, names: Sequence[str], request: BuildRequest) -> Iterator[Path]:
    """The game's file: at once, and after every save but those of the build itself."""
    from cardgen._app.live.watching import saves

    if len(names) > 1:
        raise OptionError("--watch follows one game at a time.")
    path = path_of(names[0] if names else None)
    game = loader.read(path)
    for _ in saves(game, threading.Event(), ignore=[Path(request.output or "output", game.name)]):
        yield path


def _extras(
    laid_out: LaidOutGame,
    booklets: Mapping[str, Booklet],
    jpeg: int | None,
    folder: Path,
    staging: Staging,
) -> tuple[list[Path], list[Path]]:
    """The new files, and the earlier ones that were put aside for them."""
    contact_sheet, credits = folder / "contact-sheet.png", folder / "credits.txt"
    text, new_credits = credits_text(laid_out), staging.path_for(credits)
    refuse_to_replace(contact_sheet, is_our_contact_sheet)
    put_aside = make_way_for_credits(credits, text, contact_sheet_note(contact_sheet), staging)
    new_credits.write_text(text, encoding="utf-8")
    for name, booklet in booklets.items():
        refuse_to_replace(folder / name, is_our_pdf)
        with staging.path_for(folder / name).open("wb") as file:
            booklet.write(file, jpeg)
    write_game_contact_sheet(laid_out, staging.path_for(contact_sheet), credits_checksum(text))
    return [*(folder / name for name in booklets), contact_sheet, credits], put_aside


def _booklets(report: Inspection, options: Mapping[str, PrintOptions]) -> dict[str, Booklet]:
    """The rulebook and the tuck box on each paper, by file name. Their findings join the report."""
    laid_out, findings = report.laid_out, Findings(report.findings)
    booklets: dict[str, Booklet] = {}
    if not laid_out.game.complete:
        return {}
    for paper, each in options.items():
        rules = make_rulebook(laid_out, each.paper_size)
        box = make_tuck_boxes(laid_out, each.paper_size)
        findings.extend((*rules.findings, *box.findings))
        for part, booklet in (("rules", rules.booklet), ("box", box.booklet)):
            booklets |= {file_name(laid_out.game, part, paper): booklet} if booklet else {}
    report.findings[:] = findings
    return booklets
