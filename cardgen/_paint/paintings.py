"""A painted frame, which belongs to no document and so can be kept, sent and used again.

Its drawing calls each resource by a digest of that resource, so it is the same wherever it goes.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from cardgen._assets.fonts import Font
from cardgen._assets.pictures import Picture


class Painting(NamedTuple):
    drawing: bytes
    """Deflated."""
    resources: tuple[Resource, ...]
    claims: tuple[str, ...] = ()
    """A packed `GlyphClaim` for each glyph, those of its inner forms included."""

    def picture_sizes(self) -> set[str]:
        """The identities of the pictures whose pixels will follow from their largest use."""
        sizes, waiting, seen = set(), [*self.resources], set()
        while waiting:
            if (each := waiting.pop()) not in seen:
                seen.add(each)
                if isinstance(each.source, InnerForm):
                    waiting += each.source.painting.resources
                elif isinstance(each.source, PictureUse) and not each.source.pixels:
                    sizes.add(each.identity)
        return sizes

    @property
    def digest(self) -> str:
        parts = self.drawing, [each.identity for each in self.resources], sorted(self.claims)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()


class InnerForm(NamedTuple):
    painting: Painting
    entries: dict[str, str]


class PictureUse(NamedTuple):
    picture: Picture
    length: float
    """How wide it must be sharp, in points."""
    pixels: tuple[int, int] | None
    """The pixels that it covers exactly, when an image is being drawn."""


@dataclass(eq=False, repr=False)
class Resource:
    kind: str
    name: str
    source: str | Font | InnerForm | PictureUse
    """Text is a PDF dictionary. The form of an ExtGState is a soft mask."""
    identity: str
    """The name, and for a picture the size, which its name leaves out."""


class GlyphClaim(NamedTuple):
    """That a glyph is used, and the text that it stands for. A font can state only one."""

    font: str
    glyph: int
    is_optional: bool
    text: str

    def packed(self) -> str:
        """Quick to look up, and sorted as claims are."""
        return f"{self.font} {self.glyph:05} {self.is_optional:d} {self.text}"

    @classmethod
    def unpacked(cls, packed: str) -> GlyphClaim:
        font, glyph, is_optional, text = packed.split(" ", 3)
        return cls(font, int(glyph), is_optional == "1", text)


def resource_name(kind: str, content: str) -> str:
    return kind[0] + hashlib.blake2b(content.encode(), digest_size=8).hexdigest()
