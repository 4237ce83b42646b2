"""The sheets of cards, planned as `cardgen pdf` plans them. A page is painted when it is seen."""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Any, BinaryIO

from cardgen._core.findings import OptionError
from cardgen._core.units import MM, STANDARD_BLEED, in_mm, paper_name
from cardgen._core.wording import counted
from cardgen._faces.drafts import DraftPipeline
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._model.game import Card
from cardgen._paint.fingerprints import Fingerprints
from cardgen._sheets.impose import PrintPlan, plan_printing, write_pages
from cardgen._sheets.inks import reinked
from cardgen._sheets.options import SheetRequest
from cardgen._sheets.plan import Sheet
from cardgen._sheets.profiles import print_options
from cardgen._studio.print_desk.desk import PrintDesk
from cardgen._studio.print_desk.plain_words import plainly
from cardgen._studio.print_desk.state import PreviewPage, PrintPreview, pieces
from cardgen._workers.cache import Cache

ACTUAL_SIZE = "Print at 100% (actual size), not “fit to page”."
_NEEDING_ROOM = ("gap", "back_bleed", "bleed", "margin", "orientation", "fold", "sides", "paper")


def kinds_of(laid_out: LaidOutGame, faces: list[CardFaces]) -> Counter[str]:
    kinds: Counter[str] = Counter()
    for each in faces:
        kinds[laid_out.game.decks[each.card.deck].format.kind] += each.card.copies
    return kinds


def preview_sheets(
    desk: PrintDesk,
    key: Hashable,
    laid_out: LaidOutGame,
    faces: list[CardFaces],
    request: SheetRequest,
    cache: bool,
) -> PrintPreview:
    """`key` stands for the cards and the request."""
    try:
        asked = print_options(request, Cache.of_user(cache))
        plan = plan_printing(laid_out, faces, asked)
    except OptionError as error:
        words, culprit = plainly(error), _culprit(laid_out, faces, request)
        return PrintPreview(trouble=words, problems={culprit: words} if culprit else {})

    def write(file: BinaryIO, index: int) -> None:
        own = plan
        if (request.widest_bleed or 0) > STANDARD_BLEED:
            wide = _with_wide_bleed(laid_out, faces, plan.pages[index].sheet, request)
            own = plan_printing(laid_out, wide, asked)
        write_pages(file, own, [own.pages[index]])

    options, sizes = plan.options, [page.sheet.grid.page for page in plan.pages]
    held = pieces({**kinds_of(laid_out, faces), "blank": sum(s.blanks for s in plan.sheets)})
    return PrintPreview(
        summary=f"{held} on {counted(len(plan.sheets), 'sheet')} of {paper_name(options.paper)}",
        steps=_steps(plan),
        settled=_settled(plan),
        document=desk.keep(
            (key, options.printer, options.landscape_offset, *_settled(plan).values()),
            sizes,
            write,
        ),
        pages=tuple(
            PreviewPage(size.width / MM, size.height / MM, page.number, page.is_back)
            for page, size in zip(plan.pages, sizes, strict=True)
        ),
    )


def _with_wide_bleed(
    laid_out: LaidOutGame, faces: list[CardFaces], sheet: Sheet, request: SheetRequest
) -> list[CardFaces]:
    """Only the cards of that sheet are laid out again, so the wait does not grow with the deck."""
    pipeline = DraftPipeline(laid_out.game, laid_out.pipeline.tightest, request.widest_bleed or 0)
    # A reprint has cards of its own, with fewer copies.
    cards = {(card.deck, card.id): card for card in laid_out.by_card}
    wide: dict[tuple[Card, int], CardFaces] = {}
    for card in dict.fromkeys(each.card for each in sheet.cards):
        made = pipeline.one_card(cards[card.deck, card.id])
        if (inks := request.inks).names:
            made = reinked(made, inks.low_ink, inks.greyscale)
        wide |= {(card, each.part): each for each in made.faces}
    # Blanks get the commonest back, so backs that are alike must stay so.
    alike = Fingerprints().of if sheet.blanks else lambda frame: frame
    pairs = [(each, wide.get((each.card, each.part), each)) for each in faces]
    backs = {alike(old.back): new.back for old, new in pairs if old.back and new is not old}
    return [
        old._replace(front=new.front, back=old.back and backs.get(alike(old.back), old.back))
        for old, new in pairs
    ]


def _culprit(laid_out: LaidOutGame, faces: list[CardFaces], request: SheetRequest) -> str | None:
    """The option without which the cards could be printed."""
    for name in (*_NEEDING_ROOM, "printer"):
        if getattr(request, name) is not None:
            left_out: dict[str, Any] = {name: None}
            with suppress(OptionError):
                plan_printing(laid_out, faces, print_options(replace(request, **left_out)))
                return name
    return None


def _settled(plan: PrintPlan) -> dict[str, str]:
    options, grid = plan.options, plan.sheets[0].grid
    return {
        "printer": options.printer or "none",
        "paper": options.paper,
        "sides": options.sides or "",
        "flip": options.flip,
        "margin": in_mm(options.margin),
        "bleed": in_mm(options.bleed_on(grid, is_back=False)),
        "back_bleed": in_mm(options.bleed_on(grid, is_back=True)),
        "gap": in_mm(grid.gap),
        "back_offset": ", ".join(in_mm(part, 3) for part in options.offset_on(grid.page)),
    }


def _steps(plan: PrintPlan) -> tuple[str, ...]:
    options = plan.options
    sides = {
        "duplex": f"Print on both sides, flipping on the {options.flip} edge.",
        "fronts": "Print on one side of the paper.",
        "backs": f"Feed the fronts' sheets again, turned over their {options.flip} edge.",
        "fold": "Print on one side, fold on the dashed line with the print outward, and glue.",
    }
    steps = [ACTUAL_SIZE, sides[options.sides or "fronts"]]
    is_wide = (sheet.grid.page.width > sheet.grid.page.height for sheet in plan.sheets)
    if options.sides in ("duplex", "backs") and (options.flip == "long") in is_wide:
        steps.append("Backs that are upside down here come out the right way up.")
    if options.printer and options.sides in ("duplex", "backs"):
        steps.append(f"Use the printer “{options.printer}”: the backs are lined up for it.")
    steps.append("Cut the cards out." if options.marks == "none" else "Cut at the guides.")
    if any(sheet.tile for sheet in plan.sheets):
        steps.append("Join the board's tiles arrow to arrow.")
    return tuple(steps)
