"""Lifts a face's text off its background, so that it stays sharp when the rest is flattened.

Text is lifted only if the face looks the same with it on top. Text that is faded, cut off or
covered stays in the picture.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.assets.fonts import FAUX_BOLD_STROKE
from cardgen.core.colors import CLEAR
from cardgen.core.geometry import Rect, Transform, bounds_of
from cardgen.export.targets.inks import text_inks
from cardgen.layout.frame import Frame, Group, Item, TextBlock
from cardgen.layout.glyph_runs import glyph_outlines
from cardgen.paint.raster import render_views
from cardgen.paint.syntax import matrix, number, numbers, path
from cardgen.paint.views import View

_TRIAL_REDUCTION = 2
_NOTICEABLE = 16


class Lettering(NamedTuple):
    block: TextBlock
    transforms: tuple[Transform, ...]
    """Of the groups around it, from the outermost in."""

    def alone(self) -> Item:
        item: Item = replace(self.block, outline=None)
        for transform in reversed(self.transforms):
            item = Group((item,), transform)
        return item

    def bounds(self) -> Rect:
        corners = [p for run in self.block.runs for p in run.ink.grown(run.size / 3).corners]
        for transform in reversed(self.transforms):
            corners = list(map(transform.apply, corners))
        return bounds_of(corners)

    def in_press_inks(self) -> str:
        """PDF operators that draw the letters as outlines."""
        parts = ["q", *map(matrix, self.transforms)]
        for run in self.block.runs:
            if outline := path(glyph_outlines(replace(self.block, runs=(run,))), 2):
                inks = numbers(*text_inks(run.color))
                bold = f"{inks} K {number(run.size * FAUX_BOLD_STROKE)} w 1 j {outline} B"
                parts += [f"{inks} k", bold if run.font.faux_bold else f"{outline} f"]
        return "\n".join([*parts, "Q"])


def lift_text(view: View) -> tuple[View, list[Lettering]]:
    """The view without the text that can be lifted, and that text."""
    found = list(_opaque_text(view.frame.items, ()))
    if not found:
        return view, []
    below = _without(view.frame, found)
    on_top = replace(below, items=(*below.items, *(each.alone() for each in found)))
    size = (view.size[0] // _TRIAL_REDUCTION, view.size[1] // _TRIAL_REDUCTION)
    trial = render_views([View(frame, view.area, size) for frame in (view.frame, on_top)])
    changes = ImageChops.difference(*trial)
    lifted = [each for each in found if not _shows(changes, view.area, each.bounds())]
    return view._replace(frame=_without(view.frame, lifted)), lifted


def _shows(changes: Image.Image, area: Rect, box: Rect) -> bool:
    to_pixels, box = Transform.between(area, Rect(0, 0, *changes.size)), box.overlap(area)
    part = changes.crop((*to_pixels.apply(box[:2]), *to_pixels.apply((box.right, box.bottom))))
    return part.point(lambda change: change > _NOTICEABLE).getbbox() is not None


def _opaque_text(items: tuple[Item, ...], around: tuple[Transform, ...]) -> Iterator[Lettering]:
    for item in items:
        if isinstance(item, TextBlock) and all(run.color.alpha >= 1 for run in item.runs):
            yield Lettering(item, around)
        elif isinstance(item, Group) and item.opacity >= 1:
            inside = (*around, item.transform) if item.transform else around
            yield from _opaque_text(item.items, inside)


def _without(frame: Frame, lifted: Collection[Lettering]) -> Frame:
    wanted = set(lifted)

    def emptied(item: Item, around: tuple[Transform, ...]) -> Item:
        if isinstance(item, Group):
            inside = (*around, item.transform) if item.transform else around
            return replace(item, items=tuple(emptied(each, inside) for each in item.items))
        if isinstance(item, TextBlock) and Lettering(item, around) in wanted:
            # Clear letters leave their rim, if they have one, in the picture.
            runs = tuple(replace(run, color=CLEAR) for run in item.runs if item.outline)
            return replace(item, runs=runs)
        return item

    return replace(frame, items=tuple(emptied(item, ()) for item in frame.items))
