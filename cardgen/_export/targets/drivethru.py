"""DriveThruCards: a CMYK PDF for each deck, one side of one card a page, the back first."""

from cardgen._core.units import STANDARD_BLEED
from cardgen._core.wording import counted
from cardgen._export.targets.catalogue import DRIVE_THRU_CARDS, ShopSize
from cardgen._export.targets.inks import separated
from cardgen._export.targets.job import Delivery, ExportJob, Stack
from cardgen._export.targets.lettering import lift_text
from cardgen._export.targets.press_pdf import PressPdf
from cardgen._layout.frame import Frame
from cardgen._paint.raster import render_views
from cardgen._paint.syntax import Entries
from cardgen._paint.views import Viewport
from cardgen._sheets.plan import upright


def write_drivethru(job: ExportJob) -> Delivery:
    for stack in job.stacks:
        _write_deck(job, stack, f"{stack.stem}.pdf")
    job.notes.append(
        "Colours were turned into CMYK by formula, and the files have not been through a PDF/X "
        "preflight program. Order one proof before you order many."
    )
    return Delivery(
        counted(len(job.stacks), "PDF"),
        "At DriveThruCards, upload each as a deck of its own. Every back comes before its front.",
    )


def _write_deck(job: ExportJob, stack: Stack, name: str) -> None:
    offer, copies = DRIVE_THRU_CARDS.offer_for(stack.deck), stack.copies
    stored: dict[tuple[Frame, bool], Entries] = {}
    with job.destination.path_for(name).open("wb") as file:
        pdf = PressPdf(file, offer.size, STANDARD_BLEED)
        for number, piece in enumerate(copies, 1):
            for side in ((piece.back, True), (piece.front, False)):
                if side not in stored:
                    stored[side] = _store(pdf, offer, upright(*side))
                pdf.add_page(stored[side])
            job.progress("Separating colours", number, len(copies))
        pdf.finish(f"{job.game.title}: {stack.deck.name}")
    job.notes.append(f"{name} has {counted(len(copies), f'{offer.name} card')}.")


def _store(pdf: PressPdf, offer: ShopSize, frame: Frame) -> Entries:
    """Flattening to a picture removes all transparency; the text goes back on as outlines."""
    background, lettering = lift_text(
        Viewport(frame, frame.trim.grown(STANDARD_BLEED), offer.pixels)
    )
    (picture,) = render_views([background])
    drawing = "\n".join(each.in_press_inks() for each in lettering)
    return pdf.store_face(separated(picture), background.area, drawing)
