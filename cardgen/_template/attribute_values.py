"""The small languages inside attributes: lengths, gradients, shadows."""

import itertools
import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen._core.colors import CLEAR, Color, parse_color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Point, Rect, Transform
from cardgen._core.units import MM, NUMBER, PT, parse_length
from cardgen._core.values import TRUTH_WORDS
from cardgen._core.wording import excerpt, suggest
from cardgen._files.picture_finder import is_picture_name
from cardgen._template.picture_paint import NamedArt, PicturePaint

_WEIGHTS = {
    "thin": 100,
    "light": 300,
    "normal": 400,
    "regular": 400,
    "medium": 500,
    "semibold": 600,
    "bold": 700,
    "extrabold": 800,
    "black": 900,
}
_DIRECTIONS = {"to top": 0, "to right": 90, "to bottom": 180, "to left": 270}
_WORDS = re.compile(r"[^\s,(]+(?:\([^)]*\))?")
_ARGUMENTS = re.compile(r"(?:[^,(]|\([^)]*\))+")
_STARTS_A_NUMBER = re.compile(r"[-+.\d]")
_GRADIENT = re.compile(r"(linear|radial)-gradient\((.*)\)", re.DOTALL)
_URL = re.compile(r"url\((.*)\)([^()]*)", re.DOTALL | re.IGNORECASE)
FITS = ("cover", "contain", "stretch")


class Attribute(NamedTuple):
    kind: str
    """What sort of value it takes, which decides the control that edits it."""
    read: Callable[[str], Any]
    choices: tuple[str, ...] = ()
    bounds: tuple[float, float] | None = None


class Length(NamedTuple):
    """Points, plus a share of something known later: the parent's box, or the type size."""

    points: float
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole


class Gradient(NamedTuple):
    stops: tuple[tuple[float, Color], ...]
    angle: float | None
    """Clockwise from 'to top'. None for a radial gradient."""
    center: Point = (0.5, 0.5)

    @staticmethod
    def fading(first: Color, second: Color) -> tuple[Color, Color]:
        """Two neighbouring stops. 'transparent' is clear black, but must not fade through grey."""
        start = first if first.alpha else second._replace(alpha=0)
        return start, second if second.alpha else first._replace(alpha=0)

    def color_along(self, along: float) -> Color:
        """`along` is measured as the stops are."""
        for (start, first), (end, second) in itertools.pairwise(self.stops):
            if along < end:
                first, second = self.fading(first, second)
                share = max(0, along - start) / (end - start) if end > start else 0
                return first.mixed(second, share)
        return self.stops[-1][1]

    def color_at(self, box: Rect, point: Point) -> Color:
        """When it spans `box`."""
        if not (box.width and box.height):
            return CLEAR
        x, y = self.placed_on(box).inverse().apply(point)
        return self.color_along(math.hypot(x, y) if self.angle is None else x)

    def placed_on(self, box: Rect) -> Transform:
        """Lays the unit line or circle on `box` so that it reaches the far corner, as in CSS."""
        if self.angle is None:
            x, y = self.center
            reach_x, reach_y = (max(part, 1 - part) * math.sqrt(2) for part in self.center)
            center = box.x + x * box.width, box.y + y * box.height
            return Transform(reach_x * box.width, 0, 0, reach_y * box.height, *center)
        sin, cos = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        reach = abs(box.width * sin) + abs(box.height * cos)
        dx, dy = reach * sin, -reach * cos
        return Transform(dx, dy, -dy, dx, box.center[0] - dx / 2, box.center[1] - dy / 2)


Paint = Color | Gradient | PicturePaint


def mean_color(paint: Paint) -> Color:
    if isinstance(paint, Color):
        return paint
    colors = [color for _, color in paint.stops]
    weight = sum(color.alpha for color in colors)
    red, green, blue = (sum(c[part] * c.alpha for c in colors) / (weight or 1) for part in range(3))
    return Color(red, green, blue, weight / len(colors))


class ShadowSpec(NamedTuple):
    dx: float
    dy: float
    blur: float
    color: Color


class OutlineSpec(NamedTuple):
    width: float
    color: Color


def _bad(text: str, what: str, hint: str) -> Problem:
    return Problem("bad-attribute", f"{excerpt(text)} is not {what}", hint)


def _number(text: str) -> float:
    if not re.fullmatch(NUMBER, text):
        raise _bad(text, "a number", "Write it in digits, such as 2 or 0.5.")
    return float(text)


def degrees(text: str) -> float:
    return _number(re.sub(r"(?<=\d)\s*(deg|°)$", "", text))


def between(low: float, high: float) -> Attribute:
    return Attribute("number", lambda text: _within(text, low, high), bounds=(low, high))


def whole(low: int, high: int) -> Attribute:
    return Attribute("whole", lambda text: int(_within(text, low, high)), bounds=(low, high))


