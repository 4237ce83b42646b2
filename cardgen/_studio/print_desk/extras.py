"""The rulebook, the booklet and the tuck box, each on its own."""

from typing import NamedTuple

from cardgen._branding.box_settings import has_booklet
from cardgen._branding.drawing_kit import PagedPdf
from cardgen._branding.manuscript import USUAL_NAME, rulebook_file
from cardgen._core.findings import Finding, Problem
from cardgen._core.units import PAPER_SIZES, in_mm, paper_name, parse_size
from cardgen._core.wording import counted
from cardgen._data.locate import GAME_FILE
from cardgen._edit.history import content_of
from cardgen._edit.source_text import SourceText
from cardgen._faces.faces import LaidOutGame
from cardgen._model.game import Game
from cardgen._rulebook.book import make_rulebook
from cardgen._rulebook.booklet_sheets import BookletMaker
from cardgen._sheets.options import SheetRequest
from cardgen._sheets.profiles import print_options, usual_paper
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message
from cardgen._studio.print_desk.products import BookletRequest, ExtraRequest
from cardgen._studio.print_desk.sheet_previews import ACTUAL_SIZE
from cardgen._tuckbox.boxes import make_tuck_boxes

_FIRST_RULEBOOK = """\
## The goal

Say in a sentence or two who the players are, and how one of them wins.

## In the box

{components}

## Setting up

1. Shuffle the cards.
2. Deal **five cards** to each player.

## On your turn

- Draw a card.
- Play a card.

> #### Example
>
> Show a turn here.

## The end of the game

Say when the game ends, and how a tie is broken.
"""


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


class RulebookText(Message, frozen=True):
    files_revision: int
    """The text is at least as new as this."""
    file: str | None
    """Where it is or would be. None if the game cannot have one yet."""
    text: str | None
    first_text: str
    """To start one with."""


def rulebook_text(game: OpenGame) -> RulebookText:
    revision, reading = game.state.files_revision, game.reading
    try:
        path = rulebook_file(reading.game)
    except Problem:  # The settings name a file that is not there, which the preview says.
        return RulebookText(revision, None, None, _FIRST_RULEBOOK)
    if path is None:
        name = USUAL_NAME if _may_have_one(reading.game) else None
        return RulebookText(revision, name, None, _FIRST_RULEBOOK)
    text = SourceText(path, content_of(path) or b"").text
    return RulebookText(revision, reading.file_name(path), text, _FIRST_RULEBOOK)


def _may_have_one(game: Game) -> bool:
    return game.location.file.name == GAME_FILE
