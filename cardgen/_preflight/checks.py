"""The checks that need only one frame."""

from collections.abc import Callable, Iterable
from typing import Protocol

from cardgen._core.findings import Findings, Problem
from cardgen._layout.frame import Frame
from cardgen._model.game import CardFormat, Game
from cardgen._preflight.artwork import ArtworkCheck
from cardgen._preflight.layers import Layer, Stacker
from cardgen._preflight.legibility import Legibility
from cardgen._preflight.thresholds import Thresholds, read_thresholds


class FrameCheck(Protocol):
    def check(self, layers: list[Layer], frame: Frame, form: CardFormat) -> Iterable[Problem]: ...


FRAME_CHECKS: list[Callable[[Stacker, Thresholds], FrameCheck]] = [Legibility, ArtworkCheck]


class FrameChecks:
    def __init__(self, game: Game) -> None:
        self._stacker, thresholds = Stacker(), read_thresholds(game, Findings())
        self._checks = [make(self._stacker, thresholds) for make in FRAME_CHECKS]

    def __call__(self, frame: Frame, form: CardFormat) -> list[Problem]:
        layers = self._stacker.layers(frame.items)
        # What overflows is bound to stray, and has been reported for that.
        if strays := set(frame.strays):
            layers = [layer for layer in layers if layer.item not in strays]
        return [problem for each in self._checks for problem in each.check(layers, frame, form)]
