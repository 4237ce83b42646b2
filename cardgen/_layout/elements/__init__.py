"""The table of elements. No other code knows them by name."""

from pkgutil import resolve_name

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
ELEMENTS: dict[str, Syntax] = {
    tag: resolve_name(f"{__name__}.{name}")() for tag, name in _CLASSES.items()
}
