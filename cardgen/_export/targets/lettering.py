"""Lifts a face's text off its background, so that it stays sharp when the rest is flattened.

Text is lifted only if the face looks the same with it on top. Text that is faded, cut off,
covered or filled with a gradient or picture stays in the picture.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen._assets.fonts import FAUX_BOLD_STROKE, FAUX_SLANT, Font
from cardgen._core.geometry import Rect, Transform, bounds_of
from cardgen._export.targets.inks import text_inks
from cardgen._layout.bent_glyphs import bent_bars, bent_bounds, bent_letters
from cardgen._layout.curves import Bend
from cardgen._layout.frame import Frame, GlyphRun, Group, Item, TextBlock
from cardgen._layout.lettering import bar_outlines
from cardgen._paint.raster import render_views
from cardgen._paint.syntax import matrix, number, numbers, path
from cardgen._paint.views import Viewport

_TRIAL_REDUCTION = 2
_NOTICEABLE = 16


class LiftedText(NamedTuple):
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
        if bend := self.block.bend:
            corners = list(
                bent_bounds(self.block.runs, bend.curve).grown(self.block.size / 3).corners
            )
        for transform in reversed(self.transforms):
            corners = list(map(transform.apply, corners))
        return bounds_of(corners)

    def in_press_inks(self) -> str:
        """PDF operators that draw the letters as outlines."""
        letters = (letter for run in self.block.runs for letter in _letters(run, self.block.bend))
        return "\n".join(["q", *map(matrix, self.transforms), *letters, "Q"])


def _letters(run: GlyphRun, bend: Bend | None) -> Iterator[str]:
    font, inks = run.font, numbers(*text_inks(run.color))
    yield f"{inks} k {inks} K {number(font.units * FAUX_BOLD_STROKE)} w 1 j"
    if bend:
        if letters := path(bent_letters(run, bend.curve)):
            bold = f"{number(run.size * FAUX_BOLD_STROKE)} w {letters} B"
            yield bold if font.faux_bold else f"{letters} f"
        yield f"{path(bent_bars(run, bend.curve))} f" if run.bars else ""
        return
    per_unit, pen = run.size / font.units, run.x
    upright = Transform(per_unit, 0, per_unit * FAUX_SLANT * font.faux_italic, -per_unit)
    for word in run.words:
        for glyph, _, advance, shift, rise in word.glyphs:
            if drawing := _glyph_drawing(font, glyph):
                place = upright._replace(e=pen + shift * per_unit, f=run.y - rise * per_unit)
                yield f"q {matrix(place)} {drawing} Q"
            pen += advance * per_unit
        pen += run.extra_space * (word.text == " ")
    if run.bars:
        yield f"{path(bar_outlines(run))} f"


@lru_cache(maxsize=2048)
def _glyph_drawing(font: Font, glyph: int) -> str:
    """In the font's own units, so that it is spelled out once for every size and place."""
    outline = path(font.outline(glyph), 1)
    return outline and f"{outline} {'B' if font.faux_bold else 'f'}"


def lift_text(view: Viewport) -> tuple[Viewport, list[LiftedText]]:
    """The view without the text that can be lifted, and that text."""
    found = list(_opaque_text(view.frame.items, ()))
    if not found:
        return view, []
    below = _without(view.frame, found)
    on_top = replace(below, items=(*below.items, *(each.alone() for each in found)))
    size = (view.size[0] // _TRIAL_REDUCTION, view.size[1] // _TRIAL_REDUCTION)
    trial = render_views([Viewport(frame, view.area, size) for frame in (view.frame, on_top)])
    changes = ImageChops.difference(*trial)
    lifted = [each for each in found if not _shows(changes, view.area, each.bounds())]
    return view._replace(frame=_without(view.frame, lifted)), lifted


def _shows(changes: Image.Image, area: Rect, box: Rect) -> bool:
    to_pixels, box = Transform.between(area, Rect(0, 0, *changes.size)), box.overlap(area)
    part = changes.crop((*to_pixels.apply(box[:2]), *to_pixels.apply((box.right, box.bottom))))
    return part.point(lambda change: change > _NOTICEABLE).getbbox() is not None


def _opaque_text(items: tuple[Item, ...], around: tuple[Transform, ...]) -> Iterator[LiftedText]:
    for item in items:
        if isinstance(item, TextBlock) and all(
            run.color.alpha >= 1 and not run.fill for run in item.runs
        ):
            yield LiftedText(item, around)
        elif isinstance(item, Group) and item.opacity >= 1 and not (item.mask or item.blend):
            inside = (*around, item.transform) if item.transform else around
            yield from _opaque_text(item.items, inside)


def _without(frame: Frame, lifted: Collection[LiftedText]) -> Frame:
    wanted = set(lifted)

    def emptied(item: Item, around: tuple[Transform, ...]) -> Item:
        if isinstance(item, Group):
            inside = (*around, item.transform) if item.transform else around
            return replace(item, items=tuple(emptied(each, inside) for each in item.items))
        if isinstance(item, TextBlock) and LiftedText(item, around) in wanted:
            # The rim stays in the picture, filled in, so that no gap shows round the letters.
            rim = item.outline
            runs = tuple(replace(run, color=rim.color) for run in item.runs) if rim else ()
            return replace(item, runs=runs)
        return item

    return replace(frame, items=tuple(emptied(item, ()) for item in frame.items))
