"""An icon, with its label, as items of a frame."""

from cardgen._assets.icons import VectorIcon
from cardgen._core.colors import BLACK, WHITE, Color, readable_on
from cardgen._core.geometry import Rect
from cardgen._core.source import Location
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.frame import Art, Symbol, TextBlock
from cardgen._layout.glyph_runs import PlacedLines
from cardgen._layout.own_colors import color_not_applied, in_color
from cardgen._template.attribute_values import Length, OutlineSpec
from cardgen._template.elements import Element
from cardgen._text.fragments import InlineIcon
from cardgen._text.lines import set_lines, stacked
from cardgen._text.style import Style

_LABEL_SHARE = 0.7


def place_icon(
    icon: InlineIcon, box: Rect, style: Style, role: str, origin: Location, context: LayoutContext
) -> Placed:
    art = icon.icon.art
    ground = icon.paint if isinstance(icon.paint, Color) else icon.paint.stops[0][1]
    if isinstance(art, VectorIcon):
        placed = Placed([Symbol(art, box, icon.paint, role, origin)], [])
    else:
        colored = in_color(art, icon.paint) if icon.is_colored else None
        problems = [problem.at(origin) for problem in art.problems]
        problems += [color_not_applied(art, origin)] if icon.is_colored and not colored else []
        placed = Placed([Art(colored or art, box, box, role, origin)], problems)
        ground = ground if colored else BLACK
    if icon.label:
        placed.add(_place_label(icon.label, box, style, ground, origin, context))
    return placed


def _place_label(
    label: str, box: Rect, style: Style, ground: Color, origin: Location, context: LayoutContext
) -> Placed:
    """A number on an icon, rimmed in the icon's colour so that it reads over any detail."""
    color = readable_on(ground.mixed(WHITE, 1 - ground.alpha))
    style = Style(style.font, 10, 700, False, color, Length(0, 1), features=(("lnum", True),))
    prose = context.typesetter.prose(Element.text(label, origin), style)
    width = set_lines(prose, float("inf"), 1).width or 1
    scale = max(0.01, min(box.height * _LABEL_SHARE / style.size, box.width * 0.95 / width))
    setting = set_lines(prose, float("inf"), scale)
    lines = PlacedLines(setting, stacked(setting, box, 0.5), "center")
    size = style.size * scale
    # Paper that shows through the icon would read as strokes of a white number.
    rim = OutlineSpec(size / (6 if color == WHITE else 8), ground)
    block = TextBlock(tuple(lines.runs), box, size, size, "text", origin, rim)
    return Placed([block], [problem.at(origin) for problem in prose.problems])
