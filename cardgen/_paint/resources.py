"""The named things that a drawing refers to, and which of them it has used."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import compress

from cardgen._assets.fonts import Font
from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._files.deflate import deflate_quickly
from cardgen._paint.paintings import (
    GlyphClaim,
    InnerForm,
    Painting,
    PictureUse,
    Resource,
    resource_name,
)
from cardgen._paint.syntax import Entries, bounding_box, dictionary, number

Used = set[Resource | int]
"""A number stands for claims: one bit for each."""

_AS_TRUTHS = bytes.maketrans(b"01", b"\0\1")


class Resources:
    def __init__(self) -> None:
        self.in_use: Used = set()
        self.bits: Memo[GlyphClaim, int] = Memo(self._bit)
        self._claims: list[str] = []
        self._known: dict[Hashable, Resource] = {}
        """Two copies of a file share a name, but not an entry. A painting outlives this run,
        and must then read no file but its own card's, since the other may have changed."""
        self._forms: dict[Hashable, Resource] = {}
        self._in_order = Memo(_in_order)

    def use(self, kind: str, content: str, source: Font | PictureUse | None = None) -> str:
        """The name of a resource. `content` identifies `source`, or else is the dictionary."""
        size, file = "", source.file.path if isinstance(source, Font) else None
        if isinstance(source, PictureUse):
            size, file = f" {source.length!r}", source.picture.path
        if (resource := self._known.get(key := (content, size, file))) is None:
            name = resource_name(kind, content)
            resource = self._known[key] = Resource(kind, name, source or content, name + size)
        self.in_use.add(resource)
        return "/" + resource.name

    @contextmanager
    def recording(self) -> Iterator[Used]:
        """Collects what is used inside, apart from what the drawing around it uses."""
        outer, self.in_use = self.in_use, set()
        try:
            yield self.in_use
        finally:
            self.in_use = outer

    def painting(self, draw: Callable[[], str]) -> Painting:
        drawing, resources, bits = self._drawn(draw)
        claims = compress(self._claims, f"{bits:b}"[::-1].encode().translate(_AS_TRUTHS))
        return Painting(deflate_quickly(drawing.encode("ascii")), resources, tuple(claims))

    def draw_form(
        self, key: Hashable, box: Rect, draw: Callable[[], str], group: Entries | None = None
    ) -> str:
        """A `key`, which must decide all the rest, spares a form without text being drawn again."""
        return self._form("XObject", key, box, draw, group) + " Do"

    def draw_painting(self, painting: Painting, box: Rect) -> str:
        entries = {"BBox": bounding_box(box)}
        name = resource_name("XObject", f"{entries}{painting.digest}")
        if (key := (name, painting.resources)) not in self._known:
            self._known[key] = Resource("XObject", name, InnerForm(painting, entries), name)
        bits = (self.bits[GlyphClaim.unpacked(claim)] for claim in painting.claims)
        self.in_use |= {self._known[key], sum(bits)}
        return f"/{name} Do"

    def soft_mask(self, key: Hashable, box: Rect, draw: Callable[[], str]) -> str:
        """From here on, paint shows as far as `draw`'s picture is white."""
        return self._form("ExtGState", key, box, draw, {"CS": "/DeviceGray"}) + " gs "

    def opacity(self, alpha: float) -> str:
        if alpha >= 1:
            return ""
        state = dictionary({"ca": number(alpha), "CA": number(alpha)})
        return self.use("ExtGState", state) + " gs "

    def blend(self, mode: str | None) -> str:
        if not mode:
            return ""
        state = dictionary({"BM": "/" + mode.title().replace("-", "")})
        return self.use("ExtGState", state) + " gs "

    def _form(
        self, kind: str, key: Hashable, box: Rect, draw: Callable[[], str], group: Entries | None
    ) -> str:
        if key is None or (resource := self._forms.get((kind, key))) is None:
            drawing, resources, bits = self._drawn(draw)
            self.in_use.add(bits)
            entries = {"BBox": bounding_box(box)}
            if group is not None:
                entries["Group"] = dictionary({"S": "/Transparency", **group})
            inside = [each.identity for each in resources]
            name = resource_name(kind, f"{entries}{inside}{drawing}")
            if (resource := self._known.get((name, resources))) is None:
                painting = Painting(deflate_quickly(drawing.encode("ascii")), resources)
                resource = Resource(kind, name, InnerForm(painting, entries), name)
            self._forms[kind, key] = self._known[name, resources] = resource
        self.in_use.add(resource)
        return "/" + resource.name

    def _drawn(self, draw: Callable[[], str]) -> tuple[str, tuple[Resource, ...], int]:
        with self.recording() as used:
            drawing = draw()
        resources, bits = [], 0
        for each in used:
            if isinstance(each, int):
                bits |= each
            else:
                resources.append(each)
        return drawing, self._in_order[frozenset(resources)], bits

    def _bit(self, claim: GlyphClaim) -> int:
        self._claims.append(claim.packed())
        return 1 << len(self._claims) - 1


def _in_order(used: frozenset[Resource]) -> tuple[Resource, ...]:
    by_identity = {each.identity: each for each in used}
    return tuple([by_identity[identity] for identity in sorted(by_identity)])
