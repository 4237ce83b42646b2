"""What stands in for a picture or icon that is missing: a crossed box with its name."""

from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect, polygon
from cardgen._core.source import Location
from cardgen._core.units import MM
from cardgen._core.wording import readable
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.frame import Shape, Stroke
from cardgen._layout.text_items import place_text
from cardgen._template.attribute_values import OutlineSpec
from cardgen._template.elements import Element
from cardgen._text.style import Style

_GROUND, _LINES, _INK = Color(0.9, 0.9, 0.9), Color(0.72, 0.72, 0.72), Color(0.25, 0.25, 0.25)
_LONGEST_NAME = 40


def placeholder(
    name: str, problem: Problem, box: Rect, origin: Location, context: LayoutContext
) -> Placed:
    corners = box.corners
    cross = polygon(corners[::2], closed=False) + polygon(corners[1::2], closed=False)
    placed = Placed([], [problem.at(origin)])
    placed.items.append(Shape(polygon(corners), box, _GROUND, None, "placeholder", origin))
    placed.items.append(Shape(cross, box, None, Stroke(_LINES, 0.5), "decoration", origin))
    name = name if len(name) <= _LONGEST_NAME else "…" + name[-_LONGEST_NAME:]
    attrs = {"align": "center", "valign": "middle", "role": "decoration", "min-size": 3}
    fault = "missing" if problem.code in ("missing-image", "unknown-icon") else "not drawn"
    label = Element.text(
        f"{fault}: {readable(name)}", origin, **attrs, outline=OutlineSpec(2, _GROUND)
    )
    inside = box.overlap(context.trim).grown(-MM) if box.x < 0 or box.y < 0 else box.grown(-MM)
    text = place_text(label, Inherited(Style(size=8, color=_INK)), inside, context)
    placed.items += [] if text.overflows else text.items
    return placed
