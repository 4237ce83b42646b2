"""What to write for an element or attribute that layouts do not have."""

from collections.abc import Mapping

from cardgen._core.wording import listed, suggest
from cardgen._template.elements import Syntax

# What HTML, CSS and SVG call attributes. Likeness of spelling would mislead for many of these.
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


def element_advice(tag: str, kinds: Mapping[str, Syntax]) -> str:
    meant = next((own for own, kind in kinds.items() if tag in kind.also_called), tag)
    return suggest(meant, kinds)


def attribute_advice(kind: Syntax, name: str, kinds: Mapping[str, Syntax]) -> str:
    known = [each for each in kind.attributes if each != "id"]  # It would change nothing drawn.
    if meant := next((own for own in known if name in _ATTRIBUTES.get(own, ())), None):
        return suggest(meant, known)
    if owners := [f"<{tag}>" for tag, other in kinds.items() if name in other.attributes]:
        return f"It belongs on {listed(owners, 4)}."
    own_first = sorted(known, key=lambda each: each in kinds["box"].attributes)
    otherwise = f"Remove it, or choose from: {listed(own_first, 12)}." if known else "Remove it."
    return otherwise if name in _NOT_SLIPS else suggest(name, known, otherwise)
