"""An element's `mask`, and the paper that a `blend` needs under it."""

from cardgen._assets.icons import VectorIcon
from cardgen._assets.pictures import Picture
from cardgen._core.colors import BLACK, CLEAR, WHITE, Color
from cardgen._core.geometry import Outline, Rect, Transform, outline_bounds, polygon
from cardgen._core.source import Location
from cardgen._layout.frame import Art, Group, Item, Mask, Shadow, Shape, Symbol, has_blend
from cardgen._layout.outlines import icon_outline
from cardgen._template.attribute_values import Gradient, ShadowSpec
from cardgen._template.elements import Element
from cardgen._template.picture_paint import fitted

_MIDDLE = (0.5, 0.5)
_PAPER = WHITE._replace()
"""An object of its own, which tells the paper from a white fill."""


def mask_outline(element: Element, box: Rect) -> Outline | None:
    """The shape of an icon that is the element's mask."""
    icon = element.attrs.get("mask")
    if not isinstance(icon, VectorIcon):
        return None
    place = fitted(1, box, element.attrs.get("mask-fit", "contain"), _MIDDLE)
    return icon_outline(icon, place)


def icon_for_credit(element: Element, box: Rect) -> list[Item]:
    """It draws nothing, but the game's credits list the icons that they find on its cards."""
    icon = element.attrs.get("mask")
    if not isinstance(icon, VectorIcon):
        return []
    return [Symbol(icon, Rect(*box.center, 0.01, 0.01), CLEAR, "decoration", element.origin)]


def element_mask(element: Element, box: Rect) -> Mask:
    attrs, origin = element.attrs, element.origin
    source, inverted = attrs["mask"], attrs.get("mask-invert", False)
    ink = BLACK if inverted else WHITE
    if isinstance(source, Gradient):
        fade = _as_alphas(source, inverted)
        return Mask(Shape(polygon(box.corners), box, fade, None, "decoration", origin))
    if isinstance(source, Picture):
        from cardgen._assets.retouches import matte

        whole = fitted(source.aspect, box, attrs.get("mask-fit", "stretch"), _MIDDLE)
        return Mask(Art(matte(source, ink), whole, whole, "decoration", origin), inverted)
    return Mask(
        Shape(mask_outline(element, box) or (), box, ink, None, "decoration", origin), inverted
    )


def _as_alphas(gradient: Gradient, inverted: bool) -> Gradient:
    """As with a picture, one that is nowhere clear lets through as much as it is light."""
    is_opaque = all(color.alpha == 1 for _, color in gradient.stops)
    stops = []
    for at, color in gradient.stops:
        strength = sum(color[:3]) / 3 if is_opaque else color.alpha
        stops.append((at, WHITE._replace(alpha=1 - strength if inverted else strength)))
    return gradient._replace(stops=tuple(stops))


def shadow_through(mask: Mask, outline: Outline, shadow: ShadowSpec, origin: Location) -> Item:
    """The shadow of what the mask leaves of `outline`."""
    offset, art = Transform(e=shadow.dx, f=shadow.dy), mask.matte
    if isinstance(art, Art) and shadow.blur:
        from cardgen._assets.retouches import softened

        box = art.box.grown(shadow.blur)
        soft = softened(art.picture, shadow.blur / box.width, shadow.blur / box.height)
        mask = mask._replace(matte=Art(soft, box, box, art.role, origin))
    return Group((Shadow(outline, 0, shadow.blur, shadow.color, origin),), offset, mask=mask)


def on_paper(items: tuple[Item, ...], page: Rect, origin: Location) -> tuple[Item, ...]:
    """To some PDF readers bare paper is white, and to others it is nothing to blend with."""
    if not has_blend(items):
        return items
    match items[0]:
        case Shape(fill=Color(alpha=1), outline=edge) if outline_bounds(edge).overhang(page) < 0.01:
            return items
    return Shape(polygon(page.corners), page, _PAPER, None, "background", origin), *items


def without_paper(items: tuple[Item, ...]) -> list[Item]:
    """For what is drawn over something else, which the paper would hide."""
    return [item for item in items if not (isinstance(item, Shape) and item.fill is _PAPER)]
