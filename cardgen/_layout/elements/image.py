"""<image>: a picture, cropped or fitted to its box."""

from dataclasses import replace

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._layout.block import Block, Figure, Slot
from cardgen._layout.context import LayoutContext, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Art
from cardgen._layout.outlines import bleed_reach
from cardgen._layout.own_colors import color_not_applied, in_color
from cardgen._layout.placeholder import placeholder
from cardgen._layout.sizing import Sides, is_unsized
from cardgen._template import attribute_values as value
from cardgen._template.attribute_values import Attribute
from cardgen._template.elements import Element
from cardgen._template.picture_paint import fitted


def _bleed(text: str) -> bool | str:
    return "extend" if text.lower() == "extend" else value.flag(text)


class ImageFigure(Figure):
    attributes = Block.attributes | {
        "src": Attribute("picture", str),
        "bleed": Attribute("choice", _bleed, ("false", "true", "extend")),
        "fit": value.choice(*value.FITS),
        "focus": Attribute("point", value.focus),
        "zoom": value.between(0.1, 20),
        "tint": value.COLOR,
        "smooth": value.FLAG,
    }
    also_called = ("img", "picture", "svg")
    one_side_is_enough, grows_from_nothing = False, True

    def is_empty(self, element: Element) -> bool:
        return is_unsized(element) and "src" not in element.attrs

    def clips(self, element: Element) -> bool:
        return "radius" in element.attrs

    def aspect(self, element: Element, context: LayoutContext) -> float:
        return context.assets.picture(element.attrs["src"]).aspect if "src" in element.attrs else 1

    def place(self, slot: Slot, engine: Engine) -> Placed:
        element, attrs, context = slot.element, slot.element.attrs, engine.context
        box = slot.box if attrs.get("bleed") == "extend" else slot.with_bleed
        if "src" not in attrs:
            return Placed([], [])
        try:
            picture = context.assets.picture(attrs["src"])
        except Problem as problem:
            return placeholder(attrs["src"], problem, box, element.origin, context)
        fit, focus = attrs.get("fit", "cover"), attrs.get("focus", (0.5, 0.5))
        whole = fitted(picture.aspect, box, fit, focus, attrs.get("zoom", 1))
        visible = whole.overlap(box)
        if not (visible.width and visible.height):
            return Placed([], [])
        origin = element.origin
        problems = [problem.at(origin) for problem in picture.problems]
        if not attrs.get("smooth", True):
            picture = picture.crisp()
        if "color" in attrs:
            colored = in_color(picture, attrs["color"])
            problems += [] if colored else [color_not_applied(picture, origin)]
            picture = colored or picture
        if "tint" in attrs:
            from cardgen._assets.retouches import tinted

            picture = tinted(picture, attrs["tint"])
        art = Art(picture, whole, visible, attrs.get("role", "art"), origin)
        if attrs.get("bleed") == "extend":
            art = _extended(art, bleed_reach(visible, context.trim, context.bleed))
        return Placed([art], problems)


def _extended(art: Art, reach: Sides) -> Art:
    """What was cropped off shows first, and past that the picture's edges continue."""
    picture, box, area = art.picture, art.box, art.visible.outset(*reach)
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
    from cardgen._layout.finished_faces import made_solid

    larger = (made_solid(picture) if all(reach) else picture).extended(*margins)
    assert larger.inner
    _, left, top = larger.inner
    box = Rect(
        box.x - left / across, box.y - top / down, larger.width / across, larger.height / down
    )
    return replace(art, picture=larger, box=box, visible=area)
