"""A game's tuck boxes, from the `box` section of game.yaml to a PDF."""

import math
from dataclasses import dataclass

from cardgen._branding.box_settings import read_box_settings
from cardgen._branding.branding import branding_inputs, read_branding
from cardgen._branding.drawing_kit import DrawingKit, PagedPdf
from cardgen._branding.manuscript import read_manuscript
from cardgen._branding.panels import Panels
from cardgen._core.findings import Finding, Findings
from cardgen._core.units import MM, PAPER_SIZES, Size, parse_size
from cardgen._core.wording import listed
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import outline_of, watched
from cardgen._tuckbox.packing import MOST_BOXES, Load, pack
from cardgen._tuckbox.sheet import TuckBoxPage, contents, measures

_A4 = parse_size("a4", PAPER_SIZES)
_LEAF = 0.11 * MM
"""Two pages of a booklet, on office paper of 80 or 90 g/m²."""
_SPINE = 0.5 * MM
"""What the fold and a staple add."""


@dataclass(frozen=True)
class TuckBoxes:
    pdf: PagedPdf | None
    """None if there is nothing to box, or if `findings` says why no box could be made."""
    descriptions: list[str]
    """A line for each box: its measures and what it holds."""
    findings: list[Finding]


def make_tuck_boxes(laid_out: LaidOutGame, paper: Size, booklet_pages: int = 0) -> TuckBoxes:
    return TuckBoxMaker(laid_out).on(paper, booklet_pages)


def check_tuck_boxes(
    laid_out: LaidOutGame, paper: Size = _A4, booklet_pages: int = 0
) -> list[Finding]:
    return make_tuck_boxes(laid_out, paper, booklet_pages).findings


def box_inputs(laid_out: LaidOutGame) -> str:
    """A digest of all that the boxes are made from, but for what they then ask."""
    copy, manuscript = watched(laid_out), read_manuscript(laid_out.game, Findings())
    read_branding(copy, manuscript, Findings())
    return digest(outline_of(laid_out), branding_inputs(copy, manuscript))


class TuckBoxMaker:
    def __init__(self, laid_out: LaidOutGame, panels: Panels | None = None) -> None:
        # Faults in the rulebook's settings are the rulebook's to report.
        manuscript = read_manuscript(laid_out.game, Findings())
        branding = read_branding(laid_out, manuscript, Findings())
        self._kit = DrawingKit(laid_out, branding, Findings(), panels)
        self._box = read_box_settings(laid_out.game, self._kit.findings)

    def on(self, paper: Size, booklet_pages: int) -> TuckBoxes:
        kit = self._kit.reporting_to(findings := Findings(self._kit.findings))
        loads, words = self._loads(paper, booklet_pages, findings), kit.branding.words
        sheets = [
            TuckBoxPage(kit, self._box, load, n, len(loads)) for n, load in enumerate(loads, 1)
        ]
        pdf = None
        descriptions = [f"{measures(load)}, for {listed(contents(load, kit))}" for load in loads]
        if pages := [page for sheet in sheets for page in sheet.pages()]:
            title = f"{kit.game.title}: {words.say('tuck box')}"
            pdf = PagedPdf(pages, title, {"PrintScaling": "None"})
            words.report("the tuck box", findings)
        return TuckBoxes(pdf, descriptions, kit.game.silences.heard(findings))

    def _loads(self, paper: Size, booklet_pages: int, findings: Findings) -> list[Load]:
        box, counts, loads = self._box, self._kit.laid_out.printed_counts, []
        for size, decks in box.decks.items():
            booklet = 0
            if booklet_pages and size == box.booklet_size:
                booklet = math.ceil((booklet_pages / 2 * _LEAF + _SPINE) / box.thickness)
            pieces = {deck: counts[deck.name] for deck in decks}
            if packed := pack(pieces, size, box.thickness, paper, booklet):
                loads += packed
                continue
            message = (
                f"there is no tuck box for {listed(repr(deck.name) for deck in decks)}: on paper "
                f"of {paper}, not even {MOST_BOXES} boxes would hold it"
            )
            hint = "Print on larger paper, such as a3, or list the decks to box under box: decks:."
            findings.add("box-too-large", message, box.location or decks[0].location, hint)
        return loads
