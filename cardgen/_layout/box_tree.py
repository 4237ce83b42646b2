"""Where every element of a layout ends up, whether or not it draws anything."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardgen._core.geometry import Rect, Transform
from cardgen._layout.block import Block, Flow
from cardgen._layout.context import Inherited, Placed
from cardgen._layout.decoration import Decoration
from cardgen._layout.engine import Engine, PlacedTag
from cardgen._layout.frame import Group, Item, Repeat
from cardgen._layout.sizing import is_positioned
from cardgen._template.elements import Element, StartTag
from cardgen._template.layout_source import SourceTag

_LinedUp = Flow | Literal["text"]
_SourceOf = Callable[[StartTag], SourceTag | None]


class ElementBox(NamedTuple):
    element: Element
    box: Rect
    """In points, before `transform`. Empty for what has vanished from a row or column."""
    inner: Rect
    """Less padding: what its children's positions count from."""
    transform: Transform
    """From its box to the trimmed card. Inside a pattern, to the middle tile."""
    flow: _LinedUp
    """How its parent lines it up, if it does. What stands in a text has that text's box."""
    source: SourceTag | None
    """None for a tag that no layout spells out, such as one made by `rich`."""
    children: tuple["ElementBox", ...]
    items: tuple[Item, ...]
    """Its content, before `transform`."""
    decoration: Decoration | None
    is_placed: bool
    """False for what has vanished, stands in a text or is at fault."""

    def walk(self) -> Iterator["ElementBox"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(eq=False, repr=False, kw_only=True)
class _Trace(Group):
    """An element's content. Being an item, it is dropped with a trial and turned with a parent."""

    element: Element
    box: Rect
    inner: Rect
    decoration: Decoration | None = None
    is_placed: bool = False


class Tracer(Engine):
    def boxes(self, root: Element, source_of: _SourceOf) -> ElementBox:
        self._forget_if_full()
        trim = self.context.trim
        return _tree(self.place(root, Inherited(), trim, trim), trim, source_of)

    def place(self, element: Element, outer: Inherited, parent: Rect, box: Rect | None) -> Placed:
        placed = super().place(element, outer, parent, box)
        if placed.items:
            return placed
        # Its start tag is at fault, as in a polygon without sides.
        box = box or self.measure.box_in(element, outer, parent)
        return Placed([_Trace((), element=element, box=box, inner=box)], placed.problems)

    def _content(self, element: Element, tag: PlacedTag) -> Placed:
        placed = super()._content(element, tag)
        trace = _Trace(
            tuple(placed.items),
            element=element,
            box=tag.box,
            inner=tag.inner,
            decoration=tag.decoration,
            is_placed=True,
        )
        return Placed([trace], placed.problems)


def _tree(placed: Placed, trim: Rect, source_of: _SourceOf) -> ElementBox:
    def node(trace: _Trace, transform: Transform, flow: _LinedUp) -> ElementBox:
        element, inner = trace.element, trace.inner
        own: _LinedUp = element.kind.flow if isinstance(element.kind, Block) else None
        own = "text" if element.kind.holds == "text" else own
        found = list(_traces(trace.items, transform, inner))
        children, corner = [], inner[:2]
        for child in element.elements:
            lined_up = None if own != "text" and is_positioned(child) else own
            if found and found[0][0].element is child:
                children.append(node(*found.pop(0), lined_up))
                if lined_up:
                    corner = children[-1].box.corners[1 if own == "across" else 3]
            else:
                box = inner if own == "text" else Rect(*corner, 0, 0)
                absent = _Trace((), element=child, box=box, inner=box)
                children.append(node(absent, transform, lined_up))
        source = source_of(element.start)
        return ElementBox(
            element,
            trace.box,
            inner,
            transform,
            flow,
            source,
            tuple(children),
            trace.items,
            trace.decoration,
            trace.is_placed,
        )

    return node(*next(_traces(tuple(placed.items), Transform(), trim)), None)


def _traces(
    items: tuple[Item, ...], outer: Transform, box: Rect
) -> Iterator[tuple[_Trace, Transform]]:
    """The outermost ones among the content of `box`."""
    for item in items:
        if isinstance(item, _Trace):
            yield item, outer
        elif isinstance(item, Group):
            yield from _traces(item.items, (item.transform or Transform()).then(outer), box)
        elif isinstance(item, Repeat):
            x, y = box.center[0] - item.tile.width / 2, box.center[1] - item.tile.height / 2
            yield from _traces(item.items, Transform(e=x, f=y).then(outer), box)
