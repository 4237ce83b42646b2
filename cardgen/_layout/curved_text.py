"""A <text> on an arc or a path: set as one straight line, then bent."""

import math
from collections.abc import Iterator
from dataclasses import replace

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, Transform, outline_bounds
from cardgen._core.units import in_mm
from cardgen._core.wording import counted, listed
from cardgen._layout.bent_glyphs import bent_bounds
from cardgen._layout.context import Extent, Inherited, LayoutContext, Placed
from cardgen._layout.curves import Bend, Curve, bent_outline, turn_between
from cardgen._layout.frame import Art, Group, Item, Shape, Symbol, TextBlock, leaves
from cardgen._layout.overflow import (
    Needs,
    Overflow,
    does_not_fit,
)
from cardgen._layout.text_fit import TextFit
from cardgen._layout.text_items import place_text, with_shadow
from cardgen._layout.tracks import Course, end_depth, track_of
from cardgen._sandbox.text_filters import DATA_BREAK
from cardgen._template.attribute_values import Length
from cardgen._template.elements import INHERITED, Element
from cardgen._text.lines import SIZE_STEP, TOLERANCE, largest_fitting, set_lines

_OF_A_STRAIGHT_LINE = (*INHERITED, "role", "outline", "same-size")
_NEEDS = {"band": ("arc", "path"), "ends": ("band",), "view-box": ("path",)}
_MOST = limits.CURVED_CHARACTERS
_SQUAT = 0.75
"""The share of a line's height that its letters need, where a band gives them no more."""


class CurvedText:
    def __init__(self, element: Element, inherited: Inherited, context: LayoutContext) -> None:
        self._element, self._inherited, self._context = element, inherited, context
        attrs = element.attrs
        self._track, self._band = track_of(element), attrs.get("band", 0.0)
        self._align = attrs.get("align", "center" if self._band or "arc" in attrs else "start")
        own = {name: attrs[name] for name in _OF_A_STRAIGHT_LINE if name in attrs}
        start = replace(element.start, attrs=own | {"align": self._align, "valign": "middle"})
        self._line = Element(start, _unbroken(element).children, element.origin)
        fit = TextFit(self._line, inherited, context)
        self._size, self._most = fit.size, fit.most
        self._least = min(fit.most, attrs.get("min-size", fit.size))
        self._setting = set_lines(fit.prose, math.inf, 1)
        # A band fills the whole box, and is padded along and across itself.
        sides = attrs.get("padding", (Length(0),) * 4) if self._band else (Length(0),) * 4
        top, right, bottom, left = self._padding = [side.points for side in sides]
        is_rim = isinstance(attrs.get("arc"), str)
        clear = end_depth(element) + (fit.size / 3 if is_rim else 0)
        self._before, self._after = left + clear, right + clear
        self._depth, self._drop = self._band - top - bottom, (top - bottom) / 2
        # On a rim, a text that shrinks stays in one ring with the text opposite.
        self._fixed_thickness = self._band or (self._setting.height if is_rim else 0)

    def widths(self) -> Extent:
        _, right, _, left = self._padding
        sizes = (self._least, self._most)
        boxes = (self._track.size_for(self._length(size), self._thickness(size)) for size in sizes)
        return Extent(*(max(0, box.width - left - right) for box in boxes))

    def heights(self, width: float) -> Extent:
        top, right, bottom, left = self._padding
        box = Rect(0, 0, width + left + right, 1e6)

        def height(size: float) -> float:
            length, thickness = self._length(size), self._thickness(size)
            if "path" not in self._element.attrs:
                curve, room = self._track.course(box, thickness)
                half_circle = min(room, math.pi * abs(getattr(curve, "radius", 0)))
                length = max(length, half_circle) if self._spans_the_box else length
                length = min(length, room)
            return max(0, self._track.size_for(length, thickness, box.width).height - top - bottom)

        return Extent(height(self._least), height(self._largest(box)))

    def place(self, inner: Rect) -> Placed:
        if sum(len(word) for text in self._line.texts() for word in text.split()) > _MOST:
            raise limits.over_limit("characters on a curve", _MOST, "Shorten the text.")
        box = inner.outset(*self._padding)
        size = self._largest(box)
        used = math.inf if self._spans_the_box else self._length(size)
        course = self._track.course(box, self._thickness(size), used)
        scale = size / self._size
        width, height = self._setting.width * scale, self._setting.height * scale
        room = course.length - self._before - self._after
        beyond = max(0, width - room)
        line = Rect(self._before - beyond / 2, self._drop - height / 2, room + beyond, height)
        shrunk = self._inherited._replace(shrink=scale, floor=0.0)
        straight = place_text(self._line, shrunk, line, self._context)
        placed = Placed(list(self._bent(straight.items, course.curve, inner)), straight.problems)
        if placed.items and (fault := self._fault(size, box, course)):
            message = does_not_fit(self._element, size, fault)
            needs = Needs(*self._track.size_for(self._length(size), self._thickness(size)))
            strays = leaves(tuple(placed.items))
            placed.problems.append(Overflow(self._element, message, inner, needs, strays))
        return placed

    @property
    def _spans_the_box(self) -> bool:
        return bool(self._band) or self._align != "center"

    def _length(self, size: float) -> float:
        return self._setting.width * size / self._size + self._before + self._after

    def _thickness(self, size: float) -> float:
        return self._fixed_thickness or self._setting.height * size / self._size

    def _largest(self, box: Rect) -> float:
        def fits(size: float) -> bool:
            return not self._fault(size, box, self._track.course(box, self._thickness(size)))

        return largest_fitting(self._most, self._least, SIZE_STEP, fits)

    def _fault(self, size: float, box: Rect, course: Course) -> str | None:
        height, ends = self._setting.height * size / self._size, self._before + self._after
        if len(self._setting.lines) > 1:
            return f"it needs {counted(len(self._setting.lines), 'line')}, and a curve has one"
        if any(line[0].insert for line in self._setting.lines):
            return "a table cannot follow a curve"
        if self._band and height * _SQUAT > self._depth + TOLERANCE:
            needs, has = in_mm(height * _SQUAT, 1), in_mm(max(0, self._depth), 1)
            return f"it is {needs} mm high, and its band leaves it {has}"
        if not self._track.holds(box, thickness := self._thickness(size)):
            return f"it is {in_mm(thickness, 1)} mm high, too high for its box or its circle"
        if self._length(size) > course.length + 2 * TOLERANCE:
            needs, has = (
                in_mm(self._length(size) - ends, 1),
                in_mm(max(0, course.length - ends), 1),
            )
            return f"it is {needs} mm long, and its curve has room for {has}"
        return None

    def _bent(self, items: list[Item], curve: Curve, box: Rect) -> Iterator[Item]:
        for first, *rest in _pieces(items):
            if isinstance(first, Shape):
                outline = bent_outline(curve, first.outline)
                yield replace(first, outline=outline, box=outline_bounds(outline))
            elif isinstance(first, TextBlock):
                block = replace(first, box=box, bend=Bend(curve, _level(first, curve)))
                yield from with_shadow(block, self._element)
            elif isinstance(first, Symbol | Art):
                yield Group((first, *rest), turn_between(curve, first.box.x, first.box.right))


