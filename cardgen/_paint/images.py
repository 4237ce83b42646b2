"""Pictures in the PDF: each stored once, and no larger than its largest use needs."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial

from PIL import Image

from cardgen._assets.pictures import Picture
from cardgen._core.findings import Findings, GameError, Problem
from cardgen._core.source import Location
from cardgen._core.units import ART_DPI, INCH
from cardgen._paint.document import Document
from cardgen._paint.fingerprints import Fingerprints
from cardgen._paint.image_streams import Streams, as_jpeg, compressed, jpeg_stream, uncompressed
from cardgen._paint.paintings import PictureUse
from cardgen._workers.cache import Cache
from cardgen._workers.code_version import code_version

_WORTH_REDUCING = 1.25
_MOST_SVG_PIXELS = 40_000_000
_MOST_CRISP_PIXELS = 16_000_000
_MOST_SMALL_PIXELS = 256 * 256
_PREPARERS = 2
_REDUCED_JPEG_QUALITY = 93
_MOST_KEPT, _MOST_BYTES_KEPT = 6, 24_000_000

_kept: dict[tuple[Picture, tuple[int, int]], Streams] = {}


class UnreadablePicture(GameError):
    """A fault that shows only once the picture is decoded, so forcing is no help."""


class StoredImages:
    def __init__(self, document: Document, dpi: float, cache: Cache, jpeg: int | None) -> None:
        self._document = document
        self._dpi = dpi
        self._cache = cache
        self._jpeg = jpeg
        self._needs: dict[str, tuple[Picture, int]] = {}
        self._references: dict[str, str] = {}
        self._prepared = self._prepare_in_turn()
        self.photograph_bytes = 0
        """What photographs take in the file, less the JPEGs that went in as they were."""

    def add(self, use: PictureUse) -> str:
        """Gives a reference to the image."""
        picture, digest = use.picture, use.picture.digest
        if use.pixels:
            return self._document.add(self._joined(_exactly(picture, use.pixels)))
        dpi = max(self._dpi, ART_DPI) if picture.is_crisp else self._dpi
        needed = math.ceil(use.length / INCH * dpi)
        if needed > self._needs.get(digest, (picture, -1))[1]:
            self._needs[digest] = (picture, needed)
        if digest not in self._references:
            self._references[digest] = self._document.add(
                lambda: self._joined(next(self._prepared))
            )
        return self._references[digest]

    def add_pixels(self, image: Image.Image) -> str:
        return self._document.add(self._joined(compressed(image, self._jpeg)))

    def _joined(self, streams: Streams) -> bytes:
        colors, alpha, is_photograph = streams
        self.photograph_bytes += len(colors) * is_photograph
        return (
            b"<</SMask %b%b" % (self._document.add(alpha).encode(), colors[2:]) if alpha else colors
        )

    def _prepare_in_turn(self) -> Iterator[Streams]:
        """In the order of first use, and only a few ahead of the file.

        First asked for when the document is finished, when every use of each picture is known.
        """
        with ThreadPoolExecutor(_PREPARERS) as pool:
            ahead: deque[Callable[[], Streams]] = deque()
            for picture, needed in self._needs.values():
                job = partial(_prepare, picture, needed, self._jpeg, self._cache)
                if picture.svg:  # Only on this thread can Ctrl-C end the wait for it.
                    ahead.append(job)
                elif picture.width * picture.height <= _MOST_SMALL_PIXELS and not picture.is_crisp:
                    ahead.append(partial(_prepare_small, picture, needed, self._jpeg))
                else:
                    ahead.append(pool.submit(job).result)
                if len(ahead) > 2 * _PREPARERS:
                    yield ahead.popleft()()
        while ahead:
            yield ahead.popleft()()


def _exactly(picture: Picture, size: tuple[int, int]) -> Streams:
    """The latest few are kept for the next batch, and for the next keystroke in the preview."""
    if not (streams := _kept.pop((picture, size), None)):
        with _reading(picture):
            streams = uncompressed(picture.resized(size))
    room = _MOST_BYTES_KEPT - len(streams.colors) - len(streams.alpha)
    for age, (key, old) in enumerate(reversed(_kept.copy().items()), 1):  # Threads share it.
        room -= len(old.colors) + len(old.alpha)
        if room < 0 or age >= _MOST_KEPT:
            _kept.pop(key, None)
    _kept[picture, size] = streams
    return streams


@lru_cache(32)
def _prepare_small(picture: Picture, needed: int, jpeg: int | None) -> Streams:
    """Icons come again with each keystroke in the studio, and are not worth a thread."""
    return _prepare(picture, needed, jpeg, Cache(None))


def _prepare(picture: Picture, needed: int, jpeg: int | None, cache: Cache) -> Streams:
    if picture.is_crisp:
        return _enlarged(picture, needed)
    if picture.svg:
        needed = min(needed, int(math.sqrt(_MOST_SVG_PIXELS * picture.aspect)))
    width = needed if picture.svg or picture.width > needed * _WORTH_REDUCING else None
    if not picture.plain_jpeg or width:
        return _encoded(picture, width, jpeg, cache)
    size = round(picture.width), round(picture.height)
    with _reading(picture):
        as_it_is = Streams(jpeg_stream(size, picture.path.read_bytes()))
    if jpeg and len((again := _encoded(picture, None, jpeg, cache)).colors) < len(as_it_is.colors):
        return again
    return as_it_is


def _enlarged(picture: Picture, needed: int) -> Streams:
    """Most readers blur what they enlarge, so each pixel is stored as a block of them."""
    most = math.isqrt(int(_MOST_CRISP_PIXELS / (picture.width * picture.height)))
    times = max(1, min(math.ceil(needed / picture.width), most))
    size = round(picture.width * times), round(picture.height * times)
    with _reading(picture):
        return compressed(picture.resized(size), None)._replace(is_photograph=False)


def _encoded(picture: Picture, width: int | None, jpeg: int | None, cache: Cache) -> Streams:
    key = Fingerprints.digest(code_version(), picture.digest, width, jpeg) if cache.folder else ""
    if stored := cache.get(key):
        split = 5 + int.from_bytes(stored[1:5])
        return Streams(stored[5:split], stored[split:], bool(stored[0]))
    with _reading(picture):
        image = picture.pixels(width)
    if picture.is_jpeg and image.mode == "RGB":
        streams = Streams(as_jpeg(image, jpeg or _REDUCED_JPEG_QUALITY), is_photograph=True)
    else:
        streams = compressed(image, jpeg)
    colors, alpha, is_photograph = streams
    cache.put(key, b"".join([bytes([is_photograph]), len(colors).to_bytes(4), colors, alpha]))
    return streams


@contextmanager
def _reading(picture: Picture) -> Iterator[None]:
    """What is read gets cached by the picture's digest, so the file must still be that picture."""
    try:
        try:
            yield
        finally:
            if picture.is_outdated:
                message = f"'{picture.path.name}' has changed since its card was laid out"
                raise Problem("bad-image", message, "Try again, now that it is saved.")
    except Problem as problem:
        findings = Findings()
        findings.report(problem, Location(picture.path))
        raise UnreadablePicture(findings) from None
