"""Numbers, colours and paths in PDF's syntax. Frames have y running down; PDF has it running up."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, repeat

from cardgen._core.colors import Color
from cardgen._core.geometry import Outline, Rect, Transform

Entries = Mapping[str, str]
"""A PDF dictionary whose values are already in PDF's syntax."""
_MOST_CHARACTERS_KEPT = 2_000_000


def dictionary(entries: Entries) -> str:
    return "<<" + "".join([f"/{key} {value}" for key, value in entries.items()]) + ">>"


def number(value: float, digits: int = 3) -> str:
    return f"{value:z.{digits}f}".rstrip("0").rstrip(".")


def numbers(*values: float, digits: int = 3) -> str:
    """As `number`, with no call of Python's for each one."""
    written = map(format, values, repeat(f"z.{digits}f"))
    return " ".join(map(str.rstrip, map(str.rstrip, written, repeat("0")), repeat(".")))


@lru_cache(maxsize=1024)
def rgb(color: Color) -> str:
    return numbers(*color[:3], digits=4)


def rectangle(box: Rect) -> str:
    return numbers(box.x, -box.bottom, box.width, box.height) + " re"


@lru_cache(maxsize=64)
def bounding_box(box: Rect) -> str:
    return f"[{numbers(box.x, -box.bottom, box.right, -box.y)}]"


def matrix(transform: Transform) -> str:
    a, b, c, d, e, f = transform
    return f"{numbers(a, -b, -c, d, digits=6)} {numbers(e, -f)} cm"


def path(outline: Outline, digits: int = 3) -> str:
    point, steps, points = f"%.{digits}f %.{digits}f ", [], []
    move, line, curve = point + "m", point + "l", point * 3 + "c"
    for start, segments, closed in outline:
        steps += [move, *[line if len(segment) == 1 else curve for segment in segments]]
        steps += ["h"] * closed
        points += [start, *chain.from_iterable(segments)]
    text = " ".join(steps) % tuple([value for x, y in points for value in (x, -y)])
    for _ in range(digits):  # What `number` does, to all of them at once.
        text = text.replace("0 ", " ")
    return text.replace(". ", " ").replace("-0 ", "0 ")


class _SharedPaths(dict[Outline, str]):
    """It is bounded by size, as one outline can be a whole title or a map."""

    _characters = 0

    def __missing__(self, outline: Outline) -> str:
        if self._characters > _MOST_CHARACTERS_KEPT:
            self.clear()
            self._characters = 0
        text = self[outline] = path(outline)
        self._characters += len(text)
        return text


shared_path = _SharedPaths().__getitem__
"""For a frame's own outlines, which come again on other cards and for each kind of output."""


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def image_at(name: str, box: Rect) -> str:
    x, y, width, height = box
    return f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {-y - height:.3f} cm {name} Do Q"