def curve_slips(element: Element) -> Iterator[Problem]:
    """Attributes for curves that can do nothing as they stand."""
    attrs = element.attrs
    faults = [
        (
            f"{name} does nothing without {' or '.join(needed)}",
            f"Add {needed[0]}, or remove {name}.",
        )
        for name, needed in _NEEDS.items()
        if name in attrs and element.start.written.keys().isdisjoint(needed)
    ]
    if "arc" in attrs and "path" in attrs:
        faults.append(("a text follows its path, and not also an arc", "Remove one of the two."))
    if "band" in attrs and any(side.share for side in attrs.get("padding", ())):
        faults.append(("a band's padding cannot be in %", "Write it in millimetres."))
    idle = [name for name in ("columns", "overflow", "balance") if name in attrs]
    if idle and ("arc" in attrs or "path" in attrs):
        faults.append((f"one line on a curve takes no notice of {listed(idle)}", "Remove that."))
    for message, hint in faults:
        yield Problem("layout-slip", message, hint, element.origin)


def _pieces(items: list[Item]) -> list[list[Item]]:
    """Each item alone, except that an icon takes along what is drawn on it, as its label is."""
    pieces: list[list[Item]] = []
    for item in items:
        icon = pieces[-1][0] if pieces else None
        if (
            isinstance(icon, Symbol | Art)
            and isinstance(item, Symbol | Art | TextBlock)
            and icon.box.overhang(item.box) < TOLERANCE
        ):
            pieces[-1].append(item)
        else:
            pieces.append([item])
    return pieces


def _level(block: TextBlock, curve: Curve) -> Transform:
    if not block.runs:
        return Transform()
    ink = bent_bounds(block.runs, curve)
    start, end = min(r.x for r in block.runs), max(r.x + r.width for r in block.runs)
    scale = min(1, max(ink.width, 1) / max(end - start, 1))
    x, y = ink.center
    return Transform(scale, 0, 0, scale, x - scale * (start + end) / 2, y)


def _unbroken(element: Element) -> Element:
    """With a space for each line break."""

    def changed(child: Element | str) -> Element | str:
        if isinstance(child, str):
            return child.replace(DATA_BREAK, " ")
        if child.kind.holds == "nothing":
            return " " if child.kind.is_empty(child) else child
        return _unbroken(child)

    children = tuple(map(changed, element.children))
    return (
        element
        if children == element.children
        else Element(element.start, children, element.origin)
    )
