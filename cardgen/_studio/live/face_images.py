"""Faces as images, each named by its content."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from cardgen._core.units import INCH, STANDARD_BLEED
from cardgen._core.urgency import urgently
from cardgen._faces.faces import CardFaces
from cardgen._layout.frame import Frame
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.painter import Painter
from cardgen._paint.pixel_rows import RawPicture, as_raw
from cardgen._paint.raster import as_png
from cardgen._studio.live.state import FacePictures, FaceState
from cardgen._studio.messages import NotFound

T = TypeVar("T")
_IMAGES_KEPT = 200
_DRAFTS_KEPT = 300
_RAW_PICTURES_KEPT = 2
_MOST_PIXELS_A_SIDE = 4000
_LEAST_DPI = 10
_IMAGES_A_PAINTER = 100
"""A painter that knows the words is quicker, but it holds on to all that it has painted."""


class FaceImages:
    def __init__(self, drafts_kept: int = _DRAFTS_KEPT) -> None:
        self._frames: dict[str, Frame] = {}
        self._lately: deque[str] = deque(maxlen=drafts_kept)
        self._lock = threading.Lock()
        self._png = lru_cache(_IMAGES_KEPT)(partial(self._draw, as_png))
        self._raw: deque[tuple[tuple[str, int], RawPicture]] = deque(maxlen=_RAW_PICTURES_KEPT)
        self._idle_painter: dict[Painter, int] = {}
        """At most one, with the number of images that it has made."""

    def name(self, frame: Frame, prints: Fingerprints | None = None) -> str:
        """The frame can be had as an image by that name from now on.

        A whole check gives its own `prints`, and `keep_only` then keeps its frames.
        """
        name = (prints or Fingerprints()).fingerprint(frame)
        with self._lock:
            self._frames[name] = frame  # An older one's pictures may have been renamed since.
            self._lately += [] if prints else [name]
        return name

    def face(self, parts: Sequence[CardFaces], prints: Fingerprints | None = None) -> FaceState:
        first, *further = (
            FacePictures(
                self.name(each.front, prints), self.name(each.back, prints) if each.back else None
            )
            for each in parts
        )
        return FaceState(first.front, first.back, further, parts[0].failed)

    def keep_only(self, faces: Iterable[FaceState]) -> None:
        parts = (part for face in faces for part in (face, *face.further))
        wanted = {name for part in parts for name in (part.front, part.back)}
        with self._lock:
            wanted.update(self._lately)
            self._frames = {name: frame for name, frame in self._frames.items() if name in wanted}

    def png(self, name: str, dpi: int, bleed: bool = True) -> bytes:
        with urgently():
            return self._png(name, max(_LEAST_DPI, dpi), bleed)

    def raw(self, name: str, dpi: int, known: str | None) -> tuple[RawPicture, range]:
        """With its bleed. Also gives the rows that are needed to make it from the `known` one."""
        with self._lock:
            kept = dict(self._raw)
        if not (picture := kept.get((name, dpi))):
            with urgently():
                picture = self._draw(as_raw, name, dpi, True)
        with self._lock:
            self._raw.append(((name, dpi), picture))
        return picture, picture.rows_unlike(kept.get((known, dpi)) if known else None)

    def _draw(
        self, drawn: Callable[[Frame, float, float, Painter], T], name: str, dpi: int, bleed: bool
    ) -> T:
        if (frame := self._frames.get(name)) is None:
            raise NotFound("That picture is no longer kept.")
        most = _MOST_PIXELS_A_SIDE * INCH / max(frame.size)
        with self._lock:
            painter, uses = self._idle_painter.popitem() if self._idle_painter else (Painter(), 0)
        image = drawn(frame, min(dpi, most), STANDARD_BLEED * bleed, painter)
        if uses < _IMAGES_A_PAINTER:
            with self._lock:
                self._idle_painter = {painter: uses + 1}
        return image
