"""The discs and other shapes that an icon or a label can stand on."""

from dataclasses import dataclass
from functools import cache

from cardgen._assets.icons import ICON_BOX, VectorIcon
from cardgen._core.cut_shapes import corners_of, part_on_one_side
from cardgen._core.geometry import Outline, ellipse, polygon, regular_corners, rounded_rect

# The margin keeps the symbols of a cost apart.
_BOX = ICON_BOX.grown(-ICON_BOX.width * 0.03)
_RIM = ICON_BOX.width * 0.05


@dataclass(frozen=True, slots=True, eq=False)
class Ground(VectorIcon):
    """Drawn and checked as an icon is, but our own, so no credit is owed for it."""

    made_from: tuple[str, bool, bool]

    def __reduce__(self) -> tuple[object, ...]:
        return ground, self.made_from


@cache
def ground(shape: str, within_rim: bool, is_half: bool, /) -> Ground:
    """The half is the lower right one."""
    outline = _outline(shape, _RIM if within_rim else 0)
    name = f"{shape} ground{' within a rim' * within_rim}{', halved' * is_half}"
    return Ground(name, _halved(outline) if is_half else outline, (shape, within_rim, is_half))


def _outline(shape: str, inset: float) -> Outline:
    box = _BOX.grown(-inset)
    if shape == "square":
        return rounded_rect(box, (_BOX.width / 5 - inset,) * 4)
    if shape == "diamond":
        return polygon(regular_corners(4, False, _BOX.grown(-inset * 1.4)))
    if shape == "hex":
        box = ICON_BOX.grown(-inset * 1.15)
        return polygon(regular_corners(6, False, box.fitted(0.866)))
    return ellipse(box)


def _halved(outline: Outline) -> Outline:
    return polygon(part_on_one_side(corners_of(outline), lambda at: sum(at) - ICON_BOX.width))


def is_credited(art: object) -> bool:
    """Whether it is one of the icons that ask for credit."""
    return isinstance(art, VectorIcon) and not isinstance(art, Ground)
