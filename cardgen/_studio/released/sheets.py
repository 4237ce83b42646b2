"""The released preview's sheets, as `cardgen pdf` would write them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from cardgen._app.print_requests import PdfRequest
from cardgen._app.printing import faces_to_print
from cardgen._core.findings import OptionError
from cardgen._core.units import INCH
from cardgen._files.names import slug
from cardgen._paint.pdfium import page_sizes, render_page
from cardgen._paint.png import encode_png
from cardgen._sheets.impose import impose
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.profiles import print_options, usual_paper
from cardgen._studio.live.checking import Snapshot
from cardgen._studio.messages import NotFound
from cardgen._validation.pipeline import inspect

_SHEET_DPI = 110
_NEEDING_FILES = ("output", "cut_files", "alone", "cache")


def sheets_request(given: Mapping[str, str]) -> PdfRequest:
    """From those of the values that are options of pdf."""
    if refused := [name for name in _NEEDING_FILES if name in given]:
        raise OptionError(f"The preview has no option {refused[0]}. Use `cardgen pdf` for that.")
    return PdfRequest.of(**{name: given[name] for name in PdfRequest.options if name in given})


def sheets_pdf(snapshot: Snapshot, request: PdfRequest) -> bytes:
    """Even of a game with errors, which the page shows beside them."""
    imposed = _imposed.__wrapped__ if request.changed else _imposed  # The record may be newer.
    return imposed(snapshot, replace(request, force=True), print_options(request.sheets))


@lru_cache(maxsize=1)
def _imposed(snapshot: Snapshot, request: PdfRequest, options: PrintOptions) -> bytes:
    bleed = options.widest_bleed
    report = inspect(snapshot.game, bleed) if bleed else snapshot.report
    if report.laid_out.faces:
        laid_out, faces, _ = faces_to_print(report, request)
        if faces:
            return impose(laid_out, faces, options).pdf
    raise OptionError("There are no cards to print.")


def download_name(snapshot: Snapshot, request: PdfRequest) -> str:
    return slug(f"{snapshot.game.name} {request.sheets.paper or usual_paper()}") + ".pdf"


def sheets_json(snapshot: Snapshot, request: PdfRequest) -> dict[str, object]:
    return {"pages": page_sizes(sheets_pdf(snapshot, request))}


def sheet_png(snapshot: Snapshot, request: PdfRequest, page: int) -> bytes:
    if page >= len(page_sizes(pdf := sheets_pdf(snapshot, request))):
        raise NotFound("There is no such sheet.")
    image = render_page(pdf, page, _SHEET_DPI / INCH)
    return encode_png(image, _SHEET_DPI)
