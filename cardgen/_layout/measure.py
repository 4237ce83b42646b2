"""How much room an element wants, and where it goes in a plain box."""

from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._layout.block import Slot, block_of
from cardgen._layout.context import Extent, Inherited, LayoutContext
from cardgen._layout.sizing import clamped, given, is_positioned, padding
from cardgen._template.attribute_values import Length
from cardgen._template.elements import Element, StartTag

EDGES = {"width": ("x", "right"), "height": ("y", "bottom")}
_Key = tuple[Element, Inherited, float, float, float | None]


class Measure:
    def __init__(self, context: LayoutContext) -> None:
        self.context = context
        # Without this, each level of nested rows would measure the next several times over.
        self._known: dict[_Key, Extent] = {}
        self._insides: dict[tuple[StartTag, Inherited], Inherited] = {}
        self.in_flow = Memo(_in_flow)

    def forget(self) -> None:
        self._known, self._insides, self.in_flow = {}, {}, Memo(_in_flow)

    def inside(self, element: Element, outer: Inherited) -> Inherited:
        """As `outer.inside`, worked out once for each start tag."""
        if (inner := self._insides.get(key := (element.start, outer))) is None:
            inner = self._insides[key] = outer.inside(element)
        return inner

    def widths(self, element: Element, outer: Inherited, parent: Rect) -> Extent:
        return self._span(element, outer, parent, None)

    def heights(self, element: Element, outer: Inherited, parent: Rect, width: float) -> Extent:
        return self._span(element, outer, parent, width)

    def height_at_ease(
        self, element: Element, outer: Inherited, parent: Rect, width: float
    ) -> float:
        """The natural one of `heights`, without trying how far its texts could shrink together."""
        if "min-size" in element.attrs and "height" not in element.attrs:
            top, _, bottom, _ = sides = padding(element, parent)
            box = Rect(0, 0, width, parent.height).inset(*sides)
            slot = Slot(element, self.inside(element, outer), box)
            if (inner := block_of(element).height_at_ease(slot, self)) is not None:
                return clamped(element, "height", inner + (top + bottom), parent.height)
        return self._span(element, outer, parent, width).natural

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

    def _span(
        self, element: Element, outer: Inherited, parent: Rect, width: float | None
    ) -> Extent:
        key = (element, outer, parent.width, parent.height, width)
        if (known := self._known.get(key)) is None:
            axis, whole = ("width", parent.width) if width is None else ("height", parent.height)
            size = given(element, axis, whole)
            span = self._padded(element, outer, parent, width) if size is None else (size, size)
            known = self._known[key] = Extent(
                clamped(element, axis, span[0], whole), clamped(element, axis, span[1], whole)
            )
        return known

    def _padded(
        self, element: Element, outer: Inherited, parent: Rect, width: float | None
    ) -> tuple[float, float]:
        top, right, bottom, left = sides = padding(element, parent)
        height = given(element, "height", parent.height)
        box = Rect(0, 0, parent.width if width is None else width, height or parent.height)
        kind, slot = (
            block_of(element),
            Slot(element, self.inside(element, outer), box.inset(*sides)),
        )
        least, natural = kind.widths(slot, self) if width is None else kind.heights(slot, self)
        around = left + right if width is None else top + bottom
        return least + around, natural + around


def _in_flow(element: Element) -> tuple[list[int], list[Element]]:
    """The children that a row or column lines up, and their places among all its children."""
    kept = {
        place: child
        for place, child in enumerate(element.elements)
        if not (is_positioned(child) or child.kind.is_empty(child))
    }
    return list(kept), list(kept.values())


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
