"""A self-contained SVG, and its pixels."""

import io
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from PIL import Image

from cardgen._assets.resvg import draw
from cardgen._core import limits
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Contour, Outline, Rect, Transform, moved
from cardgen._core.source import Location

Filled = tuple[Outline, Color]
_WHOLE = Rect(0, 0, 1, 1)
_CLEAR_OF_THE_EDGE = 0.001
_FAMILY_OPTIONS = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG, ready for the rasteriser, and as vectors too if those are certain."""

    path: Path
    source: str
    font_files: tuple[str, ...]
    default_family: str
    shapes: tuple[Filled, ...] | None
    inputs: tuple[str, ...] = ()
    """What decides its look besides its file: linked pictures, substitute fonts, a symbol's id."""
    widest: int | None = None
    """The most pixels across at which its filters end in good time."""
    _too_wide: list[int] = field(default_factory=list)
    """The widths that it has failed at, so that nobody waits for that twice."""

    def with_shapes(self, shapes: tuple[Filled, ...] | None) -> "Drawing":
        return replace(self, shapes=shapes)

    @cached_property
    def has_plain_border(self) -> bool:
        """Whether its first shape is solid and runs all round its edge, which no other meets."""
        if not (self.shapes and self.shapes[0][0] and self.shapes[0][1].alpha == 1):
            return False
        outer, *inner = (contour for outline, _ in self.shapes for contour in outline)
        numbers = (n for c in inner for part in ((c.start,), *c.segments) for p in part for n in p)
        is_clear = all(_CLEAR_OF_THE_EDGE < n < 1 - _CLEAR_OF_THE_EDGE for n in numbers)
        return is_clear and _is_the_edge(outer)

    def with_wider_border(self, box: Rect) -> "Drawing":
        """All but its edge shrinks into that part of the unit square. Only for a plain border."""
        assert self.shapes
        (first, color), *others = self.shapes
        inward = Transform.between(_WHOLE, box).apply
        border = (first[0], *moved(first[1:], inward)), color
        return self.with_shapes((border, *[(moved(line, inward), ink) for line, ink in others]))

    def rendered(self, size: tuple[int, int]) -> Image.Image:
        width = min(size[0], self.widest or size[0])
        options: dict[str, Any] = {
            "svg_string": self.source,
            "width": width,
            "height": max(1, round(size[1] * width / size[0])),
            "dpi": 96,
            "skip_system_fonts": True,
            "font_files": list(self.font_files),
            **{f"{name}_family": self.default_family for name in _FAMILY_OPTIONS},
        }
        is_hopeless = any(width >= failed for failed in self._too_wide)
        answer = None if is_hopeless else draw(options, limits.SVG_SECONDS)
        if answer is None:
            self._too_wide.append(width)
            message = (
                f"the drawing takes more than {limits.SVG_SECONDS:g} seconds, or too much memory"
            )
            hint = "Export it as a PNG from its editor, or remove its filters."
            raise Problem("over-limit", message, hint, Location(self.path))
        if isinstance(answer, str):
            message = f"the drawing cannot be read: {answer}"
            raise Problem("bad-image", message, "Save it again as plain SVG.", Location(self.path))
        with Image.open(io.BytesIO(answer)) as image:
            return image.convert("RGBA").resize(size)


def _is_the_edge(contour: Contour) -> bool:
    points = [contour.start, *(point for segment in contour.segments for point in segment)]
    rounded = [(round(x, 6), round(y, 6)) for x, y in points]
    corners = rounded[:-1] if rounded[0] == rounded[-1] else rounded
    is_straight = all(len(segment) == 1 for segment in contour.segments)
    is_square = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(corners))
    return is_straight and is_square and sorted(corners) == sorted(_WHOLE.corners)
