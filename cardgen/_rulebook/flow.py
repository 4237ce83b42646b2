"""Pouring strips into columns and pages. Pure arithmetic, but for `drawn`."""

from collections.abc import Iterator
from itertools import groupby

from cardgen._branding.branding import Branding
from cardgen._branding.drawing_kit import block, shifted
from cardgen._core.geometry import Rect
from cardgen._core.units import MM
from cardgen._layout.frame import Item
from cardgen._rulebook.strips import Strip, height_of
from cardgen._text.lines import largest_fitting

Column = list[Strip]
Page = list[Column]

_WORTH_LEVELLING = 0.4


def paginate(strips: list[Strip], columns: int, first_height: float, height: float) -> list[Page]:
    """The first page's columns are shorter, under the cover."""
    pages: list[Page] = []
    for section in _sections(strips):
        runs = list(_runs(section, height))
        while runs:
            room = height if pages else first_height
            page, taken = _fill(runs, columns, room, force=bool(pages))
            pages.append(page if taken < len(runs) else _levelled(runs, columns, room) or page)
            runs = runs[taken:]
    return pages or [[]]


def _sections(strips: list[Strip]) -> Iterator[list[Strip]]:
    for is_break, section in groupby(strips, lambda strip: strip.new_page):
        if not is_break:
            yield list(section)


def _runs(strips: list[Strip], height: float) -> Iterator[list[Strip]]:
    """Strips that stay together, as far as a column can hold them."""
    run: list[Strip] = []
    for strip in strips:
        if run and (not run[-1].keep or height_of(_started([*run, strip])) > height):
            yield run
            run = []
        run.append(strip)
    yield run


def _started(run: list[Strip]) -> Column:
    return [run[0].heading, *run] if run[0].heading else list(run)


def _fill(runs: list[list[Strip]], columns: int, room: float, force: bool) -> tuple[Page, int]:
    """With `force`, an empty column takes a run even if that is too tall for it."""
    page: Page = []
    taken = 0
    for _ in range(columns):
        column: Column = []
        while taken < len(runs):
            longer = [*column, *runs[taken]] if column else _started(runs[taken])
            if height_of(longer) > room and (column or not force):
                break
            column, taken = longer, taken + 1
        page.append(column)
    return page, taken


def _levelled(runs: list[list[Strip]], columns: int, room: float) -> Page | None:
    """A last page with columns as even as they can be. A few lines stay in one."""
    if height_of([strip for run in runs for strip in run]) < room * _WORTH_LEVELLING:
        return None

    def holds_all(shortened_by: float) -> bool:
        return _fill(runs, columns, room - shortened_by, force=False)[1] == len(runs)

    if not holds_all(0):
        return None
    return _fill(runs, columns, room - largest_fitting(room, 0, 1, holds_all), force=False)[0]


def drawn(column: Column, branding: Branding) -> list[Item]:
    items: list[Item] = []
    grounds: dict[object, Rect] = {}
    y = -column[0].space if column else 0.0
    for strip in column:
        y += strip.space
        items.append(shifted(strip.items, 0, y))
        for call_out in strip.call_outs:
            top = grounds[call_out].y if call_out in grounds else y
            grounds[call_out] = Rect(call_out.x, top, call_out.width, y + strip.height - top)
        y += strip.height
    behind = [
        block(part, color, column[0].place)
        for box in grounds.values()
        for part, color in ((box, branding.tint), (box._replace(width=0.9 * MM), branding.accent))
    ]
    return [*behind, *items]


def merged(strips: list[Strip], branding: Branding, y: float = 0) -> Item:
    """The strips as one item, for a table's cell or a caption."""
    return shifted(drawn(strips, branding), 0, y)
