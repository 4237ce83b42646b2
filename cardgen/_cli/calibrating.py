"""calibrate."""

import click

from cardgen._app.calibrating import CalibrateRequest, calibrate_printer
from cardgen._cli.common import CardgenCommand
from cardgen._cli.options import takes
from cardgen._cli.output import say


@click.command(cls=CardgenCommand)
@takes(CalibrateRequest)
def calibrate_command(request: CalibrateRequest) -> None:
    """Line up the backs with the fronts on your printer.

    It writes a sheet to print on both sides. Against the light, that shows the flip edge and how
    far the backs are off. Save those, and pdf and build correct for them.

    \b
    Example:
      cardgen calibrate --paper letter
      cardgen calibrate --save home --flip long --back-offset 0.5,-1
    """
    say(calibrate_printer(request).summary)
