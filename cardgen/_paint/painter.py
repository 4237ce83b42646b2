"""The one painter. Sheets, images and previews all show what it draws."""

import math
import zlib
from dataclasses import replace
from itertools import groupby

from cardgen._assets.fonts import FAUX_BOLD_STROKE
from cardgen._assets.icons import ICON_BOX
from cardgen._assets.pictures import Picture
from cardgen._core.colors import CLEAR, Color
from cardgen._core.geometry import Outline, Rect, Transform, moved, outline_bounds
from cardgen._files.deflate import deflate_quickly
from cardgen._layout.frame import (
    Art,
    Frame,
    GlyphRun,
    Group,
    Item,
    Mask,
    Repeat,
    Shadow,
    Shape,
    Stroke,
    Symbol,
    TextBlock,
    has_blend,
)
from cardgen._layout.glyph_runs import glyph_outlines
from cardgen._layout.lettering import bar_outlines, thickened
from cardgen._layout.outlines import icon_outline
from cardgen._paint.bent_text import bent_items
from cardgen._paint.glyphs import GlyphPainter, Texts
from cardgen._paint.gradients import gradient_strength, paint_gradient
from cardgen._paint.paintings import Painting, PictureUse
from cardgen._paint.resources import Resources, Used
from cardgen._paint.syntax import (
    image_at,
    matrix,
    number,
    numbers,
    path,
    rectangle,
    rgb,
    shared_path,
)
from cardgen._template.attribute_values import Gradient, OutlineSpec
from cardgen._template.picture_paint import PicturePaint

_BLUR_STEPS = 10
_UNIT = Rect(0, 0, 1000, 1000)
_ANYWHERE = Rect(-7200, -7200, 14400, 14400)


