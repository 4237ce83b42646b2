"""The Print screen."""

from functools import partial

from cardgen._server.protocol import call
from cardgen._studio.jobs import JobState
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, Message, Nothing
from cardgen._studio.print_desk import printers
from cardgen._studio.print_desk.choices import PrintChoices, print_choices
from cardgen._studio.print_desk.making import make
from cardgen._studio.print_desk.orders import PrintOrder, ReadOrder
from cardgen._studio.print_desk.plain_words import in_plain_words
from cardgen._studio.print_desk.previewing import preview
from cardgen._studio.print_desk.reprints import NewRecord, new_record
from cardgen._studio.print_desk.rulebook_text import RulebookText, rulebook_text
from cardgen._studio.print_desk.state import PrintPreview
from cardgen._studio.studio import Studio


class PrintChoicesRequest(GameRequest, frozen=True):
    preset: str | None = None
    turn: int = 0
    """As an order's."""


@call("print.choices")
def choices(game: OpenGame, request: PrintChoicesRequest) -> PrintChoices:
    return print_choices(game, request.preset)


@call("print.preview")
def preview_order(game: OpenGame, request: PrintOrder) -> PrintPreview:
    return preview(game, ReadOrder(game, request))


@call("print.make")
def make_order(studio: Studio, request: PrintOrder) -> JobState:
    order = ReadOrder(studio.game(request.game), request)
    return studio.jobs.start(order.title, partial(make, order), request.game)


@call("print.record")
def record(game: OpenGame, request: PrintOrder) -> NewRecord:
    with in_plain_words():
        return new_record(game, ReadOrder(game, request))


@call("print.rulebook")
def rulebook(game: OpenGame, request: GameRequest) -> RulebookText:
    return rulebook_text(game)


@call("printer.sheet")
def calibration_sheet(studio: Studio, request: printers.CalibrationSheet) -> JobState:
    return studio.jobs.start("Test sheet", lambda folder, _: printers.write_sheet(request, folder))


@call("printer.save")
def save_printer(studio: Studio, request: printers.PrinterReadings) -> Nothing:
    printers.save_printer(request)
    return Nothing()


class PrinterRequest(Message, frozen=True):
    name: str


@call("printer.forget")
def forget_printer(studio: Studio, request: PrinterRequest) -> Nothing:
    printers.forget_printer(request.name)
    return Nothing()
