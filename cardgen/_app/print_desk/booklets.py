"""The rulebook and the tuck box, each on its own."""

from typing import NamedTuple

from cardgen._app.live.open_game import OpenGame
from cardgen._app.messages import Message
from cardgen._app.print_desk.products import BookletRequest
from cardgen._branding.drawing_kit import Booklet
from cardgen._branding.manuscript import USUAL_NAME, rulebook_file
from cardgen._core.findings import Finding, Problem
from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._data.locate import GAME_FILE
from cardgen._edit.history import content_of
from cardgen._edit.source_text import SourceText
from cardgen._faces.faces import LaidOutGame
from cardgen._model.game import Game
from cardgen._rulebook.book import make_rulebook
from cardgen._sheets.profiles import usual_paper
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


class MadeBooklet(NamedTuple):
    booklet: Booklet | None
    paper: str
    findings: list[Finding]
    boxes: list[str]
    """A line for each box: its measures and what it holds."""


def make_booklet(product: str, laid_out: LaidOutGame, request: BookletRequest) -> MadeBooklet:
    paper = request.paper or usual_paper()
    size = parse_size(paper, PAPER_SIZES)
    if product == "rulebook":
        rules = make_rulebook(laid_out, size)
        return MadeBooklet(rules.booklet, paper, rules.findings, [])
    boxes = make_tuck_boxes(laid_out, size)
    return MadeBooklet(boxes.booklet, paper, boxes.findings, boxes.descriptions)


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
