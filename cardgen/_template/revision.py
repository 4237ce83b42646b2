"""A card's revision: a fingerprint of what the designer has said that it should show.

It is taken from the evaluated layouts and the game's own files, never from the laid-out frame or
a path, so that a new version of cardgen or a moved folder changes nothing. Print records store
it: any change to how it is worked out needs a new format of those.
"""

import hashlib
import json
from collections.abc import Iterable
from json.encoder import encode_basestring_ascii

from cardgen._assets.icons import VectorIcon
from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._core.colors import Color
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.units import in_mm
from cardgen._files.textfile import read_text
from cardgen._model.game import CardFormat
from cardgen._model.icons import IconSpec
from cardgen._template.elements import Element, StartTag
from cardgen._template.picture_paint import NamedArt
from cardgen._template.reads import Question
from cardgen._template.xml_pieces import XML_SPACES

Source = Element | Picture | None
"""What one side of a card is made from."""

STAMP_LENGTH = 4
_NOT_PRINTED = ("role", "id")
_json = json.JSONEncoder(sort_keys=True).encode
_Pictures = dict[Question, None]


class Revisions:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._elements = Memo(self._element)
        self._named: dict[Element, _Pictures] = {}
        self._pictures = Memo(_picture)
        self._tags: dict[StartTag, tuple[str, _Pictures]] = {}
        self._has_met_shapes = False
        self._outlines: Memo[CardFormat, str] = Memo(
            lambda outline: _json([*map(in_mm, outline.size), outline.shape])[:-1]
        )

    def of(self, outline: CardFormat, sides: Iterable[Source]) -> str:
        sides = list(sides)
        digests = '", "'.join(map(self._side, sides))
        if self._has_met_shapes and any(map(_may_follow_the_cut, sides)):
            digests += f" {in_mm(outline.safe)}"
        return _digest(f'{self._outlines[outline]}, "{digests}"]')

    def pictures_in(self, element: Element) -> _Pictures:
        """Those that it or anything inside it names, whether or not they are there."""
        if (pictures := self._named.get(element)) is None:
            pictures = (self._tags.get(element.start) or self._tag(element))[1]
            for child in element.children:
                if not isinstance(child, str) and (inner := self.pictures_in(child)):
                    pictures = pictures | inner
            self._named[element] = pictures
        return pictures

    def _side(self, source: Source) -> str:
        if isinstance(source, Picture):
            return self._pictures[source]
        return self._elements[source] if source else ""

    def _element(self, element: Element) -> str:
        """The digest is of the JSON of [tag, attributes, content], whose start cards share."""
        start, _ = self._tags.get(element.start) or self._tag(element)
        content = ""
        for child in element.children:
            if isinstance(child, str):
                content += child.replace("<", "<<")
            else:
                content += f"<{self._elements[child]}>"
        if "  " in content or not content.isprintable():
            content = XML_SPACES.sub(" ", content)
        is_whole_text = element.kind.holds == "text" and "text" not in element.kind.stands_in
        content = content.strip(" ") if is_whole_text else content
        if not content.isascii():
            content += "".join(self._assets.emoji.fonts_for(content))
        return _digest(f"{start}, {encode_basestring_ascii(content)}]")

    def _tag(self, element: Element) -> tuple[str, _Pictures]:
        pictures: _Pictures = {}
        self._has_met_shapes |= "shape" in element.attrs
        attributes = {
            name: self._attribute(element, name, text, pictures)
            for name, text in element.start.written.items()
            if name not in _NOT_PRINTED
        }
        self._tags[element.start] = found = _json([element.tag, attributes])[:-1], pictures
        return found

    def _attribute(self, element: Element, name: str, text: str, pictures: _Pictures) -> object:
        try:
            if name == "src":
                pictures["picture", text] = None
                return self._pictures[self._assets.picture(text)]
            if name in element.attrs and element.kind.attributes[name].kind == "icon":
                return self._icon(text, pictures)
            if named := _named_art(element, name, text):
                is_icon = named.is_icon(self._assets)
                source = self._assets.icon_spec(named.name).source if is_icon else named.name
                if "." in source or not self._assets.has_icon(source):
                    pictures["picture", source] = None
                art = named.art_in(self._assets)
                drawn = self._pictures[art] if isinstance(art, Picture) else art.name
                return [drawn, XML_SPACES.sub(" ", text.replace(named.name, "", 1))]
            if name in ("font", "label-font"):
                return self._assets.fonts.own_digests(text) or text
            if name == "hyphenate" and element.attrs.get(name):
                return [text, self._assets.fonts.language]
        except Problem:
            return ["missing", text]
        return XML_SPACES.sub(" ", text)

    def _icon(self, name: str, pictures: _Pictures) -> list[object]:
        specs = self._assets.icon_specs(name)
        pictures |= {("picture", spec.source): None for spec in specs if "." in spec.source}
        icon = self._assets.icon(name)
        described: list[object] = [self._art(icon.art), _color(icon.color), icon.scale]
        if icon.label or any(icon.label_style):
            described.append(self._label(specs[0]))
        for spec, art in icon.parts:
            colors = map(_color, (spec.color, spec.ground, spec.rim))
            described.append([art and self._art(art), *colors, self._label(spec)])
        return described

    def _art(self, art: VectorIcon | Picture) -> str:
        return self._pictures[art] if isinstance(art, Picture) else art.name

    def _label(self, spec: IconSpec) -> list[object]:
        font, color, weight = spec.label_style
        own_font = font and self._assets.fonts.own_digests(font)
        return [spec.label, own_font or font, _color(color), weight]


def _color(color: Color | None) -> str | None:
    return str(color) if color else None


def _named_art(element: Element, name: str, text: str) -> NamedArt | None:
    """Read afresh, as the element has lost an attribute whose picture is missing."""
    attribute = element.kind.attributes.get(name)
    if not (attribute and attribute.kind in ("paint", "mask")):
        return None
    try:
        value = attribute.read(text)
    except Problem:
        return None
    return value if isinstance(value, NamedArt) else None


def _may_follow_the_cut(source: Source) -> bool:
    """Then the safe zone moves its words."""
    return isinstance(source, Element) and (
        source.attrs.get("shape") in ("card", "parent")
        or any(map(_may_follow_the_cut, source.elements))
    )


def _picture(picture: Picture) -> str:
    if not picture.svg:
        return picture.digest
    return _digest(_json([read_text(picture.path), *picture.svg.inputs]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
