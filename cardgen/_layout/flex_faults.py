"""What can go wrong in a row or column: too much in it, or a cell that vanishes."""

from collections.abc import Iterator

from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import in_mm
from cardgen._core.wording import Worded
from cardgen._layout.block import block_of
from cardgen._layout.flex import Arrangement
from cardgen._layout.frame import Item, Shadow, leaves
from cardgen._layout.overflow import SLACK, Needs, Overflow
from cardgen._layout.sizing import is_positioned
from cardgen._template.elements import Element

_SIZES = ("width", "height", "min-width", "min-height")
_OF_A_CELL = (*_SIZES, "grow", "fill", "stroke", "stroke-width", "dash", "radius")


def flex_faults(
    element: Element, arrangement: Arrangement, box: Rect, items: list[Item]
) -> Iterator[Problem]:
    """`items` are those of the element's children."""
    if len(arrangement.boxes) < len(element.children):
        yield from _empty_cells(element, arrangement)
    if arrangement.is_overfull:
        _, extra_width, extra_height = arrangement
        extra, word = max((extra_width, "wide"), (extra_height, "tall"))
        message = f"the content is {in_mm(extra)} mm too {word} for " + Worded(
            f"its {element.tag}", "the room it has"
        )
        needs = Needs(box.width + max(0, extra_width), box.height + max(0, extra_height))
        solid = (leaf for leaf in leaves(tuple(items)) if not isinstance(leaf, Shadow))
        strays = (leaf for leaf in solid if box.overhang(leaf.box) > SLACK)
        yield Overflow(element, message, box, needs, strays)


def _empty_cells(element: Element, arrangement: Arrangement) -> Iterator[Problem]:
    children = element.elements
    for index, child in enumerate(children):
        if index in arrangement.boxes or not _is_cell(child, element):
            continue
        kept = {at: children[at] for at in arrangement.boxes}
        if any(_is_cell(other, element) for other in kept.values()) or _slide(element, index, kept):
            message = f"this <text> is empty, so its cell vanishes from the <{element.tag}>"
            names = ", ".join(name for name in _OF_A_CELL if name in child.attrs)
            hint = (
                f"To keep its place, put a <box> around it, and move these to the box: {names}. "
                "If it is meant to vanish, put it inside {% if %}."
            )
            yield Problem("empty-cell", message, hint, child.origin)


def _is_cell(child: Element, parent: Element) -> bool:
    attrs = child.attrs
    is_drawn = "fill" in attrs or "stroke" in attrs
    if child.kind.holds != "text" or is_positioned(child) or not is_drawn:
        return False
    return _has_size(child) or ("grow" in attrs and block_of(parent).flow == "across")


def _has_size(child: Element) -> bool:
    return not child.attrs.keys().isdisjoint(_SIZES)


def _slide(parent: Element, index: int, kept: dict[int, Element]) -> bool:
    """Whether any of the children that are kept moves for want of the one at `index`."""
    along = "width" if block_of(parent).flow == "across" else "height"
    if parent.elements[index].attrs.keys().isdisjoint((along, "min-" + along)):
        return False
    growers = [at for at, other in kept.items() if other.attrs.get("grow")]
    if growers:
        # A grower takes up the room, and only what stands between the two moves.
        return any(index < at < growers[-1] or growers[0] < at < index for at in kept)
    justify = parent.attrs.get("justify", "start")
    return any(justify != ("end" if at > index else "start") for at in kept)
