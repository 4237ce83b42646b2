"""What a PDF of sheets holds, and how to print it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardgen._cli.summaries import pieces
from cardgen._core.units import paper_name
from cardgen._core.wording import counted

if TYPE_CHECKING:
    from cardgen._app.results import Printout

_MANY_PHOTOGRAPH_BYTES = 10_000_000


def holdings(printout: Printout) -> str:
    held = pieces({**printout.kinds, "blank": printout.blanks})
    return f"{held} on {counted(printout.sheets, 'sheet')} of {paper_name(printout.paper)}"


def size_advice(printout: Printout) -> str | None:
    if printout.photograph_bytes < _MANY_PHOTOGRAPH_BYTES:
        return None
    megabytes = f"{printout.photograph_bytes / 1e6:,.0f} MB"
    return f"Photographs take {megabytes} of {printout.path.name}. For less, add --jpeg 85."


def printing_steps(printout: Printout) -> str:
    sides = {
        "duplex": f"on both sides, flipping on the {printout.flip} edge",
        "fronts": "on one side",
        "backs": f"on the fronts' sheets, turned over their {printout.flip} edge",
        "fold": "on one side, fold on the dashed line, glue",
    }
    printer = f" on the printer '{printout.printer}'" if printout.printer else ""
    cut = "cut out" if printout.marks == "none" else "cut at the marks"
    join = " Join the board's tiles arrow to arrow." * bool(printout.tiles)
    return f"Print{printer} at 100% (actual size), {sides[printout.sides]}, and {cut}.{join}"
