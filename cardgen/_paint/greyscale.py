"""Frames without colour. Each colour becomes the grey of its luminance, so contrast is kept."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from cardgen._assets.retouches import with_each_color
from cardgen._core.colors import Color
from cardgen._core.memo import Memo
from cardgen._layout.frame import (
    Art,
    Frame,
    GlyphRun,
    Group,
    Item,
    Repeat,
    Shadow,
    Shape,
    Symbol,
    TextBlock,
)
from cardgen._template.attribute_values import Paint
from cardgen._template.picture_paint import PicturePaint


class Greyscale:
    def __init__(self) -> None:
        self._items = Memo(self._item)

    def frame(self, frame: Frame) -> Frame:
        return replace(frame, items=self._all(frame.items))

    def _all(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(map(self._items.__getitem__, items))

    def _item(self, item: Item) -> Item:
        match item:
            case Group() | Repeat():
                return replace(item, items=self._all(item.items))
            case Shape():
                stroke = item.stroke and item.stroke._replace(color=_grey(item.stroke.color))
                return replace(
                    item, fill=item.fill and with_colors(item.fill, _grey), stroke=stroke
                )
            case Symbol():
                return replace(item, fill=with_colors(item.fill, _grey))
            case Shadow():
                return replace(item, color=_grey(item.color))
            case Art():
                return replace(item, picture=item.picture.retouched(_grey_pixels))
            case TextBlock():
                runs = tuple(map(_grey_run, item.runs))
                rim = item.outline and item.outline._replace(color=_grey(item.outline.color))
                return replace(item, runs=runs, outline=rim)


def with_colors(paint: Paint, change: Callable[[Color], Color]) -> Paint:
    if isinstance(paint, Color):
        return change(paint)
    if isinstance(paint, PicturePaint):
        return paint._replace(picture=with_each_color(paint.picture, change))
    return paint._replace(stops=tuple((at, change(color)) for at, color in paint.stops))


def _grey_run(run: GlyphRun) -> GlyphRun:
    fill = run.fill and run.fill._replace(paint=with_colors(run.fill.paint, _grey))
    return replace(run, color=_grey(run.color), fill=fill)


def _grey(color: Color) -> Color:
    light = color.luminance
    level = 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055
    return Color(level, level, level, color.alpha)


def _grey_pixels(image: Image.Image) -> Image.Image:
    return image.convert("LA" if image.mode == "RGBA" else "L").convert(image.mode)
