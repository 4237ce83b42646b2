"""calibrate."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from cardgen._cli.common import CardgenCommand
from cardgen._cli.print_advice import paper_name
from cardgen._cli.print_options import (
    back_offset_option,
    flip_option,
    margin_option,
    orientation_option,
    pdf_output_option,
)
from cardgen._cli.summaries import say
from cardgen._core.findings import OptionError

if TYPE_CHECKING:
    from cardgen._sheets.profiles import Printer


class _Reading(NamedTuple):
    paper: str | None
    orientation: str | None
    flip: str | None
    back_offset: str | None
    margin: str | None


@click.command(cls=CardgenCommand)
@pdf_output_option
@click.option(
    "--paper", metavar="SIZE", help="The paper to print on. a4, letter or larger. By default a4."
)
@orientation_option("portrait")
@click.option("--save", metavar="NAME", help="Save what you read, and use it from now on.")
@flip_option("As you read it from the sheet, for --save.")
@back_offset_option("As you read it from the sheet. Without --save, the scales' middle.")
@margin_option("For --save.")
@click.option("--list", "show", is_flag=True, help="Show the saved printers.")
@click.option("--use", metavar="NAME", help="Use this saved printer from now on, or none.")
@click.option("--forget", metavar="NAME", help="Remove a saved printer.")
def calibrate(
    output: Path | None,
    save: str | None,
    show: bool,
    use: str | None,
    forget: str | None,
    **given: str | None,
) -> None:
    """Line up the backs with the fronts on your printer.

    It writes a sheet to print on both sides. Against the light, that shows the flip edge and how
    far the backs are off. Save those, and pdf and build correct for them.

    \b
    Example:
      cardgen calibrate --paper letter
      cardgen calibrate --save home --flip long --back-offset 0.5,-1
    """
    reading = _Reading(**given)
    if sum(action is not None for action in (output, save, use, forget, show or None)) > 1:
        raise OptionError("Give only one of -o, --save, --list, --use and --forget.")
    if save is not None:
        _save(save.strip(), reading)
    elif reading.flip or reading.margin:
        raise OptionError("To keep what you read, add --save and a name: --save home.")
    elif show:
        _list()
    elif use is not None:
        _use(use)
    elif forget is not None:
        _forget(forget)
    else:
        _write_sheet(output, reading)


def _write_sheet(path: Path | None, reading: _Reading) -> None:
    from cardgen._export.calibration_sheet import write_calibration_sheet
    from cardgen._export.option_values import offset_option, paper_option
    from cardgen._export.own_files import is_our_pdf, refuse_to_replace
    from cardgen._export.places import unnamed
    from cardgen._sheets.grid import pages_of

    if path is None:
        path = unnamed(Path("output", "calibration.pdf"))
        refuse_to_replace(path, is_our_pdf)
    paper = reading.paper or "a4"
    (page,) = pages_of(paper_option(paper), reading.orientation or "portrait")
    write_calibration_sheet(path, page, offset_option(reading.back_offset or "0,0"))
    say(
        f"Wrote {path}: one sheet of {paper_name(paper)}. Print at 100% (actual size), on both "
        "sides, as you will print your cards, and follow the steps on its back."
    )


def _save(name: str, reading: _Reading) -> None:
    from cardgen._export.calibration_sheet import write_profiles
    from cardgen._sheets.profiles import NO_PRINTER, Printer, read_profiles

    if name in ("", NO_PRINTER) or not name.isprintable():
        raise OptionError(f"A printer cannot be called '{name}'. Try --save home.")
    profiles = read_profiles()
    if name not in profiles.printers and not (reading.flip and reading.back_offset):
        raise OptionError(
            "A new printer needs both readings from the sheet that `cardgen calibrate` writes, "
            "as in --flip long --back-offset 0.5,-1."
        )
    printer = _updated(profiles.printers.get(name, Printer(name)), reading)
    profiles.printers[name], profiles.default = printer, name
    path = write_profiles(profiles)
    say(f"Saved {_described(printer)} in {path}. pdf and build use it from now on.")


def _updated(printer: Printer, reading: _Reading) -> Printer:
    from cardgen._export.option_values import length_option, offset_option, paper_option
    from cardgen._sheets.profiles import MAX_MARGIN

    if reading.back_offset and reading.orientation == "landscape":
        printer = replace(printer, landscape_offset=offset_option(reading.back_offset))
    elif reading.back_offset:
        printer = replace(printer, back_offset=offset_option(reading.back_offset))
    if reading.margin:
        printer = replace(printer, margin=length_option("margin", reading.margin, most=MAX_MARGIN))
    if reading.paper:
        paper_option(reading.paper)
    return replace(printer, flip=reading.flip or printer.flip, paper=reading.paper or printer.paper)


def _list() -> None:
    from cardgen._sheets.profiles import profiles_path, read_profiles

    profiles = read_profiles()
    for name, printer in profiles.printers.items():
        say(_described(printer) + ", in use" * (name == profiles.default))
    if profiles.printers:
        say(f"They are kept in {profiles_path()}.")
    else:
        say("No printer is saved. Run cardgen calibrate to measure one.")


def _use(name: str) -> None:
    from cardgen._export.calibration_sheet import write_profiles
    from cardgen._sheets.profiles import NO_PRINTER, read_profiles

    profiles = read_profiles()
    printer = None if name == NO_PRINTER else profiles.named(name)
    path = write_profiles(replace(profiles, default=printer.name if printer else None))
    chosen = _described(printer) if printer else "no saved printer"
    say(f"pdf and build use {chosen} from now on. That is noted in {path}.")


def _forget(name: str) -> None:
    from cardgen._export.calibration_sheet import write_profiles
    from cardgen._sheets.profiles import read_profiles

    profiles = read_profiles()
    printer = profiles.named(name)
    del profiles.printers[name]
    if profiles.default == name:
        profiles.default = None
    say(f"Removed {_described(printer)} from {write_profiles(profiles)}.")


def _described(printer: Printer) -> str:
    settings = "; ".join(f"{key} {value}" for key, value in printer.settings().items())
    return f"'{printer.name}' ({settings})"


COMMANDS = (calibrate,)
