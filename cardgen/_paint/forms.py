"""Paintings as the forms of one document, which stores each of their resources once."""

import copy
from collections import defaultdict

from PIL import Image

from cardgen._assets.fonts import Font
from cardgen._core.geometry import Rect
from cardgen._core.memo import Memo
from cardgen._core.units import ART_DPI
from cardgen._files.deflate import deflate_quickly
from cardgen._layout.frame import Frame
from cardgen._paint.document import Document, encoded_stream
from cardgen._paint.font_subsets import FontSubset
from cardgen._paint.images import StoredImages
from cardgen._paint.painter import Painter
from cardgen._paint.paintings import GlyphClaim, InnerForm, Painting, PictureUse, Resource
from cardgen._paint.syntax import bounding_box, dictionary, image_at
from cardgen._workers.cache import Cache


class Forms:
    def __init__(
        self,
        document: Document,
        art_dpi: float = ART_DPI,
        cache: Cache | None = None,
        jpeg: int | None = None,
        painter: Painter | None = None,
    ) -> None:
        """With `jpeg`, photographs are stored as JPEG of that quality."""
        self._document, self._cache, self._jpeg = document, cache or Cache(None), jpeg
        self._of_any_size: dict[str, str] = {}
        """References to fonts, and to pictures whose pixels are settled."""
        self._texts: defaultdict[str, dict[int, str]] = defaultdict(dict)
        """For each font, the glyphs used and what they stand for."""
        self._granted: set[str] = set()
        self._painter, self._careful_painter = painter or Painter(), Painter(self._texts)
        self._boxes = Memo(bounding_box)
        self._begin(art_dpi)

    def apart(self, art_dpi: float) -> "Forms":
        """Forms in the same document, whose pictures are sized with no regard to these."""
        other = copy.copy(self)
        other._begin(art_dpi)
        return other

    def _begin(self, art_dpi: float) -> None:
        self._images = StoredImages(self._document, art_dpi, self._cache, self._jpeg)
        self._references: dict[str, str] = {}
        self._dictionaries: dict[tuple[str, ...], str] = {}
        self._listed = Memo(self._dictionary)
        self._names: dict[tuple[bytes, str], str] = {}
        self._forms: dict[tuple[Frame, Rect], str] = {}

    @property
    def photograph_bytes(self) -> int:
        return self._images.photograph_bytes

    def form(self, frame: Frame, area: Rect | None = None) -> str:
        """The name of a form that shows that part of the frame, or else all inside its trim.

        Its origin is the trim's top left. Frames that look alike get the same name.
        """
        area = area or frame.trim
        if (name := self._forms.get((frame, area))) is None:
            painting = self._painter.painting(frame)
            if not self._grant(painting.claims):
                painting = self._careful_painter.paint(frame)
            listed = self._listed[painting.resources]
            name = self._forms[frame, area] = self._placeable(painting.drawing, listed, area)
        return name

    def pixel_form(self, image: Image.Image, box: Rect) -> str:
        name = f"Pixels{len(self._names)}"
        listed = self._add_dictionary({"XObject": {name: self._images.add_pixels(image)}})
        return self._placeable(deflate_quickly(image_at(f"/{name}", box).encode()), listed, box)

    def _placeable(self, drawing: bytes, listed: str, area: Rect) -> str:
        key = (drawing, box := self._boxes[area])
        if key not in self._names:
            self._names[key] = self._document.add_placeable(_form(drawing, listed, f"/BBox {box}"))
        return self._names[key]

    def _grant(self, claims: tuple[str, ...]) -> bool:
        """False if one of these glyphs stands for some other text in this document."""
        if self._granted.issuperset(claims):
            return True
        for packed in sorted(set(claims) - self._granted):
            font, glyph, is_optional, text = GlyphClaim.unpacked(packed)
            texts = self._texts[font]
            texts[glyph] = texts.get(glyph) or text
            if is_optional or texts[glyph] == text:
                self._granted.add(packed)
        return self._granted.issuperset(claims)

    def _dictionary(self, resources: tuple[Resource, ...]) -> str:
        kinds: dict[str, dict[str, str]] = {}
        for each in resources:
            is_settled = isinstance(each.source, Font) or getattr(each.source, "pixels", None)
            references = self._of_any_size if is_settled else self._references
            if each.identity not in references:
                references[each.identity] = self._store(each)
            kinds.setdefault(each.kind, {})[each.name] = references[each.identity]
        names = tuple(dict.fromkeys(each.name for each in resources))
        if names not in self._dictionaries:
            self._dictionaries[names] = self._add_dictionary(kinds)
        return self._dictionaries[names]

    def _add_dictionary(self, kinds: dict[str, dict[str, str]]) -> str:
        own = {kind: dictionary(names) for kind, names in kinds.items()}
        return self._document.add(dictionary(self._document.common_resources | own).encode("ascii"))

    def _store(self, resource: Resource) -> str:
        """Gives a reference to it, or the thing itself."""
        is_state = resource.kind == "ExtGState"
        match resource.source:
            case Font() as font:
                return FontSubset(font, self._texts[resource.name], self._document).reference
            case PictureUse() as use:
                return self._images.add(use)
            case InnerForm(Painting(drawing, resources), entries):
                own = dictionary(entries)[2:-2]
                form = self._document.add(_form(drawing, self._listed[resources], own))
                mask = dictionary({"SMask": dictionary({"S": "/Luminosity", "G": form})})
                return mask if is_state else form
            case entries:
                return str(entries) if is_state else self._document.add(str(entries).encode())


def _form(drawing: bytes, listed: str, entries: str) -> bytes:
    head = f"/Type /XObject/Subtype /Form{entries}/Resources {listed}/Filter /FlateDecode"
    return encoded_stream(head, drawing)
