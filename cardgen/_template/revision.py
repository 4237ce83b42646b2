"""A card's revision: a fingerprint of what the designer has said that it should show.

It is taken from the evaluated layouts and the game's own files, never from the laid-out frame or
a path, so that a new version of cardgen or a moved folder changes nothing. Print records store
it: any change to how it is worked out needs a new format of those.
"""

import hashlib
import json
import re
from collections.abc import Iterable

from cardgen._assets.library import Assets
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._core.units import in_mm
from cardgen._files.textfile import read_text
from cardgen._model.game import CardFormat
from cardgen._template.elements import Element

Source = Element | Picture | None
"""What one side of a card is made from."""

STAMP_LENGTH = 4
_SPACES = re.compile("[ \t\r\n]+")
_NOT_PRINTED = ("role", "id")


class Revisions:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._elements: Memo[Element, str] = Memo(self._element)

    def of(self, outline: CardFormat, sides: Iterable[Source]) -> str:
        return _digest([*map(in_mm, outline.size), outline.shape, *map(self._side, sides)])

    def _side(self, source: Source) -> str:
        if isinstance(source, Picture):
            return _picture(source)
        return self._elements[source] if source else ""

    def _element(self, element: Element) -> str:
        written = element.start.written
        attributes = {
            name: self._attribute(element, name, text)
            for name, text in written.items()
            if name not in _NOT_PRINTED
        }
        content = "".join(
            child.replace("<", "<<") if isinstance(child, str) else f"<{self._elements[child]}>"
            for child in element.children
        )
        content = _SPACES.sub(" ", content)
        is_whole_text = element.kind.holds == "text" and "text" not in element.kind.stands_in
        return _digest([element.tag, attributes, content.strip(" ") if is_whole_text else content])

    def _attribute(self, element: Element, name: str, text: str) -> object:
        try:
            if name == "src":
                return _picture(self._assets.picture(text))
            if name in element.attrs and element.kind.attributes[name].kind == "icon":
                art, color, scale = self._assets.icon(text)
                return [
                    _picture(art) if isinstance(art, Picture) else art.name,
                    color and str(color),
                    scale,
                ]
            if name == "font":
                return self._assets.fonts.own_digests(text) or text
        except Problem:
            return ["missing", text]
        return _SPACES.sub(" ", text)


def _picture(picture: Picture) -> str:
    return (
        _digest([read_text(picture.path), *picture.svg.linked]) if picture.svg else picture.digest
    )


def _digest(parts: list[object]) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]
