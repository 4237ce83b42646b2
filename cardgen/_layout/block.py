"""What a kind of element that has a box must say: how it is measured, and how it is placed."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Rect
from cardgen._core.units import MM
from cardgen._layout.context import Extent, Inherited, LayoutContext, Placed
from cardgen._layout.outlines import box_outline
from cardgen._layout.sizing import NO_PADDING, Sides
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import ID, INHERITED, Content, Element, Syntax

if TYPE_CHECKING:
    from cardgen._layout.engine import Engine
    from cardgen._layout.measure import Measure

Flow = Literal["across", "down"] | None
DEFAULT_STROKE_WIDTH = 0.25 * MM
BLENDS = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "color", "luminosity"),
)
"""Hue and saturation are left out: Poppler, which many printers use, gets them wrong."""
_ATTRIBUTES = {
    **dict.fromkeys(("x", "y"), Attribute("position", value.position, ("center",))),
    **dict.fromkeys(("right", "bottom"), value.LENGTH),
    **dict.fromkeys(("width", "min-width", "max-width"), value.EXTENT),
    **dict.fromkeys(("height", "min-height", "max-height"), value.EXTENT),
    "grow": value.between(0, 1000),
    "padding": Attribute("sides", value.four_sides),
    "fill": value.PAINT,
    "stroke": value.COLOR,
    "stroke-width": value.DISTANCE,
    "dash": Attribute("dash", value.distances),
    "radius": Attribute("corners", value.four_sides),
    "opacity": value.between(0, 1),
    "rotate": value.ANGLE,
    "flip": value.choice("x", "y", "both"),
    "shadow": Attribute("shadow", value.shadow),
    "clip": value.FLAG,
    "mask": Attribute("mask", value.mask),
    "mask-fit": value.choice(*value.FITS),
    "mask-invert": value.FLAG,
    "blend": value.choice(*BLENDS),
    "avoid": value.DISTANCE,
    "bleed": value.FLAG,
    "role": value.choice("background", "art", "text", "decoration"),
}


class Slot(NamedTuple):
    """An element with what it inherits, its own settings included, and its box less padding."""

    element: Element
    inherited: Inherited
    box: Rect
    reach: Sides = NO_PADDING
    """How far it runs into the bleed."""

    @property
    def with_bleed(self) -> Rect:
        return self.box.outset(*self.reach)


class Block(Syntax, ABC):
    attributes = INHERITED | _ATTRIBUTES | ID
    stands_in: tuple[Content, ...] = ("elements",)
    flow: Flow = None
    """The way that it lines up its children."""
    bleeds = False
    """Its fill runs into the bleed unasked, and its stroke stays on the cut."""
    always_outlined = False
    """Its outline counts even with no fill, stroke or clip written."""
    is_a_stroke = False
    """It is stroked in the inherited colour unless it says otherwise."""
    has_round_joins = False
    content_casts_shadow = False
    repeats_content = False
    keeps_proportions = False
    """Its natural height holds even where the parent is lower."""
    ends_with_content = False
    """With no height written, it does not reach down to the parent's edge."""
    one_side_is_enough = False
    """A width alone settles its height, and a height its width."""
    grows_from_nothing = False
    """With `grow` in a column, its natural height gives it no head start."""

    @abstractmethod
    def widths(self, slot: Slot, measure: Measure) -> Extent: ...

    @abstractmethod
    def heights(self, slot: Slot, measure: Measure) -> Extent:
        """At the slot's width."""

    def height_at_ease(self, slot: Slot, measure: Measure) -> float | None:
        """The natural one of `heights` alone, from a kind whose least is slow to find."""
        return None

    @abstractmethod
    def place(self, slot: Slot, engine: Engine) -> Placed:
        """Its content. The engine adds the fill, stroke, shadow, clip and turn."""

    def overflows(self, slot: Slot, engine: Engine) -> bool | None:
        """Whether `place` would report an overflow. None if only placing it can tell."""
        return None

    def baseline(self, slot: Slot, measure: Measure) -> float | None:
        """How far down its first line of letters stands. None if it has none."""
        return None

    def outline(self, element: Element, box: Rect, reach: Sides) -> Outline:
        return box_outline(element, box, reach)

    def fill_box(self, element: Element, box: Rect) -> Rect:
        """What a gradient or a picture in its `fill` spans."""
        return box

    def clips(self, element: Element) -> bool:
        """Where `clip` is not written."""
        return False


class Figure(Block):
    """Content of fixed proportions, whose size along one side follows from the other."""

    holds: Content = "nothing"
    keeps_proportions = one_side_is_enough = True

    @abstractmethod
    def aspect(self, element: Element, context: LayoutContext) -> float: ...

    def natural_height(self, slot: Slot) -> float | None:
        """With no size written. None if it takes the room that there is."""
        return None

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        height = slot.box.height if "height" in slot.element.attrs else self.natural_height(slot)
        width = (slot.box.height if height is None else height) * self._aspect(slot, measure)
        return Extent(0 if height is None else width, width)

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        fitting = slot.box.width / self._aspect(slot, measure)
        height = fitting if "width" in slot.element.attrs else self.natural_height(slot)
        return Extent(0, fitting) if height is None else Extent(height, height)

    def _aspect(self, slot: Slot, measure: Measure) -> float:
        try:
            return self.aspect(slot.element, measure.context)
        except Problem:
            return 1.0  # Placing it will report the problem.


block_of: Callable[[Element], Block] = attrgetter("kind")
"""The reader lets only blocks stand outside a text."""
