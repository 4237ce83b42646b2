"""Where a text's ink lies: as a whole, by runs, by words, and letter by letter."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen._assets.fonts import FAUX_SLANT, Font
from cardgen._assets.icons import ICON_BOX
from cardgen._core.geometry import (
    Outline,
    Point,
    Rect,
    Transform,
    bounds_of,
    ellipse,
    flattened,
    outline_bounds,
)
from cardgen._layout.bent_glyphs import bent_glyphs
from cardgen._layout.curves import Curve
from cardgen._layout.frame import Art, GlyphRun, Symbol, TextBlock
from cardgen._preflight.insides import edges_of
from cardgen._preflight.layers import Layer, Stacker
from cardgen._text.shaping import Word

_SCAN_LINES = 12
_ICONS = (Symbol, Art)
_PICTURE = ellipse(ICON_BOX.grown(-ICON_BOX.width / 10))
"""Taken for the shape of an icon that is a picture, whose corners are seldom filled."""


class _Glyph(NamedTuple):
    font: Font
    id: int


class InkMark(NamedTuple):
    """A glyph or an inline icon, before its layer is turned."""

    text: str
    box: Rect
    shape: _Glyph | Outline
    place: Transform
    """From the shape's own units."""
    turn: Transform | None = None
    """What carries it from a straight line onto a curve."""


class Cluster(NamedTuple):
    """A word, or an icon, which has no run."""

    text: str
    run: GlyphRun | None
    marks: list[InkMark]
    areas: list[Rect]
    """Of each mark, on the card."""


class InkedText:
    """A text with its inline icons. Every point and area that it gives is on the card."""

    __slots__ = ("_bent", "_stacker", "area", "block", "icons", "is_label", "layer")

    def __init__(
        self, layer: Layer, block: TextBlock, icons: list[Layer], is_label: bool, stacker: Stacker
    ) -> None:
        self.layer = layer
        self.block = block
        self.icons = icons
        self.is_label = is_label
        """Whether it is the number on an icon."""
        self._stacker = stacker
        self._bent: list[tuple[Cluster, Rect]] | None = None
        may_be_cut = layer.clips and block.runs
        self.area = self.on_card(stacker.all_ink(block)) if may_be_cut else layer.bounds
        """All of the ink, also what a clip cuts off."""
        if icons:
            boxes = [self.on_card(_icon_of(icon).box, self._turn_of(icon)) for icon in icons]
            boxes += [self.area] if block.runs else []
            self.area = bounds_of([corner for box in boxes for corner in box.corners[::2]])

    def on_card(self, box: Rect, turn: Transform | None = None) -> Rect:
        return bounds_of(self.placed(box.corners, turn)) if turn or self.layer.transform else box

    def placed(self, points: Iterable[Point], turn: Transform | None = None) -> list[Point]:
        """`turn` is that of the mark that they belong to."""
        points, outer = map(turn.apply, points) if turn else points, self.layer.transform
        return list(map(outer.apply, points) if outer else points)

    def _turn_of(self, icon: Layer) -> Transform | None:
        own, outer = icon.transform, self.layer.transform
        if own is None or own == outer:
            return None
        return own.then(outer.inverse()) if outer else own

    def clusters(self, is_suspect: Callable[[Rect], bool]) -> Iterator[Cluster]:
        """Those whose area is suspect. An area that is not must hold none that is."""
        if not is_suspect(self.area):
            return
        ink_of = self._stacker.ink_of
        if bend := self.block.bend:
            yield from (word for word, area in self._bent_words(bend.curve) if is_suspect(area))
        for run in () if bend else self.block.runs:
            if not is_suspect(self.on_card(line := ink_of((run,)))):
                continue
            x = run.x
            for word in run.words:
                width = word.width * run.size + (run.extra_space if word.text == " " else 0)
                if word.text != " " and is_suspect(self.on_card(Rect(x, line.y, width, line[3]))):
                    yield self._cluster(word.text, run, list(_marks(run, word, x)))
                x += width
        for layer in self.icons:
            icon, turn = _icon_of(layer), self._turn_of(layer)
            if is_suspect(self.on_card(icon.box, turn)):
                name, mark = _icon_mark(icon, turn)
                yield self._cluster(name, None, [mark])

    def _cluster(self, text: str, run: GlyphRun | None, marks: list[InkMark]) -> Cluster:
        return Cluster(text, run, marks, [self.on_card(mark.box, mark.turn) for mark in marks])

    def _bent_words(self, curve: Curve) -> list[tuple[Cluster, Rect]]:
        """Each with its area, which only its letters can tell."""
        if self._bent is None:
            words = [
                self._cluster(text, run, marks)
                for run in self.block.runs
                for text, marks in _bent_marks(run, curve)
            ]
            self._bent = [
                (word, bounds_of(at for area in word.areas for at in area.corners[::2]))
                for word in words
            ]
        return self._bent

    def within(self, mark: InkMark) -> list[Point]:
        """Points spread over the mark's ink."""
        return self.placed(map(mark.place.apply, _points_within(mark.shape)), mark.turn)

    def around(self, mark: InkMark) -> list[Point]:
        """Points along the mark's edge."""
        left, right = mark.box.x, mark.box.right
        points = map(mark.place.apply, _points_around(mark.shape))
        return self.placed([(min(max(x, left), right), y) for x, y in points], mark.turn)


