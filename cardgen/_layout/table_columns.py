"""The widths of a table's columns. Plain arithmetic."""

import math
from typing import NamedTuple

from cardgen._layout.context import Extent
from cardgen._layout.distribute import Claim, share_out


class CellClaim(NamedTuple):
    columns: range
    wanted: Extent
    width: float | None = None
    """If one is written."""
    grow: float = 0


def column_claims(cells: list[CellClaim], count: int) -> list[Claim]:
    """A column with a written width has that as its `most`."""
    least, natural, most, grow = [0.0] * count, [0.0] * count, [math.inf] * count, [0.0] * count
    # Written widths come first, and a cell that spans asks only for what its columns still lack.
    for cell in sorted(cells, key=lambda cell: (cell.width is None, len(cell.columns))):
        free = [at for at in cell.columns if math.isinf(most[at])]
        wanted = cell.wanted if cell.width is None else (cell.width, cell.width)
        for sizes, size in zip((least, natural), wanted, strict=True):
            lack = max(0, size - sum(sizes[at] for at in cell.columns))
            for at in free:
                sizes[at] += lack / len(free)
        for at in free:
            natural[at], grow[at] = max(natural[at], least[at]), max(grow[at], cell.grow)
            most[at] = math.inf if cell.width is None else natural[at]
    return list(map(Claim, least, natural, most, grow))


def column_widths(claims: list[Claim], room: float) -> list[float]:
    """They fill `room`, unless all are written, and pass it only where a word is too long."""
    widths = [claim.least for claim in claims]
    free = [at for at, claim in enumerate(claims) if math.isinf(claim.most)]
    if not free or sum(widths) >= room:
        return widths
    if any(claims[at].grow for at in free) and sum(claim.natural for claim in claims) <= room:
        return share_out(claims, room)
    left = room - sum(claim.most for claim in claims if not math.isinf(claim.most))
    shares = widths_by_need([Extent(*claims[at][:2]) for at in free], left)
    for at, share in zip(free, shares, strict=True):
        widths[at] = share
    return widths


def widths_by_need(wanted: list[Extent], room: float) -> list[float]:
    """Widths that add up to `room`. Short columns stay on one line, and long ones wrap."""
    least, natural = (sum(sizes) for sizes in zip(*wanted, strict=True))
    if natural <= room:
        return [span.natural * room / natural if natural else room / len(wanted) for span in wanted]
    if least >= room:
        return [span.least * room / least for span in wanted]
    widths, spare = [span.least for span in wanted], room - least
    by_need = sorted(range(len(wanted)), key=lambda i: wanted[i].natural - wanted[i].least)
    for served, index in enumerate(by_need):
        extra = min(wanted[index].natural - widths[index], spare / (len(wanted) - served))
        widths[index] += extra
        spare -= extra
    return widths
