"""The SVGs that are certain enough to keep as vectors: nothing but shapes in flat colours.

Any element, attribute or value that is not known here sends the whole file to the rasteriser.
"""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen._assets.drawings import Filled
from cardgen._assets.outlines import is_strict_path, parse_path
from cardgen._core.colors import parse_color
from cardgen._core.findings import Problem
from cardgen._core.geometry import (
    Contour,
    Outline,
    Rect,
    Transform,
    ellipse,
    moved,
    polygon,
    rounded_rect,
)
from cardgen._files.image_files import SVG_NUMBER, svg_size, svg_view_box

NAMESPACE = "http://www.w3.org/2000/svg"
_NOT_DRAWN = ("title", "desc", "metadata")
_GEOMETRY = {
    "svg": ("width", "height", "viewBox", "version", "xmlns"),
    "g": ("transform",),
    "path": ("transform", "d"),
    "rect": ("transform", "x", "y", "width", "height", "rx"),
    "circle": ("transform", "cx", "cy", "r"),
    "ellipse": ("transform", "cx", "cy", "rx", "ry"),
    "polygon": ("transform", "points"),
}
_HARMLESS = {"stroke": "none", "fill-rule": "nonzero", "opacity": "1"}


class _Uncertain(Exception):
    pass


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def plain_shapes(root: Element) -> tuple[Filled, ...] | None:
    """In a unit square that stands for the whole picture. None if anything is in doubt."""
    page = Rect(0, 0, *svg_size(root.attrib))
    box = svg_view_box(root.attrib) or page
    shown = Transform.between(box, page.fitted(box.width / box.height))
    try:
        return tuple(_shapes(root, shown.then(Transform.between(page, Rect(0, 0, 1, 1))), {}, True))
    except (_Uncertain, Problem, ValueError, TypeError):
        return None


def _shapes(
    element: Element, place: Transform, paint: dict[str, str], is_root: bool = False
) -> Iterator[Filled]:
    tag = local_name(element.tag)
    if element.tag not in (tag, f"{{{NAMESPACE}}}{tag}") and tag not in _NOT_DRAWN:
        raise _Uncertain
    if tag in _NOT_DRAWN or (tag == "defs" and not len(element)):
        return
    if tag not in _GEOMETRY or (tag == "svg") != is_root:
        raise _Uncertain
    paint = paint | _paint_of(element, tag)
    place = _transform(element.get("transform", "")).then(place)
    if tag in ("svg", "g"):
        for child in element:
            yield from _shapes(child, place, paint)
    elif any(local_name(child.tag) not in _NOT_DRAWN for child in element):
        raise _Uncertain
    else:
        fill = paint.get("fill", "black")
        if not re.fullmatch(r"#[0-9a-fA-F]+|[a-zA-Z]+", fill):
            raise _Uncertain
        color = parse_color("black" if fill == "currentColor" else fill)
        alpha = color.alpha * max(0, min(1, _single_number(paint.get("fill-opacity", "1"))))
        outline = tuple(filter(_has_area, moved(_outline(element, tag), place.apply)))
        if not all(abs(n) < 1e4 for c in outline for s in c.segments for p in s for n in p):
            raise _Uncertain
        yield outline, color._replace(alpha=alpha)


def _has_area(contour: Contour) -> bool:
    """A PDF shows a filled straight line as a hairline, where an SVG shows nothing."""
    x, y = contour.start
    steps = [(px - x, py - y) for segment in contour.segments for px, py in segment]
    dx, dy = max(steps, key=lambda step: math.hypot(*step), default=(0, 0))
    return any(not abs(sx * dy - sy * dx) <= 1e-12 for sx, sy in steps)


def _paint_of(element: Element, tag: str) -> dict[str, str]:
    given = {
        key: value for key, value in element.attrib.items() if key not in (*_GEOMETRY[tag], "id")
    }
    declarations = (
        part.partition(":") for part in given.pop("style", "").split(";") if part.strip()
    )
    given |= {key.strip(): value.strip() for key, _, value in declarations}
    paint: dict[str, str] = {
        key: given.pop(key) for key in ("fill", "fill-opacity") if key in given
    }
    if any(_HARMLESS.get(key) != value for key, value in given.items()):
        raise _Uncertain
    return paint


def _outline(element: Element, tag: str) -> Outline:
    if tag == "path":
        if not is_strict_path(data := element.get("d", "")):
            raise _Uncertain
        return parse_path(data)
    if tag == "polygon":
        values = _numbers(element.get("points", ""))
        return polygon(zip(values[::2], values[1::2], strict=True))
    n = {key: _single_number(element.get(key, "0")) for key in _GEOMETRY[tag][1:]}
    if (
        not all(map(math.isfinite, n.values()))
        or min(n.get(k, 0) for k in ("width", "height", "r", "rx", "ry")) < 0
    ):
        raise _Uncertain
    if tag == "rect":
        if 2 * n["rx"] > min(n["width"], n["height"]):
            raise _Uncertain
        return rounded_rect(Rect(n["x"], n["y"], n["width"], n["height"]), (n["rx"],) * 4)
    rx, ry = (n["r"], n["r"]) if tag == "circle" else (n["rx"], n["ry"])
    if not (rx and ry):
        raise _Uncertain
    return ellipse(Rect(n["cx"] - rx, n["cy"] - ry, 2 * rx, 2 * ry))


def _transform(text: str) -> Transform:
    step = re.compile(r"(translate|scale|rotate|matrix)\(([^()]*)\)")
    if not re.fullmatch(rf"\s*+(?:{step.pattern}\s*+,?+\s*+)*", text):
        raise _Uncertain
    total = Transform()
    for name, arguments in step.findall(text):
        match name, _numbers(arguments):
            case "translate", [x, *y] if len(y) < 2:
                own = Transform(e=x, f=y[0] if y else 0)
            case "scale", [x, *y] if len(y) < 2:
                own = Transform(a=x, d=y[0] if y else x)
            case "rotate", [angle, *center] if len(center) in (0, 2):
                own = Transform.about(
                    (center[0], center[1]) if center else (0, 0), angle, False, False
                )
            case "matrix", [*six] if len(six) == 6:
                own = Transform(*six)
            case _:
                raise _Uncertain
        total = own.then(total)
    return total


def _single_number(text: str) -> float:
    (number,) = _numbers(text)
    return number


def _numbers(text: str) -> list[float]:
    if not re.fullmatch(rf"\s*(?:{SVG_NUMBER}\s*+(?:,\s*+(?!$))?+)*+", text, re.ASCII):
        raise ValueError(text)
    return [float(number) for number in re.findall(SVG_NUMBER, text)]
