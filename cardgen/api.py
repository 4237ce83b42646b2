"""The public functions. The command line is a thin layer over these."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from PIL import Image

from cardgen.core.cache import Cache
from cardgen.core.findings import Finding, Findings, GameError, OptionError, has_errors
from cardgen.core.model import Card, Game
from cardgen.core.progress import Progress, unwatched
from cardgen.data.game_file import read_game
from cardgen.data.locate import locate
from cardgen.data.selection import select_cards
from cardgen.export.credits import credits_text
from cardgen.export.names import slug
from cardgen.export.options import (
    LengthLike,
    OffsetLike,
    choice_option,
    dpi_option,
    length_option,
    printer_options,
    with_arrangement,
)
from cardgen.export.printouts import EVERY_KIND, write_printout
from cardgen.export.printouts import Printout as Printout
from cardgen.export.staging import staged
from cardgen.layout.faces import Faces, LaidOutGame, lay_out
from cardgen.sheets.options import PrintOptions
from cardgen.sheets.profiles import chosen_printer
from cardgen.validation.pipeline import Report, inspect

PathLike = str | os.PathLike[str]
_MACHINE_CUT = ("token", "board")
_BOARD_PIXELS = 24_000_000


@dataclass(frozen=True)
class Result:
    """What was written, and what the validator said on the way."""

    folder: Path
    findings: Sequence[Finding]
    printouts: Sequence[Printout] = ()
    images: Sequence[Path] = ()
    extras: Sequence[Path] = ()


def load(
    game: PathLike,
    *,
    preset: str | None = None,
    params: Mapping[str, object] | None = None,
    allow: Iterable[PathLike] = (),
    force: bool = False,
) -> Game:
    """Read a game's data. Raises GameError if that has errors, unless `force` is set."""
    loaded = read_game(locate(game), preset, params, map(Path, allow))
    if has_errors(loaded.findings) and not force:
        raise GameError(loaded.findings)
    return loaded


def validate(game: Game | PathLike, *, progress: Progress = unwatched) -> list[Finding]:
    """Everything that is wrong with a game, from its files to its laid-out cards."""
    return inspect(_loaded(game), sheets=PrintOptions(), progress=progress).findings


def render(
    game: Game,
    card: Card,
    *,
    side: Literal["front", "back"] = "front",
    dpi: float = 300,
    bleed: LengthLike = 0,
    force: bool = False,
) -> Image.Image:
    """One side of one card. Raises GameError if that card cannot be laid out properly."""
    from cardgen.paint.raster import rasterize

    points = length_option("bleed", bleed)
    laid_out = lay_out(game, points, only=card)
    if has_errors(laid_out.findings) and not force:
        raise GameError(laid_out.findings)
    frame = getattr(laid_out.faces[0], choice_option("side", side, ("front", "back")))
    if frame is None:
        raise OptionError(f"The card {card.id} has no back.")
    (image,) = rasterize([frame], dpi_option(dpi), points)
    return image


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
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write sheets to cut. Raises GameError on errors, unless `force` is set.

    The paper, flip edge, offset and margin that are left out come from the saved printer in use,
    or from the one that `printer` names; with printer="none", from no printer.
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
        cache=Cache.of_user(cache),
    )
    game, is_part = _loaded(game), bool(decks or only)
    report = inspect(game, options.widest_bleed or 0, None if is_part else options, progress)
    laid_out, faces, findings = _chosen(_reinked(report, low_ink, greyscale), decks, only, force)
    details = [
        *["selection"] * is_part,
        *([sides] if sides and sides != "duplex" else []),
        *_ink_names(low_ink, greyscale),
    ]
    target = Path(path) if path else _output_folder(game) / _pdf_name(game, paper, *details)
    cut_kinds = EVERY_KIND if cut_files else ()
    with staged(target.parent) as staging:
        printout = write_printout(
            laid_out, faces, options, paper, target, staging, progress, cut_kinds
        )
    return Result(target.parent, findings, [printout])


