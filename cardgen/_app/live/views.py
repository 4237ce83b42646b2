"""The page's other views of a snapshot: its print sheets and its charts."""

from functools import lru_cache

from cardgen._analysis.makeup import grouped, heading_of, summary, telling_fields
from cardgen._app.live.snapshot import Json, Snapshot
from cardgen._core.findings import OptionError
from cardgen._core.units import INCH
from cardgen._core.values import show
from cardgen._export.option_values import printer_options
from cardgen._paint.pdfium import page_sizes, render_page
from cardgen._paint.png import encode_png
from cardgen._sheets.impose import impose
from cardgen._sheets.options import PrintOptions
from cardgen._sheets.profiles import chosen_printer

_SHEET_DPI = 110


def usual_paper() -> str:
    """The one that `cardgen pdf` would use."""
    try:
        return chosen_printer(None).paper or "a4"
    except OptionError:  # The sheets will say what is wrong with the saved printers.
        return "a4"


def sheets_pdf(snapshot: Snapshot, paper: str) -> bytes:
    """Corrected for the saved printer, as by `cardgen pdf`."""
    return _imposed(snapshot, printer_options(chosen_printer(None), paper))


@lru_cache(maxsize=1)
def _imposed(snapshot: Snapshot, options: PrintOptions) -> bytes:
    laid_out = snapshot.report.laid_out
    if not laid_out.faces:
        raise OptionError("There are no cards to print.")
    return impose(laid_out, laid_out.faces, options).pdf


def sheets_json(snapshot: Snapshot, paper: str) -> Json:
    return {"pages": page_sizes(sheets_pdf(snapshot, paper))}


def sheet_png(snapshot: Snapshot, paper: str, page: int) -> bytes:
    return encode_png(render_page(sheets_pdf(snapshot, paper), page, _SHEET_DPI / INCH), _SHEET_DPI)


def charts_json(snapshot: Snapshot) -> Json:
    charts = []
    for deck in snapshot.game.decks.values():
        for path in telling_fields(deck, snapshot.game.languages):
            groups = grouped(deck, [path])
            numbers = summary(groups)
            bars = [[show(group.values[0]), group.copies] for group in groups]
            field, mean = heading_of(deck.labels, path), numbers and numbers.mean
            charts.append({"deck": deck.name, "field": field, "bars": bars, "mean": mean})
    return {"charts": charts}