def _within(text: str, low: float, high: float) -> float:
    value = _number(text[:-1]) / 100 if text.endswith("%") else _number(text)
    if not low <= value <= high:
        raise _bad(text, f"between {low:g} and {high:g}", "Choose a number in that range.")
    return value


def choice(*names: str, **aliases: str) -> Attribute:
    def read(text: str) -> str:
        if text.lower() not in (*names, *aliases):
            raise _bad(text, "allowed here", suggest(text, [*names, *aliases]))
        return aliases.get(text.lower(), text.lower())

    return Attribute("choice", read, names)


def flag(text: str) -> bool:
    truth = {**TRUTH_WORDS, "1": True, "0": False}.get(text.lower())
    if truth is None:
        raise _bad(text, "true or false", 'Write "true" or "false".')
    return truth


def length(text: str) -> Length:
    return Length(0, _number(text[:-1]) / 100) if text.endswith("%") else Length(parse_length(text))


def position(text: str) -> Length | str:
    if text != "center" and text.isalpha():
        hint = 'Write a length, or "center". For the far edge, use right or bottom instead.'
        raise _bad(text, "a position", hint)
    return text if text == "center" else length(text)


def extent(text: str) -> Length:
    value = length(text)
    if min(value) < 0:
        raise _bad(text, "a size, being below zero", "Check the arithmetic that gives it.")
    return value


def distance(text: str) -> float:
    if text.endswith("%"):
        raise _bad(text, "a fixed length", "Write millimetres here, or add in or pt.")
    return extent(text).points


def distances(text: str) -> tuple[float, ...]:
    values = tuple(map(distance, _WORDS.findall(text)))
    if not any(values):
        raise _bad(text, "a dash pattern", 'Give the dash and the gap, as in "1 0.5".')
    return values


def four_sides(text: str) -> tuple[Length, Length, Length, Length]:
    """One to four lengths, spread as in CSS."""
    parts = [extent(word) for word in _WORDS.findall(text)]
    if not 1 <= len(parts) <= 4:
        raise _bad(text, "one to four lengths", 'Write "2", "2 4" or "2 4 2 4".')
    first, second = parts[0], parts[1 % len(parts)]
    return first, second, parts[2] if len(parts) > 2 else first, parts[3] if parts[3:] else second


def type_size(text: str) -> Length:
    size = Length(0) if text[:1].isalpha() else _em_length(text, PT)
    if not (0.5 <= size.points <= 2000 or 0.05 <= size.share <= 20):
        raise _bad(text, "a type size", 'Write points, such as "9", or a share, such as "80%".')
    return size


def fixed_type_size(text: str) -> float:
    if type_size(text).share:
        raise _bad(text, "a size in points", 'Write points, such as "7".')
    return type_size(text).points


def letter_spacing(text: str) -> Length:
    return _em_length(text, MM)


def line_height(text: str) -> Length:
    """A bare number counts sizes, as in CSS."""
    written = text + "em" if re.fullmatch(NUMBER, text) else text
    height = Length(0) if text[:1].isalpha() else _em_length(written, PT)
    if max(height) <= 0:
        raise _bad(text, "a line height", 'Write a number of sizes, such as "1.2".')
    return height


def _em_length(text: str, bare: float) -> Length:
    if text.endswith("em"):
        return Length(0, _number(text[:-2]))
    return length(text) if text.endswith("%") else Length(parse_length(text, bare))


def weight(text: str) -> float:
    if text.isdecimal():
        return _within(text, 1, 1000)
    return _WEIGHTS[choice(*_WEIGHTS).read(text)]


def features(text: str) -> tuple[tuple[str, bool], ...]:
    words = _WORDS.findall(text)
    if not all(re.fullmatch("-?[a-z0-9]{4}", word) for word in words):
        raise _bad(text, "a list of font features", 'Write OpenType tags: "lnum smcp -liga".')
    return tuple((word[-4:], word[0] != "-") for word in words)


def points(text: str) -> tuple[tuple[Length, Length], ...]:
    parts = [length(word) for word in _WORDS.findall(text)]
    if len(parts) < 4 or len(parts) % 2:
        raise _bad(text, "a list of points", 'Write x,y pairs, such as "0,0 100%,0 50%,100%".')
    return tuple(zip(parts[::2], parts[1::2], strict=True))


def view_box(text: str) -> Rect:
    parts = [_number(word) for word in _WORDS.findall(text)]
    if len(parts) != 4 or min(parts[2:]) <= 0:
        raise _bad(text, "a view box", 'Write x, y, width and height, such as "0 0 100 100".')
    return Rect(*parts)


def focus(text: str) -> Point:
    named = {"left": (0, 0), "right": (0, 1), "top": (1, 0), "bottom": (1, 1)}
    point, words = [0.5, 0.5], _WORDS.findall(text.lower())
    if len(words) > 2 or not all(w in (*named, "center") or w[-1] in "%0123456789" for w in words):
        raise _bad(text, "a point", 'Write "30% 60%", or words such as "top" or "bottom left".')
    for index, word in enumerate(words):
        if word != "center":
            axis, share = named.get(word) or (index, _within(word, 0, 1))
            point[axis] = share
    return point[0], point[1]