class Painter:
    """It remembers what frames share, which changes only how long a frame takes."""

    def __init__(self, settled: Texts | None = None) -> None:
        """Without `settled`, it counts on each glyph's standing for the text that it shows here."""
        self._resources = Resources()
        self._glyphs = GlyphPainter(self._resources, settled)
        self._painted: dict[Item, tuple[str, Used]] = {}

    def painting(self, frame: Frame) -> Painting:
        """The frame keeps it, for every document that it goes into."""
        painting: Painting | None = frame.notes.get("painting")
        if painting is None:
            inner = frame.notes.get("wraps")
            painting = self._around(inner, frame.items[0]) if inner else self.paint(frame)
            frame.notes["painting"] = painting
        return painting

    def _around(self, inner: Frame, group: Item) -> Painting:
        assert isinstance(group, Group)
        painting, opening = self.painting(inner), _opening(group.transform, group.clip)
        drawing = b"%b%b Q" % (opening.encode("ascii"), zlib.decompress(painting.drawing))
        return painting._replace(drawing=deflate_quickly(drawing))

    def paint(self, frame: Frame) -> Painting:
        return self._resources.painting(lambda: self._items(frame.items))

    def drawing(self, item: Item) -> str:
        return self._items((item,))

    def _items(self, items: tuple[Item, ...]) -> str:
        resources, parts = self._resources, []
        # What `recording` does, written out: this is the painter's innermost loop.
        in_use = resources.in_use
        for item in items:
            if (painted := self._painted.get(item)) is None:
                resources.in_use = used = Used()
                painted = self._painted[item] = (self._item(item), used)
            parts.append(painted[0])
            in_use |= painted[1]
        resources.in_use = in_use
        return "\n".join(parts)

    def _item(self, item: Item) -> str:
        match item:
            case TextBlock():
                return self._text(item)
            case Shape():
                return self._shape(item)
            case Art():
                image = self._picture(item.picture, item.box, item.pixels)
                cropped = item.visible.overhang(item.box) > 0.001
                return f"q {rectangle(item.visible)} W n {image} Q" if cropped else image
            case Symbol():
                return self._symbol(item)
            case Group():
                return self._group(item)
            case Shadow():
                return self._shadow(item)
            case Repeat():
                return self._repeat(item)

    def _picture(self, picture: Picture, box: Rect, pixels: tuple[int, int] | None = None) -> str:
        if picture.svg and (shapes := picture.svg.shapes) is not None:
            form = self._resources.draw_form(picture.digest, _UNIT, lambda: self._vectors(shapes))
            return f"q {matrix(Transform.between(_UNIT, box))} {form} Q"
        length = 0 if pixels else float(max(box.width, box.height * picture.aspect))
        use = PictureUse(picture, length, pixels)
        return image_at(self._resources.use("XObject", f"{picture.digest} {pixels}", use), box)

    def _vectors(self, shapes: tuple[tuple[Outline, Color], ...]) -> str:
        scaled = Transform(_UNIT.width, 0, 0, _UNIT.height).apply
        return "\n".join(
            f"q {self._resources.opacity(color.alpha)}{rgb(color)} rg "
            f"{path(moved(outline, scaled))} f Q"
            for outline, color in shapes
            if outline
        )

    def _text(self, block: TextBlock) -> str:
        runs, outline = block.runs, block.outline
        if not any(run.color.alpha < 1 for run in runs):
            text = self._letters(block, runs)
            return (
                self._stroke(path(glyph_outlines(block)), _rim(outline)) + text if outline else text
            )
        text = "\n".join(
            self._faded(block, tuple(alike), fade)
            if fade < 1
            else self._letters(block, tuple(alike))
            for fade, alike in groupby(runs, _fade)
        )
        if not outline:
            return text
        bolder = (
            f"{number(run.size * FAUX_BOLD_STROKE)} w {letters} S"
            for run in runs
            if run.font.faux_bold and (letters := path(glyph_outlines(replace(block, runs=(run,)))))
        )
        return self._outside(glyph_outlines(block), _rim(outline), " ".join(bolder)) + text

    def _letters(self, block: TextBlock, runs: tuple[GlyphRun, ...]) -> str:
        """Letters with a fill are shapes, over the same words unseen."""
        if block.bend:
            return self._items(tuple(bent_items(block, runs, block.bend)))
        if not any(run.bars or run.fill for run in runs):
            return self._glyphs.paint(runs)
        parts = [self._glyphs.paint(tuple(replace(r, color=CLEAR) if r.fill else r for r in runs))]
        for run in runs:
            if run.fill:
                letters = glyph_outlines(replace(block, runs=(run,)))
                letters = thickened(letters, run.size) if run.font.faux_bold else letters
                paint, box = run.fill
                parts.append(self._shape(Shape(letters, box, paint, None, "text", block.origin)))
            elif run.bars:
                parts.append(self._fill(f"{path(bar_outlines(run))} f", run.color))
        return " ".join(parts)

    def _faded(self, block: TextBlock, runs: tuple[GlyphRun, ...], opacity: float) -> str:
        """An imitated bold is a fill and a stroke, which would be darker where they overlap."""
        solid = tuple(replace(run, color=run.color._replace(alpha=1)) for run in runs)
        return self._group(Group((replace(block, runs=solid, outline=None),), opacity=opacity))

    def _outside(self, outline: Outline, stroke: Stroke, more_to_hide: str = "") -> str:
        """The outer half of a stroke. No clip would do: the parts of a letter often overlap."""
        if not (shape := path(outline)):
            return ""
        box = outline_bounds(outline).grown(stroke.width + 1)
        hidden = f"1 g {rectangle(box)} f 0 g 0 G 1 j {shape} f {more_to_hide}"
        mask = self._resources.soft_mask(None, box, lambda: hidden)
        return f"q {mask}{self._stroke(shape, stroke)}Q "

    def _shape(self, shape: Shape) -> str:
        outline, painted = shared_path(shape.outline), ""
        if not outline:
            return ""
        if isinstance(shape.fill, Color):
            painted = self._fill(f"{outline} f", shape.fill)
        elif shape.fill:
            painted = f"q {outline} W n {self._spread(shape.fill, shape.box)} Q "
        if shape.stroke and shape.stroke.outside:
            return painted + self._outside(shape.outline, shape.stroke)
        return painted + (self._stroke(outline, shape.stroke) if shape.stroke else "")

    def _spread(self, paint: Gradient | PicturePaint, box: Rect) -> str:
        """Fills the current clip. The caller saves and restores the graphics state."""
        if isinstance(paint, Gradient):
            return paint_gradient(paint, box, self._resources)
        whole = paint.lying_on(box)
        return self._picture(paint.picture, whole) if whole.width and whole.height else ""

    def _fill(self, drawing: str, color: Color) -> str:
        if not color.alpha:
            return ""
        return f"q {self._resources.opacity(color.alpha)}{rgb(color)} rg {drawing} Q "

    def _stroke(self, outline: str, stroke: Stroke) -> str:
        if not (stroke.color.alpha and stroke.width and outline):
            return ""
        pen = f"{self._resources.opacity(stroke.color.alpha)}{rgb(stroke.color)} RG"
        pen += " 1 j 1 J" * stroke.rounded + f" [{numbers(*stroke.dash)}] 0 d" * bool(stroke.dash)
        return f"q {pen} {number(stroke.width)} w {outline} S Q "

    def _symbol(self, symbol: Symbol) -> str:
        place, icon = matrix(Transform.between(ICON_BOX, symbol.box)), symbol.icon
        if isinstance(symbol.fill, PicturePaint):
            outline = icon_outline(icon, symbol.box)
            return f"q {path(outline)} W n {self._spread(symbol.fill, symbol.box)} Q"
        if not isinstance(symbol.fill, Color):
            gradient = paint_gradient(symbol.fill, ICON_BOX, self._resources)
            return f"q {place} {path(icon.outline, 1)} W n {gradient} Q"
        # The form sets no colour, so one copy serves in every colour.
        form = self._resources.draw_form(
            icon, ICON_BOX.grown(64), lambda: f"{path(icon.outline, 1)} f"
        )
        return self._fill(f"{place} {form}", symbol.fill)

    def _group(self, group: Group) -> str:
        start = _opening(group.transform, group.clip)
        if group.opacity >= 1 and not (group.mask or group.blend):
            return f"{start}{self._items(group.items)} Q"
        start += self._mask(group.mask) if group.mask else ""
        start += self._resources.opacity(group.opacity) + self._resources.blend(group.blend)
        # Readers disagree on what a blend inside a group sees, unless that is the group alone.
        alone = {"I": "true"} if has_blend(group.items) else {}
        return f"{start}{self._shared(group.items, alone)} Q"

    def _mask(self, mask: Mask) -> str:
        return self._resources.soft_mask(None, _ANYWHERE, lambda: self._matte(mask))

    def _matte(self, mask: Mask) -> str:
        matte, ground = mask.matte, f"1 g {rectangle(_ANYWHERE)} f " * mask.inverted
        if isinstance(matte, Shape) and isinstance(matte.fill, Gradient):
            return gradient_strength(matte.fill, matte.box, self._resources)
        return ground + self._items((matte,))

    def _repeat(self, repeat: Repeat) -> str:
        reach = repeat.tile.grown(max(repeat.tile.width, repeat.tile.height))
        form = self._shared(repeat.items, None, reach)
        return "\n".join([f"q 1 0 0 1 {numbers(x, -y)} cm {form} Q" for x, y in repeat.offsets])

    def _shared(
        self, items: tuple[Item, ...], group: dict[str, str] | None, box: Rect = _ANYWHERE
    ) -> str:
        """Draws the items through a form that everything which looks alike shares."""
        return self._resources.draw_form(None, box, lambda: self._items(items), group)

    def _shadow(self, shadow: Shadow) -> str:
        outline = shared_path(shadow.outline)
        if not outline:
            return ""
        if not (shadow.blur or shadow.spread):
            return self._fill(f"{outline} f", shadow.color)
        box = outline_bounds(shadow.outline).grown(shadow.spread + shadow.blur + 1)

        def draw() -> str:
            stroke = self._resources.draw_form((outline, box), box, lambda: f"{outline} S")
            return _blurred(outline, stroke, shadow.spread, shadow.blur)

        mask = self._resources.soft_mask((outline, box, shadow.spread, shadow.blur), box, draw)
        return self._fill(f"{mask}{rectangle(box)} f", shadow.color)


