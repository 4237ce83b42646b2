"""Gradients as PDF shadings."""

import itertools
import math
from collections.abc import Callable

from cardgen._core.colors import Color
from cardgen._core.geometry import Rect
from cardgen._paint.resources import Resources
from cardgen._paint.syntax import dictionary, matrix, number, numbers, rgb
from cardgen._template.attribute_values import Gradient

_EVERYWHERE = Rect(-500, -500, 1000, 1000)


def paint_gradient(gradient: Gradient, box: Rect, resources: Resources) -> str:
    """Fills the current clip. The caller saves and restores the graphics state."""
    if not (box.width and box.height):
        return ""
    mask = ""
    if any(color.alpha < 1 for _, color in gradient.stops):
        mask = resources.soft_mask(gradient, _EVERYWHERE, lambda: _alphas(gradient, resources))
    colors = _shade(gradient, "/DeviceRGB", rgb, resources)
    return f"{matrix(gradient.placed_on(box))} {mask}{colors}"


def gradient_strength(gradient: Gradient, box: Rect, resources: Resources) -> str:
    """For a soft mask: white where the gradient is opaque."""
    if not (box.width and box.height):
        return ""
    return f"{matrix(gradient.placed_on(box))} {_alphas(gradient, resources)}"


def _alphas(gradient: Gradient, resources: Resources) -> str:
    return _shade(gradient, "/DeviceGray", lambda color: number(color.alpha), resources)


def _shade(
    gradient: Gradient, space: str, show: Callable[[Color], str], resources: Resources
) -> str:
    return resources.use("Shading", _shading(gradient, space, show)) + " sh"


def _shading(gradient: Gradient, space: str, show: Callable[[Color], str]) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    steps = [(a, b) for a, b in itertools.pairwise(stops) if not math.isclose(a[0], b[0])]
    blends = []
    for (_, first), (_, second) in steps:
        start, end = gradient.fading(first, second)
        blends.append(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{show(start)}]/C1[{show(end)}]>>")
    function = {
        "FunctionType": "3",
        "Domain": "[0 1]",
        "Functions": f"[{''.join(blends)}]",
        "Bounds": f"[{numbers(*(start[0] for start, _ in steps[1:]), digits=6)}]",
        "Encode": f"[{'0 1 ' * len(steps)}]",
    }
    radial = gradient.angle is None
    return dictionary(
        {
            "ShadingType": "3" if radial else "2",
            "ColorSpace": space,
            "Coords": "[0 0 0 0 0 1]" if radial else "[0 0 1 0]",
            "Function": dictionary(function),
            "Extend": "[true true]",
        }
    )
