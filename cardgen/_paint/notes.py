"""Works out ahead of time what an output will ask of each frame, on the core that made it."""

from collections.abc import Callable, Iterable
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

from cardgen._core.geometry import Outline, Transform
from cardgen._core.units import Size
from cardgen._layout.frame import Frame, Group

if TYPE_CHECKING:
    from cardgen._paint.painter import Painter

Notes = tuple[Literal["painting", "fingerprint", "revision"], ...]
"""What an output will ask for. Only a revision cannot be worked out later."""
REVISED: Notes = ("revision",)


def wrapped(
    frame: Frame, size: Size, transform: Transform | None = None, clip: Outline | None = None
) -> Frame:
    """The frame clipped and moved. The painter will take its painting from the frame's own."""
    outer = Frame(size, frame.bleed, (Group(frame.items, transform, clip),))
    outer.notes["wraps"] = frame
    return outer


class NoteTaker:
    def __init__(self, notes: Notes) -> None:
        self._steps: list[Callable[[Frame], object]] = [attrgetter("fonts")]  # For a check.
        if "painting" in notes:
            self._steps.append(self.painter.painting)
        if "fingerprint" in notes:
            from cardgen._paint.fingerprints import Fingerprints

            self._steps.append(Fingerprints().fingerprint)

    @cached_property
    def painter(self) -> "Painter":
        from cardgen._paint.painter import Painter

        return Painter()

    def __call__(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            for step in self._steps:
                step(frame)
