"""Measuring a printer in the studio."""

from pathlib import Path
from typing import Literal

from cardgen._app.calibrating import CalibrateRequest, calibrate_printer
from cardgen._core.findings import OptionError
from cardgen._core.units import MM, PAPER_SIZES, parse_size
from cardgen._export.calibration_sheet import write_calibration_sheet
from cardgen._sheets.grid import pages_of
from cardgen._sheets.profiles import read_profiles
from cardgen._studio.jobs import JobResult
from cardgen._studio.messages import Message
from cardgen._studio.print_desk.plain_words import in_plain_words


class SavedPrinter(Message, frozen=True):
    name: str
    flip: str
    offset: tuple[float, float]
    """In mm, right and down."""
    is_used: bool
    paper: str | None


class CalibrationSheet(Message, frozen=True):
    paper: str
    orientation: Literal["portrait", "landscape"]
    offset: tuple[float, float]
    """In mm. The middle of the scales."""


class PrinterReadings(CalibrationSheet, frozen=True):
    name: str
    flip: Literal["long", "short"]


def saved_printers() -> list[SavedPrinter]:
    try:
        profiles = read_profiles()
    except OptionError:  # The preview says what is wrong with them.
        return []
    return [
        SavedPrinter(
            name,
            each.flip,
            (round(x / MM, 3), round(y / MM, 3)),
            name == profiles.default,
            each.paper,
        )
        for name, each in profiles.printers.items()
        for x, y in [each.back_offset]
    ]


def write_sheet(sheet: CalibrationSheet, folder: Path) -> JobResult:
    with in_plain_words():
        request = CalibrateRequest.of(paper=sheet.paper, back_offset=sheet.offset)
        (page,) = pages_of(parse_size(request.paper or "a4", PAPER_SIZES), sheet.orientation)
        path = folder / "printer-test-sheet.pdf"
        write_calibration_sheet(path, page, request.back_offset or (0, 0), for_studio=True)
    return JobResult(path)


def save_printer(readings: PrinterReadings) -> None:
    """It is the one in use from now on, in the commands too."""
    with in_plain_words():
        calibrate_printer(
            CalibrateRequest.of(
                save=readings.name,
                paper=readings.paper,
                orientation=readings.orientation,
                flip=readings.flip,
                back_offset=readings.offset,
            )
        )


def forget_printer(name: str) -> None:
    with in_plain_words():
        calibrate_printer(CalibrateRequest.of(forget=name))
