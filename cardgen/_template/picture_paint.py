"""A picture as the fill of a shape or of letters."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._assets.thumbnails import average_color, color_in
from cardgen._core.colors import CLEAR, Color
from cardgen._core.geometry import Point, Rect


class PicturePaint(NamedTuple):
    picture: Picture
    fit: str = "cover"
    focus: Point = (0.5, 0.5)

    def __repr__(self) -> str:
        """Fingerprints are taken of this, so it must hold no path or address."""
        return f"PicturePaint({self.picture.digest}, {self.fit}, {self.focus})"

    @property
    def stops(self) -> tuple[tuple[float, Color], ...]:
        """Its average colour. Where a rough colour will do, it thus passes for a gradient."""
        return ((0.0, average_color(self.picture)),)

    def lying_on(self, box: Rect) -> Rect:
        """Where the whole picture lies when it fills `box`."""
        return fitted(self.picture.aspect, box, self.fit, self.focus)

    def color_at(self, box: Rect, point: Point) -> Color:
        whole = self.lying_on(box)
        is_on_it = whole.overhang(Rect(*point, 0, 0)) <= 0
        return color_in(self.picture, whole, point) if is_on_it else CLEAR


class NamedArt(NamedTuple):
    """An attribute's value that names a picture or an icon. The layout's reader opens it."""

    name: str
    value_for: Callable[[Any], object]
    """The attribute's real value, given the picture or the bundled icon."""
    may_be_icon: bool = False

    def art_in(self, assets: Assets) -> Any:
        return assets.icon(self.name).art if self.is_icon(assets) else assets.picture(self.name)

    def is_icon(self, assets: Assets) -> bool:
        """An icon comes first, but a picture may be named without its ending, as in `src`."""
        if not self.may_be_icon:
            return False
        return assets.has_icon(self.name) or not assets.has_picture(self.name)


def fitted(aspect: float, box: Rect, fit: str, focus: Point, zoom: float = 1) -> Rect:
    if fit != "stretch":
        return box.fitted(aspect, fit == "cover", focus, zoom)
    if zoom == 1 or not (box.width and box.height):
        return box
    return box.fitted(box.width / box.height, True, focus, zoom)
