"""Sheets and images of a game's cards."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

from cardgen._app.games import PathLike, as_game
from cardgen._app.results import Outdated, Result
from cardgen._app.steps import as_list, chosen_faces, file_name, ink_names, with_inks
from cardgen._core.progress import Progress, unwatched
from cardgen._data.selection import choice_test
from cardgen._export.option_values import (
    LengthLike,
    OffsetLike,
    choice_option,
    dpi_option,
    jpeg_option,
    length_option,
    printer_options,
    with_arrangement,
)
from cardgen._export.own_files import is_our_pdf, refuse_to_replace
from cardgen._export.places import Fence, output_folder, unnamed
from cardgen._export.printouts import EVERY_KIND, write_printout
from cardgen._faces.faces import CardFaces, lay_out
from cardgen._files.staging import staged
from cardgen._model.game import Game
from cardgen._sheets.profiles import chosen_printer
from cardgen._validation.pipeline import Inspection, inspect
from cardgen._workers.cache import Cache


def write_pdf(
    game: Game | PathLike,
    path: PathLike | None = None,
    *,
    printer: str | None = None,
    paper: str | None = None,
    orientation: Literal["portrait", "landscape"] | None = None,
    sides: Literal["duplex", "fronts", "backs", "fold"] | None = None,
    flip: Literal["long", "short"] | None = None,
    fold: Literal["horizontal", "vertical"] | None = None,
    reverse: bool = False,
    back_offset: OffsetLike | None = None,
    bleed: LengthLike | None = None,
    back_bleed: LengthLike | None = None,
    gap: LengthLike | None = None,
    margin: LengthLike | None = None,
    marks: Literal["corners", "edges", "lines", "outline", "none"] = "corners",
    blanks: bool = False,
    cut_files: bool = False,
    low_ink: bool = False,
    greyscale: bool = False,
    raster: bool = False,
    dpi: float = 300,
    art_dpi: float = 600,
    jpeg: int | None = None,
    decks: Sequence[str] = (),
    only: str | None = None,
    changed: bool = False,
    base: Game | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write sheets to cut. Raises GameError on errors, unless `force` is set.

    The paper, flip edge, offset and margin that are left out come from the saved printer in use,
    or from the one that `printer` names; with printer="none", from no printer.

    With `jpeg`, a quality from 1 to 100, photographs are stored as JPEG.

    With `changed`, only what differs from the print record is printed; with `base`, only what
    differs from that game. If nothing does, nothing is written.
    """
    profile = chosen_printer(printer)
    paper = paper or profile.paper or "a4"
    options = with_arrangement(
        printer_options(profile, paper, flip, back_offset, margin),
        sides=sides,
        orientation=orientation,
        fold=fold,
        marks=marks,
        bleed=bleed,
        back_bleed=back_bleed,
        gap=gap,
    )
    options = replace(
        options,
        reverse=reverse,
        blanks=blanks,
        raster_dpi=dpi_option(dpi) if raster else None,
        art_dpi=dpi_option(art_dpi),
        jpeg=jpeg_option(jpeg),
        cache=Cache.of_user(cache),
    )
    game, is_part = as_game(game), bool(decks or only or changed or base)
    report = inspect(game, options.widest_bleed or 0, None if is_part else options, progress)
    laid_out, faces, findings = chosen_faces(
        with_inks(report, low_ink, greyscale), decks, only, force
    )
    outdated: list[Outdated] = []
    if changed or base:
        faces, outdated = _only_new(report, faces, base, decks, only)
    details = [
        *["changed" if changed else "alone" if base else "selection"] * is_part,
        *([sides] if sides and sides != "duplex" else []),
        *ink_names(low_ink, greyscale),
    ]
    target = Path(path) if path else output_folder(game) / file_name(game, paper, *details)
    if not faces:
        return Result(target.parent, findings, outdated=outdated)
    cut_kinds = EVERY_KIND if cut_files else ()
    if not path:
        refuse_to_replace(unnamed(target), is_our_pdf)
    with staged(target.parent) as staging:
        printout = write_printout(
            laid_out, faces, options, paper, target, staging, progress, cut_kinds
        )
    return Result(target.parent, findings, [printout], outdated=outdated)


def write_images(
    game: Game | PathLike,
    folder: PathLike | None = None,
    *,
    dpi: float = 300,
    bleed: LengthLike = 0,
    sides: Literal["fronts", "both"] = "fronts",
    transparent: bool = False,
    low_ink: bool = False,
    greyscale: bool = False,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write a PNG for each distinct face, and remove this game's stale ones.

    With `transparent`, round and hex pieces are clear outside their cut and its bleed.
    """
    from cardgen._export.card_images import write_card_images
    from cardgen._paint.png_files import expect_pngs

    points, dpi = length_option("bleed", bleed), dpi_option(dpi)
    backs = choice_option("sides", sides, ("fronts", "both")) == "both"
    game = as_game(game)
    name = "-".join(["cards", *ink_names(low_ink, greyscale)])
    target = Path(folder) if folder else output_folder(game) / name
    fence = Fence(game, folder)
    fence.check_folder(target, for_images=True)
    # Workers load during the checks. One will do if most images may be up to date.
    if os.path.exists(target):  # noqa: PTH110 (Path.exists raises for an overlong name)
        expect_pngs(len(game.cards), most_workers=1)
    else:
        expect_pngs(len(game.cards))
    report = with_inks(inspect(game, points, None, progress), low_ink, greyscale)
    laid_out, faces, findings = chosen_faces(report, decks, only, force)
    with staged(target, fence.check) as staging:
        images = write_card_images(
            laid_out,
            faces,
            target,
            staging,
            dpi=dpi,
            bleed=points,
            backs=backs,
            transparent=transparent,
            cache=Cache.of_user(cache),
            progress=progress,
        )
    return Result(target, findings, images=images)


def _only_new(
    report: Inspection,
    faces: list[CardFaces],
    base: Game | None,
    decks: Sequence[str],
    only: str | None,
) -> tuple[list[CardFaces], list[Outdated]]:
    """What differs from the game `base`, or else from the print record."""
    from cardgen._reprint.marking import as_printed, printed_table
    from cardgen._reprint.record import table_of
    from cardgen._reprint.reprint import reprint_for
    from cardgen._template.revision import STAMP_LENGTH

    other = lay_out(base) if base else None
    old = as_printed(other, other.faces) if other else printed_table(report.laid_out.game)
    reprint = reprint_for(old, table_of(report.laid_out))
    is_chosen = choice_test((each.card for each in faces), as_list(decks), only)
    outdated = [
        Outdated(*key, copies, old[key].revision[:STAMP_LENGTH] if old[key].stamped else None)
        for key, copies in reprint.to_take_out.items()
        if is_chosen(*key)
    ]
    return reprint.among(faces), outdated
