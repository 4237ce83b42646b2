"""The options of the commands that write sheets and images."""

from pathlib import Path
from typing import Any

import click

from cardgen._cli.old_options import output_option, together
from cardgen._cli.option_types import Number, Whole
from cardgen._cli.options import Decorator

_PAPERS = "a4, letter, a3, a5, a6, sra3, legal, tabloid, or a size such as 210x330"


def paper_option(otherwise: str, name: str = "paper", **more: Any) -> Decorator:
    text = f"The paper to print on. One of {_PAPERS}. By default {otherwise}."
    return click.option("--paper", name, metavar="SIZE", help=text, **more)


def orientation_option(otherwise: str) -> Decorator:
    text = f"Which way up the paper is. By default {otherwise}."
    return click.option("--orientation", type=click.Choice(["portrait", "landscape"]), help=text)


def flip_option(more: str) -> Decorator:
    text = f"The edge that the paper turns on. {more}"
    return click.option("--flip", type=click.Choice(["long", "short"]), help=text)


def back_offset_option(more: str) -> Decorator:
    text = f"Move the backs right and down, in mm. {more}"
    return click.option("--back-offset", metavar="X,Y", help=text)


def margin_option(more: str) -> Decorator:
    text = f"The border that the printer cannot reach, in mm. {more}"
    return click.option("--margin", metavar="LEN", help=text)


def bleed_option(more: str, default: str | None = None) -> Decorator:
    text = f"How far backgrounds run past the cut, in mm. {more}"
    return click.option("--bleed", metavar="LEN", default=default, help=text)


def dpi_option(more: str, default: float | None = None) -> Decorator:
    text = f"Pixels an inch. {more}"
    return click.option("--dpi", metavar="N", type=Number(), default=default, help=text)


def sides_option(choices: list[str], more: str, default: str | None = None) -> Decorator:
    text = f"Which sides of the cards to write. One of {', '.join(choices)}. {more}"
    return click.option(
        "--sides", metavar="WHICH", type=click.Choice(choices), default=default, help=text
    )


def _spare_other_files(_context: object, _option: object, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".pdf" and path.exists():
        raise click.UsageError(
            f"'{path}' exists and is not a PDF. Choose a name that ends in .pdf."
        )
    if path and not path.suffix:
        raise click.UsageError(f"-o names the PDF itself, as in -o {path / 'cards.pdf'}.")
    return path


pdf_output_option = output_option("The PDF to write.", callback=_spare_other_files)
cache_option = click.option(
    "--no-cache",
    "cache",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Draw everything afresh, and keep nothing.",
)
jpeg_option = click.option(
    "--jpeg",
    metavar="QUALITY",
    type=Whole(1, 100, "Try --jpeg 85."),
    help="Store photographs as JPEG, for a smaller PDF. From 1 to 100; 85 prints well.",
)
printer_option = click.option(
    "--printer",
    metavar="NAME",
    help="A printer saved by `cardgen calibrate`, or none. By default the one in use.",
)
ink_options = together(
    click.option("--low-ink", is_flag=True, help="Line drawings and dark text on white."),
    click.option("--greyscale", "--grayscale", "greyscale", is_flag=True, help="No colour."),
)
side_options = together(
    sides_option(
        ["duplex", "fronts", "backs", "fold"],
        "fold puts both on one side of the paper. By default duplex, if any card has a back.",
    ),
    flip_option("By default the printer's, else long."),
    back_offset_option("By default the printer's."),
    click.option(
        "--fold",
        type=click.Choice(["horizontal", "vertical"]),
        help="Which way the fold of --sides fold runs. By default whichever fits more.",
    ),
    click.option("--reverse", is_flag=True, help="Last sheet first, for feeding by hand."),
)
sheet_options = together(
    paper_option("the printer's, else a4"),
    orientation_option("whichever fits more"),
    bleed_option("By default as much as costs no card."),
    click.option("--back-bleed", metavar="LEN", help="Another bleed for the backs, in mm."),
    click.option("--gap", metavar="LEN", help="From cut to cut, in mm. By default two bleeds."),
    margin_option("By default the printer's, else 5."),
    click.option(
        "--marks",
        type=click.Choice(["corners", "edges", "lines", "outline", "none"]),
        default="corners",
        help="The kind of cut marks. By default corners.",
    ),
    click.option("--blanks", is_flag=True, help="Fill the last sheet with blank cards."),
    click.option("--cut-files", is_flag=True, help="Also write SVGs for a cutting machine."),
)
pixel_options = together(
    click.option("--raster", is_flag=True, help="Place images of the cards instead of vectors."),
    dpi_option("For --raster. By default 300.", 300),
    click.option(
        "--art-dpi",
        type=Number(),
        metavar="N",
        default=600,
        help="Reduce finer art to this many pixels an inch. By default 600.",
    ),
)
