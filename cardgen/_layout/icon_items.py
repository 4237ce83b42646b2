"""An icon, with its ground and its label, as items of a frame."""

from cardgen._assets.grounds import ground
from cardgen._assets.icons import VectorIcon
from cardgen._assets.library import IconPart
from cardgen._assets.pictures import Picture
from cardgen._core.colors import BLACK, WHITE, Color, readable_on
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.frame import Art, Symbol, TextBlock
from cardgen._layout.glyph_runs import PlacedLines
from cardgen._layout.own_colors import color_not_applied, in_color
from cardgen._layout.paints import colors_of
from cardgen._model.icons import LabelStyle
from cardgen._template.attribute_values import Length, OutlineSpec, Paint
from cardgen._template.elements import Element
from cardgen._text.fragments import InlineIcon
from cardgen._text.lines import set_lines, stacked
from cardgen._text.style import Style

_LABEL_SHARE = 0.7
_ROOM = {"circle": 0.68, "square": 0.72, "diamond": 0.52, "hex": 0.62}
"""The side of the square that fits on each ground, as a share of the icon's height."""
_HALF_ROOM = 0.56
_HALF_SHIFT = 0.245
"""Both are shares of that square."""


def place_icon(
    icon: InlineIcon, box: Rect, style: Style, role: str, origin: Location, context: LayoutContext
) -> Placed:
    pen = _IconPen(style, role, origin, context)
    if icon.icon.parts:
        for index, part in enumerate(icon.icon.parts):
            _draw_part(pen, icon, part, box, index)
        return pen.placed
    art, label, look = icon.icon.art, icon.icon.label, icon.icon.label_style
    under = pen.art(art, box, icon.paint, icon.is_colored)
    if label:
        # A rim in the icon's colour lets the label read over detail. A picture's is not known.
        rim = None if look.color and under is None else under or BLACK
        size, width = box.height * _LABEL_SHARE, box.width * 0.95
        pen.label(label, look, _ink_on(under or BLACK), box, box, size, width, rim)
    return pen.placed


def _draw_part(pen: "_IconPen", icon: InlineIcon, part: IconPart, box: Rect, index: int) -> None:
    spec, first = part.spec, icon.icon.parts[0].spec
    assert spec.ground is not None
    if first.rim and not index:
        pen.art(ground(first.shape, False, False), box, first.rim, True)
    # The first half is whole, and the second lies on it, so that no seam shows.
    pen.art(ground(first.shape, first.rim is not None, bool(index)), box, spec.ground, True)
    side = box.height * _ROOM[first.shape] * (0.92 if first.rim else 1)
    x, y = box.center
    size, width = side * 1.21, side * 1.14
    if is_split := len(icon.icon.parts) > 1:
        shift = side * _HALF_SHIFT * (1 if index else -1)
        x, y, size, width, side = x + shift, y + shift, side * 0.83, side * 0.68, side * _HALF_ROOM
    room = Rect(x - side / 2, y - side / 2, side, side)
    written = icon.paint if icon.is_colored else spec.color
    ink = _ink_on(spec.ground) if written is None else written
    if label := (not is_split and icon.icon.label) or spec.label:
        look = icon.icon.label_style.over(spec.label_style)
        pen.label(label, look, colors_of(ink)[0], box, room, size, width, None)
    elif part.art:
        aspect = part.art.aspect if isinstance(part.art, Picture) else 1
        pen.art(part.art, room.fitted(aspect), ink, written is not None)


def _ink_on(color: Color) -> Color:
    return readable_on(color.mixed(WHITE, 1 - color.alpha))


class _IconPen:
    def __init__(self, style: Style, role: str, origin: Location, context: LayoutContext) -> None:
        self.placed = Placed([], [])
        self._style, self._role, self._origin, self._context = style, role, origin, context

    def art(
        self, art: VectorIcon | Picture, box: Rect, paint: Paint, is_colored: bool
    ) -> Color | None:
        """Returns its colour, unless it is a picture that keeps its own."""
        origin = self._origin
        if isinstance(art, VectorIcon):
            self.placed.items.append(Symbol(art, box, paint, self._role, origin))
            return colors_of(paint)[0]
        colored = in_color(art, paint) if is_colored else None
        problems = [problem.at(origin) for problem in art.problems]
        problems += [color_not_applied(art, origin)] if is_colored and not colored else []
        self.placed.add(Placed([Art(colored or art, box, box, self._role, origin)], problems))
        return colors_of(paint)[0] if colored else None

    def label(
        self,
        text: str,
        look: LabelStyle,
        ink: Color,
        icon_box: Rect,
        room: Rect,
        size: float,
        width: float,
        rim: Color | None,
    ) -> None:
        """Centred on `room`, at `size` or as much smaller as `width` needs."""
        origin, color = self._origin, look.color or ink
        font, weight = look.font or self._style.font, look.weight or 700
        style = Style(font, 10, weight, False, color, Length(0, 1), features=(("lnum", True),))
        prose = self._context.typesetter.prose(Element.text(text, origin), style)
        natural = set_lines(prose, float("inf"), 1).width or 1
        scale = max(0.01, min(size / style.size, width / natural))
        setting = set_lines(prose, float("inf"), scale)
        if room is not icon_box:
            room = room.grown(icon_box.height)  # A line would not be centred in less than it needs.
        lines, size = PlacedLines(setting, stacked(setting, room, 0.5), "center"), 10 * scale
        # Paper that shows through the icon would read as strokes of a white number.
        outline = OutlineSpec(size / (6 if color == WHITE else 8), rim) if rim else None
        # Preflight and low ink know a label by its sharing the box of the item before it.
        block = TextBlock(tuple(lines.runs), icon_box, size, size, "text", origin, outline)
        self.placed.add(Placed([block], [problem.at(origin) for problem in prose.problems]))
