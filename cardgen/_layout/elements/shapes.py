"""<ellipse>, <polygon>, <path> and <line>: boxes with another outline."""

from abc import abstractmethod

from cardgen._assets.outlines import parse_path
from cardgen._core.findings import Problem
from cardgen._core.geometry import (
    Outline,
    Rect,
    Transform,
    ellipse,
    moved,
    polygon,
    regular_corners,
)
from cardgen._core.units import MM
from cardgen._layout.block import DEFAULT_STROKE_WIDTH, Block, Slot
from cardgen._layout.context import Extent
from cardgen._layout.elements.boxes import Container
from cardgen._layout.measure import Measure
from cardgen._layout.outlines import into_bleed
from cardgen._layout.sizing import Sides, given
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import Element


class Ellipse(Container):
    also_called = ("circle",)

    def outline(self, element: Element, box: Rect, reach: Sides) -> Outline:
        return ellipse(box)


class _Traced(Container):
    @abstractmethod
    def trace(self, element: Element, box: Rect) -> Outline: ...

    def outline(self, element: Element, box: Rect, reach: Sides) -> Outline:
        return into_bleed(self.trace(element, box), box, reach)


class Polygon(_Traced):
    attributes = Block.attributes | {
        "points": Attribute("points", value.points),
        "sides": value.whole(3, 360),
        "star": value.between(0, 1),
        "flat": value.FLAG,
    }
    always_outlined = has_round_joins = True

    def trace(self, element: Element, box: Rect) -> Outline:
        attrs = element.attrs
        if "points" in attrs:
            return polygon(
                (box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in attrs["points"]
            )
        if "sides" not in attrs:
            hint = 'Add sides="6", or points="0,0 100%,0 50%,100%".'
            raise Problem("bad-attribute", "<polygon> needs sides or points", hint, element.origin)
        radii = [1, attrs["star"]] if "star" in attrs else [1]
        return polygon(regular_corners(attrs["sides"], attrs.get("flat", False), box, radii))


class PathShape(_Traced):
    attributes = Block.attributes | {
        "d": Attribute("path", parse_path),
        "view-box": Attribute("rectangle", value.view_box),
    }
    has_round_joins = True

    def trace(self, element: Element, box: Rect) -> Outline:
        view_box = element.attrs.get("view-box")
        place = (
            Transform.between(view_box, box) if view_box else Transform(MM, 0, 0, MM, box.x, box.y)
        )
        return moved(element.attrs.get("d", ()), place.apply)


class StraightLine(_Traced):
    attributes = Block.attributes | dict.fromkeys(("x1", "y1", "x2", "y2"), value.LENGTH)
    holds = "nothing"
    also_called = ("hr",)
    always_outlined = is_a_stroke = True

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        width = slot.element.attrs.get("stroke-width", DEFAULT_STROKE_WIDTH)
        return Extent(width, width)

    heights = widths

    def trace(self, element: Element, box: Rect) -> Outline:
        if element.attrs.keys().isdisjoint(("x1", "y1", "x2", "y2")):
            x, y = box.center
            across = box.width >= box.height or "height" not in element.attrs
            ends = [(box.x, y), (box.right, y)] if across else [(x, box.y), (x, box.bottom)]
            return polygon(ends, closed=False)
        xs = (box.x + (given(element, name, box.width) or 0) for name in ("x1", "x2"))
        ys = (box.y + (given(element, name, box.height) or 0) for name in ("y1", "y2"))
        return polygon(zip(xs, ys, strict=True), closed=False)
