"""Carrying a picture's edges outward: into its clear corners, and past its sides."""

from PIL import Image

_SOLID = [0] * 240 + [255] * 16
_CORNER = 0.16
"""The largest radius of a card's corners, as a share of its shorter side."""
_MARGIN = 0.01
"""The widest clear strip along a side that is taken for a slip in exporting."""
_DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_SIDEWAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Margins = tuple[int, int, int, int]
"""Top, right, bottom and left."""


def padded(image: Image.Image, margins: Margins) -> Image.Image:
    """With its outermost pixels repeated."""
    top, right, bottom, left = margins
    width, height = image.size
    larger = Image.new(image.mode, (left + width + right, top + height + bottom))
    larger.paste(image, (left, top))
    for x, start, count in ((left, 0, left), (left + width - 1, left + width, right)):
        if count:
            column = larger.crop((x, 0, x + 1, larger.height))
            larger.paste(
                column.resize((count, larger.height), Image.Resampling.NEAREST), (start, 0)
            )
    for y, start, count in ((top, 0, top), (top + height - 1, top + height, bottom)):
        if count:
            row = larger.crop((0, y, larger.width, y + 1))
            larger.paste(row.resize((larger.width, count), Image.Resampling.NEAREST), (0, start))
    return larger


def has_clear_corners(image: Image.Image, reach: float = _CORNER) -> bool:
    """Whether it is a card with its corners cut away, and not a drawing on a clear ground."""
    if image.mode != "RGBA" or min(image.size) < 16:
        return False
    width, height = image.size
    near, far = 1 + int(_MARGIN * min(image.size)), int(reach * min(image.size))

    def is_solid(x: int, y: int) -> bool:
        return bool(_SOLID[image.crop((x, y, x + 1, y + 1)).tobytes()[3]])

    def places(dx: int, dy: int) -> list[tuple[int, int]]:
        return [(x, y) for x in (dx, width - 1 - dx) for y in (dy, height - 1 - dy)]

    # A round piece meets only the middle of each side, and a hex may do so with a point.
    sides = places(near, far) + places(far, near)
    if reach > _CORNER:
        sides = places(width // 2, height // 12) + places(width // 12, height // 2)
    return all(is_solid(*at) for at in sides) and not all(is_solid(*at) for at in places(0, 0))


def solid_corners(image: Image.Image) -> Image.Image:
    return _filled(image, _CORNER)


def solid_surround(image: Image.Image) -> Image.Image:
    """For a round or hexagonal piece."""
    return _filled(image, 0.6)


def _filled(image: Image.Image, reach: float) -> Image.Image:
    if not has_clear_corners(image, reach):
        return image
    image, side = image.copy(), min(image.size)
    steps = [(way, int(reach * side)) for way in _DIAGONALS]
    steps += [(way, 2 + int(_MARGIN * side)) for way in _SIDEWAYS]
    for (dx, dy), depth in steps:
        left, right = (image.width - depth) * (dx > 0), depth if dx < 0 else image.width
        top, bottom = (image.height - depth) * (dy > 0), depth if dy < 0 else image.height
        part = image.crop((left, top, right, bottom))
        solid = part.copy()
        solid.putalpha(part.getchannel("A").point(_SOLID))
        ground = _smeared(solid, dx, dy, depth)
        # Holes in the picture have something solid beyond them, and stay as they are.
        ground.paste((0, 0, 0, 0), mask=_smeared(solid, -dx, -dy, depth))
        image.paste(Image.alpha_composite(ground, part), (left, top))
    return image


def _smeared(solid: Image.Image, dx: int, dy: int, distance: int) -> Image.Image:
    """Each clear pixel takes the colour of the nearest solid one behind it."""
    step = 1
    while step < distance:
        x, y = -dx * step, -dy * step
        solid = Image.alpha_composite(solid.crop((x, y, x + solid.width, y + solid.height)), solid)
        step *= 2
    return solid
