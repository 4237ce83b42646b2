"""Everything needed to play, in one folder."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen._app.games import PathLike, as_game
from cardgen._app.results import Result
from cardgen._app.steps import as_list, chosen_faces, file_name, ink_names, with_inks
from cardgen._branding.drawing_kit import Booklet
from cardgen._core.findings import Findings, OptionError
from cardgen._core.progress import Progress, unwatched
from cardgen._export.archive import write_archive
from cardgen._export.card_images import write_card_images
from cardgen._export.contact_sheet import write_game_contact_sheet
from cardgen._export.credits import credits_checksum, credits_text, make_way_for_credits
from cardgen._export.option_values import jpeg_option, printer_options
from cardgen._export.own_files import (
    contact_sheet_note,
    is_our_contact_sheet,
    is_our_pdf,
    refuse_to_replace,
)
from cardgen._export.places import Fence, output_folder
from cardgen._export.printouts import Printout, write_printout
from cardgen._faces.faces import LaidOutGame
from cardgen._files.staging import Staging, staged
from cardgen._model.game import Game
from cardgen._rulebook.book import make_rulebook
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.profiles import chosen_printer
from cardgen._tuckbox.boxes import make_tuck_boxes
from cardgen._validation.pipeline import Inspection, inspect
from cardgen._workers.cache import Cache

_MACHINE_CUT = ("token", "board")
_BOARD_PIXELS = 24_000_000


def build(
    game: Game | PathLike,
    output: PathLike | None = None,
    *,
    papers: Sequence[str] = ("a4", "letter"),
    printer: str | None = None,
    low_ink: bool = False,
    greyscale: bool = False,
    jpeg: int | None = None,
    archive: bool = False,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write everything needed to play into a folder of its own under `output`.

    That is output/ by default. A file there that cardgen did not write is never replaced.

    `low_ink` and `greyscale` change the sheets only. `archive` also packs it all into a ZIP file
    for other people, and so leaves out your printer's offset unless `printer` is named.
    """
    store, profile = Cache.of_user(cache), chosen_printer(printer or ("none" if archive else None))
    jpeg = jpeg_option(jpeg)
    options = {
        paper: replace(printer_options(profile, paper), cache=store, jpeg=jpeg)
        for paper in as_list(papers)
    }
    game = as_game(game)
    folder = output_folder(game, "output" if output is None else output)
    fence = Fence(game, output)
    for each in (folder, folder / "cards"):
        fence.check_folder(each, for_images=True)
    if Path(os.path.realpath(folder)) == game.folders.game:
        raise OptionError(
            f"That would write among the game's own files, in {folder}. Choose another -o."
        )
    report = inspect(game, 0, next(iter(options.values()), None), progress)
    booklets = _booklets(report, options)
    laid_out, faces, findings = chosen_faces(report, (), None, force)
    with staged(folder, fence.check) as staging:
        extras, put_aside = _extras(laid_out, booklets, jpeg, folder, staging)
        printouts = _sheets(report, options, (low_ink, greyscale), folder, staging, progress)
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
        if archive:
            sheets = [path for each in printouts for path in (each.path, *each.cut_files)]
            extras.append(write_archive(laid_out, folder, [*sheets, *extras, *images], staging))
    return Result(folder, findings, printouts, images, [*extras, *put_aside])


def _sheets(
    report: Inspection,
    options: Mapping[str, PrintOptions],
    inks: tuple[bool, bool],
    folder: Path,
    staging: Staging,
    progress: Progress,
) -> list[Printout]:
    inked, printouts = with_inks(report, *inks).laid_out, []
    for paper, each in options.items():
        path = folder / file_name(inked.game, paper, *ink_names(*inks))
        refuse_to_replace(path, is_our_pdf)
        printouts.append(
            write_printout(inked, inked.faces, each, paper, path, staging, progress, _MACHINE_CUT)
        )
    return printouts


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
        rules, box = make_rulebook(laid_out, each.paper), make_tuck_boxes(laid_out, each.paper)
        findings.extend((*rules.findings, *box.findings))
        for part, booklet in (("rules", rules.booklet), ("box", box.booklet)):
            booklets |= {file_name(laid_out.game, part, paper): booklet} if booklet else {}
    report.findings[:] = findings
    return booklets
