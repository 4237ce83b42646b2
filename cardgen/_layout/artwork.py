"""Images, icons and patterns."""

import math
from dataclasses import replace

from cardgen._assets.icons import ICON_BOX, VectorIcon
from cardgen._assets.pictures import Picture
from cardgen._core import limits
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, Transform, bounds_of, moved
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.finished_faces import made_solid
from cardgen._layout.frame import Art, Group, Item, Repeat, Shadow, Shape, Stroke
from cardgen._layout.outlines import bleed_reach
from cardgen._layout.own_colors import color_not_applied, in_color, is_offered
from cardgen._layout.placeholder import placeholder
from cardgen._layout.sizing import Sides, given
from cardgen._layout.text_items import place_icon
from cardgen._template.elements import Element
from cardgen._text.fragments import InlineIcon

_DEFAULT_TILE = 10 * MM


def place_image(element: Element, box: Rect, context: LayoutContext) -> Placed:
    attrs = element.attrs
    if "src" not in attrs:
        return Placed([], [])
    try:
        picture = context.assets.picture(attrs["src"])
    except Problem as problem:
        return placeholder(attrs["src"], problem, box, element.origin, context)
    fit, focus = attrs.get("fit", "cover"), attrs.get("focus", (0.5, 0.5))
    whole = box if fit == "stretch" else box.fitted(picture.aspect, fit == "cover", focus)
    visible = whole.overlap(box)
    if not (visible.width and visible.height):
        return Placed([], [])
    origin = element.origin
    problems = [problem.at(origin) for problem in picture.problems]
    if "color" in attrs:
        colored = in_color(picture, attrs["color"])
        problems += [] if colored else [color_not_applied(picture, origin)]
        picture = colored or picture
    art = Art(picture, whole, visible, attrs.get("role", "art"), origin)
    if attrs.get("bleed") == "extend":
        art = _extended(art, bleed_reach(element, visible, context.trim, context.bleed))
    return Placed([art], problems)


def _extended(art: Art, reach: Sides) -> Art:
    """What was cropped off shows first, and past that the picture's edges continue."""
    picture, box, area = art.picture, art.box, art.visible.inset(*(-side for side in reach))
    across, down = picture.width / box.width, picture.height / box.height
    lacking = [
        (box.y - area.y) * down,
        (area.right - box.right) * across,
        (area.bottom - box.bottom) * down,
        (box.x - area.x) * across,
    ]
    margins = [round(max(0, pixels), 6) for pixels in lacking]
    if not any(margins):
        return replace(art, visible=area)
    larger = (made_solid(picture) if all(reach) else picture).extended(*margins)
    assert larger.inner
    _, left, top = larger.inner
    box = Rect(
        box.x - left / across, box.y - top / down, larger.width / across, larger.height / down
    )
    return replace(art, picture=larger, box=box, visible=area)


def place_lone_icon(
    element: Element, inherited: Inherited, box: Rect, context: LayoutContext
) -> Placed:
    attrs, origin = element.attrs, element.origin
    if "name" not in attrs:
        return Placed([], [])
    try:
        icon = context.assets.icon(attrs["name"])
    except Problem as problem:
        return placeholder(attrs["name"], problem, box.fitted(1), origin, context)
    box, role = box.fitted(icon.aspect), attrs.get("role", "art")
    placed, rim, shadow = Placed([], []), attrs.get("outline"), attrs.get("shadow")
    if not box.width:
        return placed
    written = attrs.get("color")
    if isinstance(icon.art, Picture):
        written = None if written and is_offered(origin) else written
        if rim or (shadow and "fill" not in attrs):
            placed.problems.append(_no_shape_to_follow(icon.art, bool(rim), origin))
    paint = written or icon.color or inherited.style.color
    if isinstance(icon.art, VectorIcon) and (rim or shadow):
        outline = moved(icon.art.outline, Transform.between(ICON_BOX, box).apply)
        if shadow and "fill" not in attrs:
            cast = moved(outline, Transform(e=shadow.dx, f=shadow.dy).apply)
            spread = rim.width if rim else 0
            placed.items.append(Shadow(cast, spread, shadow.blur, shadow.color, origin))
        if rim:
            colors = [paint] if isinstance(paint, Color) else [color for _, color in paint.stops]
            shows_through = any(color.alpha < 1 for color in colors)
            stroke = Stroke(rim.color, 2 * rim.width, rounded=True, outside=shows_through)
            placed.items.append(Shape(outline, box, None, stroke, role, origin))
    is_colored = (written or icon.color) is not None
    inline = InlineIcon(icon, paint, box.height, attrs.get("label", ""), is_colored)
    placed.add(place_icon(inline, box, inherited.style, role, origin, context))
    return placed


def _no_shape_to_follow(picture: Picture, is_outline: bool, origin: Location) -> Problem:
    what = "outline" if is_outline else "shadow"
    message = f"'{picture.path.name}' gets no {what}: only the bundled icons can have one"
    return Problem("not-applied", message, f"Remove the {what}, or draw it in the picture.", origin)


def tile_of(element: Element, box: Rect) -> Rect:
    width, height = (
        given(element, "tile-width", box.width),
        given(element, "tile-height", box.height),
    )
    return Rect(0, 0, width or height or _DEFAULT_TILE, height or width or _DEFAULT_TILE)


def repeated(element: Element, items: list[Item], box: Rect, area: Rect) -> Item:
    """Tiles over `area`, one of them in the middle of `box` so that the design is symmetric."""
    tile = tile_of(element, box)
    turn = Transform.about(box.center, element.attrs.get("angle", 0), False, False)
    needed = bounds_of(map(turn.inverse().apply, area.corners))
    x, y = box.center[0] - tile.width / 2, box.center[1] - tile.height / 2
    columns = range(
        math.floor((needed.x - x) / tile.width) - 1, math.ceil((needed.right - x) / tile.width) + 1
    )
    rows = range(
        math.floor((needed.y - y) / tile.height) - 1,
        math.ceil((needed.bottom - y) / tile.height) + 1,
    )
    if (columns.stop - columns.start) * (rows.stop - rows.start) > limits.PATTERN_TILES:
        hint = "Make the tiles larger."
        raise limits.over_limit("tiles in a pattern", limits.PATTERN_TILES, hint, element.origin)
    stagger = 0.5 if element.attrs.get("stagger") else 0
    offsets: list[Point] = [
        (x + (column + stagger * (row % 2)) * tile.width, y + row * tile.height)
        for row in rows
        for column in columns
    ]
    repeat = Repeat(tuple(items), tile, tuple(offsets))
    return Group((repeat,), turn) if "angle" in element.attrs else repeat
