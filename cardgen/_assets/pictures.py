"""Image files: measured when a card is laid out, decoded only when it is painted."""

import hashlib
import io
import math
import os
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen._assets.color_spaces import ColorSpace, as_srgb, color_space_of
from cardgen._assets.drawings import Drawing
from cardgen._assets.edges import padded
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._files.image_files import damaged, opened, orientation_of, upright_size

_HEAD_BYTES = 4096
_SUBFILE_TYPE = 254


class Picture(NamedTuple):
    path: Path
    digest: str
    width: float
    height: float
    plain_jpeg: bool = False
    """True if a PDF can hold the file's bytes as they are."""
    svg: Drawing | None = None
    retouches: tuple[Callable[[Image.Image], Image.Image], ...] = ()
    is_jpeg: bool = False
    may_be_clear: bool = True
    color_space: ColorSpace = ColorSpace()
    changes: tuple[tuple[str, str], ...] = ()
    """A message and a hint for each way in which it will not print as it was made."""
    inner: "tuple[Picture, float, float] | None" = None
    """The picture whose edges this one continues, and how far right and down that one lies."""
    is_crisp: bool = False
    """Whether its pixels stay square when it is enlarged."""
    content: bytes = b""
    """A PNG, for one that lies inside the file at `path`, as an emoji lies in a font."""
    file_state: tuple[int, ...] = ()
    """When it was opened. While that stays the same, the file need not be read to compare it."""

    def __eq__(self, other: object) -> bool:
        """By content. An SVG is read anew with its game, and caches would keep every reading."""
        return self is other or (isinstance(other, Picture) and self._identity == other._identity)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def _identity(self) -> tuple[object, ...]:
        inputs = self.svg and self.svg.inputs
        return self.digest, self.path, self.width, self.height, self.changes, inputs

    @property
    def aspect(self) -> float:
        return self.width / self.height

    @property
    def problems(self) -> list[Problem]:
        name = self.path.name
        return [
            Problem("changed-image", f"'{name}' {message}", hint, culprit=name)
            for message, hint in self.changes
        ]

    @property
    def is_outdated(self) -> bool:
        """Whether its pixels would be read from a file that now holds another picture."""
        if self.svg or self.content or _state_of(self.path) == self.file_state:
            return False
        return not self.digest.startswith(open_picture(self.path).digest)

    def pixels(self, width: int | None = None) -> Image.Image:
        """Upright, in sRGB, as RGB or RGBA, and no wider than `width`."""
        width = width if width and self.svg else round(min(width or self.width, self.width))
        return self.resized((max(1, width), max(1, round(width / self.aspect))))

    def retouched(self, retouch: Callable[[Image.Image], Image.Image], name: str = "") -> "Picture":
        """Another picture, whose pixels have been through a function that its name identifies."""
        return self._altered(name or retouch.__name__)._replace(
            retouches=(*self.retouches, retouch)
        )

    def crisp(self) -> "Picture":
        return self if self.svg else self._altered("crisp")._replace(is_crisp=True)

    def extended(self, top: float, right: float, bottom: float, left: float) -> "Picture":
        """With its edges continued by at least so many of its own pixels."""
        if not self.svg:
            top, right, bottom, left = map(math.ceil, (top, right, bottom, left))
        width, height = left + self.width + right, top + self.height + bottom
        larger = self._altered(f"extended {top:g} {right:g} {bottom:g} {left:g}")._replace(
            width=width, height=height, retouches=(), inner=(self, left, top)
        )
        if self.svg and self.svg.has_plain_border:
            own = Rect(left / width, top / height, self.width / width, self.height / height)
            return larger._replace(svg=self.svg.with_wider_border(own))
        return larger

    def resized(self, size: tuple[int, int]) -> Image.Image:
        image = self._decoded(size)
        for retouch in self.retouches:
            image = retouch(image)
        return image

    def _altered(self, how: str) -> "Picture":
        drawing = self.svg and self.svg.with_shapes(None)
        return self._replace(digest=f"{self.digest} {how}", plain_jpeg=False, svg=drawing)

    def _decoded(self, size: tuple[int, int]) -> Image.Image:
        from PIL import ImageOps

        if self.inner:
            return self._around(*self.inner, size)
        if self.svg:
            return self.svg.rendered(size)
        with Image.open(io.BytesIO(self.content)) if self.content else opened(self.path) as image:
            scale = max(size[0] / self.width, size[1] / self.height)
            image.draft(None, (max(1, int(image.width * scale)), max(1, int(image.height * scale))))
            ImageOps.exif_transpose(image, in_place=True)
            upright = as_srgb(image, self.color_space)
            if self.is_crisp:
                how = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.BOX
                return upright.resize(size, how)
            return upright.resize(size, Image.Resampling.BICUBIC, reducing_gap=3)

    def _around(self, inner: "Picture", x: float, y: float, size: tuple[int, int]) -> Image.Image:
        across, down = size[0] / self.width, size[1] / self.height
        left, top = min(round(x * across), size[0] - 1), min(round(y * down), size[1] - 1)
        width = max(1, round((x + inner.width) * across) - left)
        height = max(1, round((y + inner.height) * down) - top)
        margins = (top, size[0] - left - width, size[1] - top - height, left)
        return padded(inner.resized((width, height)), margins)


def open_picture(path: Path) -> Picture:
    return _open_picture(path, _state_of(path))


def _state_of(path: Path) -> tuple[int, ...]:
    try:
        stat = path.stat()
    except OSError:
        raise damaged(path) from None
    return stat.st_mtime_ns, stat.st_size, stat.st_ino


@lru_cache(maxsize=4096)
def _open_picture(path: Path, file_state: tuple[int, ...]) -> Picture:
    with opened(path) as image, path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        file.seek(0)
        space = color_space_of(image, file.read(_HEAD_BYTES))
        is_plain = image.format == "JPEG" and image.mode == "RGB" and orientation_of(image) == 1
        picture = Picture(
            path,
            digest,
            *upright_size(image),
            plain_jpeg=is_plain and space in (None, ColorSpace()),
            is_jpeg=image.format in ("JPEG", "MPO"),
            may_be_clear=image.has_transparency_data,
            color_space=space or ColorSpace(),
            changes=tuple(_changes(image, space)),
            file_state=file_state,
        )
        file.seek(-2, os.SEEK_END)
        _check_whole(image, file.read())
    return picture


def _changes(image: Image.Image, space: ColorSpace | None) -> Iterator[tuple[str, str]]:
    if space is None:
        message = "has a colour profile that cannot be used, so its colours may be off"
        yield message, "Save it again in sRGB."
    if _has_more_pictures(image):
        message = "has several frames or pages, and only the first is printed"
        yield message, "Save each one that you want as a PNG of its own."


def _has_more_pictures(image: Image.Image) -> bool:
    """The previews that cameras and scanners add do not count."""
    if image.format == "MPO" or not getattr(image, "is_animated", False):
        return False
    if image.format != "TIFF":
        return True
    try:
        image.seek(1)
        return not image.getexif().get(_SUBFILE_TYPE, 0) & 1
    except (OSError, SyntaxError, EOFError, TypeError, ValueError):
        return True  # The first page can be printed all the same.
    finally:
        image.seek(0)


def _check_whole(image: Image.Image, last_bytes: bytes) -> None:
    """Find a cut-off download now, as cheaply as the format allows."""
    if image.format == "PNG":
        image.verify()
    elif image.format != "JPEG" or last_bytes != b"\xff\xd9":
        image.draft(None, (1, 1))
        image.load()
