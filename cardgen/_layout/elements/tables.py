"""<table>, <tr>, <td> and <th>."""

from dataclasses import replace
from functools import cache

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import in_mm
from cardgen._layout.block import Block, Slot
from cardgen._layout.context import Extent, Inherited, Placed
from cardgen._layout.direction import DIRECTION
from cardgen._layout.engine import Engine
from cardgen._layout.frame import leaves
from cardgen._layout.measure import Measure
from cardgen._layout.overflow import SLACK, Needs, Overflow
from cardgen._layout.table_fit import Heading, TableFit, TableShape
from cardgen._layout.table_inserts import TableInsert
from cardgen._layout.table_items import place_rows
from cardgen._layout.table_looks import TABLE_LOOKS, as_in_text
from cardgen._layout.text_items import place_text
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import ID, INHERITED, Content, Element
from cardgen._text.fragments import Setter
from cardgen._text.lines import SIZE_STEP, largest_fitting
from cardgen._text.style import Style
from cardgen._text.typesetter import Phrase, ProseBuilder

_ALIGNMENT = {
    "align": value.choice("start", "left", "center", "right", "end", "justify"),
    "valign": value.choice("top", "middle", "bottom", center="middle"),
}
_OF_A_BOX = (
    *("x", "y", "right", "bottom", "width", "min-width", "max-width"),
    *("height", "min-height", "max-height", "grow", "padding", "bleed", "avoid"),
)
_LOOKS = ("fill", "stroke", "stroke-width", "dash", "radius", "opacity", "role", "grow")


def _of_a_block(*names: str) -> dict[str, Attribute]:
    return INHERITED | ID | _ALIGNMENT | {n: Block.attributes[n] for n in (*_LOOKS, *names)}


class TableBox(Block, Phrase):
    attributes = (
        Block.attributes
        | _ALIGNMENT
        | {
            "min-size": value.MIN_SIZE,
            **TABLE_LOOKS,
            "outline": value.OUTLINE,
            "direction": DIRECTION,
        }
    )
    holds: Content = "rows"
    stands_in = ("elements", "text")
    heeded_in_text = frozenset(attributes) - {*_OF_A_BOX, "min-size"}
    flow = "down"
    also_called = ("grid",)
    ends_with_content = True

    def is_empty(self, element: Element) -> bool:
        return not element.children

    def write(self, element: Element, builder: ProseBuilder, setter: Setter) -> None:
        try:
            table = as_in_text(element, builder.attrs)
            fit = TableFit(table, setter.style.inside(element), builder.typesetter.prose)
        except Problem as problem:
            builder.problems.append(problem)
            return
        if fit.rows:
            builder.add_insert(TableInsert(fit))

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        fit = TableFit(slot.element, slot.inherited.style, measure.context.prose)
        least, most = (fit.claims(each, slot.box.width) for each in _smallest_and_largest(slot))
        return Extent(sum(claim.least for claim in least), sum(claim.natural for claim in most))

    def heights(self, slot: Slot, measure: Measure) -> Extent:
        fit = TableFit(slot.element, slot.inherited.style, measure.context.prose)
        least = fit.shape(_smallest_and_largest(slot)[0], slot.box.width, slot.box.height).height
        natural = _best(fit, slot, float("inf")).height
        return Extent(min(least, natural), natural)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, inherited, box, _ = slot
        fit = TableFit(element, inherited.style, engine.context.prose)
        shape, boxes, top = _best(fit, slot, box.height), {}, box.y
        for index, height in enumerate(fit.row_heights(shape, box.height)):
            boxes[index], top = Rect(box.x, top, box.width, height), top + height
        placed = place_rows(fit, shape, boxes, engine)
        if fault := _fault(shape, box.width, box.height):
            width = sum(shape.widths)
            needs = Needs(
                width, shape.height, has_long_word=max(shape.excess, width - box.width) > SLACK
            )
            strays = leaves(tuple(placed.items))
            placed.problems.append(Overflow(element, fault, box, needs, strays))
        return placed


class _Part(Block):
    """Its table measures it."""

    def is_empty(self, element: Element) -> bool:
        return False

    def widths(self, slot: Slot, measure: Measure) -> Extent:
        return Extent(0, 0)

    heights = widths


class RowOfCells(_Part):
    attributes = _of_a_block("height", "min-height")
    holds: Content = "cells"
    stands_in = ("rows",)
    flow = "across"
    also_called = ("thead", "tbody", "tfoot")

    def place(self, slot: Slot, engine: Engine) -> Placed:
        placed = Placed([], [])
        for cell, place in zip(slot.element.elements, slot.inherited.cells, strict=True):
            inherited = slot.inherited._replace(cells=(place,))
            placed.add(engine.place(cell, inherited, slot.box, place.box))
        return placed


class BodyCell(_Part):
    attributes = _of_a_block("width", "min-width", "padding") | {
        "colspan": value.whole(1, 100),
        "outline": value.OUTLINE,
    }
    holds: Content = "text"
    stands_in = ("cells",)
    also_called: tuple[str, ...] = ("cell",)

    def place(self, slot: Slot, engine: Engine) -> Placed:
        cell, (place,) = slot.element, slot.inherited.cells
        attrs = dict(place.settings)
        text = Element(replace(cell.start, attrs=attrs), cell.children, cell.origin)
        placed = place_text(text, slot.inherited, place.inner, engine.context)
        # The table reports that, once for all its cells.
        return Placed(placed.items, [p for p in placed.problems if not isinstance(p, Overflow)])


class HeaderCell(BodyCell, Heading):
    also_called = ()

    def restyled(self, style: Style, element: Element) -> Style:
        return style._replace(weight=max(700, style.weight))


def _smallest_and_largest(slot: Slot) -> tuple[Inherited, Inherited]:
    inherited = slot.inherited
    if (floor := slot.element.attrs.get("min-size")) is None:
        return inherited, inherited
    floor = min(floor, inherited.floor or floor)
    shrink = max(inherited.shrink, min(1, inherited.floor / inherited.style.size))
    largest = inherited._replace(shrink=shrink, floor=floor)
    return largest._replace(shrink=0.0), largest


def _best(fit: TableFit, slot: Slot, height: float) -> TableShape:
    """All its texts shrink by one factor, in quarter points of the table's own size."""
    (smallest, largest), box, asked = _smallest_and_largest(slot), slot.box, fit.style.size

    @cache
    def at(size: float) -> TableShape:
        return fit.shape(largest._replace(shrink=size / asked), box.width, box.height)

    most, least = asked * largest.shrink, asked * smallest.shrink

    def fits(size: float) -> bool:
        return not _fault(at(size), box.width, height)

    # Each size measures every cell, so those between are not tried for a table that cannot fit.
    is_hopeless = least < most and not fits(most) and not fits(least)
    return at(least if is_hopeless else largest_fitting(most, least, SIZE_STEP, fits))


def _fault(shape: TableShape, width: float, height: float) -> str | None:
    if sum(shape.widths) > width + SLACK:
        needs = f"its columns need {in_mm(sum(shape.widths), 1)} mm, and have {in_mm(width, 1)}"
    elif shape.height > height + SLACK:
        needs = f"its rows need {in_mm(shape.height, 1)} mm, and have {in_mm(height, 1)}"
    else:
        return shape.fault
    return f"the table does not fit at {round(shape.size, 2):g} pt: {needs}"