def _opening(transform: Transform | None, clip: Outline | None) -> str:
    start = f"q {matrix(transform)} " if transform else "q "
    return start if clip is None else f"{start}{shared_path(clip) or '0 0 0 0 re'} W n "


def _fade(run: GlyphRun) -> float:
    """How far it must be faded as a whole, because its parts overlap."""
    return run.color.alpha if (run.font.faux_bold or run.bars) and not run.fill else 1


def _rim(outline: OutlineSpec) -> Stroke:
    return Stroke(outline.color, 2 * outline.width, rounded=True)


def _blurred(outline: str, stroke: str, spread: float, blur: float) -> str:
    """A soft edge that stays a vector: ever narrower, ever lighter strokes along the outline."""
    outside, inside = [], []
    for step in range(_BLUR_STEPS if blur else 0, 0, -1):
        reach = blur * step / _BLUR_STEPS
        fall = 0.5 * (1 - math.sin(math.pi / 2 * (step - 0.5) / _BLUR_STEPS))
        outside.append(f"{number(fall)} G {number(2 * (spread + reach))} w {stroke}")
        inside.append(f"{number(1 - fall)} G {number(2 * reach)} w {stroke}")
    if spread:
        return "\n".join(["1 j", *outside, f"1 G {number(2 * spread)} w {stroke} 1 g {outline} f"])
    return "\n".join(["1 j", *outside, f"1 g {outline} W f", *inside])