def inked_texts(layers: list[Layer], stacker: Stacker) -> Iterator[tuple[int, InkedText]]:
    """Each text that is meant to be read, with its place among the layers."""
    for index, layer in enumerate(layers):
        block = layer.item
        if not isinstance(block, TextBlock) or block.role == "decoration" or layer.is_of_other_card:
            continue
        is_label = _is_label(layers, index)
        icons = [] if is_label else _icons_after(layers, index, block)
        if block.runs or icons:
            yield index, InkedText(layer, block, icons, is_label, stacker)


def _icons_after(layers: list[Layer], index: int, block: TextBlock) -> list[Layer]:
    """A text's icons are drawn straight after it, each followed by its label."""
    icons = []
    for at in range(index + 1, len(layers)):
        item = layers[at].item
        if isinstance(item, _ICONS) and (item.origin, item.role) == (block.origin, block.role):
            icons.append(layers[at])
        elif not (icons and _is_label(layers, at)):
            break
    return icons


def _is_label(layers: list[Layer], index: int) -> bool:
    icon, label = layers[index - 1].item, layers[index].item
    if not (index and isinstance(icon, _ICONS) and isinstance(label, TextBlock)):
        return False
    return label.box is icon.box


def _icon_of(layer: Layer) -> Symbol | Art:
    assert isinstance(layer.item, _ICONS)
    return layer.item


def _icon_mark(icon: Symbol | Art, turn: Transform | None) -> tuple[str, InkMark]:
    if isinstance(icon, Symbol):
        name, shape = icon.icon.name, icon.icon.outline
    else:
        name, shape = icon.picture.path.name, _PICTURE
    return name, InkMark("", icon.box, shape, Transform.between(ICON_BOX, icon.box), turn)


def _marks(run: GlyphRun, word: Word, x: float) -> Iterator[InkMark]:
    font = run.font
    scale = run.size / font.units
    slant = scale * FAUX_SLANT if font.faux_italic else 0
    # A slanted letter leans a hair out of its line, which is no fault of the layout's.
    left, right = run.x, run.x + run.width
    for glyph, start, advance, shift, rise in word.glyphs:
        if ink := font.inks[glyph]:
            at, y = x + shift * scale, run.y - rise * scale
            first, last = max(left, at + ink.x * scale), min(right, at + ink.right * scale)
            box = Rect(first, y + ink.y * scale, max(0, last - first), ink.height * scale)
            place = Transform(scale, 0, slant, -scale, at, y)
            yield InkMark(word.text[start], box, _Glyph(font, glyph), place)
        x += advance * scale


def _bent_marks(run: GlyphRun, curve: Curve) -> Iterator[tuple[str, list[InkMark]]]:
    x, inks, glyphs = run.x, run.font.inks, iter(bent_glyphs(run, curve))
    for word in run.words:
        turns = [each.turn for each in itertools.islice(glyphs, len(word.glyphs)) if inks[each.id]]
        if word.text != " ":
            marks = zip(_marks(run, word, x), turns, strict=True)
            yield word.text, [InkMark(*mark[:4], turn) for mark, turn in marks]
        x += word.width * run.size


def _outline(shape: _Glyph | Outline) -> Outline:
    return shape.font.outline(shape.id) if isinstance(shape, _Glyph) else shape


@lru_cache(maxsize=4096)
def _points_around(shape: _Glyph | Outline) -> list[Point]:
    return [point for contour in _outline(shape) for point in flattened(contour, 2)]


@lru_cache(maxsize=4096)
def _points_within(shape: _Glyph | Outline) -> list[Point]:
    """Along level lines, so that no stem or accent falls between the points."""
    outline, points = _outline(shape), []
    box = outline_bounds(outline)
    step = max(box.width, box.height) / _SCAN_LINES
    count = max(1, round(box.height / step))
    for y in (box.y + box.height * (line + 0.5) / count for line in range(count)):
        crossings = sorted(
            (x1 + (y - y1) * (x2 - x1) / (y2 - y1), 1 if y2 > y1 else -1)
            for (x1, y1), (x2, y2), _ in edges_of(outline)
            if (y1 <= y) != (y2 <= y)
        )
        winding = 0
        for (start, turn), (end, _) in itertools.pairwise(crossings):
            winding += turn
            parts = math.ceil((end - start) / step / 2) if winding else 0
            points += [(start + (end - start) * (part + 0.5) / parts, y) for part in range(parts)]
    return points
