"""Frames as lightly tinted line drawings with dark text.

Fills stay as opaque as they were, so what was hidden stays hidden.
"""

import itertools
from dataclasses import replace
from typing import Literal

from cardgen._assets.grounds import Ground
from cardgen._core.colors import BLACK, WHITE
from cardgen._core.geometry import Outline, outline_bounds, signed_area
from cardgen._core.units import MM
from cardgen._layout.frame import (
    Art,
    Frame,
    Group,
    Item,
    Repeat,
    Shadow,
    Shape,
    Stroke,
    Symbol,
    TextBlock,
    leaves,
)
from cardgen._layout.outlines import icon_outline
from cardgen._paint.greyscale import with_colors
from cardgen._paint.sketch import rimmed, sketched
from cardgen._paint.tints import is_pale, line_color, text_color, tint
from cardgen._template.attribute_values import OutlineSpec, Paint, mean_color
from cardgen._template.picture_paint import PicturePaint

_HAIRLINE = 0.1 * MM
_WIDEST_LINE = 0.16 * MM
_BAND = 0.9 * MM
"""A stroke this wide is a shape in its own right."""
_FAINTEST_LINE = 0.6
_BORDER = 0.3 * MM
_SMALL_PICTURE = 12 * MM
_STRENGTHS = ((12, 0.4), (60, 0.25), (300, 0.14), (900, 0.07))
"""How much of its colour a shape keeps, up to each area in square millimetres."""
_Next = Literal["label", "icon", "stroke"] | None
"""What the next item is to this one, if they belong to one element."""


class LowInk:
    def __init__(self) -> None:
        self._known: dict[tuple[Item, _Next, bool, bool], tuple[Item, ...]] = {}
        self._keeps_patterns = self._has_pictures = False

    def frame(self, frame: Frame, border: Outline, keep_patterns: bool) -> Frame:
        """A strong colour that filled the whole face is kept as a line along `border`."""
        self._keeps_patterns = keep_patterns
        self._has_pictures = any(map(_is_picture, leaves(frame.items)))
        items = self._all(frame.items)
        match frame.items:
            case [Shape(fill=fill) as ground, *_] if fill and _covers(ground, frame):
                color = mean_color(fill)
                edge = replace(ground, outline=border, fill=None)
                edge.stroke = None if is_pale(color) else Stroke(line_color(color), _BORDER)
                items = (edge, *self._all(frame.items[1:]))
        return replace(frame, items=items)

    def _all(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        changed: list[Item] = []
        for item, following in itertools.zip_longest(items, items[1:]):
            follows = _what_follows(item, following)
            key = (item, follows, self._keeps_patterns, self._has_pictures)
            if key not in self._known:
                self._known[key] = self._item(item, follows)
            changed += self._known[key]
        return tuple(changed)

    def _item(self, item: Item, follows: _Next) -> tuple[Item, ...]:
        match item:
            case Shadow():
                return ()
            case Repeat() if not (self._keeps_patterns or any(map(_is_text, leaves(item.items)))):
                return ()
            case Group(blend=str()):
                # The other modes would hide dark lines, or turn pale tints dark.
                return (replace(item, items=self._all(item.items), blend="multiply"),)
            case Group() | Repeat():
                return (replace(item, items=self._all(item.items)),)
            case TextBlock():
                return (_text(item, self._has_pictures),)
            case Art():
                is_small = max(item.visible[2:]) <= _SMALL_PICTURE
                picture = item.picture.retouched(rimmed if is_small else sketched)
                return (replace(item, picture=picture),)
            case Symbol():
                return (_symbol(item, is_labelled=follows == "label"),)
            case Shape(role="code"):
                return (replace(item, fill=BLACK),)  # A scanner needs it solid.
            case Shape(fill=None) if follows == "icon":
                return ()  # An icon's rim.
            case Shape():
                return *_filled(item, needs_edge=follows != "stroke"), *_stroked(item)


def _what_follows(item: Item, following: Item | None) -> _Next:
    match item, following:
        case Symbol() as icon, TextBlock(box=box) if box == icon.box:
            return "label"
        case Shape() as shape, Symbol(origin=origin) if origin is shape.origin:
            return "icon"
        case Shape() as shape, Shape(outline=outline) if outline is shape.outline:
            return "stroke"
    return None


def _is_picture(item: Item) -> bool:
    return isinstance(item, Art) or isinstance(getattr(item, "fill", None), PicturePaint)


def _is_text(item: Item) -> bool:
    return isinstance(item, TextBlock) and item.role != "decoration"


def _covers(shape: Shape, frame: Frame) -> bool:
    return outline_bounds(shape.outline).overhang(frame.trim) < -MM


def _text(block: TextBlock, over_pictures: bool) -> TextBlock:
    if not _is_text(block):
        runs = [
            replace(run, color=tint(line_color(run.color), 0.5), fill=None) for run in block.runs
        ]
        return replace(block, runs=tuple(runs), outline=None)
    runs = [replace(run, color=text_color(run.color), fill=None) for run in block.runs]
    # The rim keeps a drawing's lines away from the letters.
    rim = OutlineSpec(min(block.size / 8, 0.5 * MM), WHITE)
    return replace(block, runs=tuple(runs), outline=rim if block.outline or over_pictures else None)


def _symbol(symbol: Symbol, is_labelled: bool) -> Item:
    color = mean_color(symbol.fill)
    if symbol.role == "text" and not (is_labelled or isinstance(symbol.icon, Ground)):
        return replace(symbol, fill=text_color(color) if is_pale(color) else line_color(color))
    outline = icon_outline(symbol.icon, symbol.box)
    pen = Stroke(text_color(color), _WIDEST_LINE if symbol.box.width > 8 * MM else _HAIRLINE)
    pen = pen._replace(color=pen.color._replace(alpha=color.alpha), rounded=True)
    fill = tint(color, _strength(outline))
    return Shape(outline, symbol.box, fill, pen, symbol.role, symbol.origin)


def _filled(shape: Shape, needs_edge: bool) -> list[Shape]:
    if not shape.fill:
        return []
    color, strength = mean_color(shape.fill), _strength(shape.outline)
    if isinstance(shape.fill, PicturePaint):
        fill: Paint = shape.fill._replace(picture=shape.fill.picture.retouched(sketched))
    else:
        fill = with_colors(shape.fill, lambda each: tint(each, strength))
    # Glows and shading have no edge worth drawing.
    has_edge = needs_edge and color.alpha > 0.6 and shape.role != "decoration"
    edge = Stroke(line_color(color), _HAIRLINE, rounded=True) if has_edge else None
    return [replace(shape, fill=fill, stroke=edge)]


def _stroked(shape: Shape) -> list[Shape]:
    if not shape.stroke:
        return []
    color, width = shape.stroke.color, shape.stroke.width
    # A light line stays light, unless it is so pale that it only showed against a dark ground.
    is_lost = color.luminance > _FAINTEST_LINE and shape.role != "decoration"
    ink = line_color(color) if is_lost or width >= _BAND else color
    thin = max(min(width, _HAIRLINE), min(width / 2, _WIDEST_LINE))
    pens = [shape.stroke._replace(color=ink, width=thin)]
    if width >= _BAND:
        band = shape.stroke._replace(color=tint(color, 0.16), width=width - 2 * _HAIRLINE)
        pens = [pens[0]._replace(width=width), band] if color.alpha == 1 else [band]
    return [replace(shape, fill=None, stroke=pen) for pen in pens]


def _strength(outline: Outline) -> float:
    area = abs(signed_area(outline, 3))
    return next((strength for most, strength in _STRENGTHS if area <= most * MM**2), 0)
