"""Image files: measured when a card is laid out, decoded only when it is painted."""

import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageOps

from cardgen.core import limits
from cardgen.core.findings import Problem

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_ORIENTATION = 0x0112


@dataclass(frozen=True, slots=True)
class Picture:
    path: Path
    digest: str
    width: int
    height: int
    plain_jpeg: bool
    """True if a PDF can hold the file's bytes as they are."""

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def pixels(self, width: int | None = None) -> Image.Image:
        """Upright, in sRGB, as RGB or RGBA, and no wider than `width`."""
        width = min(width or self.width, self.width)
        size = (width, max(1, round(width / self.aspect)))
        with _opened(self.path) as image:
            image.draft(None, (round(image.width * width / self.width),) * 2)
            upright = _as_srgb(ImageOps.exif_transpose(image))
        return upright if upright.size == size else upright.resize(size, Image.Resampling.LANCZOS)


def open_picture(path: Path) -> Picture:
    with _opened(path) as image:
        # For a PNG, getexif() would decode the whole image to look behind it.
        has_exif = image.format != "PNG" or "exif" in image.info
        turn = image.getexif().get(_ORIENTATION, 1) if has_exif else 1
        width, height = image.size[::-1] if turn in (5, 6, 7, 8) else image.size
        plain = image.format == "JPEG" and image.mode == "RGB" and turn in (0, 1)
        plain = plain and not _foreign_profile(image)
        _check_whole(image)
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
    return Picture(path, digest, width, height, plain)


def _check_whole(image: Image.Image) -> None:
    """Find a cut-off download now, as cheaply as the format allows."""
    if image.format == "PNG":
        image.verify()
    else:
        image.draft(None, (1, 1))
        image.load()


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(path, formats=FORMATS)
        with image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        what = f"pixels in {path.name}"
        problem = limits.over_limit(what, limits.IMAGE_PIXELS, "Save a smaller copy.")
        problem.culprit = path.name
        raise problem from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = f"'{path.name}' is damaged, or is not an image that cardgen reads"
        hint = "Save it again as PNG, JPEG or WebP."
        raise Problem("bad-image", message, hint, culprit=path.name) from None


def _foreign_profile(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    is_srgb = profile and (b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile)
    return None if is_srgb else profile


def _as_srgb(image: Image.Image) -> Image.Image:
    profile = _foreign_profile(image)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
        except ImageCms.PyCMSError:
            pass  # A broken profile says nothing, so the numbers are taken as sRGB.
    return image.convert(mode)
