"""The two-sided sheet from which a printer's flip edge and back offset are read.

The front's ticks are evenly spaced about the page's centre, so they land alike whichever way the
paper turns. Each tick of the back is moved by the amount written beside it. Against the light,
the one that meets its partner names the correction.
"""

import io
from collections.abc import Sequence

from cardgen._core.colors import BLACK
from cardgen._core.findings import OptionError
from cardgen._core.geometry import Point, Rect, ellipse
from cardgen._core.units import MM, Size, in_mm
from cardgen._layout.frame import Frame, Item, Stroke, TextBlock
from cardgen._paint.document import Document
from cardgen._paint.forms import Forms
from cardgen._sheets.grid import behind
from cardgen._sheets.page_text import PageText
from cardgen._sheets.values import FLIPS
from cardgen._text.style import Style

_STEP = 0.25 * MM
_STEPS = range(-12, 13)
_PITCH = 7 * MM
_TICK = 2.5 * MM
_SMALLEST_SIDE = 200 * MM
_DOT = Rect(15 * MM, 15 * MM, 8 * MM, 8 * MM)
_HEADING, _BODY, _LABEL = Style(size=15, weight=700), Style(size=9.5), Style(size=7)
_COMMAND = Style(size=9.5, weight=700)
_FRONT_TEXT = (
    "Print both pages on one sheet, at 100% (actual size), just as you will print your cards: "
    "with the same two-sided setting, or turning the paper by hand in the same way.",
    "Then turn to the other side.",
)
_BACK_TEXT = (
    "Hold the sheet against a window or a lamp, with this side towards you and this text upright.",
    "1. The black dot shows in one of the two rings. That names the flip edge.",
    "2. In the row, find the tick that lies on the tick behind it. Its number is X.",
    "3. Do the same in the column, for Y.",
    "If the middle cross is not inside the small circle, the backs are over 3 mm off. Print again "
    "with a guess in mm, right and down, such as {guess}.",
)
_SAVE_TEXT = (
    "With your own flip edge, X and Y, and any name for the printer, run this as one line:",
    "cardgen calibrate --save home",
    "--flip long --back-offset X,Y",
)
_STUDIO_TEXT = ("Go back to the studio, and give it the edge, X and Y.",)


def calibration_pdf(page: Size, offset: Point, pen: PageText, for_studio: bool = False) -> bytes:
    """The back's scales centre on `offset`, so that a reading is always the whole correction."""
    if min(page) < _SMALLEST_SIDE:
        raise OptionError(f"The scales do not fit on {page}. Calibrate on A4, Letter or larger.")
    document = Document(file := io.BytesIO(), "Printer calibration")
    document.ask_viewer(PrintScaling="None")
    forms = Forms(document)
    for items in (_front(page, pen), _back(page, offset, pen, for_studio)):
        document.place(forms.form(Frame(page, 0, tuple(items))), 0, page.height)
        document.end_page(page)
    document.finish()
    return file.getvalue()


def _front(page: Size, pen: PageText) -> list[Item]:
    middle = Rect(0, 0, *page).center
    in_range = Rect(*middle, 0, 0).grown(_STEPS[-1] * _STEP)
    ticks = [_tick(middle, axis, step * _PITCH, _TICK + MM) for axis in (0, 1) for step in _STEPS]
    return [
        pen.shape(ellipse(_DOT), BLACK),
        pen.shape(ellipse(in_range), None, Stroke(BLACK, 0.7)),
        pen.lines(ticks, Stroke(BLACK, 0.7)),
        *_note("Printer calibration", _FRONT_TEXT, _quarter(page, -1), pen),
    ]


def _back(page: Size, offset: Point, pen: PageText, for_studio: bool) -> list[Item]:
    more = ["--orientation landscape"] * (page.width > page.height)
    cross = f"The middle cross stands for X = {in_mm(offset[0])} and Y = {in_mm(offset[1])}."
    guess = "5 and 0" if for_studio else "--back-offset 5,0"
    steps = (*_BACK_TEXT[:-1], cross, _BACK_TEXT[-1].format(guess=guess))
    saving = _STUDIO_TEXT if for_studio else (*_SAVE_TEXT, *more)
    items = [
        *_note("Read this side", steps, _quarter(page, -1), pen),
        *_note("Save what you read", saving, _quarter(page, 1), pen),
    ]
    for flip in FLIPS:
        ring = behind(_DOT, page, flip).box.grown(3.5 * MM)
        label = Rect(ring.center[0] - 12 * MM, ring.bottom + MM, 24 * MM, 4.5 * MM)
        if ring.y > page.height / 2:
            label = label._replace(y=ring.y - MM - label.height)
        items.append(pen.shape(ellipse(ring), None, Stroke(BLACK, 0.7)))
        name = f"{flip.title()} edge" if for_studio else f"--flip {flip}"
        items += pen.text(name, label, "center", style=_BODY)
    for axis in (0, 1):
        items += _scale(Rect(*offset, *page).center, axis, offset[axis], pen)
    return items


def _scale(middle: Point, axis: int, offset: float, pen: PageText) -> list[Item]:
    items: list[Item] = []
    for step in _STEPS:
        along = step * (_PITCH + _STEP)
        items.append(pen.lines([_tick(middle, axis, along, _TICK)], Stroke(BLACK, 0.4)))
        # The numbers change sides at the middle, so that each quarter of the page has one set.
        side = (1 if step >= 0 else -1) * (-1 if axis else 1)
        x, y = _on_scale(middle, axis, along, side * (8 * MM if axis else 5.2 * MM))
        if step:
            box = Rect(x - 5 * MM, y - 1.5 * MM, 10 * MM, 3 * MM)
            items += pen.text(in_mm(offset + step * _STEP), box, "center", style=_LABEL)
    end = _on_scale(middle, axis, _STEPS[-1] * (_PITCH + _STEP) + 5 * MM, 0)
    return items + pen.text("XY"[axis], Rect(*end, 0, 0).grown(4 * MM), "center", style=_HEADING)


def _on_scale(middle: Point, axis: int, along: float, across: float) -> Point:
    x, y = (across, along) if axis else (along, across)
    return middle[0] + x, middle[1] + y


def _tick(middle: Point, axis: int, along: float, reach: float) -> tuple[Point, Point]:
    return _on_scale(middle, axis, along, -reach), _on_scale(middle, axis, along, reach)


def _quarter(page: Size, side: int) -> Rect:
    """Top left or bottom right. The front's text shows through in the other two."""
    width, height = 72 * MM, 68 * MM
    x, y = page.width / 2 + side * 54 * MM, page.height / 2 + side * 50 * MM
    return Rect(x - width / 2, y - height / 2, width, height)


def _note(heading: str, paragraphs: Sequence[str], box: Rect, pen: PageText) -> list[Item]:
    items = pen.text(heading, box, valign="top", style=_HEADING)
    for text in paragraphs:
        above = items[-1]
        assert isinstance(above, TextBlock)
        style = _COMMAND if text.startswith(("cardgen", "--")) else _BODY
        place = box._replace(y=above.runs[-1].y + 2.5 * MM)
        items += pen.text(text, place, valign="top", style=style)
    return items
