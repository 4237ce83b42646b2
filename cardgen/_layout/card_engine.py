"""Lays out whole cards: texts meet what they flow round, and overflows get their advice."""

from functools import cached_property
from typing import TYPE_CHECKING

from cardgen._core.findings import Problem
from cardgen._core.units import Size
from cardgen._layout.context import Inherited, Placed
from cardgen._layout.engine import Engine
from cardgen._layout.frame import Frame
from cardgen._layout.masking import on_paper
from cardgen._layout.overflow import Overflow
from cardgen._layout.room import Situated
from cardgen._template.elements import Element

if TYPE_CHECKING:
    from cardgen._layout.surroundings import Surroundings


class CardEngine(Engine):
    @cached_property
    def _surroundings(self) -> "Surroundings":
        from cardgen._layout.surroundings import Surroundings

        return Surroundings(self.context, self.measure)

    def frame(self, root: Element) -> tuple[Frame, list[Problem]]:
        context = self.context
        self._forget_if_full()
        context.proses.clear()
        context.fits.clear()
        context.wholes.clear()
        placed = self._place_card(root)
        size = Size(context.trim.width, context.trim.height)
        items = on_paper(tuple(placed.items), context.trim.grown(context.bleed), root.origin)
        frame = Frame(size, context.bleed, items, placed.overflows, placed.strays)
        if not placed.problems:
            return frame, [*root.problems]
        from cardgen._layout.overflow_advice import advised

        return frame, [*root.problems, *advised(root, placed, context, self._place_card)]

    def overflowing(self, root: Element) -> list[Element]:
        """Quicker than a frame, as it seeks no advice."""
        self._forget_if_full()
        return [p.element for p in self._place_card(root).problems if isinstance(p, Overflow)]

    def _place_card(self, root: Element) -> Placed:
        trim = self.context.trim
        if not self._has_shaped_text:
            placed = self.place(root, Inherited(), trim, trim)
            if not self._has_shaped_text:
                return placed
        tree, problems = self._surroundings.fitted(root)
        placed = self.place(tree, Inherited(), trim, trim)
        for problem in placed.problems:
            if isinstance(problem, Overflow) and isinstance(problem.element, Situated):
                problem.element = problem.element.written
        return Placed(placed.items, placed.problems + problems)
