"""The SVGs that are certain enough to keep as vectors: nothing but shapes in flat colours.

Any element, attribute or value that is not known here sends the whole file to the rasteriser.
"""

import math
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen._assets.outlines import parse_path
from cardgen._core.colors import Color, parse_color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline, Rect, Transform, ellipse, moved, polygon, rounded_rect

Filled = tuple[Outline, Color]

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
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


def size_of(root: Element) -> tuple[float, float]:
    width, height, box = _pixels(root.get("width")), _pixels(root.get("height")), _view_box(root)
    if width and height:
        return width, height
    if box:
        # Said outright, so that the rasteriser takes the same proportions.
        root.attrib.update(width=repr(box.width), height=repr(box.height))
        return box.width, box.height
    raise Problem(
        "bad-image", "the drawing has no size", "Give it a viewBox, or a width and height."
    )


def plain_shapes(root: Element) -> tuple[Filled, ...] | None:
    """In a unit square that stands for the whole picture. None if anything is in doubt."""
    page = Rect(0, 0, *size_of(root))
    box = _view_box(root) or page
    shown = Transform.between(box, page.fitted(box.width / box.height))
    try:
        return tuple(_shapes(root, shown.then(Transform.between(page, Rect(0, 0, 1, 1))), {}, True))
    except (_Uncertain, Problem, ValueError, TypeError):
        return None


def _shapes(
    element: Element, place: Transform, paint: dict[str, str], is_root: bool = False
) -> Iterator[Filled]:
    tag = local_name(element.tag)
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
        alpha = color.alpha * max(0, min(1, float(paint.get("fill-opacity", 1))))
        yield moved(_outline(element, tag), place.apply), color._replace(alpha=alpha)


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
        return parse_path(element.get("d", ""))
    if tag == "polygon":
        values = _numbers(element.get("points", ""))
        return polygon(zip(values[::2], values[1::2], strict=True))
    n = {key: float(element.get(key, 0)) for key in _GEOMETRY[tag][1:]}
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
    if step.sub("", text).strip(" ,\t\n"):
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


def _numbers(text: str) -> list[float]:
    if re.sub(_NUMBER, "", text).strip(" ,\t\n"):
        raise ValueError(text)
    return [float(number) for number in re.findall(_NUMBER, text)]


def _view_box(root: Element) -> Rect | None:
    values = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    return Rect(*values) if len(values) == 4 and min(values[2:]) > 0 else None


def _pixels(text: str | None) -> float | None:
    match = re.fullmatch(rf"\s*({_NUMBER})\s*([a-z]*)\s*", text or "")
    return (
        float(match[1]) * _PIXELS[match[2]]
        if match and match[2] in _PIXELS and float(match[1]) > 0
        else None
    )
