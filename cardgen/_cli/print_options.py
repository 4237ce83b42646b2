"""The options of the commands that write sheets and images."""

from collections.abc import Callable
from pathlib import Path

import click

from cardgen._cli.common import Command

PAPER_HELP = "a4, letter, a3, a5, a6, sra3, legal, tabloid, or a size such as 210x330."
FLIP = click.Choice(["long", "short"])
ORIENTATION = click.Choice(["portrait", "landscape"])


def _together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def _spare_other_files(_context: object, _option: object, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".pdf" and path.exists():
        raise click.UsageError(
            f"'{path}' exists and is not a PDF. Choose a name that ends in .pdf."
        )
    if path and not path.suffix:
        raise click.UsageError(f"-o names the PDF itself, as in -o {path / 'cards.pdf'}.")
    return path


pdf_output_option = click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_spare_other_files,
    help="The PDF to write.",
)
cache_option = click.option(
    "--no-cache",
    "cache",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Draw everything afresh, and keep nothing.",
)
printer_option = click.option(
    "--printer",
    metavar="NAME",
    help="A printer saved by `cardgen calibrate`, or none. By default the one in use.",
)
ink_options = _together(
    click.option("--low-ink", is_flag=True, help="Line drawings and dark text on white."),
    click.option("--greyscale", "--grayscale", "greyscale", is_flag=True, help="No colour."),
)
side_options = _together(
    click.option(
        "--sides",
        type=click.Choice(["duplex", "fronts", "backs", "fold"]),
        help="By default duplex, if any card has a back. fold puts both on one side of the paper.",
    ),
    click.option(
        "--flip",
        type=FLIP,
        help="The edge that the paper turns on. By default the printer's, else long.",
    ),
    click.option("--back-offset", metavar="X,Y", help="Move the backs right and down, in mm."),
    click.option(
        "--fold",
        type=click.Choice(["horizontal", "vertical"]),
        help="For --sides fold. By default whichever fits more.",
    ),
    click.option("--reverse", is_flag=True, help="Last sheet first, for feeding by hand."),
)
sheet_options = _together(
    click.option(
        "--paper", metavar="SIZE", help=PAPER_HELP + " By default the printer's, else a4."
    ),
    click.option("--orientation", type=ORIENTATION, help="By default whichever fits more."),
    click.option("--bleed", metavar="LEN", help="In mm. By default as much as costs no card."),
    click.option("--back-bleed", metavar="LEN", help="Another bleed for the backs, in mm."),
    click.option("--gap", metavar="LEN", help="From cut to cut, in mm. By default two bleeds."),
    click.option(
        "--margin",
        metavar="LEN",
        help="What the printer cannot reach, in mm. By default the printer's, else 5.",
    ),
    click.option(
        "--marks",
        type=click.Choice(["corners", "edges", "lines", "outline", "none"]),
        default="corners",
        show_default=True,
        help="The kind of cut marks.",
    ),
    click.option("--blanks", is_flag=True, help="Fill the last sheet with blank cards."),
    click.option("--cut-files", is_flag=True, help="Also write SVGs for a cutting machine."),
)
pixel_options = _together(
    click.option("--raster", is_flag=True, help="Place images of the cards instead of vectors."),
    click.option(
        "--dpi", type=float, metavar="N", default=300, show_default=True, help="For --raster."
    ),
    click.option(
        "--art-dpi",
        type=float,
        metavar="N",
        default=600,
        show_default=True,
        help="Reduce finer art to this.",
    ),
)
