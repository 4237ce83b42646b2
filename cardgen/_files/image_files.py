"""Opening an image file by what it holds, whatever its name ends in."""

import importlib
import re
import struct
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen._core import limits
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._files.textfile import read_text

SVG_NUMBER = r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+"
_SVG_DPI = 96
_SVG_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
# Naming the one format spares Pillow from importing all fifty of its readers.
_SIGNATURES = {
    rb"\x89PNG": "Png",
    rb"\xff\xd8": "Jpeg",
    rb"RIFF....WEBP": "WebP",
    rb"GIF8": "Gif",
    rb"BM": "Bmp",
    rb"II[*+]\0|MM\0[*+]": "Tiff",
    rb"....ftyp.{0,24}avi[fs]": "Avif",
}
_RARE_FORMATS = ("JPEG2000", "QOI", "DDS", "PPM", "ICO", "PCX", "DIB", "TGA")
_UNREAD_FORMATS = {rb"%PDF": "PDF", rb"8BPS": "Photoshop", rb"....ftyp(hei|mif1)": "HEIC"}
_ORIENTATION = 0x0112


class Dimensions(NamedTuple):
    """In pixels, once upright."""

    width: float
    height: float
    dpi: float | None
    """None if the file does not say."""


def is_raster(path: Path) -> bool:
    """Whether it starts as one of the usual formats of pixels does."""
    return _format_among(_SIGNATURES, path) is not None


def is_svg(path: Path) -> bool:
    if path.suffix.lower() == ".svg":
        return not is_raster(path)
    return re.match(rb"(\xef\xbb\xbf)?\s*<(\?xml|svg)", _head(path)) is not None


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    try:
        if plugin := _format_among(_SIGNATURES, path):
            importlib.import_module(f"PIL.{plugin}ImagePlugin")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(path, formats=(plugin.upper(),) if plugin else _RARE_FORMATS)
        with image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        what = f"pixels in {path.name}"
        problem = limits.over_limit(what, limits.IMAGE_PIXELS, "Save a smaller copy.")
        problem.culprit = path.name
        raise problem from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, struct.error):
        raise damaged(path) from None


def damaged(path: Path) -> Problem:
    message = f"'{path.name}' is damaged, or is not an image that cardgen reads"
    if kind := _format_among(_UNREAD_FORMATS, path):
        message = f"'{path.name}' is a {kind} file, which cardgen does not read"
    return Problem("bad-image", message, "Save it again as PNG, JPEG or SVG.", culprit=path.name)


def orientation_of(image: Image.Image) -> int:
    """As EXIF numbers it: 1 is upright."""
    # For a PNG, getexif() would decode the whole image to look behind it.
    has_exif = "exif" in image.info or image.format == "TIFF"
    return (image.getexif().get(_ORIENTATION) or 1) if has_exif else 1


def upright_size(image: Image.Image) -> tuple[int, int]:
    # Pillow turns a TIFF itself.
    is_turned = orientation_of(image) in (5, 6, 7, 8) and image.format != "TIFF"
    return (image.height, image.width) if is_turned else image.size


def dimensions_of(path: Path) -> Dimensions | None:
    """None for a file that cannot be read, which is reported when it is drawn."""
    try:
        if not is_svg(path):
            with opened(path) as image:
                dpi = float(image.info.get("dpi", (0,))[0])
                # Programs write 72, 96 or 144 when nobody has chosen.
                return Dimensions(*upright_size(image), dpi if dpi > 149 else None)
        tag = re.search(r"<(\w+:)?svg\s[^>]*>", read_text(path))
        pairs = re.findall(r"""([\w:]+)\s*=\s*["']([^"']*)""", tag[0] if tag else "")
        attributes = dict(pairs)
        is_measured = attributes.get("width", "").endswith(("mm", "cm", "in", "pt"))
        return Dimensions(*svg_size(attributes), _SVG_DPI if is_measured else None)
    except Problem:
        return None


def svg_size(attributes: Mapping[str, str]) -> tuple[float, float]:
    width, height = (_svg_pixels(attributes.get(side, "")) for side in ("width", "height"))
    if width and height:
        return width, height
    if box := svg_view_box(attributes):
        scale = width / box.width if width else height / box.height if height else 1
        return box.width * scale, box.height * scale
    hint = "Give it a viewBox, or a width and height."
    raise Problem("bad-image", "the drawing has no size", hint)


def svg_view_box(attributes: Mapping[str, str]) -> Rect | None:
    values = [float(number) for number in re.findall(SVG_NUMBER, attributes.get("viewBox", ""))]
    is_sound = len(values) == 4 and min(values[2:]) > 0 and max(map(abs, values)) < 1e30
    return Rect(*values) if is_sound else None


def _svg_pixels(text: str) -> float | None:
    match = re.fullmatch(rf"\s*({SVG_NUMBER})\s*([a-z]*)\s*", text)
    is_length = match and match[2] in _SVG_UNITS and 0 < float(match[1]) < 1e30
    return float(match[1]) * _SVG_UNITS[match[2]] if match and is_length else None


def _format_among(formats: dict[bytes, str], path: Path) -> str | None:
    head = _head(path)
    return next((name for start, name in formats.items() if re.match(start, head, re.DOTALL)), None)


def _head(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(64)
    except OSError:
        return b""  # Opening it as a picture reports that.