def write_images(
    game: Game | PathLike,
    folder: PathLike | None = None,
    *,
    dpi: float = 300,
    bleed: LengthLike = 0,
    sides: Literal["fronts", "both"] = "fronts",
    low_ink: bool = False,
    greyscale: bool = False,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write a PNG for each distinct face, and remove this game's stale ones."""
    from cardgen.export.card_images import write_card_images

    points, dpi = length_option("bleed", bleed), dpi_option(dpi)
    backs = choice_option("sides", sides, ("fronts", "both")) == "both"
    game = _loaded(game)
    report = _reinked(inspect(game, points, None, progress), low_ink, greyscale)
    laid_out, faces, findings = _chosen(report, decks, only, force)
    name = "-".join(["cards", *_ink_names(low_ink, greyscale)])
    target = Path(folder) if folder else _output_folder(game) / name
    with staged(target) as staging:
        images = write_card_images(
            laid_out,
            faces,
            target,
            staging,
            dpi=dpi,
            bleed=points,
            backs=backs,
            cache=Cache.of_user(cache),
            progress=progress,
        )
    return Result(target, findings, images=images)


def build(
    game: Game | PathLike,
    output: PathLike = "output",
    *,
    papers: Sequence[str] = ("a4", "letter"),
    printer: str | None = None,
    low_ink: bool = False,
    greyscale: bool = False,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write everything needed to play into a folder of its own under `output`.

    `low_ink` and `greyscale` change the sheets only.
    """
    from cardgen.export.card_images import write_card_images
    from cardgen.export.contact_sheet import write_game_contact_sheet

    store, profile = Cache.of_user(cache), chosen_printer(printer)
    options = {
        paper: replace(printer_options(profile, paper), cache=store) for paper in _listed(papers)
    }
    game = _loaded(game)
    report = inspect(game, 0, next(iter(options.values()), None), progress)
    laid_out, faces, findings = _chosen(report, (), None, force)
    inked = _reinked(report, low_ink, greyscale).laid_out
    folder, inks = _output_folder(game, output), _ink_names(low_ink, greyscale)
    contact_sheet, credits = folder / "contact-sheet.png", folder / "credits.txt"
    with staged(folder) as staging:
        printouts = []
        for paper, each in options.items():
            path = folder / _pdf_name(game, paper, *inks)
            printouts.append(
                write_printout(
                    inked, inked.faces, each, paper, path, staging, progress, _MACHINE_CUT
                )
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
        write_game_contact_sheet(laid_out, staging.path_for(contact_sheet))
        staging.path_for(credits).write_text(credits_text(laid_out), encoding="utf-8")
    return Result(folder, findings, printouts, images, [contact_sheet, credits])


def _loaded(game: Game | PathLike) -> Game:
    return game if isinstance(game, Game) else load(game, force=True)


def _listed(names: Sequence[str]) -> Sequence[str]:
    return [names] if isinstance(names, str) else names


def _chosen(
    report: Report, decks: Sequence[str], only: str | None, force: bool
) -> tuple[LaidOutGame, list[Faces], list[Finding]]:
    laid_out, game = report.printable(force), report.laid_out.game
    if not laid_out.faces:
        findings = Findings(report.findings)
        hint = "Add a card, or check the decks' copies and where."
        findings.add(
            "empty-deck", "there are no cards to print", game.location, hint, severity="error"
        )
        raise GameError(findings)
    chosen = set(select_cards(game, _listed(decks), only))
    if not chosen:
        raise OptionError("No card matches that choice, so nothing was written.")
    return laid_out, [each for each in laid_out.faces if each.card in chosen], report.findings


def _reinked(report: Report, low_ink: bool, greyscale: bool) -> Report:
    if not (low_ink or greyscale):
        return report
    from cardgen.sheets.inks import reinked

    return replace(report, laid_out=reinked(report.laid_out, low_ink, greyscale))


def _ink_names(low_ink: bool, greyscale: bool) -> list[str]:
    return ["low-ink"] * low_ink + ["greyscale"] * greyscale


def _output_folder(game: Game, output: PathLike = "output") -> Path:
    # A folder's name is kept as it is; a data file's stem could be "..".
    return Path(output, game.name if game.name.strip(". ") else "game")


def _pdf_name(game: Game, *details: str) -> str:
    return "-".join(slug(part, "game") for part in (game.name, *details)) + ".pdf"
