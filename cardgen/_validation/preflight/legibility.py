"""Can each text be read: is it large enough, clear of the cut and of other text, and not faint?"""

import itertools
from collections.abc import Iterator

from cardgen._core.colors import WHITE, Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect
from cardgen._core.memo import Memo
from cardgen._core.model import CardFormat
from cardgen._core.units import MM, in_mm
from cardgen._core.wording import excerpt
from cardgen._layout.frame import Art, GlyphRun, Shadow, Shape, TextBlock
from cardgen._sheets.shapes import clearance, corners_of, cut_outline
from cardgen._text.style import OFF_LINE_SCALE
from cardgen._validation.preflight.layers import Layer, Stacker, over, solid_core
from cardgen._validation.preflight.thresholds import Thresholds

_SLACK = 0.1 * MM
_SAMPLES_A_RUN = 5
_MOST_SAMPLED_RUNS = 8
_Quad = list[Point]


class Legibility:
    def __init__(self, stacker: Stacker, thresholds: Thresholds) -> None:
        self._stacker = stacker
        self._thresholds = thresholds
        self._cores: dict[Layer, Rect | None] = {}
        self._contrast: Memo[tuple[Color, Color], float] = Memo(
            lambda pair: over(*pair).contrast(pair[1])
        )

    def check(self, layers: list[Layer], trim: Rect, form: CardFormat) -> Iterator[Problem]:
        cut = None if form.shape == "rectangle" else corners_of(cut_outline(form.shape, trim))
        for index, layer in enumerate(layers):
            block = layer.item
            if not isinstance(block, TextBlock) or block.role == "decoration" or not block.runs:
                continue
            below, above = layer.touching(layers[:index]), layer.touching(layers[index + 1 :])
            found = (
                self._too_small(block),
                _near_the_cut(block, _room_to_cut(layer, block, trim, cut), form.safe),
                self._faint(layer, block, [e for e in below if not isinstance(e.item, TextBlock)]),
                _clipped(layer, block) or self._covered(layer, block, above),
                *(
                    _overlap(layer, block, other)
                    for other in below
                    if isinstance(other.item, TextBlock)
                ),
            )
            yield from filter(None, found)

    def _too_small(self, block: TextBlock) -> Problem | None:
        least = self._thresholds.min_size
        # Raised and lowered text is meant to be smaller than its line.
        size = min([run.size / OFF_LINE_SCALE if run.rise else run.size for run in block.runs])
        if size >= least - 0.005:
            return None
        shrunk = block.size < block.asked_size
        verb = f"shrank from {block.asked_size:g} to" if shrunk else "is set at"
        message = f"{excerpt(block.text, 30)} {verb} {round(size, 2):g} pt, under {least:g} pt"
        hint = "Shorten it, or give it more room." if shrunk else "Give it a larger size."
        return Problem("small-text", message, hint, block.origin, block.text if shrunk else None)

    def _faint(self, layer: Layer, block: TextBlock, below: list[Layer]) -> Problem | None:
        least = self._thresholds.min_contrast
        plain = self._plain_color(below[-1], layer.bounds) if below else WHITE
        if (
            plain
            and layer.opacity == 1
            and all(self._contrast[run.color, plain] >= least for run in block.runs)
        ):
            return None
        glows = [
            each.item
            for each in below[-1:]
            if isinstance(each.item, Shadow) and each.item.origin == block.origin
        ]
        rims = [halo.color for halo in (block.outline, *glows) if halo]
        for color in dict.fromkeys([run.color for run in block.runs]):
            ink = color if layer.opacity == 1 else color._replace(alpha=color.alpha * layer.opacity)
            grounds = self._grounds(layer, block, color, below[: len(below) - len(glows)])
            rated = sorted([(self._best_contrast(ink, rims, ground), ground) for ground in grounds])
            # A speck of the wrong colour behind a letter is no fault; a third of the text is.
            ratio, ground = rated[len(rated) // 3]
            if ratio < least:
                message = (
                    f"{excerpt(block.text, 30)} is too faint: {color} on {ground} "
                    f"has a contrast of {int(ratio * 10) / 10:g}, under {least:g}"
                )
                hint = "Make one darker or the other lighter, or give the text an outline."
                return Problem("faint-text", message, hint, block.origin, f"{color} {ground}")
        return None

    def _grounds(
        self, layer: Layer, block: TextBlock, color: Color, below: list[Layer]
    ) -> list[Color]:
        if below and (plain := self._plain_color(below[-1], layer.bounds)):
            return [plain]
        runs = [run for run in block.runs if run.color == color]
        return [self._stacker.color_at(below, point) for point in _samples(layer, runs)]

    def _plain_color(self, layer: Layer, area: Rect) -> Color | None:
        """The layer's colour, if it alone lies behind all of `area`, as most panels do."""
        shape = layer.item
        if not isinstance(shape, Shape) or not isinstance(shape.fill, Color):
            return None
        if layer not in self._cores:
            is_plain = not (layer.transform or layer.clips or layer.opacity < 1)
            self._cores[layer] = solid_core(shape) if is_plain else None
        core = self._cores[layer]
        return shape.fill if core and core.overhang(area) <= 0 else None

    def _best_contrast(self, ink: Color, rims: list[Color], ground: Color) -> float:
        best = self._contrast[ink, ground]
        for rim in rims:
            halo = over(rim, ground)
            best = max(best, over(ink, halo).contrast(halo), halo.contrast(ground))
        return best

    def _covered(self, layer: Layer, block: TextBlock, above: list[Layer]) -> Problem | None:
        for cover in above:
            item = cover.item
            if not isinstance(item, Art | Shape):
                continue
            if item.role != "text" and (isinstance(item, Art) or item.fill):
                points = _samples(layer, list(block.runs))
                if any(self._stacker.own_color(cover, point).alpha > 0.9 for point in points):
                    message = f"{excerpt(block.text, 30)} is partly hidden by something drawn later"
                    hint = f"Move or narrow the text, or the element at {item.origin}."
                    return Problem("text-covered", message, hint, block.origin)
        return None


def _clipped(layer: Layer, block: TextBlock) -> Problem | None:
    if not layer.clips:
        return None
    points = [point for run in block.runs if run.text.strip() for point in _rim(run)]
    if all(map(layer.shows, map(layer.transform.apply, points) if layer.transform else points)):
        return None
    message = f"{excerpt(block.text, 30)} is cut off by an element that clips it"
    hint = 'Move or shrink the text, or enlarge that element. If meant, mark it role="decoration".'
    return Problem("text-covered", message, hint, block.origin)


def _rim(run: GlyphRun) -> list[Point]:
    """Points just inside the ink. Letters seldom fill its corners, which a round clip may take."""
    ink = run.ink.grown(-_SLACK)
    corner = min(ink.width, ink.height) / 3
    return [*ink.inset(corner, 0, corner, 0).corners, *ink.inset(0, corner, 0, corner).corners]


def _room_to_cut(layer: Layer, block: TextBlock, trim: Rect, cut: list[Point] | None) -> float:
    """`cut` has the corners of a round or hexagonal piece."""
    if not cut and (layer.clips or not layer.transform):
        return -trim.overhang(layer.bounds)
    corners = [corner for run in block.runs for corner in _quad(layer, run)]
    if layer.clips:
        x, y, right, bottom = *layer.bounds[:2], layer.bounds.right, layer.bottom
        corners = [(min(max(a, x), right), min(max(b, y), bottom)) for a, b in corners]
    return min(clearance(cut or list(trim.corners), corner) for corner in corners)


def _near_the_cut(block: TextBlock, room: float, safe: float) -> Problem | None:
    if room >= safe - _SLACK:
        return None
    text = excerpt(block.text, 30)
    if room < -_SLACK:
        hint = 'Move it inward. If that is the design, mark it role="decoration".'
        return Problem("text-off-card", f"{text} runs off the card", hint, block.origin)
    message = f"{text} is {in_mm(max(0, room), 1)} mm from the cut, outside the safe zone"
    hint = f"Keep text {in_mm(safe, 1)} mm from every edge, as cutting drifts."
    return Problem("outside-safe-zone", message, hint, block.origin)


def _samples(layer: Layer, runs: list[GlyphRun]) -> list[Point]:
    points = [
        (run.x + run.width * (step + 0.5) / _SAMPLES_A_RUN, run.ink.center[1])
        for run in runs[:: 1 + len(runs) // _MOST_SAMPLED_RUNS]
        for step in range(_SAMPLES_A_RUN)
    ]
    return list(map(layer.transform.apply, points)) if layer.transform else points


def _quad(layer: Layer, run: GlyphRun, inset: float = 0) -> _Quad:
    corners = run.ink.grown(-inset).corners
    return list(map(layer.transform.apply, corners) if layer.transform else corners)


def _overlap(layer: Layer, block: TextBlock, other_layer: Layer) -> Problem | None:
    other = other_layer.item
    if not isinstance(other, TextBlock) or other.role == "decoration":
        return None
    own = [_quad(layer, run, _SLACK) for run in block.runs if run.text.strip()]
    others = [_quad(other_layer, run, _SLACK) for run in other.runs if run.text.strip()]
    if all(_parted(a, b) or _parted(b, a) for a, b in itertools.product(own, others)):
        return None
    message = f"{excerpt(block.text, 24)} runs into {excerpt(other.text, 24)}"
    hint = f"Move or narrow this text, or the one at {other.origin}."
    return Problem("text-overlap", message, hint, block.origin)


def _parted(rectangle: _Quad, other: _Quad) -> bool:
    """Whether a line along one of the rectangle's sides has the two on either hand."""
    for (x1, y1), (x2, y2) in itertools.pairwise(rectangle[:3]):
        own, theirs = (
            [x * (x2 - x1) + y * (y2 - y1) for x, y in quad] for quad in (rectangle, other)
        )
        if max(own) <= min(theirs) or max(theirs) <= min(own):
            return True
    return False
