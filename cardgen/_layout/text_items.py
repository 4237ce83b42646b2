"""A <text> or an icon as items of a frame."""

from cardgen._assets.icons import VectorIcon
from cardgen._core.colors import BLACK, WHITE, Color, readable_on
from cardgen._core.geometry import Rect, Transform, moved
from cardgen._core.source import Location
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.frame import Art, Shadow, Symbol, TextBlock
from cardgen._layout.glyph_runs import PlacedLines, glyph_outlines
from cardgen._layout.own_colors import color_not_applied, in_color
from cardgen._layout.text_fit import TextFit
from cardgen._template.attribute_values import Length, OutlineSpec
from cardgen._template.elements import Element
from cardgen._text.fragments import InlineIcon
from cardgen._text.lines import set_lines, stacked
from cardgen._text.style import Style

_LABEL_SHARE = 0.7


def place_text(element: Element, inherited: Inherited, box: Rect, context: LayoutContext) -> Placed:
    fit, attrs = TextFit(element, inherited, context), element.attrs
    placed = Placed([], [problem.at(element.origin) for problem in fit.prose.problems])
    setting = fit.final(box)
    if not setting.lines:
        return placed
    lines = PlacedLines(setting, fit.places(setting, box), attrs.get("align", "start"))
    block = TextBlock(
        tuple(lines.runs),
        box,
        fit.size * setting.scale,
        fit.size,
        attrs.get("role", "text"),
        element.origin,
        attrs.get("outline"),
        attrs.get("same-size"),
    )
    if (shadow := attrs.get("shadow")) and "fill" not in attrs:
        outline = moved(glyph_outlines(block), Transform(e=shadow.dx, f=shadow.dy).apply)
        spread = block.outline.width if block.outline else 0
        placed.items.append(Shadow(outline, spread, shadow.blur, shadow.color, element.origin))
    placed.items.append(block)
    for icon, icon_box, style in lines.icons:
        placed.add(place_icon(icon, icon_box, style, block.role, element.origin, context))
    if not fit.fits(setting, box):
        placed.problems.append(fit.overflow(setting, box, placed.items))
    return placed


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
