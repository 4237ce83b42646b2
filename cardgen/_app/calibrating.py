"""Measuring a printer, and keeping what was measured."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen._app.requests import output_option
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point
from cardgen._core.options import Request, option, switch
from cardgen._core.units import PAPER_SIZES, paper_name, parse_size
from cardgen._sheets import values
from cardgen._sheets.grid import pages_of

if TYPE_CHECKING:
    from cardgen._sheets.profiles import Profiles


class CalibrateRequest(Request):
    output: Path | None = output_option("The PDF to write.", "pdf")
    paper: str | None = option(
        "The paper to print on. a4, letter or larger. By default a4.",
        "SIZE",
        check=values.paper_if_any,
    )
    orientation: str | None = values.orientation_option("portrait")
    save: str | None = option("Save what you read, and use it from now on.", "NAME")
    flip: str | None = values.flip_option("As you read it from the sheet, for --save.")
    back_offset: Point | None = values.back_offset_option(
        "As you read it from the sheet. Without --save, the scales' middle."
    )
    margin: float | None = values.margin_option("For --save.")
    show: bool = switch("Show the saved printers.", "--list")
    use: str | None = option("Use this saved printer from now on, or none.", "NAME")
    forget: str | None = option("Remove a saved printer.", "NAME")

    def __post_init__(self) -> None:
        actions = (self.output, self.save, self.use, self.forget, self.show or None)
        if sum(action is not None for action in actions) > 1:
            raise OptionError("Give only one of -o, --save, --list, --use and --forget.")
        if self.save is None and (self.flip or self.margin is not None):
            raise OptionError("To keep what you read, add --save and a name: --save home.")


class Calibrated(NamedTuple):
    path: Path
    """The sheet, or the file of saved printers."""
    summary: list[str]


def calibrate_printer(request: CalibrateRequest) -> Calibrated:
    from cardgen._export.calibration_sheet import write_profiles
    from cardgen._sheets.profiles import NO_PRINTER, profiles_path, read_profiles

    if not request.show and (request.save, request.use, request.forget) == (None, None, None):
        return _write_sheet(request)
    profiles, path = read_profiles(), profiles_path()
    if request.save is not None:
        profiles.save(name := request.save.strip(), _readings(request))
        summary = f"Saved {profiles.named(name)} in {path}. pdf and build use it from now on."
    elif request.use is not None:
        printer = None if request.use == NO_PRINTER else profiles.named(request.use)
        profiles.default = printer.name if printer else None
        chosen = printer or "no saved printer"
        summary = f"pdf and build use {chosen} from now on. That is noted in {path}."
    elif request.forget is not None:
        summary = f"Removed {profiles.forget(request.forget)} from {path}."
    else:
        return Calibrated(path, _listing(profiles, path))
    return Calibrated(write_profiles(profiles), [summary])


def _write_sheet(request: CalibrateRequest) -> Calibrated:
    from cardgen._export.calibration_sheet import write_calibration_sheet
    from cardgen._export.own_files import is_our_pdf, refuse_to_replace
    from cardgen._export.places import unnamed

    path, paper = request.output, request.paper or "a4"
    if path is None:
        path = unnamed(Path("output", "calibration.pdf"))
        refuse_to_replace(path, is_our_pdf)
    (page,) = pages_of(parse_size(paper, PAPER_SIZES), request.orientation or "portrait")
    write_calibration_sheet(path, page, request.back_offset or (0, 0))
    summary = (
        f"Wrote {path}: one sheet of {paper_name(paper)}. Print at 100% (actual size), on both "
        "sides, as you will print your cards, and follow the steps on its back."
    )
    return Calibrated(path, [summary])


def _readings(request: CalibrateRequest) -> dict[str, Any]:
    offset = "landscape_offset" if request.orientation == "landscape" else "back_offset"
    readings = {key: getattr(request, key) for key in ("flip", "margin", "paper")}
    readings[offset] = request.back_offset
    return {key: value for key, value in readings.items() if value not in (None, "")}


def _listing(profiles: Profiles, path: Path) -> list[str]:
    if not profiles.printers:
        return ["No printer is saved. Run cardgen calibrate to measure one."]
    printers = profiles.printers.values()
    lines = [str(each) + ", in use" * (each.name == profiles.default) for each in printers]
    return [*lines, f"They are kept in {path}."]
