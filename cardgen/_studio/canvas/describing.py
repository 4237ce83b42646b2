"""A box tree and its source, as the page's messages."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from cardgen._core.colors import Color
from cardgen._core.geometry import Rect, Transform
from cardgen._core.units import MM
from cardgen._edit.element_edits import whole_span
from cardgen._edit.shifting import can_shift
from cardgen._edit.source_text import Refusal
from cardgen._layout.block import Block
from cardgen._layout.box_tree import ElementBox
from cardgen._layout.elements import ELEMENTS
from cardgen._layout.frame import Shape
from cardgen._layout.measure import fixed_extent
from cardgen._studio.canvas.state import (
    Area,
    AttributeState,
    BlockState,
    BoxState,
    Matrix,
    Span,
    TagState,
)
from cardgen._template.attribute_values import Gradient
from cardgen._template.jinja_source import SourceSpan
from cardgen._template.layout_source import LayoutSource, SourceTag

_MOST_WORDS = 80
_HALF = 0.5
_SHIFTED = ("x", "y", "right", "bottom", "width", "height", "rotate")
_can_shift = lru_cache(2000)(can_shift)


class TreeDescriber:
    def __init__(self) -> None:
        self.tags: dict[SourceTag, int] = {}
        self._written_in: dict[LayoutSource, dict[SourceTag | None, list[SourceTag]]] = {}

    def box(self, box: ElementBox) -> BoxState:
        element, kind = box.element, box.element.kind
        block = kind if isinstance(kind, Block) else None
        fits = [bool(block) and fixed_extent(element, a, 0) is None for a in ("width", "height")]
        tag, around = self._number(box.source), box.decoration
        drawn = (*around.under, *around.over) if around else ()
        shape = next((item for item in drawn if isinstance(item, Shape)), None)
        return BoxState(
            name=element.tag,
            tag=tag,
            state="inline" if box.flow == "text" else "placed" if box.is_placed else "empty",
            area=_area(box.box),
            inner=_area(box.inner),
            transform=_matrix(box.transform),
            outer=_matrix(outer_transform(box)),
            flow=box.flow,
            lines_up=block.flow if block else None,
            holds=kind.holds,
            fits=(fits[0], fits[1]),
            keeps_shape=bool(block and block.one_side_is_enough),
            outline=_path(shape) if shape else "",
            is_solid=bool(around and around.opacity > _HALF and shape and _is_solid(shape)),
            values=dict(element.start.written),
            words=" ".join("".join(element.texts()).split())[:_MOST_WORDS]
            if kind.holds == "text"
            else "",
            children=self._children(box),
        )

    def _children(self, box: ElementBox) -> list[BoxState]:
        """With those that this card leaves out, each after the one that is written before it."""
        children = [(child.source, self.box(child)) for child in box.children]
        if box.source and box.element.kind.holds != "text":
            place = 0
            for tag in self._inside(box.source):
                if shown := [n for n, (source, _) in enumerate(children, 1) if source is tag]:
                    place = shown[-1]
                else:
                    children.insert(place, (tag, self._absent(tag, box)))
                    place += 1
        return [state for _, state in children]

    def _absent(self, tag: SourceTag, parent: ElementBox) -> BoxState:
        area, matrix = _area(Rect(*parent.inner[:2], 0, 0)), _matrix(parent.transform)
        holds = ELEMENTS[tag.name].holds if tag.name in ELEMENTS else "nothing"
        number = self._number(tag)
        children = [self._absent(each, parent) for each in self._inside(tag) if holds != "text"]
        values = {a.name: a.value_span.of(tag.source.text) for a in tag.attributes if a.is_literal}
        return BoxState(
            *(tag.name, number, "absent", area, area, matrix, matrix, None, None, holds),
            *((True, True), False, "", False, values, "", children),
        )

    def _inside(self, tag: SourceTag) -> list[SourceTag]:
        if tag.source not in self._written_in:
            inside = self._written_in[tag.source] = {}
            for each in tag.source.tags.values():
                inside.setdefault(each.parent, []).append(each)
        return self._written_in[tag.source].get(tag, [])

    def _number(self, tag: SourceTag | None) -> int | None:
        return self.tags.setdefault(tag, len(self.tags)) if tag else None


def outer_transform(box: ElementBox) -> Transform:
    turn = box.decoration and box.decoration.turn
    return turn.inverse().then(box.transform) if turn else box.transform


@lru_cache(2000)
def tag_state(tag: SourceTag, file: str) -> TagState:
    text, span, whole = tag.source.text, _counter(tag.source.text), None
    with suppress(Refusal):
        whole = whole_span(tag, with_comments=False)
    place = tag.source.location(tag.start_tag)
    attributes = {}
    for each in tag.attributes:
        code = each.value_span.of(text)
        shifts = each.name in _SHIFTED and _can_shift(code)
        attributes[each.name] = AttributeState(code, span(each.value_span), each.is_literal, shifts)
    heads = [(block.kind, block.heads[-1].span) for block in tag.blocks]
    return TagState(
        *(file, tag.start_tag.start, tag.name, place.line or 1, place.column or 1),
        start_tag=span(tag.start_tag),
        content=tag.end_tag and span(SourceSpan(tag.start_tag.end, tag.end_tag.start)),
        extent=whole and span(whole),
        attributes=attributes,
        blocks=[
            BlockState(kind, head.of(text), span(head), bool(whole and whole.holds(head)))
            for kind, head in heads
        ],
        parent=tag.parent.start_tag.start if tag.parent else None,
    )


@lru_cache(16)
def _counter(text: str) -> Callable[[SourceSpan], Span]:
    """JavaScript counts an emoji as two."""
    wide = [] if text.isascii() else [at for at, letter in enumerate(text) if letter > "\uffff"]
    return lambda span: (
        span.start + sum(at < span.start for at in wide),
        span.end + sum(at < span.end for at in wide),
    )


@lru_cache(1000)
def _path(shape: Shape) -> str:
    steps = []
    for start, segments, is_closed in shape.outline:
        for index, points in enumerate([(start,), *segments]):
            steps.append("C" if points[1:] else "L" if index else "M")
            steps += (f"{x / MM:.1f} {y / MM:.1f} " for x, y in points)
        steps.append("Z" * is_closed)
    return "".join(steps)


def _is_solid(shape: Shape) -> bool:
    if isinstance(shape.fill, Gradient):
        return all(color.alpha > _HALF for _, color in shape.fill.stops)
    return shape.fill.alpha > _HALF if isinstance(shape.fill, Color) else bool(shape.fill)


def _area(box: Rect) -> Area:
    x, y, width, height = (round(number / MM, 4) for number in box)
    return x, y, width, height


def _matrix(transform: Transform) -> Matrix:
    a, b, c, d, e, f = transform
    return a, b, c, d, e / MM, f / MM
