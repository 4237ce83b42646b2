"""A <text> as items of a frame."""

from cardgen._core.geometry import Rect
from cardgen._layout.context import Inherited, LayoutContext, Placed
from cardgen._layout.continuation import TRIAL
from cardgen._layout.fit_choice import fit_of
from cardgen._layout.frame import Item, TextBlock
from cardgen._layout.glyph_runs import PlacedLines, glyph_outlines
from cardgen._layout.icon_items import place_icon
from cardgen._layout.outlines import cast_shadow
from cardgen._template.elements import Element


def place_text(element: Element, inherited: Inherited, box: Rect, context: LayoutContext) -> Placed:
    fit, attrs = fit_of(element, inherited, context), element.attrs
    placed = Placed([], [problem.at(element.origin) for problem in fit.prose.problems])
    if TRIAL in attrs:
        setting = fit.best(box)
        return Placed([], [] if fit.fits(setting, box) else [fit.overflow(setting, box)])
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
    placed.items += with_shadow(block, element)
    for icon, icon_box, style in lines.icons:
        placed.add(place_icon(icon, icon_box, style, block.role, element.origin, context))
    if lines.adornments:
        adorned = lines.adornments.around(placed.items, block.role, element.origin, context)
        placed = Placed(adorned.items, placed.problems + adorned.problems)
    if not fit.fits(setting, box):
        placed.problems.append(fit.overflow(setting, box, placed.items))
    return placed


def with_shadow(block: TextBlock, element: Element) -> list[Item]:
    """With a fill, it is the element's box that casts the shadow, and not its letters."""
    if not (shadow := element.attrs.get("shadow")) or "fill" in element.attrs:
        return [block]
    spread = block.outline.width if block.outline else 0
    return [cast_shadow(glyph_outlines(block), shadow, spread, block.origin), block]
