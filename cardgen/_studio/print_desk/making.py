"""Making an order. The game is read afresh and given to the commands' own functions."""

from dataclasses import replace
from pathlib import Path

from cardgen._app.building import build_game
from cardgen._app.exporting import ExportRequest, export_game
from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.printing import draw_images, file_name, print_sheets, sheets_name
from cardgen._core.findings import GameError, OptionError, has_errors
from cardgen._core.progress import Progress
from cardgen._core.wording import counted
from cardgen._export.places import Fence, output_folder
from cardgen._export.targets.destination import LEDGER
from cardgen._files.folders import is_installed
from cardgen._model.game import Game
from cardgen._sheets.profiles import print_options
from cardgen._studio.jobs import JobResult
from cardgen._studio.print_desk.extras import make_extra
from cardgen._studio.print_desk.orders import ReadOrder
from cardgen._studio.print_desk.plain_words import in_plain_words, plainly
from cardgen._studio.print_desk.products import ExtraRequest
from cardgen._validation.pipeline import inspect

_MANY_PHOTOGRAPH_BYTES = 10_000_000


def make(order: ReadOrder, folder: Path, progress: Progress) -> JobResult:
    """Each line of the result's message is a remark of its own."""
    with in_plain_words():
        for problem in order.problems.values():
            raise OptionError(problem)
        progress("Reading the game", 0, 0)
        game = order.loader.read(order.path)
        match request := order.request:
            case PdfRequest():
                return _sheets(game, order, request, folder, progress)
            case ExtraRequest():
                return _extra(game, order, request, folder, progress)
            case PngRequest():
                place = folder / _name(game, "cards", *request.inks.names)
                images = draw_images(game, replace(request, output=place), progress).images
                return JobResult(place, f"It holds {counted(len(images), 'image')}.")
            case BuildRequest():
                built = build_game(game, replace(request, output=folder), progress)
                return JobResult(next(path for path in built.extras if path.suffix == ".zip"))
        return _export(game, order, folder, progress)


def _language(game: Game) -> list[str]:
    """The commands give a translation a folder of its own, which a download does not have."""
    return [game.language] if game.source and game.language else []


def _name(game: Game, *details: str) -> str:
    return file_name(game, *details, *_language(game)).removesuffix(".pdf")


def _sheets(
    game: Game, order: ReadOrder, request: PdfRequest, folder: Path, progress: Progress
) -> JobResult:
    base = request.base_game(order.loader, str(order.path))
    name = sheets_name(game, print_options(request.sheets), *_language(game), *request.part(base))
    place = folder / name.removesuffix(".pdf")
    result = print_sheets(game, replace(request, output=place / name), base, progress)
    if not result.printouts:
        raise OptionError("Nothing needs printing.")
    (printout,), remarks = result.printouts, []
    if printout.cut_files:
        remarks.append("It holds the PDF, and the outlines for a cutting machine.")
    if printout.photograph_bytes > _MANY_PHOTOGRAPH_BYTES:
        remarks.append(
            f"Photographs take {printout.photograph_bytes / 1e6:,.0f} MB of it. For a smaller "
            "file, give them a quality of 85 under More."
        )
    return JobResult(place if printout.cut_files else printout.path, "\n".join(remarks))


def _extra(
    game: Game, order: ReadOrder, request: ExtraRequest, folder: Path, progress: Progress
) -> JobResult:
    laid_out = inspect(game, progress=progress).printable(order.force)
    pdf, findings, name, *_ = make_extra(order.product, laid_out, request)
    if has_errors(findings) and not (order.force and pdf):
        raise GameError(findings)
    if not pdf:
        raise OptionError(f"This game has no {order.title.lower()} to print.")
    progress("Painting pages", 0, 0)
    path = folder / f"{_name(game, *name)}.pdf"
    with path.open("wb") as file:
        pdf.write(file, request.jpeg)
    return JobResult(path)


def _export(game: Game, order: ReadOrder, folder: Path, progress: Progress) -> JobResult:
    # With no web address, the export points at its images where they lie, so they must stay.
    stays = "base_url" in order.request.options and not vars(order.request)["base_url"]
    place = _lasting_place(game, order.product) if stays else folder / _name(game, order.product)
    request = ExportRequest(output=place, cards=order.cards, force=order.force)
    done = export_game(game, order.product, order.request, request, progress)
    where = f", to {place.relative_to(game.folders.game)} in the game's folder" if stays else ""
    message = "\n".join([done.summary.replace(f", to {place}", where), *map(plainly, done.notes)])
    if stays:
        return JobResult(None, message, place)
    (place / LEDGER).unlink()
    return JobResult(place, message)


def _lasting_place(game: Game, target: str) -> Path:
    own = game.folders.game
    if is_installed(own):
        raise OptionError("This game is part of cardgen. Make a copy of it on the home screen.")
    place = output_folder(game, own / "output") / target
    Fence(game, own).check_folder(place, for_images=False)
    return place