def paint(text: str) -> Paint | NamedArt:
    if url := _URL.fullmatch(text):
        return _picture_paint(url[1], url[2])
    if is_picture_name(text):
        raise _bad(text, "a colour", f"To fill with the picture, write url({excerpt(text)[1:-1]}).")
    match = _GRADIENT.fullmatch(text.lower())
    if not match:
        return parse_color(text)
    parts = [part.strip() for part in _ARGUMENTS.findall(match[2]) if part.strip()] or [""]
    if match[1] == "radial":
        center = focus(parts.pop(0)[3:]) if parts[0].startswith("at ") else (0.5, 0.5)
        return Gradient(_stops(parts, text), None, center)
    if parts[0].startswith("to "):
        if len(parts[0].split()) > 2:
            raise _bad(parts[0], "a direction here", "For a slant, write an angle, such as 135deg.")
        angle: float = _DIRECTIONS[choice(*_DIRECTIONS).read(parts.pop(0))]
    else:
        angle = _number(parts.pop(0)[:-3]) if parts[0].endswith("deg") else 180
    return Gradient(_stops(parts, text), angle)


def _picture_paint(name: str, options: str) -> NamedArt | Color:
    """With no name it is clear, so that a card whose cell is empty has no fault."""
    before, _, point = f" {' '.join(options.lower().split())} ".partition(" at ")
    words = [choice(*FITS, "pixelated").read(word) for word in before.split()]
    fit, center = next((word for word in words if word in FITS), "cover"), focus(point)
    if not (name := name.strip().strip("'\"")):
        return CLEAR
    is_crisp = "pixelated" in words
    return NamedArt(name, lambda art: PicturePaint(art.crisp() if is_crisp else art, fit, center))


def mask(text: str) -> Paint | NamedArt:
    if _GRADIENT.fullmatch(text.lower()):
        return paint(text)
    url = _URL.fullmatch(text)
    name = url[1].strip().strip("'\"") if url else text
    if url and (option := url[2].strip().lower()):
        if option != "pixelated":
            hint = "After the bracket only pixelated can stand. To fit the mask, use mask-fit."
            raise _bad(option, "allowed here", hint)
        return NamedArt(name, lambda art: art.crisp())
    return NamedArt(name, lambda art: art, may_be_icon=True)


def _stops(parts: list[str], text: str) -> tuple[tuple[float, Color], ...]:
    if len(parts) < 2:
        raise _bad(text, "a gradient", "Give two colours or more: linear-gradient(gold, red).")
    written = (_WORDS.findall(part) or [part] for part in parts)
    # As in CSS, "red 20% 40%" is red at both places.
    words = [[color, *at] for color, *places in written for at in [[p] for p in places] or [[]]]
    given = {0: 0.0, len(words) - 1: 1.0}
    given |= {index: _within(stop[1], 0, 1) for index, stop in enumerate(words) if stop[1:]}
    stops, offset = [], 0.0
    for index, stop in enumerate(words):
        ahead = min(known for known in given if known >= index)
        offset = max(offset, offset + (given[ahead] - offset) / (ahead - index + 1))
        stops.append((offset, parse_color(stop[0])))
    return tuple(stops)


def shadow(text: str) -> ShadowSpec:
    words = _WORDS.findall(text)
    has_color = bool(words) and not _STARTS_A_NUMBER.match(words[-1])
    color = parse_color(words.pop()) if has_color else Color(0, 0, 0, 0.4)
    if len(words) not in (2, 3) or not all(map(_STARTS_A_NUMBER.match, words)):
        raise _bad(text, "a shadow", 'Write right, down, blur and colour: "0.5 0.5 1 #0008".')
    blur = distance(words[2]) if words[2:] else 0
    return ShadowSpec(parse_length(words[0]), parse_length(words[1]), blur, color)


def outline(text: str) -> OutlineSpec:
    words = _WORDS.findall(text)
    if len(words) != 2 or not _STARTS_A_NUMBER.match(words[0]):
        raise _bad(text, "an outline", 'Write its width and colour, such as "0.3 white".')
    return OutlineSpec(distance(words[0]), parse_color(words[1]))


TEXT, FLAG = Attribute("text", str), Attribute("flag", flag)
COLOR, PAINT = Attribute("color", parse_color), Attribute("paint", paint)
LENGTH, EXTENT = Attribute("length", length), Attribute("length", extent, bounds=(0, math.inf))
DISTANCE, ANGLE = Attribute("fixed-length", distance), Attribute("angle", degrees)
MIN_SIZE, OUTLINE = Attribute("fixed-type-size", fixed_type_size), Attribute("outline", outline)
WEIGHT = Attribute("weight", weight, tuple(_WEIGHTS), (1, 1000))
