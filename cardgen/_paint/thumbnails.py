"""A small copy of a card's image, made while its pixels are at hand."""

from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen._workers.cache import Cache


class Thumbnail(NamedTuple):
    size: tuple[int, int]
    key: str
    cache: Cache

    def keep(self, image: Image.Image, bands: str = "RGB") -> bytes:
        """`bands` are the image's own, in order."""
        small = image.resize(self.size, Image.Resampling.BICUBIC, reducing_gap=1.3)
        self.cache.put(self.key, pixels := small.tobytes("raw", bands))
        return pixels

    def image(self, original: Path) -> Image.Image:
        if not (pixels := self.cache.get(self.key)):
            with Image.open(original) as image:
                pixels = self.keep(image)
        return Image.frombytes("RGB", self.size, pixels)
