"""Everything needed to play, in one folder."""

import os
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from cardgen._app.paperwork import Paperwork
from cardgen._app.print_requests import BuildRequest
from cardgen._app.printing import chosen_faces
from cardgen._app.requests import CardChoice, Loader, path_of
from cardgen._app.results import Result
from cardgen._core.findings import OptionError, has_errors
from cardgen._core.progress import Progress, unwatched
from cardgen._export.card_images import write_card_images
from cardgen._export.contact_sheet import ContactSheet
from cardgen._export.credits import credits_checksum, credits_text, make_way_for_credits
from cardgen._export.kept_outputs import write_unless_there
from cardgen._export.own_files import (
    contact_sheet_note,
    is_our_contact_sheet,
    refuse_to_replace,
)
from cardgen._export.places import Fence, output_folder
from cardgen._faces.stored import stored_faces
from cardgen._files.staging import staged
from cardgen._model.game import Game
from cardgen._paint.notes import Notes
from cardgen._sheets.profiles import NO_PRINTER, print_options
from cardgen._validation.pipeline import Inspection, inspect
from cardgen._workers.cache import Cache
from cardgen._workers.keepsakes import Keepsakes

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
    keepsakes, first = Keepsakes(store, game.folders), next(iter(options.values()), None)
    with stored_faces(keepsakes) as known:
        notes: Notes = ("painting", "fingerprint")
        report = inspect(game, sheets.widest_bleed or 0, first, progress, known, notes)
        paperwork = Paperwork(report, options, folder, keepsakes)
        return _write(report, paperwork, request, folder, fence, store, progress)


def _write(
    report: Inspection,
    paperwork: Paperwork,
    request: BuildRequest,
    folder: Path,
    fence: Fence,
    store: Cache,
    progress: Progress,
) -> Result:
    composing = paperwork.composing()
    if has_errors(report.findings) or not report.laid_out.faces:
        list(composing)  # A refusal tells of the rulebook's faults too.
    laid_out, faces = chosen_faces(report, CardChoice(), request.force)
    with staged(folder, fence.check) as staging:
        overview, credits = folder / "contact-sheet.png", folder / "credits.txt"
        text = credits_text(laid_out)
        fence.check(credits)
        refuse_to_replace(overview, is_our_contact_sheet)
        put_aside = make_way_for_credits(credits, text, contact_sheet_note(overview), staging)
        write_unless_there(credits, [text.replace("\n", os.linesep).encode()], staging)
        steps = chain(composing, paperwork.writing(request.force, staging, progress))
        contact_sheet = ContactSheet(laid_out, store, staging.scratch)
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
            thumbnails=contact_sheet.thumbnail,
            meanwhile=steps,
        )
        list(steps)
        write_unless_there(overview, contact_sheet.as_png(credits_checksum(text)), staging)
        printouts, extras = paperwork.printouts, [*paperwork.extras, overview, credits]
        if request.archive:
            from cardgen._export.archive import write_archive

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
    from cardgen._app.watching import saves

    if len(names) > 1:
        raise OptionError("--watch follows one game at a time.")
    path = path_of(names[0] if names else None)
    game = loader.read(path)
    for _ in saves(game, threading.Event(), ignore=[Path(request.output or "output", game.name)]):
        yield path
