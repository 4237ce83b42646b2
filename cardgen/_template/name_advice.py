"""What to write for an element or attribute that layouts do not have."""

from cardgen._core.wording import listed, suggest
from cardgen._template.elements import ATTRIBUTES

# What HTML, CSS and SVG call things. Likeness of spelling would mislead for many of these.
_ELEMENTS = {
    "box": ("rect", "rectangle", "div", "group", "g", "stack"),
    "ellipse": ("circle",),
    "image": ("img", "picture", "svg"),
    "text": ("p", "label", "h1", "h2", "h3", "title"),
    "column": ("col",),
    "line": ("hr",),
    "span": ("font",),
    "b": ("strong", "bold"),
    "i": ("em", "italic"),
}
_ATTRIBUTES = {
    "width": ("w",),
    "height": ("h",),
    "x": ("left",),
    "y": ("top",),
    "fill": ("background", "background-color", "bg"),
    "stroke": ("border", "border-color"),
    "stroke-width": ("border-width",),
    "radius": ("rx", "ry"),
    "opacity": ("alpha",),
    "rotate": ("angle",),
    "font": ("font-family",),
    "size": ("font-size",),
    "line-height": ("line-spacing",),
    "valign": ("vertical-align",),
    "gap": ("spacing",),
    "src": ("href", "file", "name"),
    "name": ("src", "icon"),
}
_NOT_SLIPS = ("blend", "cx", "cy")


def element_advice(tag: str) -> str:
    meant = next((own for own, others in _ELEMENTS.items() if tag in others), tag)
    return suggest(meant, ATTRIBUTES)


def attribute_advice(tag: str, name: str) -> str:
    known = ATTRIBUTES[tag]
    if meant := next((own for own in known if name in _ATTRIBUTES.get(own, ())), None):
        return suggest(meant, known)
    if owners := [f"<{other}>" for other, theirs in ATTRIBUTES.items() if name in theirs]:
        return f"It belongs on {listed(owners, 4)}."
    own_first = sorted(known, key=lambda each: each in ATTRIBUTES["box"])
    otherwise = f"Remove it, or choose from: {listed(own_first, 12)}." if known else "Remove it."
    return otherwise if name in _NOT_SLIPS else suggest(name, known, otherwise)
