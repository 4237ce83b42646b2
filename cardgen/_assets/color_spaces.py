"""From the numbers in an image file to sRGB."""

import io
import itertools
import re
from functools import cache, lru_cache
from typing import Any, NamedTuple

from PIL import Image

_UNSEEN = 2
"""Levels by which two profiles may differ, and still be the same."""
_SRGB_PRIMARIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
_P3_PRIMARIES = (0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
_P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))
_CICP = re.compile(rb"\0\0\0\x04cICP(.)(.)", re.DOTALL)
_CICP_SRGB, _CICP_P3, _CICP_USUAL_CURVES = 1, 12, (1, 6, 13, 14, 15)


class ColorSpace(NamedTuple):
    """How a file's colours differ from sRGB. With nothing set, they do not."""

    profile: bytes | None = None
    gamma: float | None = None
    is_p3: bool = False


def color_space_of(image: Image.Image, head: bytes) -> ColorSpace | None:
    """`head` is the start of its file. None if the file tells it in a way that cannot be used."""
    info, is_png = image.info, image.format == "PNG"
    if profile := info.get("icc_profile"):
        transform = _transform(profile)
        if transform is None or transform.input_mode not in _readings(image.mode):
            return None
        return ColorSpace(None if _changes_nothing(profile) else profile)
    if is_png and "icc_profile" in info:
        return None  # Pillow could not unpack it.
    if not is_png or "srgb" in info:
        return ColorSpace()
    if codes := _CICP.search(head):
        primaries, curve = codes[1][0], codes[2][0]
        is_known = primaries in (_CICP_SRGB, _CICP_P3) and curve in _CICP_USUAL_CURVES
        return ColorSpace(is_p3=primaries == _CICP_P3) if is_known else None
    given = info.get("chromaticity", _SRGB_PRIMARIES)
    is_srgb, is_p3 = (
        all(abs(a - b) < 0.012 for a, b in zip(given[2:], known[2:], strict=False))
        for known in (_SRGB_PRIMARIES, _P3_PRIMARIES)
    )
    # A gamma of 1/2.2 is how PNG files have long said sRGB.
    gamma = gamma if abs((gamma := info.get("gamma") or 1 / 2.2) * 2.2 - 1) > 0.05 else None
    return ColorSpace(None, gamma, is_p3) if is_srgb or is_p3 else None


def as_srgb(image: Image.Image, space: ColorSpace) -> Image.Image:
    """As RGB, or as RGBA if it has transparency."""
    image = _in_eight_bits(image)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if space == ColorSpace():
        return _converted(image, mode)
    alpha = None
    if mode == "RGBA":
        image = _converted(image, mode)
        alpha = image.getchannel("A")
    if space.profile:
        transform = _transform(space.profile)
        image = transform.apply(_converted(image, transform.input_mode))
    else:
        image = _from_png(_converted(image, "RGB"), space)
    if alpha:
        image.putalpha(alpha)
    return image


def _converted(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        brightest: Any = image.getextrema()[1]
        return (image.point(lambda level: level * 255) if brightest <= 1 else image).convert("L")
    if not image.mode.startswith("I"):
        return image
    clear, deep = image.info.pop("transparency", None), image.convert("I")
    grey = deep.point(lambda level: level / 257).convert("L")
    if clear is not None:
        grey.putalpha(deep.point([255 * (level != clear) for level in range(2**16)], "L"))
    return grey


def _readings(mode: str) -> tuple[str, ...]:
    """The kinds of profile that can describe an image of this mode."""
    if mode in ("CMYK", "LAB"):
        return (mode,)
    return ("RGB",) if mode.startswith(("RGB", "YCbCr")) else ("RGB", "L")


@lru_cache(maxsize=16)
def _transform(profile: bytes) -> Any:
    """None if the profile is broken."""
    from PIL import ImageCms

    mode = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK", b"Lab ": "LAB"}.get(profile[16:20])
    try:
        source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        # Without its cache, one transform can serve several threads.
        flags = ImageCms.Flags.NOCACHE | (ImageCms.Flags.NOOPTIMIZE if mode == "L" else 0)
        return mode and ImageCms.buildTransform(source, srgb, mode, "RGB", flags=flags)
    except (ImageCms.PyCMSError, OSError):
        return None


@lru_cache(maxsize=16)
def _changes_nothing(profile: bytes) -> bool:
    """By what it does: a wide profile's name may well hold "sRGB"."""
    transform = _transform(profile)
    if transform.input_mode != "RGB":
        return False
    levels = bytes(itertools.chain(*itertools.product((0, 16, 48, 100, 160, 215, 255), repeat=3)))
    after = transform.apply(Image.frombytes("RGB", (len(levels) // 3, 1), levels)).tobytes()
    # Near black, rounding in a true sRGB profile moves a channel by some levels that nobody sees.
    return all(
        abs(old - new) <= _UNSEEN or abs(_linear(old / 255) - _linear(new / 255)) < 0.003
        for old, new in zip(levels, after, strict=True)
    )


def _from_png(image: Image.Image, space: ColorSpace) -> Image.Image:
    if gamma := space.gamma:
        levels = [round(255 * _encoded((level / 255) ** (1 / gamma))) for level in range(256)]
        image = image.point(levels * 3)
    return image.filter(_p3_table()) if space.is_p3 else image


@cache
def _p3_table() -> Any:
    from PIL import ImageFilter

    def convert(*color: float) -> tuple[float, ...]:
        red, green, blue = map(_linear, color)
        return tuple(_encoded(a * red + b * green + c * blue) for a, b, c in _P3_TO_SRGB)

    return ImageFilter.Color3DLUT.generate(33, convert)


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def _encoded(light: float) -> float:
    light = max(0, min(1, light))
    return 12.92 * light if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)
