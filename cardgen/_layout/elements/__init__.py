"""The table of elements. No other code knows them by name."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from cardgen._template.elements import Syntax

_CLASSES = {
    "card": "boxes:Root",
    "box": "boxes:PlainBox",
    "row": "flows:RowBox",
    "column": "flows:ColumnBox",
    "sideways": "sideways:Sideways",
    "text": "texts:TextBox",
    "table": "tables:TableBox",
    "tr": "tables:RowOfCells",
    "td": "tables:BodyCell",
    "th": "tables:HeaderCell",
    "image": "image:ImageFigure",
    "icon": "icon:IconFigure",
    "ellipse": "shapes:Ellipse",
    "polygon": "shapes:Polygon",
    "edges": "edges:AlongEdges",
    "line": "shapes:StraightLine",
    "path": "shapes:PathShape",
    "pattern": "pattern:Tiling",
    "face": "face:FaceFigure",
    "qr": "qr:QrCode",
    "span": "phrases:Span",
    "b": "phrases:Bold",
    "i": "phrases:Italic",
    "u": "phrases:Underlined",
    "s": "phrases:Struck",
    "sup": "phrases:Raised",
    "sub": "phrases:Lowered",
    "p": "paragraphs:Passage",
    "ul": "paragraphs:BulletList",
    "ol": "paragraphs:NumberedList",
    "li": "paragraphs:ListItem",
    "hr": "paragraphs:Divider",
    "br": "phrases:LineBreak",
}


class _Kinds(Mapping[str, Syntax]):
    """Loads a kind when it is asked for, so that a game pays only for those that it uses."""

    def __getitem__(self, key: str) -> Syntax:
        return _kind(_CLASSES[key])

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


@cache
def _kind(place: str) -> Syntax:
    module, _, name = place.partition(":")
    kind: Syntax = getattr(import_module(f"{__name__}.{module}"), name)()
    return kind


ELEMENTS: Mapping[str, Syntax] = _Kinds()
