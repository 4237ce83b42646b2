"""Some elements' own picture, and the card without them, for the page to move during a drag."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen._core.units import INCH, MM, STANDARD_BLEED
from cardgen._layout.box_tree import ElementBox
from cardgen._layout.frame import Frame, Group, Item, Repeat
from cardgen._paint.png import png_body, png_head
from cardgen._paint.raster import as_png, one_a_page
from cardgen._paint.views import view_of
from cardgen._studio.canvas.describing import outer_transform
from cardgen._studio.canvas.drawing import SideRequest, drafted_side
from cardgen._studio.canvas.state import Area
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message, NotFound

_MOST_PIXELS_A_SIDE = 2000


class LiftRequest(SideRequest, frozen=True, kw_only=True):
    elements: list[int]
    """Their places in the order of drawing, not counting absent ones."""


class Lifted(Message, frozen=True):
    rest: bytes
    """A PNG of the card with its bleed."""
    own: bytes
    area: Area
    """What `own` covers."""


def lifted(game: OpenGame, request: LiftRequest) -> Lifted:
    from cardgen._paint.pdfium import render_clear

    with drafted_side(game, request) as (_, frame, root, _):
        boxes = dict(enumerate(root.walk())) if root else {}
        if not (frame and root and boxes.keys() >= set(request.elements)):
            raise NotFound("Those elements are not on the card.")
        chosen = [boxes[index] for index in request.elements]
        gone = {id(item) for box in chosen for item in (*box.items, *_ornaments(box))}
        rest = Frame(frame.size, frame.bleed, _without(_whole(root), gone))
        own = tuple([Group(_whole(box), outer_transform(box)) for box in chosen])
        dpi = min(request.dpi, _MOST_PIXELS_A_SIDE * INCH / max(frame.size))
        view = view_of(Frame(frame.size, frame.bleed, own), dpi, STANDARD_BLEED)
        image = render_clear(one_a_page([view]), view.size)
        left, top, right, bottom = inked = image.getbbox() or (0, 0, 1, 1)
        across, down = view.area.width / image.width / MM, view.area.height / image.height / MM
        corner = view.area.x / MM + left * across, view.area.y / MM + top * down
        image = image.crop(inked)
        return Lifted(
            as_png(rest, dpi, STANDARD_BLEED),
            png_head(image.size, dpi, alpha=True) + png_body(image),
            (*corner, (right - left) * across, (bottom - top) * down),
        )


def _ornaments(box: ElementBox) -> list[Item]:
    around = box.decoration
    return [*around.shadow, *around.under, *around.over] if around else []


def _whole(box: ElementBox) -> tuple[Item, ...]:
    return tuple(box.decoration.around(list(box.items))) if box.decoration else box.items


def _without(items: Sequence[Item], gone: set[int]) -> tuple[Item, ...]:
    return tuple(
        replace(item, items=_without(item.items, gone))
        if isinstance(item, Group | Repeat)
        else item
        for item in items
        if id(item) not in gone
    )
