"""Some cards' faces as bytes, on their way from a worker or to the disk.

A frame's notes are enough to print it. So its items, which are most of the bytes, stay packed
until something looks at one of them.
"""

import pickle
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from cardgen._core.geometry import Rect
from cardgen._faces.made import Made
from cardgen._layout.frame import Frame, Item, Leaf

_Contents = tuple[tuple[Item, ...], tuple[Rect, ...], tuple[Leaf, ...]]


class Packed(NamedTuple):
    outline: bytes
    """All but the frames' items."""
    contents: bytes


class Pack(list[Made]):
    """Pickling it packs it."""

    def __init__(self, faces: Iterable[Made] = ()) -> None:
        super().__init__(faces)
        self._packed: Packed | None = None
        self._notes = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return unpacked, (self.packed(),)

    def packed(self) -> Packed:
        """The same object as before, unless some frame has gained a note."""
        frames = list({f: None for made in self for part in made.parts for f in part if f})
        notes = sum(len(frame.notes) for frame in frames)
        if not self._packed or notes != self._notes:
            numbers = {frame: number for number, frame in enumerate(frames)}
            faces = [
                (
                    [(numbers[front], back and numbers[back]) for front, back in made.parts],
                    *made[1:],
                )
                for made in self
            ]
            outline = _dumps(([(f.size, f.bleed, f.notes) for f in frames], faces))
            if self._packed:
                contents = self._packed.contents
            else:
                contents = _dumps([(f.items, f.overflows, f.strays) for f in frames])
            self._packed, self._notes = Packed(outline, contents), notes
        return self._packed

    @cached_property
    def contents(self) -> list[_Contents]:
        assert self._packed
        contents: list[_Contents] = pickle.loads(self._packed.contents)
        return contents


class PackedFrame(Frame):
    """A copy made by `replace` is an ordinary frame in all but its class."""

    pack: Pack | None = None
    number = 0

    @cached_property
    def items(self) -> tuple[Item, ...]:  # type: ignore[override]
        return self._contents[0]

    @cached_property
    def overflows(self) -> tuple[Rect, ...]:  # type: ignore[override]
        return self._contents[1]

    @cached_property
    def strays(self) -> tuple[Leaf, ...]:  # type: ignore[override]
        return self._contents[2]

    @property
    def _contents(self) -> _Contents:
        assert self.pack is not None
        return self.pack.contents[self.number]


def unpacked(packed: Packed) -> Pack:
    described, faces = pickle.loads(packed.outline)
    pack, frames = Pack(), list[Frame]()
    for number, (size, bleed, notes) in enumerate(described):
        frame = PackedFrame.__new__(PackedFrame)
        frame.__dict__.update(size=size, bleed=bleed, notes=notes, pack=pack, number=number)
        frames.append(frame)
        pack._notes += len(notes)
    for parts, *rest in faces:
        sides = [(frames[front], None if back is None else frames[back]) for front, back in parts]
        pack.append(Made(tuple(sides), *rest))
    pack._packed = packed
    return pack


def pack_of(made: Made) -> Pack | None:
    """The one that it came in, if it was not made in this process."""
    front = made.parts[0][0]
    return front.pack if isinstance(front, PackedFrame) else None


def _dumps(value: object) -> bytes:
    return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
