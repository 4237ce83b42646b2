"""Image files: measured when a card is laid out, decoded only when it is painted."""

import hashlib
import importlib
import io
import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen._core import limits
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.geometry import Outline

ART_DPI = 600
"""Art finer than this is reduced in a PDF, where it would only take room."""
# Naming the one format spares Pillow from importing all fifty of its readers.
_SIGNATURES = {
    b"\x89PNG": "Png",
    b"\xff\xd8": "Jpeg",
    b"RIFF": "WebP",
    b"GIF8": "Gif",
    b"BM": "Bmp",
    b"II*": "Tiff",
    b"MM\0": "Tiff",
}
_ORIENTATION = 0x0112


class Drawing:
    """An SVG, ready for the rasteriser, and as vectors too if those are certain."""

    def __init__(
        self,
        source: str,
        font_files: tuple[str, ...],
        shapes: tuple[tuple[Outline, Color], ...] | None,
        linked: tuple[str, ...] = (),
    ) -> None:
        self.source = source
        self.font_files = font_files
        self.shapes = shapes
        self.linked = linked
        """The digests of the picture files that it refers to."""


class Picture(NamedTuple):
    path: Path
    digest: str
    width: float
    height: float
    plain_jpeg: bool = False
    """True if a PDF can hold the file's bytes as they are."""
    svg: Drawing | None = None
    retouches: tuple[Callable[[Image.Image], Image.Image], ...] = ()

    @property
    def aspect(self) -> float:
        return self.width / self.height

    def pixels(self, width: int | None = None) -> Image.Image:
        """Upright, in sRGB, as RGB or RGBA, and no wider than `width`."""
        width = width if width and self.svg else round(min(width or self.width, self.width))
        return self.resized((max(1, width), max(1, round(width / self.aspect))))

    def retouched(self, retouch: Callable[[Image.Image], Image.Image]) -> "Picture":
        """Another picture, whose pixels have been through a function that its name identifies."""
        return self._replace(
            digest=f"{self.digest} {retouch.__name__}",
            plain_jpeg=False,
            svg=self.svg and Drawing(self.svg.source, self.svg.font_files, None, self.svg.linked),
            retouches=(*self.retouches, retouch),
        )

    def resized(self, size: tuple[int, int]) -> Image.Image:
        image = self._decoded(size)
        for retouch in self.retouches:
            image = retouch(image)
        return image

    def _decoded(self, size: tuple[int, int]) -> Image.Image:
        from PIL import ImageOps

        if self.svg:
            from cardgen._assets.svg import rendered

            return rendered(self.svg, size)
        with _opened(self.path) as image:
            scale = max(size[0] / self.width, size[1] / self.height)
            image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
            ImageOps.exif_transpose(image, in_place=True)
            upright = _as_srgb(image)
            return upright.resize(size, Image.Resampling.BICUBIC, reducing_gap=3)


def open_picture(path: Path) -> Picture:
    try:
        stat = path.stat()
    except OSError:
        raise _damaged(path) from None
    return _open_picture(path, stat.st_mtime_ns, stat.st_size, stat.st_ino)


@lru_cache(maxsize=4096)
def _open_picture(path: Path, *_version: int) -> Picture:
    with _opened(path) as image, path.open("rb") as file:
        # For a PNG, getexif() would decode the whole image to look behind it.
        has_exif = "exif" in image.info or image.format == "TIFF"
        turn = image.getexif().get(_ORIENTATION, 1) if has_exif else 1
        is_turned = turn in (5, 6, 7, 8) and image.format != "TIFF"  # Pillow turns those itself.
        width, height = image.size[::-1] if is_turned else image.size
        plain = image.format == "JPEG" and image.mode == "RGB" and turn in (0, 1)
        plain = plain and not _foreign_profile(image)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        file.seek(-2, os.SEEK_END)
        _check_whole(image, file.read())
    return Picture(path, digest, width, height, plain)


def _check_whole(image: Image.Image, last_bytes: bytes) -> None:
    """Find a cut-off download now, as cheaply as the format allows."""
    if image.format == "PNG":
        image.verify()
    elif image.format != "JPEG" or last_bytes != b"\xff\xd9":
        image.draft(None, (1, 1))
        image.load()


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with path.open("rb") as file:
            head = file.read(4)
        plugin = next((name for start, name in _SIGNATURES.items() if head.startswith(start)), None)
        if plugin is None:
            raise _damaged(path)
        importlib.import_module(f"PIL.{plugin}ImagePlugin")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(path, formats=[plugin.upper()])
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
        raise _damaged(path) from None


def _damaged(path: Path) -> Problem:
    message = f"'{path.name}' is damaged, or is not an image that cardgen reads"
    hint = "Save it again as PNG, JPEG, WebP or SVG."
    return Problem("bad-image", message, hint, culprit=path.name)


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
            srgb, source = ImageCms.createProfile("sRGB"), io.BytesIO(profile)
            image = ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A broken profile says nothing, so the numbers are taken as sRGB.
    return image if image.mode == mode else image.convert(mode)
