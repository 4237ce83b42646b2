"""The card size that a finished image was made for, where that is evident."""

from collections import Counter
from collections.abc import Sequence

from cardgen._core.units import INCH, MM, Size
from cardgen._data.face_shapes import SLIGHT_LOSS, USUAL_BLEEDS, loss, named_sizes, own_bleed
from cardgen._files.image_files import Dimensions

_SAME_LENGTH = 0.3 * MM
_SAME_CARD = 1.5 * MM
_SHORTEST, _LONGEST = 10 * MM, 210 * MM
_TOLD_BY_SHAPE = ("bridge", "tarot", "tarot-metric", "square-small")
"""The other named sizes have nearly the proportions of one of these, or of poker."""


def sizes_for(images: Sequence[Dimensions | None]) -> list[Size]:
    """Each image's card size, upright. Those that tell none get the commonest."""
    shapes = [image and Size(image.width, image.height).portrait() for image in images]
    sizes = [_evident(image) if image else None for image in images]
    unsure = sorted(
        s.width / s.height for s, size in zip(shapes, sizes, strict=True) if s and not size
    )
    if unsure:
        # Proportions that half of the cards share are meant, though no size has a name for them.
        aspect = unsure[len(unsure) // 2]
        own = _within_poker(aspect)
        sharing = [
            index
            for index, shape in enumerate(shapes)
            if shape and not sizes[index] and loss(shape.width / shape.height, own) <= SLIGHT_LOSS
        ]
        for index in sharing if 2 * len(sharing) >= len(images) and own.width >= _SHORTEST else ():
            sizes[index] = own
    common = [size for size, _ in Counter(filter(None, sizes)).most_common()] or [_poker()]
    return [next(c for c in common if not size or _alike(c, size)) for size in sizes]


def _evident(image: Dimensions) -> Size | None:
    pixels = Size(image.width, image.height).portrait()
    aspect, poker = pixels.width / pixels.height, _poker()
    if named := image.dpi and _named(_printed(pixels, image.dpi)):
        return poker if _alike(named, poker) else named
    for named in (_named(_printed(pixels, dpi)) for dpi in (300, 600)):
        # A micro card has poker's proportions, so only a stated dpi tells the two apart.
        if named and named != named_sizes()["micro"]:
            return poker if _alike(named, poker) else named
        if own_bleed(aspect, poker) or loss(aspect, poker) <= SLIGHT_LOSS:
            return poker
    if image.dpi:
        stated = _printed(pixels, image.dpi)
        if stated.width >= _SHORTEST and stated.height <= _LONGEST:
            return _rounded(stated)
    nearest = min((named_sizes()[name] for name in _TOLD_BY_SHAPE), key=lambda s: loss(aspect, s))
    return nearest if loss(aspect, nearest) <= SLIGHT_LOSS / 2 else None


def _named(printed: Size) -> Size | None:
    """The named size that an image of this size is, with or without a usual bleed."""
    aspect = printed.width / printed.height

    def error(size: Size) -> float:
        bleed = own_bleed(aspect, size)
        bleeds = USUAL_BLEEDS[1:] if bleed else (0,)
        return min(
            max(abs(side + 2 * each - its) for side, its in zip(size, printed, strict=True))
            for each in bleeds
        )

    best = min(named_sizes().values(), key=error)
    return best if error(best) <= _SAME_LENGTH else None


def _printed(pixels: Size, dpi: float) -> Size:
    return Size(pixels.width / dpi * INCH, pixels.height / dpi * INCH)


def _within_poker(aspect: float) -> Size:
    width = min(_poker().width, _poker().height * aspect)
    return _rounded(Size(width, width / aspect))


def _rounded(size: Size) -> Size:
    return Size(*(round(side / MM, 1) * MM for side in size))


def _alike(one: Size, other: Size) -> bool:
    is_near = max(abs(one.width - other.width), abs(one.height - other.height)) <= _SAME_CARD
    return is_near and loss(one.width / one.height, other) <= SLIGHT_LOSS / 2


def _poker() -> Size:
    return named_sizes()["poker"]
