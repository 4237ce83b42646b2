"""How much room an element wants, and where it goes in a plain box."""

from typing import Any

from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._layout.block import Slot, block_of
from cardgen._layout.context import Extent, Inherited, LayoutContext
from cardgen._layout.sizing import bounds, clamped, given, is_positioned, padding
from cardgen._template.attribute_values import Length
from cardgen._template.elements import Element, StartTag

EDGES = {"width": ("x", "right"), "height": ("y", "bottom")}
LineUp = tuple[StartTag | None, ...]
"""The start tag of a row or column, then that of each child, or None if it is not lined up."""


class Gauge:
    """Measures along one axis the elements that have one start tag, in one place."""

    def __init__(
        self, element: Element, outer: Inherited, parent: Rect, width: float | None, by: "Measure"
    ) -> None:
        """It measures heights at `width`, and widths if there is none."""
        axis, whole = ("width", parent.width) if width is None else ("height", parent.height)
        self._least, self._most = bounds(element, axis, whole)
        size = given(element, axis, whole)
        self._fixed = None if size is None else Extent(self._clamped(size), self._clamped(size))
        if self._fixed:
            return
        top, right, bottom, left = sides = padding(element, parent)
        height = given(element, "height", parent.height)
        box = Rect(0, 0, parent.width if width is None else width, height or parent.height)
        self._box, self._inherited, self._measure = box.inset(*sides), by.inside(element, outer), by
        kind = block_of(element)
        self._span_of = kind.widths if width is None else kind.heights
        self._around = left + right if width is None else top + bottom
        # Without this, each level of nested rows would measure the next several times over.
        self._known: dict[Element, Extent] = {}

    def extent(self, element: Element) -> Extent:
        if (known := self._fixed or self._known.get(element)) is None:
            least, natural = self._span_of(Slot(element, self._inherited, self._box), self._measure)
            known = self._known[element] = Extent(
                self._clamped(least + self._around), self._clamped(natural + self._around)
            )
        return known

    def at_ease(self, element: Element) -> float:
        """The natural height, without trying how far its texts could shrink together."""
        if "min-size" in element.attrs and not self._fixed:
            slot = Slot(element, self._inherited, self._box)
            if (inner := block_of(element).height_at_ease(slot, self._measure)) is not None:
                return self._clamped(inner + self._around)
        return self.extent(element).natural

    def _clamped(self, size: float) -> float:
        size = self._most if self._most < size else size
        return self._least if self._least > size else size


class Measure:
    def __init__(self, context: LayoutContext) -> None:
        self.context = context
        self.forget()

    def forget(self) -> None:
        self._gauges: dict[tuple[StartTag, Inherited, float, float, float | None], Gauge] = {}
        self._insides: dict[tuple[StartTag, Inherited], Inherited] = {}
        self.in_flow = Memo(_in_flow)
        self.flexes: dict[tuple[LineUp, Inherited, Rect], Any] = {}
        """What `flex_of` has made."""

    def inside(self, element: Element, outer: Inherited) -> Inherited:
        """As `outer.inside`, worked out once for each start tag."""
        if (inner := self._insides.get(key := (element.start, outer))) is None:
            inner = self._insides[key] = outer.inside(element)
        return inner

    def gauge(self, element: Element, outer: Inherited, parent: Rect, width: float | None) -> Gauge:
        key = (element.start, outer, parent.width, parent.height, width)
        if (gauge := self._gauges.get(key)) is None:
            gauge = self._gauges[key] = Gauge(element, outer, parent, width, self)
        return gauge

    def widths(self, element: Element, outer: Inherited, parent: Rect) -> Extent:
        return self.gauge(element, outer, parent, None).extent(element)

    def heights(self, element: Element, outer: Inherited, parent: Rect, width: float) -> Extent:
        return self.gauge(element, outer, parent, width).extent(element)

    def baseline(self, element: Element, outer: Inherited, parent: Rect, box: Rect) -> float:
        """From the top of `box`. What has no letters stands on its foot."""
        inner = Rect(0, 0, box.width, box.height).inset(*padding(element, parent))
        found = block_of(element).baseline(Slot(element, outer.inside(element), inner), self)
        return box.height if found is None else found

    def box_in(self, element: Element, outer: Inherited, parent: Rect) -> Rect:
        """Without a size, an element reaches from its position to the parent's far edge."""
        width = fixed_extent(element, "width", parent.width)
        if width is None:
            width = min(self.widths(element, outer, parent).natural, parent.width)
        width = clamped(element, "width", width, parent.width)
        height = fixed_extent(element, "height", parent.height)
        if height is None:
            height = self.heights(element, outer, parent, width).natural
            if not block_of(element).keeps_proportions:
                height = min(height, parent.height - (given(element, "bottom", parent.height) or 0))
            if block_of(element).ends_with_content:
                height = min(
                    height, max(0, parent.height - _start(element, "height", height, parent.height))
                )
        height = clamped(element, "height", height, parent.height)
        x = _start(element, "width", width, parent.width)
        y = _start(element, "height", height, parent.height)
        return Rect(parent.x + x, parent.y + y, width, height)


def _in_flow(element: Element) -> tuple[LineUp, list[Element]]:
    """With the children that a row or column lines up."""
    tags: list[StartTag | None] = [element.start]
    kept = []
    for child in element.elements:
        if is_positioned(child) or child.kind.is_empty(child):
            tags.append(None)
        else:
            tags.append(child.start)
            kept.append(child)
    return tuple(tags), kept


def is_sized_by_content(element: Element) -> bool:
    return fixed_extent(element, "width", 0) is None or fixed_extent(element, "height", 0) is None


def fixed_extent(element: Element, axis: str, whole: float) -> float | None:
    """The size along `axis`, or None if the content must say."""
    attrs = element.attrs
    if axis in attrs:
        return float(attrs[axis].of(whole))
    near, far = map(attrs.get, EDGES[axis])
    other_axis = "height" if axis == "width" else "width"
    if isinstance(near, Length) and far:
        return max(0.0, float(whole - near.of(whole) - far.of(whole)))
    if far or near == "center" or (other_axis in attrs and block_of(element).one_side_is_enough):
        return None
    if axis == "height" and block_of(element).ends_with_content:
        return None
    return max(0.0, whole - near.of(whole)) if isinstance(near, Length) else whole


def _start(element: Element, axis: str, size: float, whole: float) -> float:
    near, far = map(element.attrs.get, EDGES[axis])
    if near == "center":
        return (whole - size) / 2
    if near:
        return float(near.of(whole))
    return float(whole - far.of(whole) - size) if far else 0.0
