"""The public functions. The command line is a thin layer over these."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from PIL import Image

from cardgen.core.cache import Cache
from cardgen.core.findings import Finding, Findings, GameError, OptionError, has_errors
from cardgen.core.model import Card, Game
from cardgen.core.progress import Progress, unwatched
from cardgen.core.units import MM
from cardgen.data.game_file import read_game
from cardgen.data.locate import locate
from cardgen.data.selection import select_cards
from cardgen.export.credits import credits_text
from cardgen.export.names import slug
from cardgen.export.options import (
    LengthLike,
    choice_option,
    dpi_option,
    length_option,
    offset_option,
    paper_option,
)
from cardgen.export.staging import Staging, staged
from cardgen.layout.faces import Faces, LaidOutGame, lay_out
from cardgen.sheets.plan import PrintOptions
from cardgen.validation.pipeline import Report, inspect

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Printout:
    """One PDF of sheets."""

    path: Path
    paper: str
    sides: str
    flip: str
    cards: int
    sheets: int
    pages: int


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
    paper: str = "a4",
    sides: Literal["duplex", "fronts", "backs"] | None = None,
    flip: Literal["long", "short"] = "long",
    back_offset: str | tuple[LengthLike, LengthLike] = (0, 0),
    bleed: LengthLike | None = None,
    margin: LengthLike = 5,
    raster: bool = False,
    dpi: float = 300,
    art_dpi: float = 600,
    decks: Sequence[str] = (),
    only: str | None = None,
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write sheets to cut. Raises GameError on errors, unless `force` is set."""
    options = PrintOptions(
        paper=paper_option(paper),
        sides=sides and choice_option("sides", sides, ("duplex", "fronts", "backs")),
        flip=choice_option("flip", flip, ("long", "short")),
        back_offset=offset_option(back_offset),
        bleed=None if bleed is None else length_option("bleed", bleed),
        margin=length_option("margin", margin, most=100 * MM),
        raster_dpi=dpi_option(dpi) if raster else None,
        art_dpi=dpi_option(art_dpi),
        cache=Cache.of_user(cache),
    )
    game = _loaded(game)
    report = inspect(game, options.bleed or 0, None if decks or only else options, progress)
    laid_out, faces, findings = _chosen(report, decks, only, force)
    part = [
        *(["selection"] if decks or only else []),
        *([sides] if sides in ("fronts", "backs") else []),
    ]
    target = Path(path) if path else _output_folder(game) / _pdf_name(game, paper, *part)
    with staged(target.parent) as staging:
        printout = _print(laid_out, faces, options, paper, target, staging, progress)
    return Result(target.parent, findings, [printout])


def write_images(
    game: Game | PathLike,
    folder: PathLike | None = None,
    *,
    dpi: float = 300,
    bleed: LengthLike = 0,
    sides: Literal["fronts", "both"] = "fronts",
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
    laid_out, faces, findings = _chosen(inspect(game, points, None, progress), decks, only, force)
    target = Path(folder) if folder else _output_folder(game) / "cards"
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
    force: bool = False,
    cache: bool = True,
    progress: Progress = unwatched,
) -> Result:
    """Validate, then write everything needed to play into a folder of its own under `output`."""
    from cardgen.export.card_images import write_card_images
    from cardgen.export.contact_sheet import write_contact_sheet
    from cardgen.paint.looks import Looks

    store = Cache.of_user(cache)
    options = {paper: PrintOptions(paper_option(paper), cache=store) for paper in _listed(papers)}
    game = _loaded(game)
    report = inspect(game, 0, next(iter(options.values()), None), progress)
    laid_out, faces, findings = _chosen(report, (), None, force)
    folder = _output_folder(game, output)
    contact_sheet, credits = folder / "contact-sheet.png", folder / "credits.txt"
    with staged(folder) as staging:
        printouts = [
            _print(laid_out, faces, each, paper, folder / _pdf_name(game, paper), staging, progress)
            for paper, each in options.items()
        ]
        images = write_card_images(
            laid_out,
            faces,
            folder / "cards",
            staging,
            dpi=300,
            bleed=0,
            backs=True,
            cache=store,
            progress=progress,
        )
        write_contact_sheet(Looks().distinct(faces, backs=True), staging.path_for(contact_sheet))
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


def _print(
    laid_out: LaidOutGame,
    faces: list[Faces],
    options: PrintOptions,
    paper: str,
    path: Path,
    staging: Staging,
    progress: Progress,
) -> Printout:
    from cardgen.sheets.impose import impose

    done = impose(laid_out, faces, options, progress)
    staging.path_for(path).write_bytes(done.pdf)
    return Printout(path, paper, done.sides, options.flip, done.cards, done.sheets, done.pages)


def _output_folder(game: Game, output: PathLike = "output") -> Path:
    # A folder's name is kept as it is; a data file's stem could be "..".
    return Path(output, game.name if game.name.strip(". ") else "game")


def _pdf_name(game: Game, *details: str) -> str:
    return "-".join(slug(part, "game") for part in (game.name, *details)) + ".pdf"
