"""The rulebook, the booklet and the tuck box, each on its own."""

from typing import NamedTuple

from cardgen._branding.box_settings import has_booklet
from cardgen._branding.drawing_kit import PagedPdf
from cardgen._core.findings import Finding
from cardgen._core.units import PAPER_SIZES, in_mm, paper_name, parse_size
from cardgen._core.wording import counted
from cardgen._faces.faces import LaidOutGame
from cardgen._rulebook.book import make_rulebook
from cardgen._rulebook.booklet_sheets import BookletMaker
from cardgen._sheets.options import SheetRequest
from cardgen._sheets.profiles import print_options, usual_paper
from cardgen._studio.print_desk.products import BookletRequest, ExtraRequest
from cardgen._studio.print_desk.sheet_previews import ACTUAL_SIZE
from cardgen._tuckbox.boxes import make_tuck_boxes


class MadeExtra(NamedTuple):
    pdf: PagedPdf | None
    findings: list[Finding]
    name: tuple[str, ...]
    """What follows the game's name in the file's."""
    settled: dict[str, str]
    summary: str
    notes: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()


def make_extra(product: str, laid_out: LaidOutGame, request: ExtraRequest) -> MadeExtra:
    if isinstance(request, BookletRequest):
        return _booklet(laid_out, request)
    paper = request.paper or usual_paper()
    if product == "box":
        return _boxes(laid_out, paper)
    rules = make_rulebook(laid_out, parse_size(paper, PAPER_SIZES))
    summary = f"{counted(rules.pages, 'page')} of {paper_name(paper)}"
    return MadeExtra(rules.pdf, rules.findings, ("rules", paper), {"paper": paper}, summary)


def _boxes(laid_out: LaidOutGame, paper: str) -> MadeExtra:
    booklet_pages = BookletMaker(laid_out).page_count if has_booklet(laid_out.game) else 0
    made = make_tuck_boxes(laid_out, parse_size(paper, PAPER_SIZES), booklet_pages)
    pages = counted(len(made.pdf.pages) if made.pdf else 0, "page")
    return MadeExtra(
        made.pdf,
        made.findings,
        ("box", paper),
        {"paper": paper},
        f"{counted(len(made.descriptions), 'box', 'boxes')} on {pages} of {paper_name(paper)}",
        tuple(f"A box of {each}." for each in made.descriptions),
        (ACTUAL_SIZE, "Use card, and follow the steps on the page."),
    )


def _booklet(laid_out: LaidOutGame, request: BookletRequest) -> MadeExtra:
    options = print_options(SheetRequest(**vars(request)))
    made, paper = BookletMaker(laid_out).on(options), options.paper
    sheets = counted(len(made.pdf.pages) // 2 if made.pdf else 0, "sheet")
    return MadeExtra(
        made.pdf,
        made.findings,
        ("booklet", paper, *options.inks.names),
        {
            "paper": paper,
            "printer": options.printer or "none",
            "flip": options.flip,
            "back_offset": ", ".join(in_mm(part, 3) for part in options.back_offset),
            "margin": in_mm(options.margin),
        },
        f"{counted(made.pages, 'page')} on {sheets} of {paper_name(paper)}",
        () if has_booklet(laid_out.game) else ("The tuck box has no room for this booklet yet.",),
        (
            ACTUAL_SIZE,
            f"Print on both sides, flipping on the {options.flip} edge.",
            "Use thin paper, and follow the steps on the sheet.",
        ),
    )
