"""Does every word stand out from what lies behind it?"""

from itertools import groupby
from operator import attrgetter

from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect
from cardgen._core.memo import Memo
from cardgen._core.wording import Worded, excerpt
from cardgen._layout.frame import RunFill, Shadow
from cardgen._layout.paints import paint_at
from cardgen._preflight.color_ranges import ColorRange, ColorRanges
from cardgen._preflight.ink import Cluster, InkedText
from cardgen._preflight.layers import Layer, Stacker, over

_SAMPLES = ((0.25, 0.2), (0.75, 0.4), (0.25, 0.6), (0.75, 0.8))
"""Across and down each letter's box."""
_INK = attrgetter("color", "fill")


class Contrast:
    def __init__(self, stacker: Stacker, ranges: ColorRanges, least: float) -> None:
        self._stacker = stacker
        self._ranges = ranges
        self._least = least
        self._ratios: Memo[tuple[Color, Color], float] = Memo(
            lambda pair: over(*pair).contrast(pair[1])
        )
        self._clears = Memo(self._stands_out)

    def check(self, text: InkedText, below: list[Layer]) -> Problem | None:
        if self._is_plainly_clear(text, below):
            return None
        block, opacity = text.block, text.layer.opacity
        rims = [block.outline.color] if block.outline else []
        if below and isinstance(glow := below[-1].item, Shadow) and glow.origin == block.origin:
            rims, below = [*rims, glow.color], below[:-1]
        inks = {
            color: color if opacity == 1 else color._replace(alpha=color.alpha * opacity)
            for color in {run.color for run in block.runs}
        }
        is_filled = any(run.fill for run in block.runs)
        doubted = [
            ink
            for ink in inks.values()
            if not any(rim.alpha >= 1 and self._ratios[ink, rim] >= self._least for rim in rims)
        ]

        def is_suspect(area: Rect) -> bool:
            grounds = self._ranges.on_paper(below, area)
            is_altered = bool(text.layer.blend or text.layer.masks or is_filled)
            return is_altered or not all(self._clears[ink, grounds] for ink in doubted)

        for word in text.clusters(is_suspect) if doubted or is_filled else ():
            if not (word.run and word.marks):
                continue
            color = word.run.color
            ratio, ground = self._rating(text, word, inks[color], rims, below)
            if fill := word.run.fill:
                color = _letter_color(fill, word.marks[len(word.marks) // 2].box.center, 1)
            if ratio < self._least:
                part = "" if block.text.startswith(word.text) else f" at {excerpt(word.text, 20)}"
                message = f"{excerpt(block.text, 30)} is too faint{part}" + too_faint(
                    color, ground, ratio, self._least
                )
                hint = "Make one darker or the other lighter, or give the text an outline."
                if opacity * color.alpha < 1:
                    hint = "Make the text less transparent, and one darker or the other lighter."
                return Problem("faint-text", message, hint, block.origin, f"{color} {ground}")
        return None

    def _is_plainly_clear(self, text: InkedText, below: list[Layer]) -> bool:
        """As most texts are: flat colours that stand out from every part of one shape."""
        layer = text.layer
        if layer.opacity < 1 or layer.blend or layer.masks:
            return False
        if not (grounds := self._ranges.roughly(below, text.area)):
            return False
        inks = groupby(map(_INK, text.block.runs))
        return all(not fill and self._clears[color, grounds] for (color, fill), _ in inks)

    def _stands_out(self, key: tuple[Color, ColorRange]) -> bool:
        ink, grounds = key
        lighter = {over(ink, ground).luminance > ground.luminance for ground in grounds}
        return len(lighter) == 1 and all(self._ratios[ink, g] >= self._least for g in grounds)

    def _rating(
        self, text: InkedText, word: Cluster, ink: Color, rims: list[Color], below: list[Layer]
    ) -> tuple[float, Color]:
        """A speck of the wrong colour is no fault. A whole letter is, or half of a word."""
        rated, letters, fill = [], [], word.run and word.run.fill
        for mark in word.marks:
            x, y, width, height = mark.box
            samples = [(x + width * across, y + height * down) for across, down in _SAMPLES]
            own = []
            for point, sample in dict(
                zip(text.placed(samples, mark.turn), samples, strict=True)
            ).items():
                ground = self._stacker.color_at(below, point)
                ink = _letter_color(fill, sample, text.layer.opacity) if fill else ink
                seen = _as_seen(ink, text.layer, point, ground)
                own.append((self._best_ratio(seen, rims, ground), ground))
            rated += own
            letters += [max(own)] if mark.text.isalnum() else []
        return min([sorted(rated)[(len(rated) - 1) // 2], *letters])

    def _best_ratio(self, ink: Color, rims: list[Color], ground: Color) -> float:
        best = self._ratios[ink, ground]
        for rim in rims:
            halo = over(rim, ground)
            best = max(best, over(ink, halo).contrast(halo), halo.contrast(ground))
        return best


def _letter_color(fill: RunFill, point: Point, opacity: float) -> Color:
    color = paint_at(*fill, point)
    return color._replace(alpha=color.alpha * opacity)


def _as_seen(ink: Color, layer: Layer, point: Point, ground: Color) -> Color:
    ink = ink._replace(alpha=ink.alpha * layer.strength(point)) if layer.masks else ink
    return layer.mixing(ink, ground)


def too_faint(ink: Color, ground: Color, ratio: float, least: float) -> str:
    figures = f": {ink} on {ground} has a contrast of {int(ratio * 10) / 10:g}, under {least:g}"
    return Worded(figures, " to read against what is behind it")
