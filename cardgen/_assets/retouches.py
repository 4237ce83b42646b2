"""Pictures with other colours. A drawing of plain shapes stays one."""

import hashlib
from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image, ImageChops, ImageFilter

from cardgen._assets.pictures import Picture
from cardgen._assets.thumbnails import thumbnail
from cardgen._core.colors import Color

_TABLE_SIDE = 9
_NEARLY_OPAQUE = 250
_STRAY_SHARE = 0.002
"""Of clear pixels. An export often leaves a few along its edge."""


@lru_cache(maxsize=1024)
def tinted(picture: Picture, tint: Color) -> Picture:
    """White becomes the tint and black stays black. The tint's alpha is its strength."""

    def change(color: Color) -> Color:
        light = _lightness(color)
        goal = Color(tint.red * light, tint.green * light, tint.blue * light, color.alpha)
        return color.mixed(goal, tint.alpha)

    return with_each_color(picture, change)


def with_each_color(picture: Picture, change: Callable[[Color], Color]) -> Picture:
    """Transparency stays as it is."""
    levels = [step / (_TABLE_SIDE - 1) for step in range(_TABLE_SIDE)]
    colors = (Color(red, green, blue) for blue in levels for green in levels for red in levels)
    table = bytes(round(255 * part) for color in colors for part in change(color)[:3])
    name = hashlib.blake2b(table, digest_size=12).hexdigest()
    changed = picture.retouched(partial(_looked_up, table), name)
    return _with_shapes(picture, changed, lambda old: change(old)._replace(alpha=old.alpha))


@lru_cache(maxsize=256)
def matte(picture: Picture, ink: Color) -> Picture:
    """In one ink, opaque where the picture is. One with no clear parts is opaque where light."""
    level, small = round(255 * ink.red), thumbnail(picture).convert("RGBA")
    # The rasteriser leaves the outermost pixels of a drawing's ground a little clear.
    inner = small.crop((1, 1, small.width - 1, small.height - 1)) if picture.svg else small
    clear = sum(inner.getchannel("A").histogram()[:_NEARLY_OPAQUE])
    if clear > _STRAY_SHARE * inner.width * inner.height:
        shaped = picture.retouched(partial(_by_alpha, level), f"matte {level}")
        return _with_shapes(picture, shaped, lambda old: ink._replace(alpha=old.alpha))
    by_light = picture.retouched(partial(_by_light, level), f"matte by light {level}")
    return by_light._replace(may_be_clear=True)


def softened(picture: Picture, across: float, down: float) -> Picture:
    """A matte, blurred into margins that are these shares of the result's width and height."""
    return picture.retouched(partial(_blurred, across, down), f"soft {across:.4f} {down:.4f}")


def _with_shapes(original: Picture, changed: Picture, change: Callable[[Color], Color]) -> Picture:
    if not (drawing := original.svg) or drawing.shapes is None:
        return changed
    shapes = tuple((outline, change(color)) for outline, color in drawing.shapes)
    return changed._replace(svg=drawing.with_shapes(shapes))


def _lightness(color: Color) -> float:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue


def _looked_up(table: bytes, image: Image.Image) -> Image.Image:
    return image.filter(ImageFilter.Color3DLUT(_TABLE_SIDE, [level / 255 for level in table]))


def _by_alpha(level: int, image: Image.Image) -> Image.Image:
    return _in_one_ink(level, image.convert("RGBA").getchannel("A"))


def _by_light(level: int, image: Image.Image) -> Image.Image:
    alpha = image.convert("RGBA").getchannel("A")
    return _in_one_ink(level, ImageChops.multiply(image.convert("L"), alpha))


def _in_one_ink(level: int, alpha: Image.Image) -> Image.Image:
    return Image.merge("RGBA", (*[Image.new("L", alpha.size, level)] * 3, alpha))


def _blurred(across: float, down: float, image: Image.Image) -> Image.Image:
    left, top = round(across * image.width), round(down * image.height)
    size = max(1, image.width - 2 * left), max(1, image.height - 2 * top)
    alpha = Image.new("L", image.size)
    alpha.paste(image.getchannel("A").resize(size), (left, top))
    image.putalpha(alpha.filter(ImageFilter.GaussianBlur((left / 2.5, top / 2.5))))
    return image
