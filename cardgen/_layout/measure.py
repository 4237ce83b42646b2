"""How much room an element wants, and where it goes in a plain box."""

from collections.abc import Callable

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._layout.context import Extent, Inherited, LayoutContext
from cardgen._layout.flex import Flex
from cardgen._layout.outlines import DEFAULT_STROKE_WIDTH
from cardgen._layout.sizing import clamped, given, padding
from cardgen._layout.text_fit import TextFit
from cardgen._template.attribute_values import Length
from cardgen._template.elements import Element

_EDGES = {"width": ("x", "right"), "height": ("y", "bottom")}
_Key = tuple[Element, Inherited, float, float, float | None]


class Measure:
    def __init__(self, context: LayoutContext) -> None:
        self._context = context
        # Without this, each level of nested rows would measure the next several times over.
        self.known: dict[_Key, Extent] = {}

    def widths(self, element: Element, outer: Inherited, parent: Rect) -> Extent:
        return self._span(element, outer, parent, None)

    def heights(self, element: Element, outer: Inherited, parent: Rect, width: float) -> Extent:
        return self._span(element, outer, parent, width)

    def box_in(self, element: Element, outer: Inherited, parent: Rect) -> Rect:
        """Without a size, an element reaches from its position to the parent's far edge."""
        width = _fixed_extent(element, "width", parent.width)
        if width is None:
            width = min(self.widths(element, outer, parent).natural, parent.width)
        width = clamped(element, "width", width, parent.width)
        height = _fixed_extent(element, "height", parent.height)
        if height is None:
            height = self.heights(element, outer, parent, width).natural
            if element.tag not in ("icon", "image"):
                height = min(height, parent.height - (given(element, "bottom", parent.height) or 0))
        height = clamped(element, "height", height, parent.height)
        x = _start(element, "width", width, parent.width)
        y = _start(element, "height", height, parent.height)
        return Rect(parent.x + x, parent.y + y, width, height)

    def _span(
        self, element: Element, outer: Inherited, parent: Rect, width: float | None
    ) -> Extent:
        key = (element, outer, parent.width, parent.height, width)
        if key not in self.known:
            axis, whole = ("width", parent.width) if width is None else ("height", parent.height)
            size = given(element, axis, whole)
            span = self._padded(element, outer, parent, width) if size is None else (size, size)
            self.known[key] = Extent(*(clamped(element, axis, part, whole) for part in span))
        return self.known[key]

    def _padded(
        self, element: Element, outer: Inherited, parent: Rect, width: float | None
    ) -> tuple[float, float]:
        top, right, bottom, left = sides = padding(element, parent)
        height = given(element, "height", parent.height)
        box = Rect(0, 0, parent.width if width is None else width, height or parent.height)
        measure = self._content_widths if width is None else self._content_heights
        least, natural = measure(element, outer.inside(element), box.inset(*sides))
        around = left + right if width is None else top + bottom
        return least + around, natural + around

    def _content_widths(self, element: Element, inherited: Inherited, box: Rect) -> Extent:
        if element.tag == "text":
            return TextFit(element, inherited, self._context).widths()
        if element.tag in ("row", "column"):
            return self._flex_span(element, inherited, box, Flex.content_widths)
        if element.tag in ("icon", "image"):
            sized = "height" in element.attrs
            height = box.height if sized or element.tag == "image" else inherited.style.size
            width = height * self._aspect(element)
            return Extent(width if sized or element.tag == "icon" else 0, width)
        spans = [
            _beyond(self.widths(child, inherited, box), child, "width")
            for child in _sized_children(element, "width")
        ]
        return _enclosing(element, spans)

    def _content_heights(self, element: Element, inherited: Inherited, box: Rect) -> Extent:
        if element.tag == "text":
            return TextFit(element, inherited, self._context).heights(box.width)
        if element.tag in ("row", "column"):
            return self._flex_span(element, inherited, box, Flex.content_heights)
        if element.tag in ("icon", "image"):
            sized = "width" in element.attrs
            height = box.width / self._aspect(element)
            if element.tag == "icon" and not sized:
                height = inherited.style.size
            return Extent(height if sized or element.tag == "icon" else 0, height)
        spans = []
        for child in _sized_children(element, "height"):
            width = _fixed_extent(child, "width", box.width)
            span = self.heights(child, inherited, box, box.width if width is None else width)
            spans.append(_beyond(span, child, "height"))
        return _enclosing(element, spans)

    def _flex_span(
        self, element: Element, inherited: Inherited, box: Rect, measure: Callable[[Flex], Extent]
    ) -> Extent:
        span = measure(Flex(element, inherited, box, self))
        if "min-size" not in element.attrs:
            return span
        smallest = inherited._replace(shrink=0.0, floor=element.attrs["min-size"])
        return Extent(measure(Flex(element, smallest, box, self)).least, span.natural)

    def _aspect(self, element: Element) -> float:
        assets, attrs = self._context.assets, element.attrs
        try:
            if element.tag == "image":
                return assets.picture(attrs["src"]).aspect if "src" in attrs else 1.0
            return assets.icon(attrs["name"]).aspect if "name" in attrs else 1.0
        except Problem:
            return 1.0  # Placing it will report the problem.


def is_sized_by_content(element: Element) -> bool:
    return any(_fixed_extent(element, axis, 0) is None for axis in _EDGES)


def _fixed_extent(element: Element, axis: str, whole: float) -> float | None:
    """The size along `axis`, or None if the content must say."""
    attrs = element.attrs
    if axis in attrs:
        return float(attrs[axis].of(whole))
    near, far = (attrs.get(edge) for edge in _EDGES[axis])
    other_axis = "height" if axis == "width" else "width"
    if isinstance(near, Length) and far:
        return max(0.0, float(whole - near.of(whole) - far.of(whole)))
    if far or near == "center" or (element.tag == "icon" and other_axis in attrs):
        return None
    return max(0.0, whole - near.of(whole)) if isinstance(near, Length) else whole


def _start(element: Element, axis: str, size: float, whole: float) -> float:
    near, far = (element.attrs.get(edge) for edge in _EDGES[axis])
    if near == "center":
        return (whole - size) / 2
    if near:
        return float(near.of(whole))
    return float(whole - far.of(whole) - size) if far else 0.0


def _sized_children(element: Element, axis: str) -> list[Element]:
    """Those that can give a box its size: one sized in % takes its size from the box."""
    if element.tag == "pattern":
        return []
    return [child for child in element.elements if not child.attrs.get(axis, Length(0)).share]


def _beyond(span: Extent, child: Element, axis: str) -> Extent:
    edges = (child.attrs.get(edge) for edge in _EDGES[axis])
    margins = sum(edge.points for edge in edges if isinstance(edge, Length))
    return Extent(span.least + margins, span.natural + margins)


def _enclosing(element: Element, spans: list[Extent]) -> Extent:
    own = element.attrs.get("stroke-width", DEFAULT_STROKE_WIDTH) if element.tag == "line" else 0
    return Extent(max([own, *(s.least for s in spans)]), max([own, *(s.natural for s in spans)]))
