"""What a text flows round and what it stays inside, in that text's own coordinates."""

from typing import NamedTuple

from cardgen._core.cut_shapes import cut_outline
from cardgen._core.geometry import Outline, Transform, moved
from cardgen._layout.block import DEFAULT_STROKE_WIDTH, block_of
from cardgen._layout.box_tree import ElementBox
from cardgen._layout.context import LayoutContext
from cardgen._layout.frame import Item, Mask
from cardgen._layout.silhouettes import seen_through, silhouette
from cardgen._layout.sizing import NO_PADDING
from cardgen._layout.stencils import Grid, Rows, united


class _Window(NamedTuple):
    """What an element lets through."""

    clip: Outline | None
    mask: Mask | None
    place: Transform


class Obstacle(NamedTuple):
    """Equal ones cover the same cells, so cards that have one in common work it out once."""

    decoration: tuple[Item, ...]
    content: tuple[Item, ...]
    outline: Outline
    """Of what is solid though it may draw nothing."""
    own: _Window
    parents: tuple[_Window, ...]
    distance: float

    def covered(self, grid: Grid) -> Rows:
        clip, mask, place = self.own
        rows = united([silhouette(self.content, place, grid), grid.filled(self.outline, place)])
        rows = seen_through(rows, clip, None, place, grid)
        rows = united([rows, silhouette(self.decoration, place, grid)])
        for window in (_Window(None, mask, place), *self.parents):
            rows = seen_through(rows, *window, grid)
        return rows


class Boundary(NamedTuple):
    outline: Outline
    inset: float

    def beyond(self, grid: Grid) -> Rows:
        return grid.grown(grid.outside(self.outline, Transform()), self.inset)


def obstacle_of(chain: list[ElementBox], to_text: Transform) -> Obstacle:
    """`chain` leads down to the element, from the first parent that the text does not share."""
    *parents, own = (_window(node, to_text) for node in chain)
    node = chain[-1]
    drawn = (*node.decoration.under, *node.decoration.over) if node.decoration else ()
    outline = _outline(node) if node.element.kind.holds == "elements" else ()
    solid = tuple(contour for contour in outline if contour.closed)
    return Obstacle(drawn, node.items, solid, own, tuple(parents), node.element.attrs["avoid"])


def boundary_of(chain: list[ElementBox], context: LayoutContext) -> Boundary | None:
    """`chain` leads down to the text, from a child of the card."""
    *parents, text = chain
    shape, to_text = text.element.attrs.get("shape", "box"), text.transform.inverse()
    if shape == "box":
        return None
    if shape in ("round", "hex"):
        return Boundary(cut_outline(shape, text.inner), 0) if text.inner.height else None
    for parent in reversed(parents) if shape == "parent" else ():
        attrs, outline = parent.element.attrs, _outline(parent)
        if outline and outline != cut_outline("rectangle", parent.box):
            stroke = attrs.get("stroke-width", DEFAULT_STROKE_WIDTH) if "stroke" in attrs else 0
            inset = max(_padding(parent), stroke / 2) + _padding(text)
            return Boundary(moved(outline, parent.transform.then(to_text).apply), inset)
    cut = cut_outline(context.cut, context.trim)
    return Boundary(moved(cut, to_text.apply), context.safe + _padding(text))


def _window(node: ElementBox, to_text: Transform) -> _Window:
    clip, mask = (node.decoration.clip, node.decoration.mask) if node.decoration else (None, None)
    return _Window(clip, mask, node.transform.then(to_text))


def _outline(node: ElementBox) -> Outline:
    return block_of(node.element).outline(node.element, node.box, NO_PADDING)


def _padding(node: ElementBox) -> float:
    """On the side that has least."""
    return max(0, -node.box.overhang(node.inner))
