"""A laid-out face: all that painting and checking need, in points from the trim's top left."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from cardgen._assets.fonts import Font
from cardgen._assets.icons import VectorIcon
from cardgen._assets.pictures import Picture
from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Point, Rect, Transform
from cardgen._core.source import Location
from cardgen._core.units import Size
from cardgen._layout.curves import Bend
from cardgen._template.attribute_values import OutlineSpec, Paint
from cardgen._text.shaping import Word

# Items compare by identity: cards that share a part share the object, and it is painted once.
# So nothing may change an item once it is made. (Freezing would triple the cost of making one.)


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    rounded: bool = False
    outside: bool = False
    """Whether only the half outside the shape is drawn."""


@dataclass(eq=False, repr=False)
class Shape:
    outline: Outline
    box: Rect
    """What a gradient spans."""
    fill: Paint | None
    stroke: Stroke | None
    role: str
    origin: Location


@dataclass(eq=False, repr=False)
class Shadow:
    outline: Outline
    spread: float
    blur: float
    color: Color
    origin: Location
    role: str = "decoration"


@dataclass(eq=False, repr=False)
class Symbol:
    icon: VectorIcon
    box: Rect
    fill: Paint
    role: str
    origin: Location


@dataclass(eq=False, repr=False)
class Art:
    picture: Picture
    box: Rect
    """Where the whole picture lies."""
    visible: Rect
    role: str
    origin: Location
    pixels: tuple[int, int] | None = None
    """When drawing an image: how many of its pixels `box` covers exactly."""


class RunFill(NamedTuple):
    """A gradient or a picture that letters are cut from."""

    paint: Paint
    box: Rect
    """What it spans."""


@dataclass(slots=True, eq=False, repr=False)
class GlyphRun:
    """Words in one font, size and colour, starting at `x` on the baseline `y`."""

    font: Font
    size: float
    color: Color
    x: float
    y: float
    words: list[Word]
    width: float = 0.0
    extra_space: float = 0.0
    """Added to each space, to justify the line."""
    rise: float = 0.0
    """How far `y` is above the line's own baseline, in <sup> and <sub>."""
    starts_line: bool = False
    """Set where lines can share a baseline: in columns, and on both sides of something."""
    bars: tuple[float, ...] = ()
    """Lines under or through it: how far each is below `y`, in sizes."""
    fill: RunFill | None = None
    """Painted in place of `color`, which is then its average."""

    def __reduce__(self) -> tuple[object, ...]:
        """Runs are most of what is cached, and this is quicker than pickle's own way with slots."""
        return GlyphRun, _RUN_PARTS(self)

    @property
    def text(self) -> str:
        return "".join([word.text for word in self.words])

    @property
    def ink(self) -> Rect:
        """From the baseline to the top of the capitals."""
        height = self.font.cap_height * self.size
        return Rect(self.x, self.y - height, self.width, height)


_RUN_PARTS = attrgetter(*GlyphRun.__match_args__)


@dataclass(eq=False, repr=False)
class TextBlock:
    runs: tuple[GlyphRun, ...]
    box: Rect
    size: float
    asked_size: float
    role: str
    origin: Location
    outline: OutlineSpec | None = None
    size_group: str | None = None
    bend: Bend | None = None
    """If it is on a curve. Its runs are then those of one straight line, before it is bent."""

    @property
    def text(self) -> str:
        lines: dict[tuple[int, float], str] = {}
        starts = 0
        for run in self.runs:
            starts += run.starts_line
            line = starts, round(run.y + run.rise, 3)
            lines[line] = lines.get(line, "") + run.text
        return "\n".join(lines.values())


class Mask(NamedTuple):
    """What is masked shows as far as `matte` is opaque, or if `inverted` as far as it is not."""

    matte: Shape | Art
    """White, or if `inverted` black."""
    inverted: bool = False


@dataclass(eq=False, repr=False)
class Group:
    """Its items are clipped and masked, then transformed, then faded and blended as one."""

    items: tuple[Item, ...]
    transform: Transform | None = None
    clip: Outline | None = None
    opacity: float = 1.0
    mask: Mask | None = None
    blend: str | None = None


class Miniature(Group):
    """Another card's face, which has been checked as that card."""


@dataclass(eq=False, repr=False, kw_only=True)
class WholeFace(Group):
    """A frame's items as they are, for which its painting can stand in."""

    frame: Frame


@dataclass(eq=False, repr=False)
class Repeat:
    items: tuple[Item, ...]
    tile: Rect
    offsets: tuple[Point, ...]


Item = Shape | Shadow | Symbol | Art | TextBlock | Group | Repeat
Leaf = Shape | Shadow | Symbol | Art | TextBlock
_HOLDERS = (Group, Repeat)


@dataclass(eq=False, repr=False)
class Frame:
    size: Size
    bleed: float
    """How far past the trim its backgrounds run."""
    items: tuple[Item, ...]
    overflows: tuple[Rect, ...] = ()
    """The boxes whose content does not fit."""
    strays: tuple[Leaf, ...] = ()
    """What that has put out of its place."""

    def __post_init__(self) -> None:
        self.notes: dict[str, Any] = {}
        """What has been worked out from it alone, such as its painting. It is cached too."""

    @property
    def trim(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def fonts(self) -> tuple[Font, ...]:
        if "fonts" not in self.notes:
            used = {run.font: None for block in self.texts for run in block.runs}
            self.notes["fonts"] = tuple(used)
        return tuple(self.notes["fonts"])

    @property
    def texts(self) -> list[TextBlock]:
        return [item for item in leaves(self.items) if isinstance(item, TextBlock)]


def leaves(items: tuple[Item, ...], own: bool = False) -> Iterator[Leaf]:
    """With `own`, none from the faces of other cards."""
    for item in items:
        if isinstance(item, _HOLDERS):
            yield from () if own and isinstance(item, Miniature) else leaves(item.items, own)
        else:
            yield item


def has_blend(items: tuple[Item, ...]) -> bool:
    groups = (item for item in items if isinstance(item, _HOLDERS))
    return any(getattr(group, "blend", None) or has_blend(group.items) for group in groups)
