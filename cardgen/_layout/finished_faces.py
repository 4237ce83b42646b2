"""A whole face from an image."""

from cardgen._assets.edges import has_clear_corners, solid_corners, solid_surround
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, Transform, bounds_of, polygon
from cardgen._core.source import Location
from cardgen._core.units import Size, in_mm
from cardgen._core.wording import SIZE_SETTING, Worded
from cardgen._data.face_shapes import SLIGHT_LOSS, lies_sideways, loss, own_bleed, size_setting
from cardgen._data.image_sizes import sizes_for
from cardgen._files.image_files import dimensions_of
from cardgen._layout.frame import Art, Frame, Group, Item

_THUMBNAIL = 200


def finished_face(
    picture: Picture, size: Size, shape: str, bleed: float, origin: Location, is_back: bool
) -> tuple[Frame, list[Problem]]:
    """Bleed that the image does not bring is made by mirroring its edges."""
    trim, is_turned = Rect(0, 0, *size), lies_sideways(picture.aspect, size)
    upright = Size(size.height, size.width) if is_turned else size
    # The card as the image sees it, about the same centre.
    card = Rect((size.width - upright.width) / 2, (size.height - upright.height) / 2, *upright)
    its_bleed = own_bleed(picture.aspect, upright)
    whole = card.grown(its_bleed).fitted(picture.aspect, cover=True)
    art = Art(made_solid(picture, shape), whole, whole, "art", origin)
    items: tuple[Item, ...] = (*_mirrors(art, card.grown(bleed)), art)
    if is_turned:
        # A back turns the other way, so that both sides have their top at one edge of the card.
        items = (Group(items, Transform.about(trim.center, -90 if is_back else 90)),)
    problems = picture.problems
    if loss(picture.aspect, upright, its_bleed) > SLIGHT_LOSS:
        problems.append(_cropped(picture, whole, card, is_back))
    frame = Frame(size, bleed, (Group(items, clip=polygon(trim.grown(bleed).corners)),))
    # The origin is where the image is named already, so no field need be searched for it.
    return frame, [Problem(each.code, each.message, each.hint, origin) for each in problems]


def made_solid(picture: Picture, shape: str = "rectangle") -> Picture:
    """Without the clear corners of a card that was exported already cut."""
    if not picture.may_be_clear:
        return picture
    if shape != "rectangle":
        return picture.retouched(solid_surround)
    if picture.svg and picture.svg.has_plain_border:
        return picture
    try:
        # Retouching would cost an SVG its vectors, so it is looked at first.
        if picture.svg and not has_clear_corners(picture.pixels(_THUMBNAIL)):
            return picture
    except Problem:
        return picture  # Painting it reports that.
    return picture.retouched(solid_corners)


def _mirrors(art: Art, page: Rect) -> list[Item]:
    # Mirrors tuck under the picture a little, so that no seam shows.
    edge = art.box.grown(-0.3)
    mirrors: list[Item] = []
    for flip_x, x in ((True, edge.x), (False, 0), (True, edge.right)):
        for flip_y, y in ((True, edge.y), (False, 0), (True, edge.bottom)):
            mirror = Transform.about((x, y), 0, flip_x, flip_y)
            seen = bounds_of(map(mirror.apply, edge.corners)).overlap(page)
            if (flip_x or flip_y) and min(seen.width, seen.height) > 0.5:
                mirrors.append(Group((art,), mirror))
    return mirrors


def _cropped(picture: Picture, whole: Rect, card: Rect, is_back: bool) -> Problem:
    name, across, down = picture.path.name, card.x - whole.x, card.y - whole.y
    sides = "left and right" if across > down else "top and bottom"
    message = (
        f"'{name}' is not the shape of this {Size(card.width, card.height)} card, "
        f"and loses {in_mm(max(across, down), 1)} mm at its {sides}"
    )
    hint = "Save the image in the card's shape."
    if not is_back:
        message += f"; the size {size_setting(_fitting_size(picture, card))} would show all of it"
        hint += " Or, if all its images have this shape, give the deck that size" + Worded(
            ", with card: in game.yaml or with --card-size.", f". {SIZE_SETTING}"
        )
    return Problem("cropped-image", message, hint)


def _fitting_size(picture: Picture, card: Rect) -> Size:
    (size,) = sizes_for([dimensions_of(picture.path)])
    size = size.landscape() if picture.aspect > 1 else size
    if loss(picture.aspect, size, own_bleed(picture.aspect, size)) <= SLIGHT_LOSS:
        return size
    height = (card.width * card.height / picture.aspect) ** 0.5
    return Size(height * picture.aspect, height)
