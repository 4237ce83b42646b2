"""Gives each text its room, from where the things that it avoids and follows end up.

A text that flows grows taller, which can move it and its neighbours. So the card is laid out
again until nothing moves.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, bounds_of, outline_bounds
from cardgen._core.memo import Memo
from cardgen._layout.block import block_of
from cardgen._layout.box_tree import ElementBox, Tracer
from cardgen._layout.context import LayoutContext
from cardgen._layout.measure import Measure
from cardgen._layout.obstacles import Boundary, Obstacle, boundary_of, obstacle_of
from cardgen._layout.room import Room, Situated, shapes_text
from cardgen._layout.stencils import Grid, Rows, Stencil, united
from cardgen._template.elements import Element

_FREE_PASSES, _MOST_PASSES = 3, 10
"""After the free ones, a text keeps the greatest height that it has needed, and so settles."""
_MOST_REMEMBERED = 200
_MARGIN = 2.0
_TOUCHING = 0.5

_Path = tuple[int, ...]
"""Which child, at each level down from the root."""


class _Situation(NamedTuple):
    grid: Grid
    obstacles: tuple[Obstacle, ...]
    boundary: Boundary | None


class Surroundings:
    def __init__(self, context: LayoutContext, measure: Measure) -> None:
        self._context, self._tracer = context, Tracer(context)
        self._tracer.measure = measure
        self._rooms = Memo(self._room)
        self._covered = Memo[tuple[Grid, Obstacle], Rows](lambda key: key[1].covered(key[0]))
        self._kept_clear: Memo[tuple[Grid, Obstacle], Rows] = Memo(
            lambda key: key[0].grown(self._covered[key], key[1].distance)
        )
        self._beyond = Memo[tuple[Grid, Boundary], Rows](lambda key: key[1].beyond(key[0]))
        self._fitted: Memo[tuple[Element, tuple[Element | str, ...], Room | None], Situated] = Memo(
            lambda key: Situated(*key)
        )

    def fitted(self, root: Element) -> tuple[Element, list[Problem]]:
        """The tree, with a room for each text that has not simply its box."""
        try:
            return self._settled(root), []
        except Problem as problem:
            return root, [problem]

    def _settled(self, root: Element) -> Element:
        if not any(map(shapes_text, _elements(root))):
            return root
        for memo in (self._rooms, self._covered, self._kept_clear, self._beyond, self._fitted):
            if len(memo) > _MOST_REMEMBERED:
                memo.clear()
        tree, rooms = root, dict[_Path, Room]()
        for count in range(_MOST_PASSES):
            found = dict(self._survey(self._tracer.boxes(tree, lambda _: None)))
            for path, room in found.items() if count >= _FREE_PASSES else ():
                earlier = rooms[path].corners if path in rooms else ()
                found[path] = room._replace(corners=tuple(dict.fromkeys(earlier + room.corners)))
            if found == rooms:
                break
            tree, rooms = self._rebuilt(root, (), found), found
        return tree

    def _rebuilt(self, element: Element, path: _Path, rooms: dict[_Path, Room]) -> Element:
        if path in rooms:
            return self._fitted[element, element.children, rooms[path]]
        if not (rooms := {at: room for at, room in rooms.items() if at[: len(path)] == path}):
            return element
        inside = (self._rebuilt(c, (*path, at), rooms) for at, c in enumerate(element.elements))
        children = tuple(c if isinstance(c, str) else next(inside) for c in element.children)
        return self._fitted[element, children, None]

    def _survey(self, root: ElementBox) -> Iterator[tuple[_Path, Room]]:
        nodes = dict(_nodes(root, ()))
        avoided = [path for path, node in nodes.items() if path and "avoid" in node.element.attrs]
        texts = [path for path, node in nodes.items() if _can_flow(node)]
        if len(avoided) * len(texts) > limits.AVOIDED_PAIRS:
            what = "pairs of a text and an element with avoid"
            hint = "Put avoid once, on a <box> around several of them."
            origin = nodes[avoided[0]].element.origin
            raise limits.over_limit(what, limits.AVOIDED_PAIRS, hint, origin)
        context = self._context
        for path in texts:
            text = nodes[path]
            card = context.trim.grown(context.bleed + _MARGIN)
            grid = Grid.over(bounds_of(map(text.transform.inverse().apply, card.corners)))
            obstacles = [
                obstacle
                for other in avoided
                if (obstacle := self._in_the_way(nodes, path, other, grid))
            ]
            boundary = boundary_of([nodes[path[:end]] for end in range(1, len(path) + 1)], context)
            if obstacles or boundary:
                room = self._rooms[_Situation(grid, tuple(obstacles), boundary)]
                yield path, room._replace(corners=(_rounded(text.inner[:2]),))

    def _in_the_way(
        self, nodes: dict[_Path, ElementBox], path: _Path, other: _Path, grid: Grid
    ) -> Obstacle | None:
        fork = next(
            (at for at, (a, b) in enumerate(zip(path, other, strict=False)) if a != b), None
        )
        if fork is None:
            return None
        own, theirs = (
            [nodes[p[:end]] for end in range(fork + 1, len(p) + 1)] for p in (path, other)
        )
        # The number in a stat box stays put, whatever else the box overlaps.
        if any("avoid" in node.element.attrs for node in own) or any(map(_is_tiled, own + theirs)):
            return None
        obstacle, box = obstacle_of(theirs, own[-1].transform.inverse()), own[-1].inner
        # A row or column keeps its own gaps: text that made way would only push its neighbour on.
        if own[0].flow and theirs[0].flow:
            rows, reach = self._covered[grid, obstacle], box.grown(-_TOUCHING)
        else:
            # What lies further down counts too, as the text may come to reach it.
            rows = self._kept_clear[grid, obstacle]
            reach = box._replace(height=grid.rows * grid.cell)
        return obstacle if Stencil(grid, rows).meets(reach) else None

    def _room(self, situation: _Situation) -> Room:
        grid, obstacles, boundary = situation
        parts = [self._kept_clear[grid, obstacle] for obstacle in obstacles]
        if not boundary:
            return Room(Stencil(grid, united(parts)), ())
        bounds = outline_bounds(boundary.outline).grown(-boundary.inset)
        stencil = Stencil(grid, united([*parts, self._beyond[grid, boundary]]))
        return Room(stencil, (), bounds.y, bounds.bottom)


def _can_flow(node: ElementBox) -> bool:
    kind = node.element.kind
    return kind.holds == "text" and "shape" in kind.attributes and node.inner.width > 0


def _is_tiled(node: ElementBox) -> bool:
    return block_of(node.element).repeats_content and "avoid" not in node.element.attrs


def _rounded(point: Point) -> Point:
    return round(point[0], 6), round(point[1], 6)


def _elements(element: Element) -> Iterator[Element]:
    yield element
    for child in element.elements if element.kind.holds != "text" else ():
        yield from _elements(child)


def _nodes(node: ElementBox, path: _Path) -> Iterator[tuple[_Path, ElementBox]]:
    yield path, node
    for index, child in enumerate(node.children if node.element.kind.holds != "text" else ()):
        if child.is_placed:
            yield from _nodes(child, (*path, index))
